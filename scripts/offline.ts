import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import { PAGE_POLICY } from '../src/adapters/offline/policy.ts';
import { SERVICE_WORKER, type OfflineRelease } from '../src/core/model/offline.ts';

const SHELL = ['icon.svg', 'icon-192.png', 'icon-512.png', 'app.webmanifest', 'index.html'];
const DEEP_RUNTIME = /^assets\/(deep|ort)-/;

function releaseIn(folder: string): OfflineRelease {
  const filesUnder = (name: string) =>
    readdirSync(join(folder, name), { withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => `${name}/${entry.name}`);
  const sized = (url: string) => ({ url, bytes: statSync(join(folder, url)).size });
  const digestOf = (url: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, url)))
      .digest('hex')
      .slice(0, 16);

  const assets = [...filesUnder('assets'), ...filesUnder('models')];
  // The many small scripts come first: they are what an open tab misses first after a deploy.
  const needed = assets.filter((url) => !DEEP_RUNTIME.test(url)).map(sized);
  needed.sort((left, right) => left.bytes - right.bytes);
  return {
    files: [
      ...needed.map((file) => ({ ...file, revision: null })),
      ...SHELL.map((url) => ({ ...sized(url), revision: digestOf(url) })),
    ],
    optional: assets.filter((url) => DEEP_RUNTIME.test(url)),
  };
}

/** Gives the built page its policy and web manifest, and writes the service worker with the list of the app's files. */
export function offline(): Plugin {
  let root: string;
  return {
    name: 'dowse-offline',
    apply: 'build',
    configResolved: (config) => void (root = config.root),
    transformIndexHtml: () => [
      {
        tag: 'meta',
        attrs: { 'http-equiv': 'Content-Security-Policy', content: PAGE_POLICY },
        injectTo: 'head-prepend',
      },
      { tag: 'link', attrs: { rel: 'manifest', href: './app.webmanifest' }, injectTo: 'head' },
      { tag: 'link', attrs: { rel: 'apple-touch-icon', href: './icon-192.png' }, injectTo: 'head' },
    ],
    async writeBundle({ dir }) {
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        define: { RELEASE: releaseIn(dir!), 'process.env.NODE_ENV': '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: resolve(root, 'workers/offline.ts'),
            formats: ['iife'],
            name: 'dowse',
            fileName: () => SERVICE_WORKER,
          },
        },
      });
    },
  };
}
