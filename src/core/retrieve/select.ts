/** Decides which files meet a condition, and on which lines. */
import { LRUCache } from 'lru-cache';
import { findTerm } from '../index/postings';
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import { ZONES } from '../index/structure';
import { TRAITS } from '../index/traits';
import { perObject } from '../model/memo';
import { rowsOf, stringAt } from '../model/table';
import type { Condition, Scope } from '../query/parse';
import type { Pattern } from '../query/pattern';
import { termsOf } from '../text/terms';
import { wordsOf } from '../text/words';
import { HitFinder, spansOf } from './hits';
import { lookUp, visitFiles } from './keywords';
import { possibleFiles } from './prefilter';
import type { Ranges } from './scan';

/** Runs patterns where they cannot freeze anything. */
export interface Matcher {
  /** For each file, the lines on which a match starts within its ranges, or null for none. */
  linesIn(pattern: Pattern, files: IndexedFile[], ranges?: Ranges[]): Promise<(Uint32Array | null)[]>;
  /** For each text, its first matches as pairs of offsets. */
  rangesIn(pattern: Pattern, texts: string[], most: number): Promise<number[][]>;
}

export interface Selection {
  /** 1 for each file that meets the condition. */
  files: Uint8Array;
  /** The matching lines of each file that has any, ascending. */
  lines: Map<number, Uint32Array>;
}

/** The patterns whose matches a result shows. */
export function shownPatterns(condition: Condition, negated = false): Pattern[] {
  if (condition.type === 'not') return shownPatterns(condition.operand, !negated);
  if (condition.type === 'text' || condition.type === 'symbol') return negated ? [] : [condition.pattern];
  return 'operands' in condition ? condition.operands.flatMap((operand) => shownPatterns(operand, negated)) : [];
}

function costOf(condition: Condition): number {
  if (condition.type === 'not') return costOf(condition.operand);
  if ('operands' in condition) return Math.max(0, ...condition.operands.map(costOf));
  return Number('pattern' in condition);
}

function rangesOf({ shard, slot }: IndexedFile, zones: readonly number[]): Ranges {
  const ranges: number[] = [];
  let reached = 0;
  for (const { start, end, zone } of shard.structure ? rowsOf(shard.structure.regions, slot) : []) {
    if (zones.includes(ZONES.code) && start > reached) ranges.push(reached, start);
    if (zones.includes(zone)) ranges.push(start, end);
    reached = end;
  }
  if (zones.includes(ZONES.code)) ranges.push(reached, Infinity);
  return ranges;
}

function withinSpans(file: IndexedFile, scope: Scope, lines: Uint32Array): Uint32Array {
  const { columns, start, end } = spansOf(file, scope);
  const covered = new Uint8Array(lines[lines.length - 1] + 1);
  for (let row = start; row < end; row++) covered.fill(1, columns.startLine[row], columns.endLine[row] + 1);
  return lines.filter((line) => covered[line]);
}

function mergeLines(into: Map<number, Uint32Array>, from: Map<number, Uint32Array>): void {
  for (const [file, lines] of from) {
    const earlier = into.get(file);
    into.set(file, earlier ? Uint32Array.from(new Set([...earlier, ...lines])).sort() : lines);
  }
}

/** What is known so far of where a pattern matches. */
interface Scan {
  isRead: Uint8Array;
  lines: Map<number, Uint32Array>;
}

/** The last few are kept, since each further page, word or filter asks for the same pattern again. */
const recentScans = perObject(() => new LRUCache<string, Scan>({ max: 3 }));

function scanOf(index: RepoIndex, { source, flags }: Pattern, scope: Scope): Scan {
  const key = JSON.stringify([source, flags, scope]);
  const scan = recentScans(index).get(key) ?? { isRead: new Uint8Array(index.files.length), lines: new Map() };
  recentScans(index).set(key, scan);
  return scan;
}

export class Selector {
  constructor(
    private readonly index: RepoIndex,
    private readonly scope: Scope,
    private readonly matcher: Matcher,
  ) {}

  /** Only the files in `among` are looked at. */
  async select(condition: Condition, among: Uint8Array): Promise<Selection> {
    const { index } = this;
    switch (condition.type) {
      case 'path':
        return this.where(among, (file) => condition.matches(file.path));
      case 'language':
        return this.where(among, (file) => condition.languages.includes(file.language));
      case 'trait':
        return this.where(among, (file) => (file.traits & TRAITS[condition.trait]) !== 0);
      case 'repo':
        return this.where(among, () => isNamed(index, condition.name));
      case 'word':
        return this.holdingWord(condition.word, among);
      case 'text':
        return this.holdingText(condition.pattern, among);
      case 'symbol':
        return this.defining(condition.pattern, among);
      case 'pathPattern': {
        const paths = index.files.map((file) => file.path);
        const matches = await this.matcher.rangesIn(condition.pattern, paths, 1);
        return this.where(among, (file) => matches[file.id].length > 0);
      }
      case 'not': {
        const { operand } = condition;
        if (operand.type === 'not') return this.select(operand.operand, among);
        const { files } = await this.select(operand, among);
        return this.where(among, (file) => files[file.id] === 0);
      }
      default:
        return this.combine(condition.type, condition.operands, among);
    }
  }

