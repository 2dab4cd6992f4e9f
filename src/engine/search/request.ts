import * as z from 'zod';
import { LIMITS } from '../../core/model/limits';
import type { Model } from '../../core/rank/rank';
import { limit, offset, repo, strings } from '../tools/fields';

export const queryField = z
  .string()
  .max(LIMITS.queryCharacters)
  .refine((query) => query.trim() !== '', 'it is empty');

export const searchInput = z.strictObject({
  query: queryField.describe('Words, a question, pasted text, or the query language'),
  repo: repo.describe('An id or a name. Without it, all repositories are searched'),
  limit: limit(10, 1000),
  offset,
  mode: z.enum(['hybrid', 'keyword', 'semantic']).default('hybrid').describe('Match by words, by meaning, or by both'),
  fusion: z
    .enum(['rrf', 'weighted'])
    .default('rrf')
    .describe('`weighted` scores by `vector_weight` × cosine + the rest × normalised BM25'),
  vector_weight: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe(
      '0.99 and over is semantic only; 0.01 and under is keyword only. By default it follows the kind of query, and is 0.7 for `weighted`',
    ),
  min_score: z.number().min(0).max(1).default(0).describe('Scores run from 0 to 1'),
  file_extensions: strings.describe('Only files with one of these extensions'),
  path_filter: strings.describe('Only paths that hold this text or match this glob'),
  exclude_paths: strings.describe('No paths that hold this text or match this glob'),
  match_source: z.enum(['all', 'code', 'docs', 'strings']).default('all').describe('Where in a file a match counts'),
  filter_type: z
    .enum(['all', 'functions', 'types', 'modules'])
    .default('all')
    .describe('Only definitions of this kind'),
  cochange_boost: z
    .number()
    .min(0)
    .max(1)
    .default(0)
    .describe('Lifts files that change together with the top hits; 0 turns it off'),
  include_content: z.boolean().default(false).describe("Adds each result's text, and where the matches are in it"),
  group_by_file: z.boolean().default(false).describe('One result for each file, with its other passages in `more`'),
});

export type SearchRequest = z.output<typeof searchInput>;

export function modelOf({ mode, vector_weight }: SearchRequest): Model {
  if (mode !== 'hybrid' || vector_weight === undefined) return mode;
  return vector_weight >= 0.99 ? 'semantic' : vector_weight <= 0.01 ? 'keyword' : mode;
}
