import ignore, { type Ignore } from 'ignore';

/** The `.gitignore` files that govern one folder, deepest first. */
export type Ignores = readonly { prefix: string; rules: Ignore }[];

/** `prefix` is the path of the file's folder with its closing slash, or nothing at the top. */
export function withIgnoreFile(outer: Ignores, prefix: string, text: string): Ignores {
  return [{ prefix, rules: ignore({ ignorecase: false, allowRelativePaths: true }).add(text) }, ...outer];
}

/** Git's verdict on a path whose folder is not ignored. A folder's path ends with a slash. */
export function isIgnored(ignores: Ignores, path: string): boolean {
  for (const { prefix, rules } of ignores) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
