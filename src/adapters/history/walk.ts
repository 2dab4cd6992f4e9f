/** Lists commits in the order of `git log`: the newest of those whose child is listed comes next. */
import { isMerge, subjectOf, type Commit } from '../../core/history/log';
import { firstWhere } from '../../core/model/sorted';
import type { Objects } from './objects';

/** A commit that the log lacks, with the trees to compare. A merge has none. */
export interface Found {
  commit: Commit;
  trees?: { before?: string; after: string };
}

export interface Walk {
  commits: Commit[];
  found: Found[];
  /** `short` means that the objects ran out. */
  end: 'first-commit' | 'enough' | 'short';
}

export interface Range {
  known: ReadonlyMap<string, Commit>;
  /** How many commits to take, merges apart. */
  wanted: number;
  /** Whether to look past the oldest of `known`. */
  deepens: boolean;
}

const FIRST_DEPTH = 10;
const MOST_GROWTH = 16;
const SPARE_DEPTH = 1.1;

const decoder = new TextDecoder();

export function parseCommit(id: string, content: Uint8Array): { commit: Commit; tree: string } {
  const text = decoder.decode(content);
  const headEnd = text.indexOf('\n\n');
  const head = headEnd < 0 ? text : text.slice(0, headEnd);
  const parents = Array.from(head.matchAll(/^parent (\w+)/gm), (match) => match[1]);
  const time = Number(/^committer .*> (\d+)/m.exec(head)?.[1] ?? 0) * 1000;
  const subject = isMerge({ parents }) ? '' : subjectOf(text.slice(head.length));
  return { commit: { id, parents, time, subject, changes: [] }, tree: /^tree (\w+)/.exec(head)![1] };
}

export async function walk(objects: Objects, { known, wanted, deepens }: Range): Promise<Walk> {
  const result: Walk = { commits: [], found: [], end: 'first-commit' };
  /** Oldest first. */
  const queue: Commit[] = [];
  const distances = new Map<string, number>();
  const parsed = new Map<string, ReturnType<typeof parseCommit>>();
  let taken = 0;

  /** A server counts depth in steps, and merges put many commits at each, so the depth follows from those so far. */
  function depthFor(distance: number): number {
    const estimate = Math.ceil(((distance + 1) * SPARE_DEPTH * wanted) / (taken + 1)) + 1;
    return Math.min(estimate, Math.max(FIRST_DEPTH, distance * MOST_GROWTH));
  }

  async function read(id: string, distance: number) {
    while (!parsed.has(id)) {
      const content = await objects.find(id);
      if (content) parsed.set(id, parseCommit(id, content));
      else if (!(await objects.deepen(depthFor(distance)))) break;
    }
    if (!parsed.has(id)) result.end = 'short';
    return parsed.get(id);
  }

  async function enqueue(id: string, distance: number): Promise<void> {
    const earlier = distances.get(id);
    distances.set(id, Math.min(distance, earlier ?? distance));
    if (earlier !== undefined) return;
    const commit = known.get(id) ?? (await read(id, distance))?.commit;
    if (!commit) return;
    const position = firstWhere(0, queue.length, (index) => queue[index].time >= commit.time);
    queue.splice(position, 0, commit);
  }

  /** False for the last commit of a shallow history, whose changes cannot be known. */
  async function discover(commit: Commit, distance: number): Promise<boolean> {
    const [parent] = commit.parents;
    const before = parent && !isMerge(commit) ? await read(parent, distance + 1) : undefined;
    if (commit.parents.length === 1 && !before) return false;
    const trees = isMerge(commit) ? undefined : { before: before?.tree, after: parsed.get(commit.id)!.tree };
    result.found.push({ commit, trees });
    return true;
  }

  await enqueue(objects.tip, 0);
  for (let commit = queue.pop(); commit; commit = queue.pop()) {
    const distance = distances.get(commit.id)!;
    const isKnown = known.has(commit.id);
    if (!isKnown && !(await discover(commit, distance))) continue;
    result.commits.push(commit);
    if (!isMerge(commit)) taken++;
    if (taken === wanted) return { ...result, end: queue.length + commit.parents.length > 0 ? 'enough' : result.end };
    for (const parent of commit.parents) {
      if (deepens || !isKnown || known.has(parent)) await enqueue(parent, distance + 1);
      else if (result.end === 'first-commit') result.end = 'enough';
    }
  }
  return result;
}
