import type { Parser, Tree } from 'web-tree-sitter';
import { extractCode, type Parsed } from '../core/extract/code';
import { extractPlain } from '../core/extract/plain';
import { withoutTables } from '../core/extract/tables';
import { messageOf } from '../core/model/errors';
import type { FileFacts } from '../core/model/links';
import { specOf } from '../languages';
import { languageKind, parsedLanguage } from '../languages/detect';
import { parserFor, readerFor, type Reader } from './syntax/grammars';
import type { GiveWay } from './workers/give-way';

/** Real code parses some thirty times faster. Error recovery on other text can take minutes. */
const BASE_MILLISECONDS = 2000;
const MILLISECONDS_PER_CHARACTER = 0.008;
const GRACE = 1.25;
/** The parser reports so often that reading the clock each time would cost 3% of a parse. */
const STEPS_PER_CHECK = 16;

/** A grammar that aborts spoils the runtime, so the thread must be replaced. The name survives Comlink. */
export class ParserCrash extends Error {
  override readonly name = 'ParserCrash';
}

export interface FileParser {
  /** Takes any language id. Rejects with `ParserCrash`, or with `download_failed` when a grammar cannot be had. */
  extract(language: string, text: string): Promise<FileFacts>;
  /** Parses and keeps nothing: the floor for benchmarks. Says whether the language has a grammar. */
  parse(language: string, text: string): Promise<boolean>;
}

interface ParserOptions {
  baseMilliseconds?: number;
  /** Awaited before each file. */
  giveWay?: GiveWay;
}

/** When time is up the text seems to end, which keeps what was read. A parse that still goes on is cancelled. */
function parseInTime(parser: Parser, text: string, milliseconds: number): { tree: Tree | null; isCut: boolean } {
  const started = performance.now();
  let isCut = false;
  const read = (offset: number) => {
    isCut ||= performance.now() - started > milliseconds;
    return isCut ? '' : text.slice(offset);
  };
  let steps = 0;
  const progressCallback = () => ++steps % STEPS_PER_CHECK === 0 && performance.now() - started > GRACE * milliseconds;
  const tree = parser.parse(read, null, { progressCallback });
  if (!tree) parser.reset();
  return { tree, isCut };
}

export function parseAndMatch(
  { parser, trees, matcher, keywords }: Reader,
  prepared: string,
  milliseconds: number,
): Parsed {
  const { tree, isCut } = parseInTime(parser, prepared, milliseconds);
  if (!tree) return { prepared, keywords, matches: [], partial: true };
  const { hasError } = tree.rootNode;
  const copy = trees.read(tree, matcher.mentioned);
  tree.delete();
  const { matches, isWhole } = matcher.match(copy, prepared);
  return { prepared, keywords, matches, partial: isCut || hasError || !isWhole };
}

let crash: ParserCrash | undefined;

/** After one crash the heap cannot be trusted, so all later work is refused. */
function guarded<Result>(work: () => Result): Result {
  if (crash) throw crash;
  try {
    return work();
  } catch (error) {
    crash = new ParserCrash(`The grammar failed: ${messageOf(error)}`, { cause: error });
    throw crash;
  }
}

export function createParser({ baseMilliseconds = BASE_MILLISECONDS, giveWay }: ParserOptions = {}): FileParser {
  return {
    async extract(language, text) {
      await giveWay?.();
      const spec = specOf(parsedLanguage(language, text));
      if (!spec) return extractPlain(language, text, languageKind(language) === 'prose');
      if (crash) throw crash;
      const reader = await readerFor(spec);
      const prepared = withoutTables(spec.prepare?.(text) ?? text);
      const milliseconds = baseMilliseconds + MILLISECONDS_PER_CHARACTER * text.length;
      return extractCode(
        spec,
        text,
        guarded(() => parseAndMatch(reader, prepared, milliseconds)),
      );
    },
    async parse(language, text) {
      const spec = specOf(language);
      if (spec) (await parserFor(spec.grammar)).parse(text)!.delete();
      return spec !== undefined;
    },
  };
}
