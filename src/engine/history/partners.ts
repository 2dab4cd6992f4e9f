/** Co-change in the terms of the tools. */
import type { Coupling, Partner } from '../../core/history/coupling';
import type { RepoIndex } from '../../core/index/repo-index';
import { findUid, symbolAt } from '../../core/index/symbols';
import type { Cochange, Cochanges } from '../../core/model/history-results';

/** A file, or a definition with those inside it. */
export interface Subject {
  path: string;
  uids?: ReadonlySet<string>;
}

const rounded = (value: number) => Number(value.toFixed(3));

export function cochangesOf(
  index: RepoIndex,
  coupling: Coupling,
  { path, uids }: Subject,
  limit: number,
  mostCommits = 0,
): Cochanges {
  function describe({ shared, confidence, score }: Partner): Cochange {
    const commits = shared.slice(0, mostCommits).map(({ commit: { id, time, subject } }) => ({ id, time, subject }));
    const figures = { count: shared.length, confidence: rounded(confidence), score: rounded(score) };
    return mostCommits > 0 ? { ...figures, commits } : figures;
  }

  const touches = uids ? coupling.ofSymbols(uids) : coupling.ofFile(path);
  const others = coupling.partners(touches, 'files').filter(({ key }) => key !== path);
  const files = others.slice(0, limit).map((partner) => ({ path: partner.key, ...describe(partner) }));

  const isOwn = (uid: string) => (uids ? uids.has(uid) : uid.startsWith(`${path}::`));
  const symbols: Cochanges['symbols'] = [];
  for (const partner of coupling.partners(touches, 'symbols')) {
    if (symbols.length === limit) break;
    const found = isOwn(partner.key) ? undefined : findUid(index, partner.key);
    if (found) symbols.push({ ...symbolAt(found.file, found.definition), ...describe(partner) });
  }
  return { files, symbols, changes: touches.length };
}
