/** Finds macros that stand for attributes or for nothing, by their capitals and by where they stand. */
import { blankRanges, codeOf, type Range } from '../shared/blanks';
import { conditionalRanges } from '../shared/conditionals';

const MACRO = /\b_*[A-Z][A-Z\d_]{2,}\b(?=(\((?:[^(){};]|\((?:[^(){};]|\([^(){};]*\))*\))*\))?)/g;
const ATTRIBUTE_NAME = /_(?:CONSTEXPR\d*|CONSTEVAL|INLINE|EXPLICIT|NODISCARD|DEPRECATED|API|EXPORT)$/;
// V8 finds a leading `\n` much sooner than a `^`, and no file opens with one of these forms.
/** As in `list_for_each(item, list) {`. */
const LOOP_HEAD = /\n[ \t]+((?=\w*for_?each)\w+ ?\((?:[^(){};]|\([^(){};]*\))*\))\s*\{/dgi;
/** As in `va_arg(list, struct item *)`. The bare name is as valid in a list of parameters as in one of arguments. */
const TYPE_ARGUMENT = /,\s*(?!\w+[,)])((?:(?:const|struct|union|enum|unsigned) )*)\w+( ?\**)(?=[,)])/dg;
/** As in `EXPORT(void run(int mode))`, where the argument is the whole declaration. */
const WRAPPED_DECLARATION =
  /\n[ \t]*([A-Z][A-Z\d_]+\()\w+[ *]+\w(?:[^(){};,]|\((?:[^(){};]|\([^(){};]*\))*\))*(\))\s*[;{]/dg;
/** As in `API(int) run(void)`. */
const WRAPPED_TYPE = /\n(?:extern +|static +)?((?=\w*[A-Z]{3})\w+\()\w[\w *]*(\))\s*(?=\w*[a-z])\w+\s*[(;]/dg;
/** It defines nothing, and the grammar has no rule for it. */
const EXTERN_TEMPLATE = /\n(extern template [^;]{0,400};)/dg;
const DEFINE = /#[ \t]*define[ \t]+\w+(?:\([^()]*\))?((?:\\\r?\n|.)*)/g;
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
const RECORD_HEAD = /\b(?:struct|union|class)(?: \w+)?\s*\{$/;
const PARAMETERS =
  /\b(?!(?:if|while|for|switch|return|sizeof)\b)(?:\w+|operator[^\s\w(]+)\s*\((?:[^()]|\([^()]*\))*\)(?:\s*const)?$/;

function isAttribute(macro: string, before: string, after: string): boolean {
  if (/\bif$/.test(before)) return macro.includes('CONSTEXPR');
  if (/\bnamespace \w+$/.test(before)) return true;
  if (ATTRIBUTE_NAME.test(macro) && /^\s+\w/.test(after)) return true;
  if (/\b(?:class|struct)$/.test(before)) return /^\s+\w+\s*(?:\{|:|final\b)/.test(after);
  if (before.endsWith(')') || before.endsWith(' const')) {
    if (/^\s*(?:[;{]|->|[A-Z_]{3})/.test(after) && PARAMETERS.test(before)) return true;
  }
  if (/^\s+\w+\s*\(/.test(after) && TYPE.test(before)) return true;
  if (DECLARATION.test(after)) return true;
  if (before.endsWith('(') && /^\s*\*\s*\w+\)\s*\(/.test(after)) return true;
  // It has a line to itself, where a statement could begin, and is not a return type above a name.
  const isAlone = /(?:^|[;{}:>])$/.test(before) && /^[ \t]*\r?\n\s*(?:[\w[]|$|\})/.test(after);
  const couldBeType = (macro.includes('(') ? /^\s*\n[A-Z_]*[a-z]\w*\s*\(/ : /^\s*[A-Z_]*[a-z]\w*\s*\(/).test(after);
  const couldEndList = before.endsWith('{') && /^\s*\}/.test(after) && !RECORD_HEAD.test(before);
  return isAlone && !couldBeType && !couldEndList && !before.endsWith('::') && !before.endsWith('->');
}

function attributeRanges(code: string): Range[] {
  const ranges: Range[] = [];
  let before = '';
  let offset = 0;
  for (const { 0: name, 1: list = '', index } of code.matchAll(MACRO)) {
    if (index < offset) continue;
    before = (before + code.slice(offset, index).trimEnd().slice(-CONTEXT_LENGTH)).slice(-CONTEXT_LENGTH);
    const end = index + name.length + list.length;
    const after = code.slice(end, end + CONTEXT_LENGTH);
    const endsTemplateHead = list !== '' && before.endsWith(',') && after.startsWith('>');
    if (endsTemplateHead || isAttribute(name + list, before, after)) {
      ranges.push([endsTemplateHead ? code.lastIndexOf(',', index) : index, end]);
      offset = end;
    } else {
      before += ` ${name}`;
      offset = index + name.length;
    }
  }
  return ranges;
}

function groupRanges(code: string, pattern: RegExp): Range[] {
  const groups = [...code.matchAll(pattern)].flatMap((match) => match.indices!.slice(1) as Range[]);
  return groups.filter(([start, end]) => end > start);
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
  const statements = blankRanges(code, conditionals.concat(directives));
  return blankRanges(withPlainBodies(text, code), [
    ...conditionals,
    ...attributeRanges(statements),
    ...[LOOP_HEAD, TYPE_ARGUMENT, WRAPPED_DECLARATION, WRAPPED_TYPE, EXTERN_TEMPLATE].flatMap((pattern) =>
      groupRanges(statements, pattern),
    ),
  ]);
}
