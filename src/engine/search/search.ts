import { DowseError } from '../../core/model/errors';
import type { Gap, SearchAnswer } from '../../core/model/results';
import type { Engine } from '../engine';
import type { Repo } from '../library/repo';
import { facetsOf } from './facets';
import { find } from './find';
import { Listing } from './listing';
import { addContent, resultOf } from './present';
import type { SearchRequest } from './request';

/** One repository, or all. Among several, one that cannot be opened is a gap and no failure. */
async function reposFor(engine: Engine, wanted: string | undefined): Promise<{ repos: Repo[]; gaps: Gap[] }> {
  const manifests = await engine.manifests();
  if (wanted !== undefined || manifests.length < 2) return { repos: [await engine.repo(wanted)], gaps: [] };
  const outcomes = await Promise.allSettled(manifests.map(({ repo }) => engine.repo(repo)));
  const repos = outcomes.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []));
  const gaps = outcomes.flatMap((outcome, position) => {
    if (outcome.status === 'fulfilled') return [];
    if (repos.length === 0 || !(outcome.reason instanceof DowseError)) throw outcome.reason;
    return [{ repo: manifests[position].repo, part: 'index', message: outcome.reason.message }];
  });
  return { repos, gaps };
}

/** The model loads while the index does. Its failure is met again, and reported, where it is used. */
async function warmUp(engine: Engine, { mode }: SearchRequest): Promise<void> {
  const hasVectors = (await engine.manifests()).some(({ stage }) => stage === 'indexed');
  if (hasVectors && mode !== 'keyword') engine.ports.table().catch(() => {});
}

export async function search(engine: Engine, request: SearchRequest): Promise<SearchAnswer> {
  await warmUp(engine, request);
  const { repos, gaps } = await reposFor(engine, request.repo);
  const found = await find(engine, repos, request);
  const { entries, total } = new Listing(found, request.group_by_file, request.min_score).page(
    request.offset,
    request.limit,
  );
  const results = entries.map((entry) => resultOf(found, entry, request.group_by_file));
  for (const repo of request.include_content ? repos : []) {
    const isOwn = (_: unknown, position: number) => entries[position].evidence.index === repo.index;
    await addContent(engine, repo, found, entries.filter(isOwn), results.filter(isOwn));
  }
  return {
    results,
    total_count: total,
    truncated: request.offset + results.length < total,
    coverage: await engine.repos.coverageOf(repos, [...gaps, ...found.gaps], request),
    corrections: found.corrections,
    facets: facetsOf(found),
  };
}
