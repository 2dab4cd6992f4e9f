import * as z from 'zod';
import { namesOfPath } from '../../core/text/paths';
import type { IndexedFile, RepoIndex } from '../../core/index/repo-index';
import { definitionsOf, findFile } from '../../core/index/symbols';
import { fileRef } from '../../core/model/refs';
import { completeQuery } from '../../core/suggest/complete';
import { suggestKeywords } from '../../core/suggest/keywords';
import { queryField, searchInput } from '../search/request';
import { search } from '../search/search';
import { limit, repo, strings } from './fields';
import { tool } from './tool';

const NAMED_DEFINITIONS = 6;

/** The longest few, in their order. */
function mainDefinitions(file: IndexedFile) {
  const definitions = definitionsOf(file).filter(({ kind }) => kind !== 'field');
  const longest = definitions.toSorted((left, right) => right.endLine - right.line - (left.endLine - left.line));
  return longest.slice(0, NAMED_DEFINITIONS).sort((left, right) => left.line - right.line);
}

function summaryOf(file: IndexedFile): string {
  const definitions = mainDefinitions(file);
  const names = [...new Set(definitions.map(({ name }) => name))].join(', ');
  return (
    [names, definitions.find(({ summary }) => summary)?.summary].filter(Boolean).join(': ') || `${file.language} file`
  );
}

/** A file's path stands for what the file is about. */
function subjectOf(index: RepoIndex, query: string): string {
  const file = findFile(index, query.trim());
  if (!file) return query;
  const names = [namesOfPath(file.path, index.root).name, ...mainDefinitions(file).map(({ name }) => name)];
  return `${file.path}\n${names.join(' ')}`;
}

export const searchTools = {
  search: tool({
    description:
      'Finds passages by words, meaning or exact text. Start here. It takes a question, an identifier, a pasted error, ' +
      '"exact text", /regex/, AND, OR, NOT and filters such as path:, lang: and symbol:. ' +
      "Then call read with a result's ref, or context with its symbol's uid.",
    use: 'reads',
    input: searchInput,
    run: search,
  }),

  related_files: tool({
    description: 'Lists the files on a subject, or on the same subject as a file. Then call outline or read.',
    use: 'reads',
    input: z.strictObject({ query: queryField.describe("A subject, or a file's path"), repo, limit: limit(30, 100) }),
    async run(engine, input) {
      const { index } = await engine.repo(input.repo);
      const request = {
        query: subjectOf(index, input.query),
        repo: index.repo,
        limit: input.limit,
        group_by_file: true,
      };
      const { results, total_count } = await search(engine, searchInput.parse(request));
      const nodes = results.map(({ path, language, score, repo }) => {
        const file = findFile(index, path)!;
        return {
          type: 'file',
          path,
          lang: language,
          size: file.size,
          score,
          summary: summaryOf(file),
          ref: fileRef(path),
          repo,
        };
      });
      return { nodes, total_count };
    },
  }),

  suggest_keywords: tool({
    description:
      'Suggests words that this repository uses together with yours: `expand` when a search found too little, `narrow` when it found too much. Then search again.',
    use: 'reads',
    input: z.strictObject({
      keywords: strings
        .refine((words) => words.length > 0 && words.join('').length <= 2000, 'expected 1 to 2,000 characters of words')
        .describe('The words that you searched for'),
      repo,
      mode: z.enum(['expand', 'narrow']).default('expand').describe('Which way to refine'),
      top_n: limit(5, 100),
    }),
    async run(engine, { keywords, repo, mode, top_n }) {
      return { suggestions: suggestKeywords((await engine.repo(repo)).index, keywords, mode, top_n) };
    },
  }),

  complete_query: tool({
    description: 'Completes the filter, or its value, at the caret.',
    use: 'page',
    input: z.strictObject({ repo, query: z.string().max(2000), cursor: z.int().min(0) }),
    async run(engine, { repo, query, cursor }) {
      const manifests = await engine.manifests();
      const repos = await Promise.all(
        (repo ? [repo] : manifests.map((each) => each.repo)).map((id) => engine.repo(id)),
      );
      const names = manifests.map(({ origin }) => origin.name);
      return completeQuery(
        query,
        cursor,
        repos.map(({ index }) => index),
        [...new Set(names)],
      );
    },
  }),
};
