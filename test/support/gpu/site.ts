import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'vite';
import { downloadModel } from '../../../scripts/model/download';
import { filesOf, SITE_FOLDER, type Precision } from '../../../src/core/vectors/deep-model';
import { temporaryFolder } from '../repos';

/** The built app as its owner would publish it with the real model. The model is downloaded once, into `.cache`. */
export async function siteWithModel(precisions: Precision[]): Promise<string> {
  const site = temporaryFolder('site');
  cpSync('dist', site, { recursive: true });
  const links = new Map<string, string>();
  for (const precision of precisions) {
    const folder = await downloadModel(precision);
    for (const { path } of filesOf(precision)) links.set(join(site, SITE_FOLDER, path), resolve(folder, path));
  }
  for (const [link, target] of links) {
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(target, link);
  }
  return site;
}

/**
 * Adds `assets/probe.html`, a page with `window.probe`. Beside it, `deep.js` is the built worker of the deep model,
 * which loses its GPU when the channel `lose-gpu` carries a message.
 */
export async function addProbe(site: string): Promise<void> {
  const assets = join(site, 'assets');
  const worker = readdirSync(assets).find((name) => /^deep-.*\.js$/.test(name));
  const lib = { entry: 'test/support/gpu/probe.ts', formats: ['es' as const], fileName: 'probe' };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, outDir: assets, emptyOutDir: false },
  });
  writeFileSync(join(assets, 'probe.html'), '<script type="module" src="probe.js"></script>');
  writeFileSync(
    join(assets, 'deep.js'),
    `import './${worker}';
    const { requestDevice } = GPUAdapter.prototype;
    GPUAdapter.prototype.requestDevice = async function (...options) {
      const device = await requestDevice.apply(this, options);
      self.channel = Object.assign(new BroadcastChannel('lose-gpu'), { onmessage: () => device.destroy() });
      return device;
    };`,
  );
}
