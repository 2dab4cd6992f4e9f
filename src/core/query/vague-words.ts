import { stem } from 'porter2';

const WORDS = `fix add remove use make allow avoid support update improve prevent refactor simplify ensure handling implement
  implementation correct correctly properly bug issue wrong incorrect missing instead unnecessary unused new better more
  now work provide internals logic helper utility method function code based via like without between across all just
  potential possible`;

/** Stems that say what is to be done to code, or that it is code, and little about which. */
export const VAGUE_TERMS: ReadonlySet<string> = new Set(WORDS.split(/\s+/).map((word) => stem(word)));
