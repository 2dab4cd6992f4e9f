/**
 * Copies a parsed tree out of the WASM heap in one walk. The library's nodes and cursors cross into WASM several times
 * for each node, which costs more than the parse.
 *
 * The offsets follow `subtree.h` and `parser.h` of tree-sitter, for 32 bits. That is why package.json pins the library's
 * version, and why a test compares these trees with the library's own in every language.
 */
import type { Language, Tree } from 'web-tree-sitter';
import { ERROR_TYPE, type SyntaxTree, type Vocabulary } from '../../core/extract/syntax/tree';

/** `TSLanguage`, in bytes. */
const GRAMMAR = {
  symbolCount: 4,
  aliasCount: 8,
  productionCount: 28,
  fieldCount: 32,
  longestProduction: 36,
  fieldSlices: 64,
  fieldEntries: 68,
  symbolTraits: 72,
  publicSymbols: 76,
  aliases: 84,
} as const;

/** A `Subtree` is a small token itself, or else it points at a `SubtreeHeapData`, which its children precede. */
const SUBTREE_BYTES = 8;
const INLINE = { flag: 1, visible: 2, extra: 8, symbol: 1, padding: 6, size: 7 } as const;
const HEAP = {
  visible: 1,
  extra: 4,
  padding: 4,
  size: 16,
  children: 36,
  symbol: 40,
  flags: 44,
  production: 66,
} as const;

/** Deeper nodes are left out, so that the walk cannot overflow the stack. */
const MAX_DEPTH = 2000;

interface Tables {
  /** By symbol. Symbols of one name share a type. */
  types: Uint16Array;
  named: Uint8Array;
  isSupertype: Uint8Array;
  /** By production times `stride`, plus the child's position. */
  aliases: Uint16Array;
  fields: Uint16Array;
  stride: number;
}

function readTables(heap: DataView, language: Language): Tables {
  const address = (language as unknown as number[])[0];
  const word = (offset: number) => heap.getUint32(address + offset, true);
  const half = (array: number, index: number) => heap.getUint16(word(array) + 2 * index, true);
  const symbols = { length: word(GRAMMAR.symbolCount) + word(GRAMMAR.aliasCount) };
  const trait = (index: number) =>
    Uint8Array.from(symbols, (_, symbol) => heap.getUint8(word(GRAMMAR.symbolTraits) + 3 * symbol + index));
  const stride = heap.getUint16(address + GRAMMAR.longestProduction, true);
  const productions = word(GRAMMAR.productionCount);
  const fields = new Uint16Array(productions * stride);
  for (let production = 0; production < productions && word(GRAMMAR.fieldCount) > 0; production++) {
    const first = half(GRAMMAR.fieldSlices, 2 * production);
    const count = half(GRAMMAR.fieldSlices, 2 * production + 1);
    for (let index = first; index < first + count; index++) {
      const entry = word(GRAMMAR.fieldEntries) + 4 * index;
      const isInherited = heap.getUint8(entry + 3) !== 0;
      if (!isInherited) fields[production * stride + heap.getUint8(entry + 2)] ||= heap.getUint16(entry, true);
    }
  }
  return {
    types: Uint16Array.from(symbols, (_, symbol) => half(GRAMMAR.publicSymbols, symbol)),
    named: trait(1).with(ERROR_TYPE, 1),
    isSupertype: trait(2),
    aliases: new Uint16Array(heap.buffer, word(GRAMMAR.aliases), fields.length).slice(),
    fields,
    stride,
  };
}

function treeFor(capacity: number): SyntaxTree {
  const halves = () => new Uint16Array(capacity);
  const words = () => new Int32Array(capacity);
  return {
    size: 0,
    types: halves(),
    fields: halves(),
    supertypes: halves(),
    starts: words(),
    ends: words(),
    nexts: words(),
  };
}

/** One for all languages, as it grows to fit the largest file. */
let columns = treeFor(0);

export class TreeReader {
  readonly vocabulary: Vocabulary;
  private readonly tables: Tables;
  private heap: DataView;
  private keptTokens: Uint8Array = new Uint8Array();
  private isWhole = true;

