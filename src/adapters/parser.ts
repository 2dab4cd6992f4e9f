import { Language, Parser } from 'web-tree-sitter';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm?url';
import { extractCode, type Parsed } from '../core/extract/code';
import { extractPlain } from '../core/extract/plain';
import type { LanguageSpec } from '../core/extract/spec';
import { Matcher } from '../core/extract/syntax/matcher';
import { withoutTables } from '../core/extract/tables';
import { DowseError, messageOf } from '../core/model/errors';
import type { FileFacts } from '../core/model/links';
import { specOf } from '../languages';
import { languageKind } from '../languages/detect';
import { TreeReader } from './tree-reader';

/** Real code parses some thirty times faster. Error recovery on other text can take minutes. */
const BASE_MILLISECONDS = 2000;
const MILLISECONDS_PER_CHARACTER = 0.008;
const REPORTS_PER_CHECK = 8;
/** What the runtime would choose itself: 32 MiB, growing to 2 GiB. */
const HEAP_PAGES = { initial: 512, maximum: 32768 };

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

interface Reader {
  parser: Parser;
  trees: TreeReader;
  matcher: Matcher;
  keywords: ReadonlySet<string>;
}

async function readAsset(url: string): Promise<Uint8Array> {
  const files = globalThis.process?.getBuiltinModule?.('node:fs');
  if (files) {
    // Vite serves a file under its root by its relative path, and others under /@fs.
    const path = url.startsWith('file:') ? new URL(url) : decodeURI(url).replace(/^\/@fs|^\//, '');
    return files.readFileSync(path);
  }
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`status ${response.status}`);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (bytes[0] !== 0) throw new Error('it is not WebAssembly');
    return bytes;
  } catch (error) {
    const message = `The parser file ${url} did not load (${messageOf(error)}). Check the connection, and reload.`;
    throw new DowseError('download_failed', message);
  }
}

/** Remembers what loaded, and forgets a failure so that it can be tried again. */
function once<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Promise<Value>>();
  return (key) => {
    if (!loaded.has(key)) {
      loaded.set(key, load(key));
      loaded.get(key)!.catch(() => loaded.delete(key));
    }
    return loaded.get(key)!;
  };
}

const loadRuntime = once(async (url: string) => {
  const wasmMemory = new WebAssembly.Memory(HEAP_PAGES);
  await Parser.init({ wasmBinary: await readAsset(url), wasmMemory });
  return wasmMemory;
});

const parserFor = once(async (grammar: string) => {
  const [bytes] = await Promise.all([readAsset(grammar), loadRuntime(runtimeUrl)]);
  return new Parser().setLanguage(await Language.load(bytes));
});

export const readerFor = once(async (spec: LanguageSpec): Promise<Reader> => {
  const parser = await parserFor(spec.grammar);
  const language = parser.language!;
  const keywords = new Set(language.types.filter((_, id) => !language.nodeTypeIsNamed(id)));
  const trees = new TreeReader(await loadRuntime(runtimeUrl), language);
  return { parser, trees, matcher: new Matcher(trees.vocabulary, spec.query), keywords };
});

export function parseAndMatch({ parser, trees, matcher, keywords }: Reader, prepared: string): Parsed {
  const deadline = performance.now() + BASE_MILLISECONDS + MILLISECONDS_PER_CHARACTER * prepared.length;
  let reports = 0;
  const isLate = () => ++reports % REPORTS_PER_CHECK === 0 && performance.now() > deadline;
  try {
    const tree = parser.parse(prepared, null, { progressCallback: isLate });
    if (!tree) {
      parser.reset();
      return { prepared, keywords, matches: [], partial: true };
    }
    const { hasError } = tree.rootNode;
    const copy = trees.read(tree, matcher.mentioned);
    tree.delete();
    const { matches, isWhole } = matcher.match(copy.tree, prepared);
    return { prepared, keywords, matches, partial: hasError || !copy.isWhole || !isWhole };
  } catch (error) {
    throw new ParserCrash(`The grammar failed: ${messageOf(error)}`, { cause: error });
  }
}

export function createParser(): FileParser {
  return {
    async extract(language, text) {
      const spec = specOf(language);
      if (!spec) return extractPlain(language, text, languageKind(language) === 'prose');
      const reader = await readerFor(spec);
      return extractCode(spec, text, parseAndMatch(reader, withoutTables(spec.prepare?.(text) ?? text)));
    },
    async parse(language, text) {
      const spec = specOf(language);
      if (spec) (await parserFor(spec.grammar)).parse(spec.prepare?.(text) ?? text)!.delete();
      return spec !== undefined;
    },
  };
}
