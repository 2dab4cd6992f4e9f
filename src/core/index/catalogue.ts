/** What a shard holds. With its pages of text, this is all that the other records are derived from. */

export interface Content {
  blob: string;
  /** Part of a file's identity, since the same bytes parse differently under another extension. */
  language: string;
}

export const MARKS = {
  /** Its lines are far longer than people write. */
  minified: 1,
  /** Its head says that a program wrote it. */
  generated: 2,
} as const;

/** Each array has one item for each slot. */
export interface Catalogue {
  blobs: string[];
  languages: string[];
  /** In bytes, as the source has them. */
  sizes: Uint32Array;
  marks: Uint8Array;
  /** Page `i` holds the texts of the slots `pageStarts[i]` up to `pageStarts[i + 1]`. */
  pageStarts: Uint32Array;
}

/** Small enough that showing one result loads little, large enough that a repository is few records. */
const PAGE_CHARACTERS = 64_000;
const GENERATED = /@generated|code generated\b.*do not edit|(auto-?generated|generated (by|from|automatically))\b/i;
const WARNS_OFF = /@generated|do not (edit|modify)|don't (edit|modify)|will be (lost|overwritten)/i;
const LONG_LINE = 1000;

function marksOf(text: string): number {
  const head = text.slice(0, 1500);
  const marks = GENERATED.test(head) && WARNS_OFF.test(head) ? MARKS.generated : 0;
  let inLongLines = 0;
  for (let start = 0; start < text.length;) {
    const lineEnd = text.indexOf('\n', start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    if (end - start > LONG_LINE) inLongLines += end - start;
    start = end + 1;
  }
  return inLongLines > 0.7 * text.length ? marks | MARKS.minified : marks;
}

export function catalogueOf(files: readonly (Content & { size: number; text: string })[]): {
  catalogue: Catalogue;
  pages: string[][];
} {
  const pages: string[][] = [];
  const pageStarts: number[] = [];
  let characters = Infinity;
  files.forEach(({ text }, slot) => {
    if (characters + text.length > PAGE_CHARACTERS) {
      pages.push([]);
      pageStarts.push(slot);
      characters = 0;
    }
    pages.at(-1)!.push(text);
    characters += text.length;
  });
  const catalogue = {
    blobs: files.map((file) => file.blob),
    languages: files.map((file) => file.language),
    sizes: Uint32Array.from(files, (file) => file.size),
    marks: Uint8Array.from(files, (file) => marksOf(file.text)),
    pageStarts: Uint32Array.from([...pageStarts, files.length]),
  };
  return { catalogue, pages };
}
