import type { LanguageSpec } from '../../core/extract/spec';
import { byNamespace, importOfMember, readPaths } from './imports';

/** What Java, Kotlin and Scala share. They can import each other's classes. */
export const JVM = {
  family: 'jvm',
  self: ['this'],
  super: ['super'],
  implicitSelf: true,
  overloads: true,
  collections: ['Iterable', 'Collection', 'List', 'ArrayList', 'MutableList', 'Set', 'Seq', 'Array'],
  isPublic: (_name, header) => !/\bprivate\s/.test(header),
  sees: 'namespace',
  readImport: (text) => readPaths(text.replace(/^import\s+(?:static\s)?/, '')).map((path) => importOfMember(path, '.')),
  separator: '.',
  importRule: byNamespace,
} satisfies Partial<LanguageSpec>;
