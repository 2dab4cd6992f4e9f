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

/** What the walk must know to go on among a subtree's siblings. It keeps its own stack, as trees can be very deep. */
const FRAME = { subtree: 0, end: 1, slot: 2, offset: 3, field: 4, supertype: 5, node: 6, length: 7 } as const;
/** For the children of production 0, which has no alias or field. It is also that of an error, of any length. */
const NO_SLOT = -1;
const NO_NODE = -1;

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

/** Keeps a literal token only if it fills a field or is among `keptTokens`. */
function copyTree(heap: DataView, root: number, tables: Tables, keptTokens: Uint8Array, tree: SyntaxTree): void {
  const { types, named, isSupertype, aliases, fields, stride } = tables;
  const stack: number[] = [];
  let top = 0;
  let count = 0;
  let subtree = root;
  let end = root + SUBTREE_BYTES;
  let slot = NO_SLOT;
  /** In bytes of UTF-16. */
  let offset = 0;
  /** A hidden parent hands these down. */
  let field = 0;
  let supertype = 0;

  while (subtree < end || top > 0) {
    if (subtree === end) {
      top -= FRAME.length;
      subtree = stack[top + FRAME.subtree];
      end = stack[top + FRAME.end];
      slot = stack[top + FRAME.slot];
      offset = stack[top + FRAME.offset];
      field = stack[top + FRAME.field];
      supertype = stack[top + FRAME.supertype];
      if (stack[top + FRAME.node] !== NO_NODE) tree.nexts[stack[top + FRAME.node]] = count;
      continue;
    }

    const data = heap.getInt32(subtree, true);
    const isInline = (data & INLINE.flag) !== 0;
    const flags = isInline ? data : heap.getUint8(data + HEAP.flags);
    const isExtra = (flags & (isInline ? INLINE.extra : HEAP.extra)) !== 0;
    const isVisible = (flags & (isInline ? INLINE.visible : HEAP.visible)) !== 0;
    const symbol = isInline ? heap.getUint8(subtree + INLINE.symbol) : heap.getUint16(data + HEAP.symbol, true);
    const padding = isInline ? heap.getUint8(subtree + INLINE.padding) : heap.getInt32(data + HEAP.padding, true);
    const size = isInline ? heap.getUint8(subtree + INLINE.size) : heap.getInt32(data + HEAP.size, true);
    const children = isInline ? 0 : heap.getInt32(data + HEAP.children, true);
    subtree += SUBTREE_BYTES;

    const hasSlot = slot !== NO_SLOT && !isExtra;
    const alias = hasSlot ? aliases[slot] : 0;
    const ownField = isExtra ? 0 : (hasSlot ? fields[slot] : 0) || field;
    if (hasSlot) slot++;

    const type = symbol < types.length ? types[alias || symbol] : ERROR_TYPE;
    const isWanted = named[type] === 1 || ownField !== 0 || children > 0 || keptTokens[type] === 1;
    const node = (isVisible || alias !== 0) && isWanted ? count++ : NO_NODE;
    if (node !== NO_NODE) {
      tree.types[node] = type;
      tree.fields[node] = ownField;
      tree.supertypes[node] = supertype;
      tree.starts[node] = (offset + padding) >> 1;
      tree.ends[node] = (offset + padding + size) >> 1;
      tree.nexts[node] = count;
    }
    if (children === 0) {
      offset += padding + size;
      continue;
    }

    // A hidden node that is the last of its siblings leaves nothing to come back to.
    if (subtree < end || node !== NO_NODE) {
      stack[top + FRAME.subtree] = subtree;
      stack[top + FRAME.end] = end;
      stack[top + FRAME.slot] = slot;
      stack[top + FRAME.offset] = offset + padding + size;
      stack[top + FRAME.field] = field;
      stack[top + FRAME.supertype] = supertype;
      stack[top + FRAME.node] = node;
      top += FRAME.length;
    }
    const production = heap.getUint16(data + HEAP.production, true);
    subtree = data - children * SUBTREE_BYTES;
    end = data;
    slot = production === 0 ? NO_SLOT : production * stride;
    field = node === NO_NODE ? ownField : 0;
    if (node !== NO_NODE) supertype = 0;
    else if (isSupertype[type] === 1) supertype = type;
  }
  tree.size = count;
}

export class TreeReader {
  readonly vocabulary: Vocabulary;
  private readonly tables: Tables;

  constructor(
    private readonly memory: WebAssembly.Memory,
    language: Language,
  ) {
    this.tables = readTables(new DataView(memory.buffer), language);
    this.vocabulary = {
      named: this.tables.named,
      typeOf: (name, isNamed) => language.idForNodeType(name, isNamed),
      fieldOf: (name) => language.fieldIdForName(name),
    };
  }

  /** The next call overwrites the result. */
  read({ rootNode }: Tree, keptTokens: Uint8Array): SyntaxTree {
    const capacity = rootNode.descendantCount;
    if (capacity > columns.types.length) columns = treeFor(2 * capacity);
    copyTree(new DataView(this.memory.buffer), rootNode.id, this.tables, keptTokens, columns);
    return columns;
  }
}
