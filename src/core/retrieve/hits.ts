/** Where a query's terms stand in a file. */
import type { IndexedFile, Shard } from '../index/repo-index';
import { ZONES } from '../index/structure';
import type { Span } from '../index/tokens';
import type { DefinitionKind } from '../model/facts';
import { IntList, type UintArray } from '../model/int-list';
import { perObject } from '../model/memo';
import { stringAt } from '../model/table';
import type { Scope } from '../query/parse';
import type { Lookup } from './keywords';

/** In order of position. A word that holds several terms gives a hit for each. */
export interface Hits {
  /** Tokens, counted from the file's start. */
  positions: Uint32Array;
  terms: Uint32Array;
  zones: Uint32Array;
}

/** Some rows of a table of spans, read in place since ranking visits thousands. */
export interface Spans {
  columns: Record<keyof Span, ArrayLike<number>>;
  start: number;
  end: number;
}

export function passagesOf({ shard, slot }: IndexedFile): Spans {
  const { columns, starts } = shard.structure?.passages ?? shard.tokens.windows;
  return { columns, start: starts[slot], end: starts[slot + 1] };
}

export function spanAt({ columns }: Spans, row: number): Span {
  return {
    startLine: columns.startLine[row],
    endLine: columns.endLine[row],
    firstToken: columns.firstToken[row],
    endToken: columns.endToken[row],
    definition: columns.definition[row],
  };
}

/** The file's definitions of some kinds. A source file that declares no module is one itself. */
function definitionSpans(file: IndexedFile, kinds: readonly DefinitionKind[]): Spans {
  const columns = { startLine: [], endLine: [], firstToken: [], endToken: [], definition: [] } as Record<
    keyof Span,
    number[]
  >;
  const add = (span: Span) =>
    Object.entries(span).forEach(([field, value]) => columns[field as keyof Span].push(value));
  const table = file.shard.structure?.definitions;
  if (!table) return { columns, start: 0, end: 0 };

  const first = table.starts[file.slot];
  const end = table.starts[file.slot + 1];
  let hasCode = false;
  for (let row = first; row < end; row++) {
    const kind = stringAt(table.strings, table.columns.kind[row]) as DefinitionKind;
    hasCode ||= kind !== 'heading';
    if (!kinds.includes(kind)) continue;
    const { startLine, endLine, firstToken, endToken } = table.columns;
    add({
      startLine: startLine[row],
      endLine: endLine[row],
      firstToken: firstToken[row],
      endToken: endToken[row],
      definition: row - first,
    });
  }
  if (hasCode && kinds.length === 1 && kinds[0] === 'module' && columns.definition.length === 0) {
    const passages = passagesOf(file);
    add({ ...spanAt(passages, passages.end - 1), startLine: 1, firstToken: 0, definition: -1 });
  }
  return { columns, start: 0, end: columns.definition.length };
}

/** What a result can be: a passage, or with a filter on kinds, a definition. */
export function spansOf(file: IndexedFile, { kinds }: Scope): Spans {
  return kinds ? definitionSpans(file, kinds) : passagesOf(file);
}

/** For each word of a shard, a position in a finder's lists of terms. Only one finder uses it at a time. */
interface WordLists {
  owner?: number[][];
  lists: Uint32Array;
  /** The words whose list is not the empty one. */
  marked: number[];
}

/** Kept between queries, since clearing a few words is far quicker than making an array for all. */
const wordListsOf = perObject(({ spellings }: Shard): WordLists => ({
  lists: new Uint32Array(spellings.wholeTerms.length),
  marked: [],
}));

/** Few words are marked, so four are passed over with one test. */
export function nextMarked(tokens: UintArray, lists: Uint32Array, token: number, end: number): number {
  while (token + 4 <= end) {
    if (lists[tokens[token]] | lists[tokens[token + 1]] | lists[tokens[token + 2]] | lists[tokens[token + 3]]) break;
    token += 4;
  }
  while (token < end && lists[tokens[token]] === 0) token++;
  return token;
}

export class HitFinder {
  /** The first list is empty. */
  private readonly termLists: number[][] = [[]];
  private readonly positions = new IntList();
  private readonly terms = new IntList();
  private readonly zones = new IntList();
  private readonly zoneMask: number;

  constructor(
    private readonly lookup: Lookup,
    private readonly scope: Scope,
  ) {
    this.zoneMask = scope.zones?.reduce((mask, zone) => mask | (1 << zone), 0) ?? -1;
  }

  private wordsOf(shard: Shard): Uint32Array {
    const { starts, words } = shard.spellings;
    const known = wordListsOf(shard);
    const { lists, marked } = known;
    if (known.owner === this.termLists) return lists;
    known.owner = this.termLists;
    while (marked.length > 0) lists[marked.pop()!] = 0;
    this.lookup.positions.get(shard)!.forEach((position, term) => {
      if (position < 0) return;
      const alone = this.termLists.push([term]) - 1;
      for (let item = starts[position]; item < starts[position + 1]; item++) {
        const earlier = lists[words[item]];
        if (earlier === 0) marked.push(words[item]);
        lists[words[item]] = earlier === 0 ? alone : this.termLists.push([...this.termLists[earlier], term]) - 1;
      }
    });
    return lists;
  }

  private collect({ shard, slot }: IndexedFile, firstToken: number, endToken: number): void {
    const lists = this.wordsOf(shard);
    const { tokens, starts } = shard.tokens;
    const zones = shard.structure?.zones;
    const base = starts[slot];
    const end = base + endToken;
    for (let token = base + firstToken; (token = nextMarked(tokens, lists, token, end)) < end; token++) {
      const list = lists[tokens[token]];
      const zone = zones ? zones[token] : ZONES.code;
      if ((this.zoneMask & (1 << zone)) === 0) continue;
      const terms = this.termLists[list];
      for (let at = 0; at < terms.length; at++) {
        this.positions.push(token - base);
        this.terms.push(terms[at]);
        this.zones.push(zone);
      }
    }
  }

  /** The hits within the scope. The next call overwrites them. */
  find(file: IndexedFile): Hits {
    this.positions.length = this.terms.length = this.zones.length = 0;
    if (this.scope.kinds) {
      const { columns, start, end } = spansOf(file, this.scope);
      let reached = 0;
      for (let row = start; row < end; row++) {
        this.collect(file, Math.max(columns.firstToken[row], reached), columns.endToken[row]);
        reached = Math.max(reached, columns.endToken[row]);
      }
    } else {
      this.collect(file, 0, file.shard.postings.lengths[file.slot]);
    }
    return { positions: this.positions.view(), terms: this.terms.view(), zones: this.zones.view() };
  }

  /** The first words of a span that hold a term of some value, counted from the span's start. */
  wordsIn(file: IndexedFile, { firstToken, endToken }: Span, most: number): number[] {
    this.positions.length = this.terms.length = this.zones.length = 0;
    this.collect(file, firstToken, endToken);
    const words = new Set<number>();
    for (let hit = 0; hit < this.terms.length && words.size < most; hit++) {
      if (this.lookup.terms[this.terms.at(hit)].value > 0) words.add(this.positions.at(hit) - firstToken);
    }
    return [...words];
  }
}
