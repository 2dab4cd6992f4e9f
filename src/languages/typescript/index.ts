import tsxGrammar from 'tree-sitter-typescript/tree-sitter-tsx.wasm?url';
import grammar from 'tree-sitter-typescript/tree-sitter-typescript.wasm?url';
import type { LanguageSpec } from '../../core/extract/spec';
import { javascript } from '../javascript';
import jsx from '../javascript/jsx.scm?raw';
import shared from '../javascript/shared.scm?raw';
import { blank } from '../shared/blanks';
import query from './query.scm?raw';

/** An attribute's value can hold a `>`, as Svelte's `generics` does. */
const SCRIPT_OR_COMMENT = /<!--|<script(?:\s(?:"[^"]{0,500}"|'[^']{0,500}'|[^<>"']){0,500})?>/g;

/** The grammar knows neither variance, as in `<in T, out U>`, nor `export type *`. */
const NEWER_SYNTAX =
  /\b(?:in out|in|out)(?= [A-Z]\w*(?:[,>]| =| extends))(?<=[<,/]\s{0,20}(?:in out|in|out))|\btype(?= \*)(?<=export type)/g;

/** Nor does it allow type arguments in `import('a').B<C>`. */
const IMPORTED_GENERIC = /\bimport\([^()\n]*\)\.(?=[A-Z]\w*<)/g;

function withoutNewerSyntax(text: string): string {
  return text.replace(NEWER_SYNTAX, blank).replace(IMPORTED_GENERIC, blank);
}

function onlyScripts(text: string): string {
  let scripts = '';
  SCRIPT_OR_COMMENT.lastIndex = 0;
  for (let tag = SCRIPT_OR_COMMENT.exec(text); tag; tag = SCRIPT_OR_COMMENT.exec(text)) {
    const start = SCRIPT_OR_COMMENT.lastIndex;
    const isComment = tag[0] === '<!--';
    const end = text.indexOf(isComment ? '-->' : '</script', start);
    if (end < 0) break;
    const isCode = !isComment && !/\stype=["'][^"']*json/.test(tag[0]);
    if (isCode) scripts += blank(text.slice(scripts.length, start)) + text.slice(start, end);
    SCRIPT_OR_COMMENT.lastIndex = end;
  }
  return scripts + blank(text.slice(scripts.length));
}

export const typescript: LanguageSpec = { ...javascript, grammar, query: shared + query, prepare: withoutNewerSyntax };
export const tsx: LanguageSpec = { ...typescript, grammar: tsxGrammar, query: shared + query + jsx };
export const svelte: LanguageSpec = { ...typescript, prepare: (text) => withoutNewerSyntax(onlyScripts(text)) };
export const vue = svelte;
