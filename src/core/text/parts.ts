/** The parts of a word: what camel case, underscores and digits separate. */

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const PART = new RegExp(
  String.raw`[${UNSPACED}]+|\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+|[^${UNSPACED}\p{Lu}\p{Ll}\p{N}_]+`,
  'gu',
);

const KIND = { other: 0, upper: 1, lower: 2, digit: 3, underscore: 4 } as const;
const KIND_OF_ASCII = Uint8Array.from(
  { length: 128 },
  (_, unit) => 1 + [/[A-Z]/, /[a-z]/, /\d/, /_/].findIndex((kind) => kind.test(String.fromCharCode(unit))),
);

function kindAt(word: string, offset: number): number {
  const unit = offset < word.length ? word.charCodeAt(offset) : 0;
  return unit < 128 ? KIND_OF_ASCII[unit] : KIND.other;
}

function endOfRun(word: string, offset: number): number {
  const kind = kindAt(word, offset);
  while (kindAt(word, offset) === kind) offset++;
  return offset;
}

/** What `PART` finds, several times as quickly. Undefined unless the word is all ASCII. */
function asciiPartsOf(word: string): string[] | undefined {
  const folded = word.toLowerCase();
  const parts: string[] = [];
  for (let start = 0, end; start < word.length; start = end) {
    const kind = kindAt(word, start);
    if (kind === KIND.other) return undefined;
    end = endOfRun(word, start);
    if (kind === KIND.upper && kindAt(word, end) === KIND.lower) {
      const lowerEnd = endOfRun(word, end);
      const isPlural = word[end] === 's' && lowerEnd === end + 1;
      end = end - start === 1 || isPlural ? lowerEnd : end - 1;
    }
    if (kind !== KIND.underscore) parts.push(folded.slice(start, end));
  }
  return parts;
}

/** `parseHTTPHeader` gives `parse`, `http` and `header`. Scripts without spaces give overlapping pairs of characters. */
export function partsOf(word: string): string[] {
  const asciiParts = asciiPartsOf(word);
  if (asciiParts) return asciiParts;
  const parts = word.normalize('NFC').match(PART) ?? [];
  return parts.flatMap((part) => (IS_UNSPACED.test(part) ? pairsOf(part) : [part.toLowerCase()]));
}

function pairsOf(run: string): string[] {
  return Array.from({ length: Math.max(run.length - 1, 1) }, (_, index) => run.slice(index, index + 2));
}
