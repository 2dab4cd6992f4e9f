/** Leaves out of an answer what only the interface draws, and what another field already says. */
import type { PackAnswer } from '../../core/model/graph-results';
import type { PassageResult, RepoInfo, SearchAnswer } from '../../core/model/results';

function sparePassage({ start_line, end_line, symbol, match_lines, ref, content }: PassageResult) {
  const named = symbol && { uid: symbol.uid, name: symbol.name, kind: symbol.kind };
  return { start_line, end_line, symbol: named, match_lines, ref, content };
}

function spareSearch({ results, total_count, truncated, corrections }: SearchAnswer, repoCount: number) {
  return {
    results: results.map((result) => ({
      repo: repoCount > 1 ? result.repo : undefined,
      path: result.path,
      ...sparePassage(result),
      score: Number(result.score.toFixed(2)),
      more: result.more?.map(sparePassage),
    })),
    total_count,
    truncated,
    corrections: corrections.length ? corrections : undefined,
  };
}

function spareRepos({ repos }: { repos: RepoInfo[] }) {
  return {
    repos: repos.map(({ repo, name, source, origin, commit, files, bytes, stage }) => {
      return { repo, name, source, ref: origin.ref, root: origin.root, commit, files, bytes, stage };
    }),
  };
}

/** The Markdown holds every item's content. */
function sparePack(pack: PackAnswer) {
  return { ...pack, items: pack.items.map(({ kind, title, ref }) => ({ kind, title, ref })) };
}

const SPARERS: Record<string, (answer: never, repoCount: number) => object> = {
  search: spareSearch,
  list_repos: spareRepos,
  context_pack: sparePack,
};

const FLAGS = new Set(['is_test', 'repeated', 'matched']);

function spareField(this: object, field: string, value: unknown): unknown {
  const isInUid = 'uid' in this && (field === 'qualified_name' || field === 'module');
  const isBlank = (field === 'summary' && value === '') || (FLAGS.has(field) && value === false);
  return isInUid || isBlank || field === 'coverage' ? undefined : value;
}

/** `repoCount` is the number of repositories that the agent can see. The result is a copy, without `coverage`. */
export function spare(tool: string, answer: unknown, repoCount: number): Record<string, unknown> {
  const spared = SPARERS[tool]?.(answer as never, repoCount) ?? answer;
  return JSON.parse(JSON.stringify(spared, spareField));
}
