import { createParser } from '../../src/adapters/parser';
import { EVIDENCE, RELATION } from '../../src/core/graph/graph';
import { Program } from '../../src/core/graph/program';
import { resolve } from '../../src/core/graph/resolve';
import { traitsOf } from '../../src/core/index/traits';
import { packLinks } from '../../src/core/model/links';
import { packTable } from '../../src/core/model/table';
import { specOf } from '../../src/languages';
import { languageKind, languageOf } from '../../src/languages/detect';

/** Parses some texts, by path. What it returns makes a new program of them each time. */
export async function parseProgram(texts: Record<string, string>): Promise<() => Program> {
  const parser = createParser();
  const paths = Object.keys(texts).sort();
  const facts = [];
  for (const path of paths) facts.push(await parser.extract(languageOf(path), texts[path]));
  const definitions = packTable(facts.map((file) => file.definitions));
  const links = packLinks(facts.map((file) => file.links));
  const files = paths.map((path, slot) => {
    const language = languageOf(path);
    const traits = traitsOf({ path, kind: languageKind(language), marks: 0 }, undefined, []);
    return { path, slot, traits, definitions, links, spec: specOf(language) };
  });
  return () => new Program(files, new Map(Object.entries(texts)));
}

/** Every edge among some texts, as in `Server.start calls listen (import)`. */
export async function edgesOf(texts: Record<string, string>): Promise<string[]> {
  const program = (await parseProgram(texts))();
  const { edges } = resolve(program);
  const described: string[] = [];
  for (let node = 0; node < program.count; node++) {
    for (let edge = edges.starts[node]; edge < edges.starts[node + 1]; edge++) {
      const relation = Object.keys(RELATION)[edges.relations[edge]];
      const evidence = Object.keys(EVIDENCE)[edges.evidence[edge]];
      described.push(
        `${program.qualifiedName(node)} ${relation} ${program.qualifiedName(edges.targets[edge])} (${evidence})`,
      );
    }
  }
  return described;
}
