/** A shard keeps the text of deleted files and of other branches, which must never be published. */
import { findFile } from '../../core/index/symbols';
import type { Core } from '../context';
import { Deriver } from '../indexing/derive';
import { takeSnapshot } from '../indexing/snapshot';
import { sweepFamily } from '../indexing/sweep';
import type { Job } from '../jobs';
import { loadRepo, type Repo } from '../library/repo';
import type { Source } from '../ports/source';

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

/** Gives `use` the repository itself, or a copy that is indexed afresh from its live files and then deleted. */
export function withoutDeadText<Result>(core: Core, job: Job, repo: Repo, use: (clean: Repo) => Promise<Result>) {
  if (repo.index.shards.every(({ files }) => !files.includes(-1))) return use(repo);
  const { ports, library } = core;

  async function useCopy(): Promise<Result> {
    await sweepFamily(core, SCRATCH);
    const copying = { ...core, ports: { ...ports, sources: { ...ports.sources, open: () => sourceOf(repo) } } };
    const manifest = await takeSnapshot(copying, job, { repo: SCRATCH, family: SCRATCH, origin: repo.manifest.origin });
    await (await Deriver.of(core, job, manifest)).makeIndexed();
    return use((await loadRepo(manifest, library.records, library.pages))!);
  }
  return ports.tabs.lock(SCRATCH, () => useCopy().finally(() => sweepFamily(core, SCRATCH)), job.signal);
}
