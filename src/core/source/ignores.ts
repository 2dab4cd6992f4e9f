import ignore, { type Ignore } from 'ignore';

/** The `.gitignore` files that govern one folder, deepest first. */
export type Ignores = readonly { prefix: string; rules: Ignore }[];

/** What governs the inside of an ignored folder, where nothing can be taken back in. */
const EVERYTHING: Ignores = [{ prefix: '', rules: rulesOf(false).add('*') }];

function rulesOf(ignorecase: boolean): Ignore {
  return ignore({ ignorecase, allowRelativePaths: true });
}

/** `prefix` is the path of the file's folder with its closing slash, or nothing at the top. */
export function withIgnoreFile(outer: Ignores, prefix: string, text: string, ignoresCase: boolean): Ignores {
  if (text === '' || outer === EVERYTHING) return outer;
  return [{ prefix, rules: rulesOf(ignoresCase).add(text) }, ...outer];
}

/** Git's verdict on a child of the folder that `ignores` governs. A folder's path ends with a slash. */
export function isIgnored(ignores: Ignores, path: string): boolean {
  for (const { prefix, rules } of ignores) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** What governs the inside of a child folder, before its own `.gitignore`. */
export function enterFolder(ignores: Ignores, folder: string): Ignores {
  if (isIgnored(ignores, folder)) return EVERYTHING;
  // Where a deeper file took the folder back in, an outer one would still condemn all that it holds.
  return ignores.map(({ prefix, rules }) => {
    const path = folder.slice(prefix.length);
    if (!rules.ignores(path)) return { prefix, rules };
    const literal = path.replace(/[\\*?[]/g, '\\$&');
    return { prefix, rules: rulesOf(false).add(rules).add(`!/${literal}`) };
  });
}