  private async combine(type: 'and' | 'or', operands: Condition[], among: Uint8Array): Promise<Selection> {
    let files = type === 'and' ? among : new Uint8Array(among.length);
    const lines = new Map<number, Uint32Array>();
    for (const operand of operands.toSorted((left, right) => costOf(left) - costOf(right))) {
      const selection = await this.select(operand, type === 'and' ? files : among);
      files = type === 'and' ? selection.files : files.map((held, file) => held | selection.files[file]);
      mergeLines(lines, selection.lines);
    }
    for (const file of lines.keys()) if (!files[file]) lines.delete(file);
    return { files, lines };
  }

  private where(among: Uint8Array, holds: (file: IndexedFile) => boolean): Selection {
    return { files: among.map((open, file) => Number(open === 1 && holds(this.index.files[file]))), lines: new Map() };
  }

  private holdingWord(word: string, among: Uint8Array): Selection {
    const { index, scope } = this;
    const term = termsOf(word).at(-1) ?? word;
    const holders = new Uint8Array(among.length);
    for (const shard of index.shards) visitFiles(shard, findTerm(shard.postings, term), (file) => (holders[file] = 1));
    if (!scope.zones && !scope.kinds) return this.where(among, (file) => holders[file.id] === 1);
    const finder = new HitFinder(lookUp([index], [{ term, shown: word, weight: 1, role: 'whole' }]), scope);
    return this.where(among, (file) => holders[file.id] === 1 && finder.find(file).positions.length > 0);
  }

  private async holdingText(pattern: Pattern, among: Uint8Array): Promise<Selection> {
    const { index, scope } = this;
    const scan = scanOf(index, pattern, scope);
    const unread = among.map((isOpen, file) => isOpen & ~scan.isRead[file]);
    const possible = unread.includes(1) ? possibleFiles(index, pattern, unread) : unread;
    const files = index.files.filter(({ id }) => possible[id]);
    const ranges = scope.zones && files.map((file) => rangesOf(file, scope.zones!));
    const found = await this.matcher.linesIn(pattern, files, ranges);
    files.forEach((file, position) => {
      const matched = found[position];
      const kept = matched && scope.kinds ? withinSpans(file, scope, matched) : matched;
      if (kept?.length) scan.lines.set(file.id, kept);
    });
    unread.forEach((isOpen, file) => (scan.isRead[file] |= isOpen));
    const lines = new Map([...scan.lines].filter(([file]) => among[file]));
    return { ...this.where(among, (file) => lines.has(file.id)), lines };
  }

  /** A pattern is tried on a definition's name, and on its qualified name if it spells one. */
  private async defining(pattern: Pattern, among: Uint8Array): Promise<Selection> {
    const separator = ['\\.', '::'].find((mark) => pattern.source.includes(mark))?.replace('\\', '');
    // An owner and a name need not stand side by side in the text.
    const required = pattern.required.map((texts) => texts.flatMap((text) => wordsOf(text)));
    const possible = possibleFiles(this.index, { ...pattern, required }, among);
    const definitions: { file: number; line: number }[] = [];
    const names: string[] = [];
    for (const { id, shard, slot } of this.index.files) {
      if (!possible[id] || !shard.structure) continue;
      const { starts, columns, strings } = shard.structure.definitions;
      for (let row = starts[slot]; row < starts[slot + 1]; row++) {
        const kind = stringAt(strings, columns.kind[row]);
        if (this.scope.kinds ? !this.scope.kinds.some((wanted) => wanted === kind) : kind === 'heading') continue;
        const name = stringAt(strings, columns.name[row]);
        names.push(separator ? stringAt(strings, columns.owner[row]) + separator + name : name);
        definitions.push({ file: id, line: columns.line[row] });
      }
    }
    const matches = await this.matcher.rangesIn(pattern, names, 1);
    const found = new Map<number, Set<number>>();
    definitions.forEach(({ file, line }, position) => {
      if (matches[position].length) found.set(file, (found.get(file) ?? new Set<number>()).add(line));
    });
    const lines = new Map([...found].map(([file, numbers]) => [file, Uint32Array.from(numbers).sort()]));
    return { ...this.where(among, (file) => lines.has(file.id)), lines };
  }
}

/** Whether `repo:name` means this repository. */
function isNamed({ repo, name }: { repo: string; name: string }, wanted: string): boolean {
  return repo === wanted || name.toLowerCase().includes(wanted.toLowerCase());
}
