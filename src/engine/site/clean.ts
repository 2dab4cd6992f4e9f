/** What must never be published: a folder's uncommitted work, and the text that a shard keeps of deleted files. */
import type { Manifest } from '../../core/index/manifest';
import { findFile } from '../../core/index/symbols';
import { DowseError } from '../../core/model/errors';
import type { Core } from '../context';
import { Deriver } from '../indexing/derive';
import { takeSnapshot } from '../indexing/snapshot';
import { sweepFamily } from '../indexing/sweep';
import type { Job } from '../jobs';
import { loadRepo, type Repo } from '../library/repo';
import type { Picked, Source } from '../ports/source';

const SCRATCH = 'publishing';

function sourceOf(repo: Repo): Source {
  const { manifest, index } = repo;
  const entries = index.files.map(({ path, shard, slot }) => ({ path, blob: shard.catalogue.blobs[slot] }));
  return {
    list: async () => ({ ...manifest, entries, skipped: index.skipped }),
    async read(wanted) {
      const texts = await repo.texts(wanted.map(({ path }) => findFile(index, path)!));
      return texts.map((text) => new TextEncoder().encode(text));
    },
    close() {},
  };
}

/** Gives `use` the repository itself, or a copy that is indexed afresh and then deleted. */
export function withCleanCopy<Result>(
  core: Core,
  job: Job,
  { repo, picked }: { repo: Repo; picked?: Picked },
  use: (clean: Repo) => Promise<Result>,
): Promise<Result> {
  const { ports, library } = core;
  const { origin, commit } = repo.manifest;
  const copyFrom = (source: () => Source) =>
    takeSnapshot(core, job, { repo: SCRATCH, family: SCRATCH, origin, source });

  async function copy(): Promise<Manifest | undefined> {
    try {
      if (origin.kind === 'folder' && !commit) {
        return await copyFrom(() => ports.sources.open(origin, { picked, committedOnly: true }));
      }
    } catch (error) {
      if (!(error instanceof DowseError) || error.code !== 'no_history') throw error;
      const cause = `Dowse cannot tell which files of ${origin.name} are committed, and publishes only those.`;
      // In a folder that is no repository, nothing is committed and nothing is untracked.
      if (!error.details?.plain) throw new DowseError('not_git', `${cause} Pick its main clone, or use dowse publish.`);
    }
    return repo.index.shards.some(({ isAllLive }) => !isAllLive) ? copyFrom(() => sourceOf(repo)) : undefined;
  }

  async function useCopy(): Promise<Result> {
    await sweepFamily(core, SCRATCH);
    const manifest = await copy();
    if (!manifest) return use(repo);
    await (await Deriver.of(core, job, manifest)).makeIndexed();
    return use((await loadRepo(manifest, library.records, library.pages))!);
  }
  return ports.tabs.lock(SCRATCH, () => useCopy().finally(() => sweepFamily(core, SCRATCH)), job.signal);
}
