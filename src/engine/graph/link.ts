/** The graph's step of indexing. Its input and output are plain data, as they pass between workers. */
import { graphOfProgram } from '../../core/graph/build';
import type { NodeFile } from '../../core/graph/nodes';
import { baseNameOf } from '../../core/graph/paths';
import { Program } from '../../core/graph/program';
import type { PackedLinks } from '../../core/model/links';
import { specOf } from '../../languages';

/** The files that say where imports lead, such as `go.mod` and `tsconfig.json`. */
export function manifestsAmong<File extends { path: string; language: string }>(files: readonly File[]): File[] {
  const languages = new Set(files.map((file) => file.language));
  const patterns = [...languages].flatMap((language) => specOf(language)?.manifests ?? []);
  return files.filter(({ path }) => patterns.some((pattern) => pattern.test(baseNameOf(path))));
}

export function linkFiles(
  files: (NodeFile & { language: string; links: PackedLinks })[],
  manifests: Map<string, string>,
) {
  const program = new Program(
    files.map((file) => ({ ...file, spec: specOf(file.language) })),
    manifests,
  );
  const { record, summary } = graphOfProgram(program);
  return { graph: record, summary };
}
