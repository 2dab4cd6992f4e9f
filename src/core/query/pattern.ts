/** Literals and regexes, made ready to run over whole files while matching as grep does, within one line. */
import { RegExpParser, RegExpSyntaxError, visitRegExpAST, type AST } from '@eslint-community/regexpp';
import { DowseError } from '../model/errors';

export interface Pattern {
  source: string;
  flags: string;
  /** A match holds every text of one of these lists. */
  required: string[][];
}

/** Where some text stands in the query, for a message that points at it. */
export interface Place {
  start: number;
  end: number;
}

const POSIX_CLASSES: Record<string, string> = {
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  blank: ' \\t',
  digit: '0-9',
  lower: 'a-z',
  punct: '!-\\/:-@\\[-`{-~',
  space: '\\s',
  upper: 'A-Z',
  word: '\\w',
  xdigit: '0-9a-fA-F',
};

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
}

export function literalPattern(text: string, caseSensitive: boolean): Pattern {
  return { source: escapeRegExp(text), flags: caseSensitive ? 'g' : 'gi', required: [[text]] };
}

/** The text that every match of a sequence holds, with a line end wherever something else can stand. */
function requiredText(elements: readonly AST.Element[]): string {
  const texts = elements.map((element) => {
    if (element.type === 'Character') return String.fromCodePoint(element.value);
    if (element.type === 'Quantifier') return element.min > 0 ? `\n${requiredText([element.element])}\n` : '\n';
    const isGroup = element.type === 'Group' || element.type === 'CapturingGroup';
    return isGroup && element.alternatives.length === 1 ? requiredText(element.alternatives[0].elements) : '\n';
  });
  return texts.join('');
}

/** Keeps classes such as `\s` and `[^x]` from crossing a line end, which only a written `\n` may do. */
function withinLine({ raw }: AST.Node, flags: string): string {
  if (raw === '.') return '[^\\n]';
  if (raw === '\\s') return '[^\\S\\n]';
  return new RegExp(raw, flags).test('\n') ? `(?:(?!\\n)${raw})` : raw;
}

/** Confines classes to a line, and writes out short counts such as `\d{4}`, which the engine then scans five times faster. */
function rewritten(tree: AST.Pattern, flags: string): string {
  let source = '';
  let copied = 0;
  const rewrite = (node: AST.CharacterClass | AST.CharacterSet) => {
    const { parent } = node;
    if (parent.type === 'CharacterClass') return;
    const isCounted = parent.type === 'Quantifier' && parent.min === parent.max && parent.min > 1 && parent.min <= 8;
    source += tree.raw.slice(copied, node.start) + withinLine(node, flags).repeat(isCounted ? parent.min : 1);
    copied = isCounted ? parent.end : node.end;
  };
  visitRegExpAST(tree, { onCharacterClassEnter: rewrite, onCharacterSetEnter: rewrite });
  return source + tree.raw.slice(copied);
}

function parse(source: string, unicode: boolean): AST.Pattern {
  return new RegExpParser().parsePattern(source, 0, source.length, { unicode });
}

/** `place` is where `written` stands in the query. */
export function regexPattern(written: string, caseSensitive: boolean, place: Place): Pattern {
  const ignoresCase = written.startsWith('(?i)');
  const source = written
    .slice(ignoresCase ? 4 : 0)
    .replace(/\[:(\w+):\]/g, (whole, name: string) =>
      Object.hasOwn(POSIX_CLASSES, name) ? POSIX_CLASSES[name] : whole,
    );
  // Unicode mode refuses harmless escapes such as `\-`, so it is on only for what needs it.
  const unicode = /\\[pPu]\{|[\ud800-\udbff]/.test(source);
  const flags = `gm${caseSensitive && !ignoresCase ? '' : 'i'}${unicode ? 'u' : ''}`;
  try {
    const tree = parse(source, unicode);
    const required = tree.alternatives.map((alternative) => requiredText(alternative.elements).split('\n'));
    return { source: rewritten(tree, flags), flags, required };
  } catch (error) {
    if (!(error instanceof RegExpSyntaxError)) throw error;
    const cause = error.message.slice(error.message.lastIndexOf(': ') + 2);
    const spot = Math.max(Math.min(error.index + written.length - source.length, written.length - 1), 0);
    const message =
      `The regex is broken at column ${place.start + spot + 1}, after "${written.slice(0, spot + 1).slice(-20)}": ` +
      `${cause.toLowerCase()}. Mend it, or put the text in double quotes to find it as typed.`;
    throw new DowseError('bad_query', message, { start: place.start + spot, end: place.start + spot + 1 });
  }
}
