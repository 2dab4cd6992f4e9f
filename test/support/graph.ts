import { createParser } from '../../src/adapters/parser';
import { Program } from '../../src/core/graph/program';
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
