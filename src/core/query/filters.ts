/** What the value of each filter means. */
import picomatch from 'picomatch/posix';
import { ZONES } from '../index/structure';
import type { Trait } from '../index/traits';
import { DowseError } from '../model/errors';
import { DEFINITION_KINDS, type DefinitionKind } from '../model/facts';
import type { FilterName, Value } from './lex';

export const KIND_GROUPS = {
  functions: ['function', 'method', 'constructor', 'macro'],
  types: ['class', 'struct', 'interface', 'trait', 'enum', 'type'],
  modules: ['module'],
} as const satisfies Record<string, DefinitionKind[]>;

export const ZONE_GROUPS = {
  code: [ZONES.code, ZONES.name],
  docs: [ZONES.docs, ZONES.heading],
  strings: [ZONES.strings],
} as const;

const KINDS: Record<string, readonly DefinitionKind[]> = {
  ...Object.fromEntries(DEFINITION_KINDS.map((kind) => [kind, [kind]])),
  function: KIND_GROUPS.functions,
  type: KIND_GROUPS.types,
};

const TRAIT_NAMES: Trait[] = ['test', 'vendored', 'generated', 'docs', 'example'];

export const CHOICES = {
  kind: KINDS,
  in: ZONE_GROUPS,
  is: Object.fromEntries(TRAIT_NAMES.map((trait) => [trait, trait])),
  case: { yes: true, no: false },
} as const satisfies Partial<Record<FilterName, object>>;

/** The meaning of a value that must be one of a few, in the singular or the plural. */
export function choose<Meaning>(name: FilterName, value: Value, choices: Readonly<Record<string, Meaning>>): Meaning {
  const text = value.text.toLowerCase();
  const key = [text, `${text}s`, text.replace(/s$/, '')].find((spelling) => Object.hasOwn(choices, spelling));
  if (key !== undefined) return choices[key];
  throw refuseValue(name, value, `Use one of ${Object.keys(choices).join(', ')}.`);
}

export function refuseValue(name: FilterName, { text, start, end }: Value, remedy: string): DowseError {
  return new DowseError('bad_query', `"${text}" is no value of ${name}:. ${remedy}`, { start, end });
}

/** A substring or a glob, which matches at any depth unless a leading slash ties it to the top. */
export function pathMatcher(written: string, caseSensitive = false): (path: string) => boolean {
  const fold = (text: string) => (caseSensitive ? text : text.toLowerCase());
  const pattern = fold(written).replaceAll('\\', '/').replace(/^\.\//, '/');
  const holds = (path: string) => `/${fold(path)}`.includes(pattern);
  if (!/[*?]|\{.*,.*\}|\[.+\]/.test(pattern)) return holds;

  const glob = (pattern.startsWith('/') ? pattern.slice(1) : `**/${pattern}`).replace(/\/$/, '');
  const matches = picomatch([glob, `${glob}/**`], { dot: true, nocase: !caseSensitive, noextglob: true });
  // Brackets are also common in real names, such as `[slug]`.
  return (path) => matches(path) || holds(path);
}
