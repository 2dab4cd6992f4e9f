/** Stores what a source holds now, reading only the content that is not stored yet. */
import { FORMAT, type Manifest } from '../../core/index/manifest';
import type { Snapshot } from '../../core/index/repo-index';
import { DowseError } from '../../core/model/errors';
import type { Listing, Origin } from '../../core/model/source';
import { packStrings } from '../../core/model/table';
import { byPath } from '../../core/text/paths';
import { languageOf } from '../../languages/detect';
import type { Core } from '../context';
import type { Job } from '../jobs';
import { digestOf } from '../library/ids';
import type { Picked, Source } from '../ports/source';
import { Intake, type Outcome } from './intake';
import { findInStock } from './stock';

export interface Target {
  repo: string;
  family: string;
  origin: Origin;
  picked?: Picked;
  /** Opens what is read in place of the origin. */
  source?: () => Source;
}

async function placeEntries(
  core: Core,
  job: Job,
  family: string,
  source: Source,
  listing: Listing,
  earlier?: Snapshot,
) {
  const files = listing.entries.toSorted(byPath).map((entry) => ({ ...entry, language: languageOf(entry.path) }));
  const refused = new Map(earlier?.skipped.map(({ blob, reason }) => [blob, reason]));
  const stocked = await findInStock(core, family, files);
  const known = files.map(({ blob }, position) => stocked[position] ?? refused.get(blob));
  const unread = files.filter((_, position) => !known[position]);
  const stockedBytes = stocked.reduce((sum, place) => sum + (place?.size ?? 0), 0);
  const read = (await new Intake(core, job, family, unread, stockedBytes).from(source)).values();
  return files.map((file, position) => ({ ...file, outcome: (known[position] ?? read.next().value) as Outcome }));
}

/** Gives the manifest that would publish it. */
export async function takeSnapshot(core: Core, job: Job, target: Target, earlier?: Snapshot): Promise<Manifest> {
  const { repo, family } = target;
  job.signal.throwIfAborted();
  const source = target.source?.() ?? core.ports.sources.open(target.origin, { picked: target.picked });
  job.signal.addEventListener('abort', source.close);
  try {
    const listing = await source.list(job.report);
    const { origin, route, commit, committedAt } = listing;
    const entries = await placeEntries(core, job, family, source, listing, earlier);
    const files = entries.flatMap(({ path, outcome }) => (typeof outcome === 'string' ? [] : [{ path, ...outcome }]));
    if (files.length === 0) {
      throw new DowseError(
        'empty_repo',
        `${origin.name} has no text file to index. Check the branch, folder and patterns.`,
      );
    }

    const refused = entries.flatMap(({ path, blob, outcome }) => {
      if (typeof outcome !== 'string') return [];
      return [{ path, reason: outcome, blob: outcome === 'unreadable' ? undefined : blob }];
    });
    const skipped = [...listing.skipped, ...refused].sort(byPath);
    const shards = [...new Set(files.map((file) => file.shard))];
    const positions = new Map(shards.map((shard, position) => [shard, position]));
    const snapshot: Snapshot = {
      paths: packStrings(files.map((file) => file.path)),
      shards: Uint32Array.from(files, (file) => positions.get(file.shard)!),
      slots: Uint32Array.from(files, (file) => file.slot),
      skipped,
    };
    const id = await digestOf([origin.root, files, skipped]);
    await core.library.records.put(family, id, { snapshot });

    const bytes = files.reduce((sum, file) => sum + file.size, 0);
    const state = { commit, committedAt, indexedAt: Date.now(), files: files.length, bytes };
    return { format: FORMAT, repo, family, origin, route, ...state, stage: 'searchable', snapshot: id, shards };
  } finally {
    source.close();
  }
}
