import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import pLimit from 'p-limit';
import { APP_LIST_PATH } from '../../core/site/paths';
import { dowse } from '../state/engine';

const AT_ONCE = 4;

async function appFile(path: string): Promise<Uint8Array> {
  const reply = await fetch(path, { cache: 'no-cache' }).catch(() => undefined);
  // Some hosts answer for an unknown path with their index page.
  const isPage = reply?.headers.get('Content-Type')?.startsWith('text/html');
  if (reply?.ok && (!isPage || path.endsWith('.html'))) return new Uint8Array(await reply.arrayBuffer());
  throw new Error(`The app's file ${path} could not be fetched. Check your connection, reload, and try again.`);
}

/** This app with the indexes of some stored repositories, as `dowse publish` writes it. */
export async function siteZip(repos: string[]): Promise<File> {
  const { files } = await dowse.call('export_site', { repos });
  const appPaths: string[] = JSON.parse(new TextDecoder().decode(await appFile(APP_LIST_PATH)));
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false });
  await pLimit(AT_ONCE).map(new Set([...appPaths, ...files.keys()]), async (path) => {
    // The index is compressed already.
    const options = files.has(path) ? { level: 0 } : {};
    await zip.add(path, new Uint8ArrayReader(files.get(path) ?? (await appFile(path))), options);
  });
  return new File([await zip.close()], 'dowse-site.zip', { type: 'application/zip' });
}
