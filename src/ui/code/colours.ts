/** Syntax colours for the viewer and for snippets. It is large, so import it lazily. */
import { LanguageDescription, type Language } from '@codemirror/language';
import { languages } from '@codemirror/language-data';
import { highlightTree, tagHighlighter, tags } from '@lezer/highlight';
import { languageLabel, languageOf } from '../../languages/detect';
import { splitPath } from '../shared/text';
import type { Coloured } from './pieces';

const STAND_INS: Record<string, string> = { svelte: 'HTML', astro: 'HTML', header: 'C++', zig: 'Rust' };

const ELIXIR = LanguageDescription.of({
  name: 'Elixir',
  load: () => import('codemirror-lang-elixir').then(({ elixir }) => elixir()),
});

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.operatorKeyword, tags.meta, tags.deleted], class: 'syntax-keyword' },
  { tag: [tags.string, tags.regexp, tags.character, tags.monospace, tags.inserted], class: 'syntax-string' },
  { tag: [tags.number, tags.bool, tags.null, tags.atom, tags.escape, tags.attributeName], class: 'syntax-constant' },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.propertyName), tags.macroName],
    class: 'syntax-function',
  },
  { tag: tags.function(tags.definition(tags.variableName)), class: 'syntax-function' },
  { tag: [tags.typeName, tags.className, tags.namespace, tags.url], class: 'syntax-type' },
  { tag: [tags.comment, tags.quote], class: 'syntax-comment' },
  { tag: [tags.heading, tags.strong], class: 'syntax-heading' },
]);

export async function loadLanguage(path: string): Promise<Language | undefined> {
  const id = languageOf(path);
  const description =
    LanguageDescription.matchFilename(id === 'header' ? [] : languages, splitPath(path).name) ??
    LanguageDescription.matchLanguageName([...languages, ELIXIR], STAND_INS[id] ?? languageLabel(id), false);
  return (await description?.load())?.language;
}

export function colour(text: string, language: Language): Coloured[] {
  // Without its opening tag, a piece of PHP reads as HTML.
  const prefix = language.name === 'php' && !text.includes('<?') ? '<?php ' : '';
  const spans: Coloured[] = [];
  highlightTree(language.parser.parse(prefix + text), highlighter, (from, to, colour) => {
    spans.push({ from: from - prefix.length, to: to - prefix.length, colour });
  });
  return spans;
}
