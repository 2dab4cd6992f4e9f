/** Reads a history in two passes: the trees give a draft at once, and the files' content then completes it. */
import { LOG_VERSION, MOST_FILES, type Change, type Commit, type Log } from '../../core/history/log';
import { renameCandidates, sketchOf, withEditedRenames, withExactRenames } from '../../core/history/renames';
import type { Edit, Sketch } from '../../core/history/renames';
import { compareVersions } from '../../core/history/symbols';
import { versionOf, type Version } from '../../core/history/versions';
import { LIMITS } from '../../core/model/limits';
import { groupBy } from '../../core/model/lists';
import { Selection } from '../../core/source/selection';
import { decodeText } from '../../core/text/decode';
import type { HistoryListener, HistoryRequest, Reading } from '../../engine/ports/history';
import type { Extractor } from '../../engine/ports/workers';
import { specOf } from '../../languages';
import { languageOf } from '../../languages/detect';
import type { Objects } from './objects';
import { TreeComparer } from './trees';
import { walk } from './walk';

interface Diff {
  commit: Commit;
  subject: string;
  edits: (Edit & Pick<Change, 'symbols' | 'moves'>)[];
}

type Reporter = (note: string, done: number, total: number, unit: 'commits' | 'files') => Promise<void>;

const REPORT_MILLISECONDS = 100;
/** Longer lines, on average, are those of a bundle. */
const LONGEST_MEAN_LINE = 300;

function reporterFor(listener: HistoryListener): Reporter {
  let reportedAt = 0;
  return async (note, done, total, unit) => {
    if (performance.now() - reportedAt < REPORT_MILLISECONDS) return;
    await listener.report({ step: 'history', note, done, total, unit });
    reportedAt = performance.now();
  };
}

/** A log may be published, so it says nothing of what is out of scope. */
function record({ commit, subject, edits }: Diff, scope: Selection, isDraft: boolean): void {
  const isSweeping = edits.length > MOST_FILES;
  const kept = edits.filter(({ path, from }) => (from || !isSweeping) && scope.covers(path));
  commit.changes = kept.map(({ path, from, before, symbols, moves }) => ({
    path,
    ...(from && scope.covers(from) && { from }),
    ...(!before && { isAdded: true }),
    ...(symbols?.length && { symbols }),
    ...(moves?.length && { moves }),
  }));
  Object.assign(commit, { isSweeping, isDraft, subject: kept.length > 0 ? subject : '' });
}

async function followEditedRenames(objects: Objects, diff: Diff): Promise<void> {
  const sketches = new Map<string, Sketch>();
  for (const id of renameCandidates(diff.edits)) {
    const content = await objects.find(id);
    if (content) sketches.set(id, sketchOf(content));
  }
  if (sketches.size > 0) diff.edits = withEditedRenames(diff.edits, sketches);
}

/** Edits of one file, newest first, so that each version is next to the one before it. */
async function findSymbols(objects: Objects, extractor: Extractor, edits: Diff['edits']): Promise<void> {
  const language = languageOf(edits[0].path);
  const parse = (text: string) => extractor.extract(language, text);
  let latest: { id: string; version: Version } | undefined;

  async function versionAt(id: string): Promise<Version | undefined> {
    if (latest?.id === id) return latest.version;
    const content = await objects.find(id);
    const text = content && content.length <= LIMITS.fileBytes ? decodeText(content) : null;
    if (text === null || text.length > LONGEST_MEAN_LINE * text.split('\n').length) return undefined;
    latest = { id, version: await versionOf(text, parse, latest?.version) };
    return latest.version;
  }

  for (const edit of edits) {
    const after = await versionAt(edit.after!);
    const before = after && edit.before ? await versionAt(edit.before) : undefined;
    if (after && (before || !edit.before)) Object.assign(edit, compareVersions(before, after));
  }
}

/** Gives a warning if the parser failed, which costs only the functions that were still to come. */
async function findAllSymbols(objects: Objects, extractor: Extractor, edits: Diff['edits'], report: Reporter) {
  let done = 0;
  for (const [path, ofFile] of groupBy(edits, (edit) => edit.path)) {
    await report('Finding the changed functions.', done, edits.length, 'files');
    try {
      await findSymbols(objects, extractor, ofFile);
    } catch (error) {
      if ((error as Error).name !== 'ParserCrash') throw error;
      return `The parser failed on an old version of ${path}, so some functions lack their history.`;
    }
    done += ofFile.length;
  }
  return undefined;
}

export async function readLog(
  objects: Objects,
  extractor: Extractor,
  { origin, earlier, wanted, deepens }: Omit<HistoryRequest, 'commit' | 'mostBytes'>,
  listener: HistoryListener,
): Promise<Omit<Reading, 'bytes'>> {
  const report = reporterFor(listener);
  const complete = earlier?.commits.filter(({ isDraft }) => !isDraft) ?? [];
  const known = new Map(complete.map((commit) => [commit.id, commit]));
  const { commits, found, end } = await walk(objects, { known, wanted, deepens });
  const log: Log = { version: LOG_VERSION, commits, isWhole: end === 'first-commit' };

  const comparer = new TreeComparer(objects);
  const diffs: Diff[] = [];
  for (const [done, { commit, trees }] of found.entries()) {
    await report('Finding the changed files.', done, found.length, 'commits');
    if (!trees) continue;
    const edits = withExactRenames(await comparer.edits(trees.before, trees.after));
    diffs.push({ commit, subject: commit.subject, edits });
  }
  const scope = new Selection(origin);
  for (const diff of diffs) record(diff, scope, true);
  if (diffs.length > 0) await listener.draft(log);

  const hasSymbols = ({ path, before, after }: Edit) =>
    after && after !== before && scope.covers(path) && specOf(languageOf(path));
  const parsedIn = ({ edits }: Diff) => (edits.length > MOST_FILES ? [] : edits.filter(hasSymbols));
  const versions = diffs.flatMap(parsedIn).flatMap(({ before, after }) => (before ? [before, after!] : [after!]));
  await objects.expect(new Set([...versions, ...diffs.flatMap(({ edits }) => renameCandidates(edits))]));
  for (const [done, diff] of diffs.entries()) {
    await report('Following renames.', done, diffs.length, 'commits');
    await followEditedRenames(objects, diff);
  }
  const warning = await findAllSymbols(objects, extractor, diffs.flatMap(parsedIn), report);
  for (const diff of diffs) record(diff, scope, false);
  return { log, warning: end === 'short' ? objects.shortfall : warning };
}
