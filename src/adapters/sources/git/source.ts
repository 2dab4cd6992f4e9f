import { readBlob, readCommit, readTree } from 'isomorphic-git';
import { LIMITS } from '../../../core/model/limits';
import type { Entry, Listing, Origin, SkipReason } from '../../../core/model/source';
import { COMMIT_ID, findRef, settle, unknownRef, type Split } from '../../../core/source/refs';
import { byPath, Selection } from '../../../core/source/selection';
import type { Access, Source } from '../../../engine/ports/source';
import { downloadFailed } from '../http';
import { memoryRepository, Remote, type Repository } from './remote';

const SKIPPED_MODES: Record<string, SkipReason> = { '120000': 'symlink', '160000': 'submodule' };

export function gitSource(origin: Origin, access: Access, signal: AbortSignal): Omit<Source, 'close'> {
  const repository = memoryRepository();
  const remote = new Remote(origin, access, signal);
  return {
    async list(report) {
      const target = origin.ref ? findRef(origin, await remote.refs()) : { ref: 'HEAD', path: '', oid: 'HEAD' };
      const oid = await remote.fetch(repository, target.oid, 1, report);
      try {
        return await listCommit(repository, oid, origin, target);
      } catch (error) {
        if ((error as Error).name === 'DowseError') throw error;
        throw COMMIT_ID.test(target.ref) ? unknownRef(origin) : downloadFailed(new URL(origin.location).host);
      }
    },
    async read(entries) {
      const contents: (Uint8Array | SkipReason)[] = [];
      for (const entry of entries) {
        const { blob } = await readBlob({ ...repository, oid: entry.blob });
        contents.push(blob.length > LIMITS.fileBytes ? 'too-large' : blob);
      }
      return contents;
    },
  };
}

async function listCommit(repository: Repository, id: string, asked: Origin, split: Split): Promise<Listing> {
  const { oid, commit } = await readCommit({ ...repository, oid: id });
  const isFile = await readBlob({ ...repository, oid, filepath: split.path }).then(Boolean, () => false);
  const origin = settle(asked, split, isFile);
  const selection = new Selection(origin);
  const entries: Entry[] = [];

  async function visit(treeId: string, prefix: string): Promise<void> {
    const { tree } = await readTree({ ...repository, oid: treeId });
    for (const child of tree) {
      const path = prefix + child.path;
      if (child.type === 'tree') {
        if (selection.enters(path)) await visit(child.oid, `${path}/`);
      } else if (selection.takes(path, { reason: SKIPPED_MODES[child.mode] })) {
        entries.push({ path, blob: child.oid });
      }
    }
  }

  await visit(commit.tree, '');
  const committedAt = commit.committer.timestamp * 1000;
  return { origin, commit: oid, committedAt, entries: entries.sort(byPath), skipped: selection.finish() };
}
