/** Loads the runtime and each grammar when it is first needed, once for a thread. */
import { Language, Parser } from 'web-tree-sitter';
import runtimeUrl from 'web-tree-sitter/web-tree-sitter.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { Matcher } from '../../core/extract/syntax/matcher';
import { DowseError, messageOf } from '../../core/model/errors';
import { loadOnce } from '../../core/model/memo';
import { TreeReader } from './tree-reader';

/** From 32 MiB to 512 MiB. Error recovery can ask for any amount, and the heap never shrinks. */
const HEAP_PAGES = { initial: 512, maximum: 8192 };

export interface Reader {
  parser: Parser;
  trees: TreeReader;
  matcher: Matcher;
  keywords: ReadonlySet<string>;
}

async function readAsset(url: string): Promise<Uint8Array<ArrayBuffer>> {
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

function once<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Promise<Value>>();
  return (key) => loadOnce(loaded, key, () => load(key));
}

/** Gives the runtime's heap. */
export const loadRuntime = once<void, WebAssembly.Memory>(async () => {
  const wasmMemory = new WebAssembly.Memory(HEAP_PAGES);
  await Parser.init({ wasmBinary: await readAsset(runtimeUrl), wasmMemory });
  return wasmMemory;
});

export const parserFor = once(async (grammar: string) => {
  const [bytes] = await Promise.all([readAsset(grammar), loadRuntime()]);
  // Compiling in the background would wait for the optimiser to finish with an earlier grammar, which can take seconds.
  return new Parser().setLanguage(Language.loadSync(new WebAssembly.Module(bytes)));
});

export const readerFor = once(async (spec: LanguageSpec): Promise<Reader> => {
  const parser = await parserFor(spec.grammar);
  const language = parser.language!;
  const keywords = new Set(language.types.filter((_, id) => !language.nodeTypeIsNamed(id)));
  const trees = new TreeReader(await loadRuntime(), language);
  return { parser, trees, matcher: new Matcher(trees.vocabulary, spec.query), keywords };
});
