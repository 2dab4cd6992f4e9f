/**
 * The URL fragment, which is both the state of the page and the public link format of docs/links.md.
 * It has no field for a token, a proxy or a model host, so a link can neither leak nor set one.
 */

export interface Lines {
  start: number;
  end: number;
}

/** Returns undefined for text that is no value of the field. */
interface Field<T> {
  parse(text: string): T | undefined;
  format(value: T): string;
}

const text: Field<string> = { parse: (value) => value, format: (value) => value };

const commit: Field<string> = {
  parse: (value) => (/^[0-9a-f]{7,40}$/i.test(value) ? value.toLowerCase() : undefined),
  format: (value) => value,
};

const fraction: Field<number> = {
  parse: (value) => (Number(value) >= 0 && Number(value) <= 1 ? Number(value) : undefined),
  format: String,
};

/** A glob can hold a comma, but no line break. */
const globs: Field<string[]> = { parse: (value) => value.split('\n'), format: (value) => value.join('\n') };

const lines: Field<Lines> = {
  parse(value) {
    const match = /^L?([1-9]\d{0,8})(?:-L?([1-9]\d{0,8}))?$/.exec(value);
    if (!match) return undefined;
    const ends = [Number(match[1]), Number(match[2] ?? match[1])];
    return { start: Math.min(...ends), end: Math.max(...ends) };
  },
  format: ({ start, end }) => (start === end ? `${start}` : `${start}-${end}`),
};

function oneOf<const T extends string>(...choices: T[]): Field<T> {
  return { parse: (value) => choices.find((choice) => choice === value), format: (value) => value };
}

/** In the order in which they are written. */
const FIELDS = {
  repo: text,
  local: text,
  ref: text,
  commit,
  root: text,
  include: globs,
  exclude: globs,
  scope: oneOf('all'),
  mode: oneOf('hybrid', 'keyword', 'semantic'),
  fusion: oneOf('rrf', 'weighted'),
  weight: fraction,
  match: oneOf('all', 'code', 'docs', 'strings'),
  type: oneOf('all', 'functions', 'types', 'modules'),
  cochange: fraction,
  tab: oneOf('code', 'flows', 'files'),
  task: text,
  q: text,
  view: oneOf('overview', 'impact', 'trace', 'flow'),
  of: text,
  path: text,
  to: text,
  depth: oneOf('1', '2', '3', '4', '5'),
  file: text,
  lines,
  symbol: text,
};

type Name = keyof typeof FIELDS;

export type Link = { [N in Name]?: (typeof FIELDS)[N] extends Field<infer T> ? T : never };

export interface ParsedLink {
  link: Link;
  /** What was left out of `link`, and why. It names fields and never repeats a value, which could be a secret. */
  problems: string[];
}

/** Leaves `/`, `:` and `@` readable, and escapes what Markdown and chat programs would take for the link's end. */
function encode(value: string): string {
  return encodeURIComponent(value.toWellFormed())
    .replace(/%2F|%3A|%40/g, decodeURIComponent)
    .replace(/[()!'*]|[.:]$/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll('%20', '+');
}

function decode(value: string): string | undefined {
  try {
    return decodeURIComponent(value.replaceAll('+', ' '));
  } catch {
    return undefined;
  }
}

export function formatLink(link: Link): string {
  const pairs: string[] = [];
  for (const [name, field] of Object.entries<Field<unknown>>(FIELDS)) {
    const value = link[name as Name];
    const written = value === undefined ? '' : field.format(value);
    if (written) pairs.push(`${name}=${encode(written)}`);
  }
  return `#${pairs.join('&')}`;
}

export function parseLink(fragment: string): ParsedLink {
  const link: Record<string, unknown> = {};
  const problems: string[] = [];
  // Mail programs and copied HTML turn `&` into `&amp;`.
  const pairs = fragment.replace(/^#/, '').split(/&(?:amp;)?/);
  for (const pair of pairs.filter(Boolean)) {
    const [name, ...rest] = pair.split('=');
    if (!Object.hasOwn(FIELDS, name)) {
      const subject = rest.length > 0 ? `“${name.slice(0, 20)}”` : 'Text without a name';
      problems.push(`${subject} is not part of a Dowse link.`);
      continue;
    }
    const decoded = decode(rest.join('='));
    if (decoded === '') continue;
    const value = decoded === undefined ? undefined : FIELDS[name as Name].parse(decoded);
    if (value === undefined) problems.push(`Its “${name}” is cut short or damaged.`);
    else link[name] = value;
  }
  return { link, problems: [...new Set(problems)] };
}
