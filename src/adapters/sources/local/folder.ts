import pLimit from 'p-limit';
import type { Origin } from '../../../core/model/source';
import { isIgnored, withIgnoreFile, type Ignores } from '../../../core/source/ignores';
import { Selection } from '../../../core/source/selection';
import type { Access, Reader } from '../../../engine/ports/source';
import { HeldFiles } from '../held';
import { needsFolder, rememberedFolder } from './handles';
import { childrenOf, fileAt, folderOf, type LocalFile, type LocalFolder } from './tree';

const PARALLEL_READS = 16;

export function folderSource(origin: Origin, { picked }: Access, signal: AbortSignal): Reader {
  const held = new HeldFiles(origin);
  return {
    async list(report) {
      const top = picked && picked.kind !== 'archive' ? folderOf(picked) : await rememberedFolder(origin);
      const selection = new Selection(origin);
      const found = await walk(top, selection, signal).catch((error) => {
        throw error instanceof DOMException ? needsFolder(origin) : error;
      });
      await pLimit(PARALLEL_READS).map(found, async ([path, handle]) => {
        signal.throwIfAborted();
        const file = await handle.getFile().catch(() => undefined);
        if (!selection.takes(path, file ? { size: file.size } : { reason: 'unreadable' })) return;
        const buffer = await file?.arrayBuffer().catch(() => undefined);
        if (buffer) await held.add(path, new Uint8Array(buffer));
        else selection.skipped.push({ path, reason: 'unreadable' });
        report({ step: 'unpack', done: held.count, total: found.length, unit: 'files' });
      });
      return {
        origin,
        route: 'local',
        commit: null,
        committedAt: null,
        entries: held.entries(),
        skipped: selection.finish(),
      };
    },
    read: (entries) => held.read(entries),
  };
}

async function walk(top: LocalFolder, selection: Selection, signal: AbortSignal): Promise<[string, LocalFile][]> {
  const found: [string, LocalFile][] = [];

  async function visit(folder: LocalFolder, prefix: string, outer: Ignores): Promise<void> {
    signal.throwIfAborted();
    const children = await childrenOf(folder);
    const rules = children.get('.gitignore');
    const ignores =
      rules?.kind === 'file' ? withIgnoreFile(outer, prefix, await (await rules.getFile()).text()) : outer;
    for (const [name, child] of children) {
      const path = prefix + name;
      if (name === '.git') continue;
      if (child.kind === 'file') {
        if (!isIgnored(ignores, path)) found.push([path, child]);
      } else if (selection.enters(path) && !isIgnored(ignores, `${path}/`)) {
        await visit(child, `${path}/`, ignores);
      }
    }
  }

  const exclude = await fileAt(top, '.git/info/exclude');
  await visit(top, '', withIgnoreFile([], '', (await exclude?.text()) ?? ''));
  return found;
}