  constructor(
    private readonly memory: WebAssembly.Memory,
    language: Language,
  ) {
    this.heap = new DataView(memory.buffer);
    this.tables = readTables(this.heap, language);
    this.vocabulary = {
      named: this.tables.named,
      typeOf: (name, isNamed) => language.idForNodeType(name, isNamed),
      fieldOf: (name) => language.fieldIdForName(name),
    };
  }

  /** Keeps a literal token only if it fills a field or is among `keptTokens`. The next call overwrites the result. */
  read({ rootNode }: Tree, keptTokens: Uint8Array): { tree: SyntaxTree; isWhole: boolean } {
    const capacity = rootNode.descendantCount;
    if (capacity > columns.types.length) columns = treeFor(2 * capacity);
    columns.size = 0;
    this.heap = new DataView(this.memory.buffer);
    this.keptTokens = keptTokens;
    this.isWhole = true;
    this.addSubtrees(rootNode.id, 1, 0, 0, 0, 0, 0);
    return { tree: columns, isWhole: this.isWhole };
  }

  /** `offset` is in bytes of UTF-16. A hidden parent hands down its `field` and `supertype`. */
  private addSubtrees(
    first: number,
    count: number,
    production: number,
    offset: number,
    field: number,
    supertype: number,
    depth: number,
  ): void {
    const { heap, tables } = this;
    const tree = columns;
    let slot = production * tables.stride;
    for (let subtree = first; subtree < first + count * SUBTREE_BYTES; subtree += SUBTREE_BYTES) {
      const data = heap.getInt32(subtree, true);
      const isInline = (data & INLINE.flag) !== 0;
      const flags = isInline ? data : heap.getUint8(data + HEAP.flags);
      const isExtra = (flags & (isInline ? INLINE.extra : HEAP.extra)) !== 0;
      const isVisible = (flags & (isInline ? INLINE.visible : HEAP.visible)) !== 0;
      const symbol = isInline ? heap.getUint8(subtree + INLINE.symbol) : heap.getUint16(data + HEAP.symbol, true);
      const padding = isInline ? heap.getUint8(subtree + INLINE.padding) : heap.getInt32(data + HEAP.padding, true);
      const size = isInline ? heap.getUint8(subtree + INLINE.size) : heap.getInt32(data + HEAP.size, true);
      const children = isInline ? 0 : heap.getInt32(data + HEAP.children, true);

      // Production 0 has no alias or field, and is also that of an error, whose children are not bounded.
      const hasSlot = production !== 0 && !isExtra;
      const alias = hasSlot ? tables.aliases[slot] : 0;
      let ownField = isExtra ? 0 : (hasSlot && tables.fields[slot]) || field;
      let ownSupertype = supertype;
      if (hasSlot) slot++;

      const type = symbol < tables.types.length ? tables.types[alias || symbol] : ERROR_TYPE;
      const node = tree.size;
      const isShown = isVisible || alias !== 0;
      const isKept =
        isShown && (tables.named[type] === 1 || ownField !== 0 || children > 0 || this.keptTokens[type] === 1);
      if (isKept) {
        tree.size++;
        tree.types[node] = type;
        tree.fields[node] = ownField;
        tree.supertypes[node] = supertype;
        tree.starts[node] = (offset + padding) >> 1;
        tree.ends[node] = (offset + padding + size) >> 1;
        ownField = ownSupertype = 0;
      } else if (tables.isSupertype[type] === 1) {
        ownSupertype = type;
      }
      if (children > 0 && depth < MAX_DEPTH) {
        const ownProduction = heap.getUint16(data + HEAP.production, true);
        this.addSubtrees(
          data - children * SUBTREE_BYTES,
          children,
          ownProduction,
          offset,
          ownField,
          ownSupertype,
          depth + 1,
        );
      } else if (children > 0) {
        this.isWhole = false;
      }
      if (isKept) tree.nexts[node] = tree.size;
      offset += padding + size;
    }
  }
}
