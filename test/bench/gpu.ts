/** Times the scan's first pass and the deep model, on WebGPU and on the CPU. It needs the built app. */
import { chromium } from '@playwright/test';
import { program } from 'commander';
import { CHROMIUM } from '../support/chromium';
import { addProbe, siteWithModel } from '../support/gpu/site';
import { measureModel, measureScan } from '../support/gpu/timings';
import { serveFolder } from '../support/static-server';

program.option('--flag <flags...>', "Chromium's flags that reach this machine's GPU, without their dashes", []).parse();

const folder = await siteWithModel(['q8', 'fp32']);
await addProbe(folder);
const site = await serveFolder(folder);
const flags = program.opts<{ flag: string[] }>().flag.map((flag) => `--${flag}`);
const browser = await chromium.launch({ ...CHROMIUM, args: [...CHROMIUM.args, ...flags] });
try {
  const page = await browser.newPage();
  await page.goto(`${site.url}assets/probe.html`);
  const adapter = await page.evaluate(async () => {
    const { vendor, architecture, isFallbackAdapter } = (await window.probe.openDevice()).adapterInfo;
    return { vendor, architecture, isFallbackAdapter };
  });
  console.log(adapter);
  console.table(await page.evaluate(measureScan));
  if (adapter.isFallbackAdapter) console.log('This is a software adapter, so the model is timed on the CPU alone.');
  console.table(await page.evaluate(measureModel, !adapter.isFallbackAdapter));
} finally {
  await browser.close();
  await site.close();
}
