/** `#if` can stand between any two tokens of C, C++, C# and Swift, but their grammars allow it in only a few places. */
import { blankRanges, codeOf, type Range } from './blanks';

const DIRECTIVE = /^[ \t]*#[ \t]*(if|el|endif|)((?:\\\r?\n|.)*)/gm;
const NEVER = /^\s*(?:0|false)\s*$/;

interface Branch {
  start: number;
  end: number;
  isNever: boolean;
  /** How many more brackets it opens than it closes. */
  depth: number;
  /** Its last character of code, if it has any. */
  last: string;
}

function addCode(branch: Branch, code: string): void {
  for (const [bracket] of code.matchAll(/[(){}]/g)) branch.depth += bracket === '(' || bracket === '{' ? 1 : -1;
  branch.last = code.trimEnd().at(-1) ?? branch.last;
}

/** Branches of whole statements can all be read, one after the other. Of any others, only one can. */
function chooseBranches(branches: Branch[], endings: RegExp): Branch[] {
  const possible = branches.filter((branch) => !branch.isNever);
  const areWhole = possible.every(({ depth, last }) => depth === 0 && (last === '' || endings.test(last)));
  if (areWhole) return possible;
  return [possible.reduce((longest, next) => (next.end - next.start > longest.end - longest.start ? next : longest))];
}

/** The directives, and the branches that cannot be kept. A whole statement's last character matches `endings`. */
export function conditionalRanges(code: string, endings: RegExp): Range[] {
  const ranges: Range[] = [];
  const groups: Branch[][] = [];
  let offset = 0;
  for (const { 0: line, 1: keyword, 2: condition, index } of code.matchAll(DIRECTIVE)) {
    const current = groups.at(-1)?.at(-1);
    if (current) {
      addCode(current, code.slice(offset, index));
      current.end = index;
    }
    // A comment that follows may run on for several lines, so it stays.
    offset = index + line.trimEnd().length;
    if (keyword === '') continue;
    ranges.push([index, offset]);
    const branch = { start: offset, end: offset, isNever: NEVER.test(condition), depth: 0, last: '' };
    if (keyword === 'if') groups.push([]);
    if (keyword !== 'endif') {
      groups.at(-1)?.push(branch);
      continue;
    }
    const branches = groups.pop() ?? [];
    const kept = new Set(chooseBranches(branches, endings));
    const outer = groups.at(-1)?.at(-1);
    for (const closed of branches) {
      if (!kept.has(closed)) {
        ranges.push([closed.start, closed.end]);
      } else if (outer) {
        outer.depth += closed.depth;
        outer.last = closed.last || outer.last;
      }
    }
  }
  return ranges;
}

export function withoutConditionals(text: string, endings: RegExp): string {
  return /^[ \t]*#[ \t]*if/m.test(text) ? blankRanges(text, conditionalRanges(codeOf(text), endings)) : text;
}
