/** From an argument of `publish` to what is read, and to how the site names it. */
import { existsSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { git } from '../adapters/node/git';
import { DowseError } from '../core/model/errors';
import type { Origin } from '../core/model/source';
import { scopeOf, type OriginOptions } from '../core/source/options';
import { originOf } from '../core/source/url';

export interface Subject {
  origin: Origin;
  /** For a folder: the name and location that visitors see, which hold no path of this machine. */
  shown?: Pick<Origin, 'name' | 'location'>;
}

/** `owner/repo` is not among them, so that a mistyped folder is never sent to GitHub. */
const ADDRESS = /^(https?|ssh|git):\/\/|^[\w.-]+@[\w.-]+:|^(github\.com|gitlab\.com)\//;

/** The repository on its code host, to which results link. */
function hosted(folder: string): Origin | undefined {
  const url = git(folder, ['config', '--default', '', '--get', 'remote.origin.url']).toString().trim();
  try {
    return ADDRESS.test(url) ? originOf(url) : undefined;
  } catch {
    return undefined;
  }
}

function folderSubject(folder: string, options: OriginOptions): Subject {
  const [prefix, up = ''] = ['--show-prefix', '--show-cdup'].map((flag) =>
    git(folder, ['rev-parse', flag]).toString().replace(/\n$/, ''),
  );
  const top = resolve(folder, up);
  const name = basename(top.replace(/[\\/]?\.git$/, ''));
  const scope = scopeOf({ ...options, root: prefix + (options.root ?? '') });
  const host = hosted(folder);
  return {
    origin: { kind: 'folder', name, location: top, ...scope },
    shown: { name: host?.name ?? name, location: host?.location ?? name },
  };
}

export function subjectOf(argument: string, options: OriginOptions): Subject {
  if (ADDRESS.test(argument)) return { origin: originOf(argument, options) };
  if (existsSync(argument) && statSync(argument).isDirectory()) return folderSubject(argument, options);
  throw new DowseError('bad_url', `${argument} is neither a folder nor a git URL such as https://host/team/repo.git.`);
}
