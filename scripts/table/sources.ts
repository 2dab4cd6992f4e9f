/** The projects that the table learns from. They are only ever read as text. */
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { languageKind, languageOf } from '../../src/languages/detect';
import list from './sources.csv?raw';

export interface Project {
  /** As on GitHub: `owner/name`. */
  name: string;
  revision: string;
}

export interface Clone extends Project {
  git(args: readonly string[], input?: string): Buffer;
}

/** Some prose, and the code that it is about. */
export interface Pair {
  kind: 'doc' | 'comment' | 'heading' | 'commit';
  prose: string;
  path: string;
  code: string;
}

export const MAX_CODE_LENGTH = 2000;
export const MAX_FILE_BYTES = 300_000;

export const PROJECTS: Project[] = list
  .trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','))
  .map(([name, , revision]) => ({ name, revision }));

/** Others' code has other licences, and generated code has no author's words. */
const FOREIGN =
  /(^|\/)(vendor(ed)?|third[_-]?party|node_modules|deps|dependencies|external|dist|generated|fixtures)\//i;
const TEST = /(^|[/._-])(tests?|specs?|testdata)([/._-]|$)|(Tests?|Spec)[./]/;

export function isOwn(path: string): boolean {
  return !FOREIGN.test(path) && !TEST.test(path);
}

export function isOwnCode(path: string): boolean {
  return isOwn(path) && languageKind(languageOf(path)) === 'code';
}

/** Clones into `owner/name` under a folder, unless it is there. */
export function cloneOf(project: Project, clones: string): Clone {
  const folder = join(clones, project.name);
  if (!existsSync(folder)) {
    execFileSync('git', ['clone', '--bare', `https://github.com/${project.name}.git`, folder], { stdio: 'inherit' });
  }
  return {
    ...project,
    git: (args, input) => execFileSync('git', ['-C', folder, ...args], { input, maxBuffer: Infinity }),
  };
}
