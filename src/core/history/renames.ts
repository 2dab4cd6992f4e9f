/** Pairs deleted files with added ones by git's rules: equal content, then a shared name, then the most alike. */
import { groupBy } from '../model/lists';
import { baseNameOf } from '../text/paths';

/** One file's change, by the ids of its content. */
export interface Edit {
  path: string;
  from?: string;
  before?: string;
  after?: string;
}

/** For each piece of a file, by its hash, how many bytes such pieces make up. */
export interface Sketch {
  size: number;
  pieces: Map<number, number>;
}

type Pair = [deleted: Edit, added: Edit];

const PIECE_BYTES = 64;
const LINE_FEED = 10;
const CARRIAGE_RETURN = 13;
const LEAST_LIKENESS = 0.5;
const LEAST_LIKENESS_OF_NAMESAKES = 0.75;
const MOST_PAIRS = 1_000_000;

export function sketchOf(bytes: Uint8Array): Sketch {
  const pieces = new Map<number, number>();
  let hash = 0;
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === CARRIAGE_RETURN && bytes[at + 1] === LINE_FEED) continue;
    hash = (Math.imul(hash, 131) + byte) & 0x3fffffff;
    length++;
    if (byte !== LINE_FEED && length < PIECE_BYTES && at + 1 < bytes.length) continue;
    pieces.set(hash, (pieces.get(hash) ?? 0) + length);
    hash = 0;
    length = 0;
  }
  return { size: bytes.length, pieces };
}

/** The share of the larger file that both hold. */
function likeness(first?: Sketch, second?: Sketch): number {
  if (!first || !second) return 0;
  const larger = Math.max(first.size, second.size, 1);
  if (Math.min(first.size, second.size) < LEAST_LIKENESS * larger) return 0;
  let shared = 0;
  for (const [hash, bytes] of first.pieces) shared += Math.min(bytes, second.pieces.get(hash) ?? 0);
  return shared / larger;
}

function unpaired(edits: readonly Edit[]) {
  return { deleted: edits.filter(({ after }) => !after), added: edits.filter(({ before }) => !before) };
}

const nameOf = ({ path }: Edit) => baseNameOf(path);

/** Earlier pairs win a file that several want. */
function joined(edits: readonly Edit[], pairs: readonly Pair[]): Edit[] {
  const sources = new Map<Edit, Edit>();
  const moved = new Set<Edit>();
  for (const [deleted, added] of pairs) {
    if (moved.has(deleted) || sources.has(added)) continue;
    moved.add(deleted);
    sources.set(added, deleted);
  }
  return edits
    .filter((edit) => !moved.has(edit))
    .map((edit) => {
      const source = sources.get(edit);
      return source ? { ...edit, from: source.path, before: source.before } : edit;
    });
}

export function withExactRenames(edits: readonly Edit[]): Edit[] {
  const { deleted, added } = unpaired(edits);
  const byContent = groupBy(deleted, ({ before }) => before!);
  const pairs = added.flatMap((edit): Pair[] => {
    const equals = byContent.get(edit.after!) ?? [];
    const namesake = equals.findIndex((each) => nameOf(each) === nameOf(edit));
    return equals.splice(Math.max(namesake, 0), 1).map((source) => [source, edit]);
  });
  return joined(edits, pairs);
}

/** The content that `withEditedRenames` compares. */
export function renameCandidates(edits: readonly Edit[]): string[] {
  const { deleted, added } = unpaired(edits);
  if (deleted.length === 0 || added.length === 0) return [];
  return [...deleted.map(({ before }) => before!), ...added.map(({ after }) => after!)];
}

export function withEditedRenames(edits: readonly Edit[], sketches: ReadonlyMap<string, Sketch>): Edit[] {
  const likenessOf = ([deleted, added]: Pair) => likeness(sketches.get(deleted.before!), sketches.get(added.after!));
  const clear = namesakesIn(edits).filter((pair) => likenessOf(pair) >= LEAST_LIKENESS_OF_NAMESAKES);
  const rest = joined(edits, clear);

  const { deleted, added } = unpaired(rest);
  if (deleted.length * added.length > MOST_PAIRS) return rest;
  const scored = added.flatMap((edit) =>
    deleted
      .map((source): Pair => [source, edit])
      .map((pair) => ({ pair, score: likenessOf(pair) }))
      .filter(({ score }) => score >= LEAST_LIKENESS),
  );
  const sharesName = ({ pair }: { pair: Pair }) => Number(nameOf(pair[0]) === nameOf(pair[1]));
  scored.sort((left, right) => right.score - left.score || sharesName(right) - sharesName(left));
  return joined(
    rest,
    scored.map(({ pair }) => pair),
  );
}

/** The pairs whose name no other deleted or added file has. */
function namesakesIn(edits: readonly Edit[]): Pair[] {
  const { deleted, added } = unpaired(edits);
  const sources = groupBy(deleted, nameOf);
  return [...groupBy(added, nameOf)]
    .filter(([name, targets]) => targets.length === 1 && sources.get(name)?.length === 1)
    .map(([name, [target]]) => [sources.get(name)![0], target]);
}
