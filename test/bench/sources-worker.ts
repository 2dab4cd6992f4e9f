import { clone, readBlob, readTree, resolveRef } from 'isomorphic-git';
import http from 'isomorphic-git/http/web';
import { openSource } from '../../src/adapters/sources';
import { GITDIR, memoryFs } from '../../src/adapters/sources/git/memory-fs';
import { localOrigin } from '../../src/adapters/sources/local/origin';
import { originOf } from '../../src/core/source/url';

const BATCH = 256;

async function readSource(origin, access, seconds, only?: string) {
  const source = openSource(origin, access);
  const entries = (await source.list(() => {})).entries.filter(({ path }) => !only || path === only);
  await source.read(entries.slice(0, BATCH));
  const firstFiles = seconds();
  for (let at = BATCH; at < entries.length; at += BATCH) await source.read(entries.slice(at, at + BATCH));
  return { files: entries.length, firstFiles, all: seconds() };
}

const WAYS = {
  clone: (url, seconds) => readSource(originOf(url), {}, seconds),
  update: (url, seconds) => readSource(originOf(url), {}, seconds, 'changed.txt'),

  async archive(url, seconds) {
    const picked = { kind: 'archive' as const, file: new File([await (await fetch(url)).blob()], 'archive') };
    return readSource(await localOrigin(picked), { picked }, seconds);
  },

  async stock(url, seconds) {
    const repository = { fs: memoryFs(), gitdir: GITDIR, cache: {} };
    await clone({ ...repository, dir: '/', http, url, depth: 1, singleBranch: true, noCheckout: true, noTags: true });
    const blobs = [];
    const trees = [await resolveRef({ ...repository, ref: 'HEAD' })];
    for (const oid of trees) {
      for (const child of (await readTree({ ...repository, oid })).tree) {
        if (child.type === 'tree') trees.push(child.oid);
        if (child.type === 'blob') blobs.push(child.oid);
      }
    }
    let firstFiles;
    for (const [at, oid] of blobs.entries()) {
      await readBlob({ ...repository, oid });
      if (at < BATCH) firstFiles = seconds();
    }
    return { files: blobs.length, firstFiles, all: seconds() };
  },
};

onmessage = ({ data: { way, url } }) => {
  const start = performance.now();
  const seconds = () => Math.round((performance.now() - start) / 10) / 100;
  WAYS[way](url, seconds).then(postMessage, (error) => postMessage({ error: error.stack }));
};
