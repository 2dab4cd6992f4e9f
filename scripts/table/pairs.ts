import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createParser } from '../../src/adapters/parser';
import { commitPairs } from './commit-pairs';
import { sourcePairs } from './source-pairs';
import { cloneOf, type Pair, type Project } from './sources';

/** Finding them is the slow step, so they are kept under `cache`, and a run that was stopped goes on from there. */
export async function pairsOf(project: Project, cache: string): Promise<Pair[]> {
  const path = join(cache, 'pairs', project.name, `${project.revision}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));
  const clone = cloneOf(project, join(cache, 'clones'));
  const pairs = [...(await sourcePairs(clone, createParser())), ...commitPairs(clone)];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.part`, JSON.stringify(pairs));
  renameSync(`${path}.part`, path);
  return pairs;
}
