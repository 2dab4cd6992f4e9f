/** A shard's outlines, tied to its tokens. */
import type { Definition, Outline } from '../model/facts';
import { countBelow } from '../model/sorted';
import { packTable, unpackStrings, type Table } from '../model/table';
import { lineStartsOf } from '../text/lines';
import { findWords, isWordUnit, wordsOf, type TokenRuns } from '../text/words';
import { namingsOf, type Namings, type Words } from './namings';
import { withTokens, type Span, type Tokens } from './tokens';

/** Where a token stands. `name` is the name in a definition, and `heading` is that of a section of prose. */
export const ZONES = { code: 0, docs: 1, strings: 2, name: 3, heading: 4 } as const;

export interface IndexedDefinition extends Definition {
  firstToken: number;
  endToken: number;
  /** The first token of its name, or -1 for a name without words. */
  nameToken: number;
  /** The number of tokens in its name. */
  nameLength: number;
}

/** A comment or a string literal, by its offsets. */
export interface Region {
  start: number;
  end: number;
  zone: number;
}

export interface Structure {
  definitions: Table<IndexedDefinition>;
  passages: Table<Span>;
  /** In order of their offsets. */
  regions: Table<Region>;
  /** One for each token of the shard. */
  zones: Uint8Array;
  namings: Namings;
  /** One for each slot: 1 where the parser met syntax that it could not read. */
  partial: Uint8Array;
}

function regionsOf({ docs, strings }: Outline): Region[] {
  const regions: Region[] = [];
  for (const [offsets, zone] of [
    [docs, ZONES.docs],
    [strings, ZONES.strings],
  ] as const) {
    for (let index = 0; index < offsets.length; index += 2) {
      regions.push({ start: offsets[index], end: offsets[index + 1], zone });
    }
  }
  return regions.sort((left, right) => left.start - right.start);
}

/** The first token on a definition's line at which its name is spelled, or -1. */
function findName(word: string, text: string, offsets: Uint32Array, lineStart: number, lineEnd: number): number {
  const first = countBelow(offsets, lineStart);
  // A minified file has thousands of definitions on one line.
  for (let token = first; token < first + 64 && offsets[token] < lineEnd; token++) {
    const offset = offsets[token];
    if (text.startsWith(word, offset) && !isWordUnit(text.charCodeAt(offset + word.length) || 0)) return token;
  }
  return -1;
}

function place(text: string, outline: Outline, zones: Uint8Array) {
  const names = outline.definitions.map(({ name }) => wordsOf(name));
  const { starts, count } = findWords(text);
  const offsets = starts.subarray(0, count);
  const lineStarts = lineStartsOf(text);

  const regions = regionsOf(outline);
  for (const { start, end, zone } of regions) zones.fill(zone, countBelow(offsets, start), countBelow(offsets, end));

  const definitions = outline.definitions.map((definition, position): IndexedDefinition => {
    const { line, kind } = definition;
    const words = names[position];
    const nameToken = words.length ? findName(words[0], text, offsets, lineStarts[line - 1], lineStarts[line]) : -1;
    if (nameToken >= 0)
      zones.fill(kind === 'heading' ? ZONES.heading : ZONES.name, nameToken, nameToken + words.length);
    return Object.assign(withTokens(definition, lineStarts, offsets), {
      nameToken,
      nameLength: nameToken < 0 ? 0 : words.length,
    });
  });
  const passages = outline.passages.map((passage) => withTokens(passage, lineStarts, offsets));
  return { definitions, passages, regions };
}

export function structureOf(texts: readonly string[], outlines: readonly Outline[], words: Words): Structure {
  const { starts } = words.tokens;
  const zones = new Uint8Array(starts[texts.length]);
  const files = texts.map((text, slot) => place(text, outlines[slot], zones.subarray(starts[slot], starts[slot + 1])));
  return {
    definitions: packTable(files.map((file) => file.definitions)),
    passages: packTable(files.map((file) => file.passages)),
    regions: packTable(files.map((file) => file.regions)),
    zones,
    namings: namingsOf(words, zones, ZONES.name),
    partial: Uint8Array.from(outlines, (outline) => Number(outline.partial)),
  };
}

/** One run for each passage of a shard. Passages cover their file, so each run ends where the next starts. */
export function passageRuns({ words, tokens, starts }: Tokens, passages: Structure['passages']): TokenRuns {
  const runStarts = new Uint32Array(passages.starts.at(-1)! + 1).fill(tokens.length);
  for (let slot = 0; slot + 1 < starts.length; slot++) {
    for (let row = passages.starts[slot]; row < passages.starts[slot + 1]; row++) {
      runStarts[row] = starts[slot] + passages.columns.firstToken[row];
    }
  }
  return { words: unpackStrings(words), tokens, starts: runStarts };
}
