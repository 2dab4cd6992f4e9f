/** Scores the call graph against a type checker's. */
import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { EVIDENCE, RELATION } from '../../../src/core/graph/graph';
import { resolve } from '../../../src/core/graph/resolve';
import { parseProgram } from '../../support/graph';
import { textsIn } from './folder';
import { typescriptTruth } from './typescript-truth';

/** Functions are `path:line`. Tests, self-calls and calls through an interface are left out. */
export interface Truth {
  functions: string[];
  calls: [caller: string, callee: string][];
}

const TEST = /(^|\/)(tests?|__tests(_dts)?__|testdata|benchmarks)\/|\.(test|spec|d)\.\w+$/;

const HERE = import.meta.dirname;

function printedBy(cwd: string, command: string, ...args: string[]): Truth {
  // Go would otherwise download the repository's dependencies.
  const env = { ...process.env, GOPROXY: 'off' };
  return JSON.parse(execFileSync(command, args, { cwd, env, maxBuffer: 1e9 }).toString());
}

export function makeTruth(top: string, root: string): Truth {
  const paths = Object.keys(textsIn(join(top, root)))
    .filter((path) => !TEST.test(path))
    .map((path) => join(top, root, path));
  const [go, python, typescript] = [/\.go$/, /\.py$/, /\.[jt]sx?$/].map((ending) =>
    paths.filter((path) => ending.test(path)),
  );
  const most = Math.max(go.length, python.length, typescript.length);
  if (typescript.length === most) return typescriptTruth(top, typescript);
  if (python.length === most)
    return printedBy(top, 'python3', join(HERE, 'jedi_truth.py'), top, join(top, root), ...python);
  return printedBy(top, 'go', 'run', join(HERE, 'go_truth.go'), top, ...new Set(go.map(dirname)));
}

export async function scoreCalls(top: string, truth: Truth, listFaults: boolean) {
  const program = (await parseProgram(textsIn(top)))();
  const { edges } = resolve(program);
  const functions = new Set(truth.functions);
  const placeOf = (node: number) => `${program.file(node).path}:${program.line(node)}`;
  const isFunction = (node: number) => !program.isFile(node) && functions.has(placeOf(node));
  const found = new Map<string, string>();
  const resolved = new Set<string>();
  for (let node = 0; node < program.count; node++) {
    let caller = node;
    while (caller >= 0 && !isFunction(caller)) caller = program.parents[caller];
    for (let edge = edges.starts[node]; caller >= 0 && edge < edges.starts[node + 1]; edge++) {
      const callee = edges.targets[edge];
      if (edges.relations[edge] !== RELATION.calls || !isFunction(callee) || placeOf(callee) === placeOf(caller))
        continue;
      const pair = `${placeOf(caller)} ${placeOf(callee)}`;
      found.set(pair, `${program.qualifiedName(callee)} on line ${edges.lines[edge]}`);
      if (edges.evidence[edge] !== EVIDENCE.name) resolved.add(pair);
    }
  }
  const wanted = new Set(truth.calls.map((call) => call.join(' ')));
  if (listFaults) {
    for (const [pair, site] of found)
      if (!wanted.has(pair)) console.log(resolved.has(pair) ? 'wrong' : 'wrong guess', pair, site);
    for (const pair of wanted) if (!found.has(pair)) console.log('missed', pair);
  }
  const score = (pairs: string[]) => {
    const right = pairs.filter((pair) => wanted.has(pair)).length;
    const percent = (total: number) => Number(((100 * right) / total).toFixed(1));
    return { 'true calls': wanted.size, precision: percent(pairs.length), recall: percent(wanted.size) };
  };
  return { 'with guesses': score([...found.keys()]), 'without guesses': score([...resolved]) };
}
