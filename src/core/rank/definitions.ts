/** What the names that a file defines say about a query. */
import type { IndexedFile } from '../index/repo-index';
import { ZONES } from '../index/structure';
import type { DefinitionKind } from '../model/facts';
import { countBelow } from '../model/sorted';
import { stringAt } from '../model/table';
import { KIND_GROUPS } from '../query/filters';
import type { Hits } from '../retrieve/hits';
import { partsOf } from '../text/parts';
import { stemOf, termsOf } from '../text/terms';
import { wordsOf } from '../text/words';
import type { Question } from './question';

export interface DefinitionMatch {
  /** Its position among the file's definitions. */
  definition: number;
  line: number;
  name: string;
  group: 'type' | 'function' | 'heading' | 'other';
  /** The share of the query that its name holds, and with its owner's name too. */
  covers: number;
  coversWithOwner: number;
  /** The share of its name that the query holds. */
  covered: number;
  /** How surely the query spells this very name, from 0 to 1. */
  exact: number;
  /** The query also spells its owner, as in `Router.add`. */
  isQualified: boolean;
  isNested: boolean;
  lines: number;
}

const GROUPS = new Map<DefinitionKind, DefinitionMatch['group']>([
  ...[...KIND_GROUPS.types, ...KIND_GROUPS.modules].map((kind) => [kind, 'type'] as const),
  ...KIND_GROUPS.functions.map((kind) => [kind, 'function'] as const),
  ['constructor', 'other'],
  ['heading', 'heading'],
]);

/** What a name has in common with a query. */
interface NameMatch {
  terms: number[];
  covers: number;
  covered: number;
  exact: number;
}

const OTHER_CASE = 0.5;
const AS_WORDS = 0.35;

export class DefinitionMatcher {
  private readonly names = new Map<string, NameMatch>();
  private readonly folded: Map<string, number>;
  private readonly compounds: string[];

  constructor(private readonly question: Question) {
    this.compounds = question.lookup.terms.map(({ term }) => term);
    this.folded = new Map([...question.wording.identifiers].map(([word, sureness]) => [word.toLowerCase(), sureness]));
  }

  private read(name: string): NameMatch {
    const known = this.names.get(name);
    if (known) return known;
    const { positions, lookup, wording } = this.question;
    const terms: number[] = [];
    let [count, held] = [0, 0];
    // Of a dotted name such as `Plug.Conn`, the last word is the name.
    let last = '';
    let parts: string[] = [];
    for (last of wordsOf(name)) {
      parts = partsOf(last);
      count += parts.length;
      for (const part of parts) {
        const term = positions.get(stemOf(part));
        if (term === undefined) continue;
        held++;
        if (lookup.terms[term].weight > 0 && !terms.includes(term)) terms.push(term);
      }
    }
    const isSpelledInWords = parts.length > 1 && this.mayBeJoined(parts) && positions.has(termsOf(last).at(-1)!);
    const exact = Math.max(
      wording.identifiers.get(last) ?? 0,
      OTHER_CASE * (this.folded.get(last.toLowerCase()) ?? 0),
      isSpelledInWords ? AS_WORDS : 0,
    );
    const match = { terms, covers: this.shareOf(terms), covered: terms.length ? held / count : 0, exact };
    this.names.set(name, match);
    return match;
  }

  /** Saves stemming the many long names that no term of the query can be. */
  private mayBeJoined([first]: readonly string[]): boolean {
    return this.compounds.some((term) => term.startsWith(first));
  }

  private shareOf(terms: readonly number[]): number {
    let share = 0;
    for (const term of terms) share += this.question.shares[term];
    return share;
  }

  /** The definitions whose names hold a word of the query. */
  match({ shard, slot }: IndexedFile, hits: Hits): DefinitionMatch[] {
    const named: number[] = [];
    for (let hit = 0; hit < hits.zones.length; hit++) {
      if (hits.zones[hit] >= ZONES.name && this.question.values[hits.terms[hit]] > 0) named.push(hits.positions[hit]);
    }
    if (named.length === 0) return [];

    const { starts, columns, strings } = shard.structure!.definitions;
    const matches: DefinitionMatch[] = [];
    for (let row = starts[slot]; row < starts[slot + 1]; row++) {
      const next = countBelow(named, columns.nameToken[row]);
      if (next === named.length || named[next] >= columns.nameToken[row] + columns.nameLength[row]) continue;

      const name = stringAt(strings, columns.name[row]);
      const { terms, covers, covered, exact } = this.read(name);
      const group = GROUPS.get(stringAt(strings, columns.kind[row]) as DefinitionKind) ?? 'other';
      const owner = this.read(stringAt(strings, columns.owner[row]));
      matches.push({
        definition: row - starts[slot],
        line: columns.line[row],
        name,
        group,
        covers,
        coversWithOwner: covers + this.shareOf(owner.terms.filter((term) => !terms.includes(term))),
        covered,
        exact: group === 'heading' && columns.nameLength[row] > 1 ? 0 : exact,
        isQualified: exact > AS_WORDS && owner.exact >= OTHER_CASE / 2 && owner !== this.read(name),
        isNested: columns.parent[row] >= 0,
        lines: columns.endLine[row] - columns.startLine[row] + 1,
      });
    }
    return matches;
  }
}
