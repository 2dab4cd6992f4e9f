/** Finds macros that stand for attributes or for nothing, by their capitals and by where they stand. */
import { blankRanges, codeOf, type Range } from '../shared/blanks';
import { conditionalRanges } from '../shared/conditionals';

const MACRO = /\b(?:_*[A-Z][A-Z\d_]{2,}|__attribute__|__declspec)\b(\((?:[^(){};]|\([^(){};]*\))*\))?/g;
const DEFINE = /^[ \t]*#[ \t]*define[ \t]+\w+(?:\([^()]*\))?((?:\\\r?\n|.)*)/gm;
const DIRECTIVE = /^[ \t]*#(?:\\\r?\n|.)*/gm;
const CONTEXT_LENGTH = 400;

const SPECIFIER = '(?:static|inline|extern|constexpr|explicit|friend|virtual|typedef|template|using|namespace)';
const TYPE_WORD = '(?:void|int|char|bool|long|short|unsigned|signed|float|double|auto|struct|class|enum|union)';
const NOT_A_TYPE = `(?:${SPECIFIER}|const|volatile|struct|class|enum|union|return|else|do|case|goto|new|delete|throw|typename|operator|public|private|protected)`;

/** A type and a name follow, so the macro is not the type. */
const DECLARATION = new RegExp(
  String.raw`^\s+(?:(?:${SPECIFIER}|${TYPE_WORD})\b|(?:const\s+)?(?!const\b)\w[\w:]*(?:<[^;{}]*>)?[\s*&]+[a-zA-Z_(]|~|operator\b)`,
);
/** As before `WINAPI` in `DWORD WINAPI run(…)`. */
const TYPE = new RegExp(String.raw`(?:^|[\s(])(?!${NOT_A_TYPE}\b)\w+[*&]*$|\w \*+$`);
const PARAMETERS = /\b(?!(?:if|while|for|switch|return|sizeof)\b)\w+\s*\((?:[^()]|\([^()]*\))*\)(?:\s*const)?$/;

function isAttribute(macro: string, before: string, after: string): boolean {
  if (macro.startsWith('__attribute__') || macro.startsWith('__declspec')) return true;
  if (/\b(?:class|struct)$/.test(before)) return /^\s+\w+\s*(?:\{|:|final\b)/.test(after);
  if (before.endsWith(')') || before.endsWith(' const')) {
    if (/^\s*(?:[;{]|->|[A-Z_]{3})/.test(after) && PARAMETERS.test(before)) return true;
  }
  if (/^\s+\w+\s*\(/.test(after) && TYPE.test(before)) return true;
  if (DECLARATION.test(after)) return true;
  if (before.endsWith('(') && /^\s*\*\s*\w+\)\s*\(/.test(after)) return true;
  // It has a line to itself, where a statement could begin, and is not a return type above a name.
  const isAlone = /(?:^|[;{}:>])$/.test(before) && /^[ \t]*\r?\n\s*(?:[\w[]|$|\})/.test(after);
  const couldBeType = !macro.includes('(') && /^[ \t]*\r?\n[ \t]*\w+\s*\(/.test(after);
  const couldEndList = before.endsWith('{') && /^\s*\}/.test(after);
  return isAlone && !couldBeType && !couldEndList && !before.endsWith('::') && !before.endsWith('->');
}

function attributeRanges(code: string): Range[] {
  const ranges: Range[] = [];
  let before = '';
  let offset = 0;
  for (const { 0: macro, index } of code.matchAll(MACRO)) {
    before = (before + code.slice(offset, index).trimEnd().slice(-CONTEXT_LENGTH)).slice(-CONTEXT_LENGTH);
    offset = index + macro.length;
    const after = code.slice(offset, offset + CONTEXT_LENGTH);
    if (isAttribute(macro, before, after)) ranges.push([index, offset]);
    else before += ` ${macro}`;
  }
  return ranges;
}

/** The grammar ends a macro's body at the first comment in it, and reads the rest as code. */
function withPlainBodies(text: string, code: string): string {
  let result = '';
  for (const { 0: definition, 1: body, index } of code.matchAll(DEFINE)) {
    if (!body.includes('\n')) continue;
    const end = index + definition.length;
    result += text.slice(result.length, end - body.length) + body;
  }
  return result + text.slice(result.length);
}

export function withoutMacros(text: string): string {
  const code = codeOf(text);
  const conditionals = conditionalRanges(code, /[;},]/);
  const directives = [...code.matchAll(DIRECTIVE)].map(({ 0: line, index }): Range => [index, index + line.length]);
  const attributes = attributeRanges(blankRanges(code, conditionals.concat(directives)));
  return blankRanges(withPlainBodies(text, code), conditionals.concat(attributes));
}
