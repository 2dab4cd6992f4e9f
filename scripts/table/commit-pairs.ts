/** Pairs the subject of each small commit with the code that it left behind. */
import { isOwnCode, MAX_CODE_LENGTH, MAX_FILE_BYTES, type Clone, type Pair } from './sources';

const COMMITS_READ = 10_000;
const MAX_COMMITS = 5000;
const MAX_FILES = 8;
const MAX_CODE_FILES = 3;
const COMMITS_PER_DIFF = 500;
const CHORE =
  /\b(typos?|bump|merge|revert|release|changelog|copyright|whitespace|lint|rubocop|cs|wip|nits?|review|feedback|spelling|clippy)\b/i;
/** A conventional commit's type, a tracker's key, a number in brackets. */
const LABEL = /^(feat|fix|chore|refactor|perf|docs|style)\b!?:?(?=[(: ])|\b[A-Z]+-\d+|#\d+|\[ci skip\]/g;

interface Commit {
  id: string;
  subject: string;
  paths: string[];
  /** Before and after, of all that it changed. */
  blobs: string[];
}

/** Those that the clone has, and that are small enough to compare quickly. */
function smallBlobs(clone: Clone, blobs: readonly string[]): Set<string> {
  const sizes = clone.git(['cat-file', '--batch-check=%(objectname) %(objectsize)'], `${blobs.join('\n')}\n`);
  const rows = [...sizes.toString().matchAll(/^(\w+) (\d+)$/gm)];
  return new Set(rows.flatMap(([, blob, size]) => (Number(size) <= MAX_FILE_BYTES ? [blob] : [])));
}

function smallCommits(clone: Clone): Commit[] {
  const options = ['--no-merges', '--no-renames', '--raw', '--no-abbrev', '--format=%x00%H%n%s', `-${COMMITS_READ}`];
  const log = clone.git(['log', ...options, clone.revision]).toString();
  const commits: Commit[] = [];
  for (const entry of log.split('\0')) {
    const [id, subject, ...changes] = entry.split('\n').filter(Boolean);
    const paths = changes.map((change) => change.split('\t')[1]).filter(isOwnCode);
    if (paths.length === 0 || paths.length > MAX_CODE_FILES || changes.length > MAX_FILES) continue;
    const blobs = changes.flatMap((change) => change.split(' ').slice(2, 4)).filter((blob) => !/^0+$/.test(blob));
    if (!CHORE.test(subject)) commits.push({ id, subject: subject.replace(LABEL, ''), paths, blobs });
  }
  const small = smallBlobs(
    clone,
    commits.flatMap(({ blobs }) => blobs),
  );
  return commits.filter(({ blobs }) => blobs.every((blob) => small.has(blob))).slice(0, MAX_COMMITS);
}

/** The file with the most new text, and that text with its context and the names in its hunks' headers. */
function mainChange(patch: string, paths: readonly string[]): Pick<Pair, 'path' | 'code'> {
  const changes = patch.split(/^diff --git /m).map((section) => ({
    path: /^\+\+\+ b\/(.*)/m.exec(section)?.[1] ?? '',
    code: (section.match(/^(?:[ @]|\+(?!\+\+ )).+/gm) ?? []).join('\n').replace(/[ \t]+/g, ' '),
  }));
  const own = changes.filter(({ path }) => paths.includes(path));
  return own.sort((a, b) => b.code.length - a.code.length)[0] ?? { path: '', code: '' };
}

export function commitPairs(clone: Clone): Pair[] {
  const commits = smallCommits(clone);
  const pairs: Pair[] = [];
  for (let start = 0; start < commits.length; start += COMMITS_PER_DIFF) {
    const batch = commits.slice(start, start + COMMITS_PER_DIFF);
    const ids = batch.map(({ id }) => `${id}\n`).join('');
    const options = ['--stdin', '--always', '--patch', '--unified=6', '--no-renames'];
    const output = clone.git(['diff-tree', ...options], ids);
    const patches = output.toString().split(/^[0-9a-f]{40}$/m);
    batch.forEach((commit, index) => {
      const { path, code } = mainChange(patches[index + 1], commit.paths);
      pairs.push({ kind: 'commit', prose: commit.subject, path, code: code.slice(0, MAX_CODE_LENGTH) });
    });
  }
  return pairs;
}
