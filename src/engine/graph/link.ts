/** The graph's step of indexing. Its input and output are plain data, as they pass between workers. */
import { graphOfProgram } from '../../core/graph/build';
import type { NodeFile } from '../../core/graph/nodes';
import { Program } from '../../core/graph/program';
import type { PackedLinks } from '../../core/model/links';
import { specOf } from '../../languages';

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
