/** Names a file's language from its path. It imports no grammar or query, so the interface can use it too. */
import { CATALOG, type LanguageKind } from './catalog';

const UNKNOWN = 'text';

const LANGUAGES = Object.entries(CATALOG).flatMap(([kind, entries]) =>
  Object.entries(entries).map(([id, entry]) => ({
    id,
    kind: kind as LanguageKind,
    label: entry.label,
    extensions: entry.extensions.split(' '),
    files: entry.files?.split(' ') ?? [],
    aliases: entry.aliases?.split(' ') ?? [],
  })),
);

const BY_ID = new Map(LANGUAGES.map((language) => [language.id, language]));
const BY_EXTENSION = new Map(LANGUAGES.flatMap(({ id, extensions }) => extensions.map((extension) => [extension, id])));
const BY_FILE = new Map(LANGUAGES.flatMap(({ id, files }) => files.map((file) => [file, id])));

export function languageOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const dot = name.lastIndexOf('.');
  if (dot < 0) return BY_FILE.get(name) ?? UNKNOWN;
  const extension = name.slice(dot + 1);
  const stem = name.slice(0, dot);
  return BY_FILE.get(name) ?? BY_EXTENSION.get(extension) ?? BY_FILE.get(stem) ?? UNKNOWN;
}

/** For a file whose name says nothing: the language of the interpreter on its `#!` line. */
function languageOfScript(text: string): string {
  const interpreter = /^#! ?\S*\/(?:env +(?:-S +)?)?([a-z]+)/.exec(text)?.[1];
  return (interpreter && languagesNamed(interpreter)[0]) ?? UNKNOWN;
}

/** The ids that `lang:word` stands for. Empty when the word names no language. */
export function languagesNamed(word: string): string[] {
  const wanted = word.toLowerCase().replace(/^\./, '');
  const named = LANGUAGES.filter(({ id, label, extensions, aliases }) =>
    [id, label.toLowerCase(), ...extensions, ...aliases].includes(wanted),
  );
  return named.map((language) => language.id);
}

export function languageLabel(id: string): string {
  return BY_ID.get(id)?.label ?? id;
}

export function languageKind(id: string): LanguageKind {
  return BY_ID.get(id)?.kind ?? 'prose';
}

/** The language that a file is parsed as. A script whose name says nothing goes by its `#!` line. */
export function parsedLanguage(language: string, text: string): string {
  return language === 'text' ? languageOfScript(text) : language;
}
