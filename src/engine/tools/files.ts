import * as z from 'zod';
import type { IndexedFile, RepoIndex } from '../../core/index/repo-index';
import { definitionsOf, findUid, partlyParsed, requireFile, symbolAt } from '../../core/index/symbols';
import { DowseError } from '../../core/model/errors';
import { parseRef } from '../../core/model/refs';
import type { FileInfo } from '../../core/model/results';
import { jumpToDefinitions, jumpToFiles } from '../../core/suggest/jump';
import { lineStartsOf, sliceLines } from '../../core/text/lines';
import { limit, path, repo } from './fields';
import { tool } from './tool';

function locate(index: RepoIndex, text: string): { file: IndexedFile; startLine?: number; endLine?: number } {
  const ref = parseRef(text);
  if (ref.kind === 'file') return { ...ref, file: requireFile(index, ref.path) };
  const found = findUid(index, ref.uid);
  if (!found) throw new DowseError('unknown_symbol', `${index.name} has no symbol ${ref.uid}. Search for its name.`);
  return { ...definitionsOf(found.file)[found.definition], file: found.file };
}

export const fileTools = {
  read: tool({
    description:
      'Gives the text behind a `ref` from another tool: some lines of a file, a whole file, or a definition.',
    use: 'reads',
    input: z.strictObject({
      repo,
      ref: z
        .string()
        .describe('`ref://file/<path>#L<start>-L<end>`, with or without the lines, or `ref://symbol/<uid>`'),
    }),
    async run(engine, input) {
      const repo = await engine.repo(input.repo);
      const { file, startLine = 1, endLine = Infinity } = locate(repo.index, input.ref);
      const text = await repo.text(file);
      const starts = lineStartsOf(text);
      const lineCount = starts.length - 1;
      if (startLine > lineCount) {
        throw new DowseError(
          'bad_argument',
          `\`ref\` starts at line ${startLine}, but ${file.path} ends at line ${lineCount}.`,
        );
      }
      const content = sliceLines(text, starts, startLine, endLine);
      return {
        path: file.path,
        language: file.language,
        start_line: startLine,
        end_line: Math.min(endLine, lineCount),
        content,
      };
    },
  }),

  outline: tool({
    description:
      "Lists a file's definitions in order. It is far shorter than the file; then read the ones that matter.",
    use: 'reads',
    input: z.strictObject({ repo, path }),
    async run(engine, input) {
      const file = requireFile((await engine.repo(input.repo)).index, input.path);
      const depths: number[] = [];
      const symbols = definitionsOf(file).map(({ parent, summary }, definition) => {
        depths.push(parent < 0 ? 0 : depths[parent] + 1);
        return { ...symbolAt(file, definition), depth: depths[definition], summary };
      });
      return { symbols };
    },
  }),

  list_files: tool({
    description: 'Lists every indexed file, and those that were skipped or partly parsed.',
    use: 'page',
    input: z.strictObject({ repo }),
    async run(engine, input) {
      const { index } = await engine.repo(input.repo);
      const files = index.files.map(({ path, language, size }): FileInfo => ({ path, language, size }));
      return { files, skipped: index.skipped, partly_parsed: partlyParsed(index) };
    },
  }),

  jump: tool({
    description: 'Finds files or definitions by part of their names.',
    use: 'page',
    input: z.strictObject({
      repo,
      kind: z.enum(['file', 'symbol']),
      query: z.string().max(1000),
      limit: limit(20, 200),
    }),
    async run(engine, { repo, kind, query, limit }) {
      const { index } = await engine.repo(repo);
      if (kind === 'file') {
        return {
          items: jumpToFiles(index, query, limit).map(({ path }) => ({
            label: path,
            kind: 'file',
            path,
            line: 1,
            uid: '',
          })),
        };
      }
      const symbols = jumpToDefinitions(index, query, limit).map(({ file, definition }) => symbolAt(file, definition));
      return {
        items: symbols.map(({ qualified_name, kind, path, line, uid }) => ({
          label: qualified_name,
          kind: kind as string,
          path,
          line,
          uid,
        })),
      };
    },
  }),
};
