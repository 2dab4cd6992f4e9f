/** Evidence that passes between the best files: along the graph, and between files of one name. */
import type { Evidence } from './evidence';

type Read = (file: Evidence) => number;

/** Cubed shares of the best, so that only strong matches pass anything on. */
function strengthsOf(files: readonly Evidence[], read: Read): number[] {
  const values = files.map(read);
  const best = Math.max(...values) || 1;
  return values.map((value) => (value / best) ** 3);
}

/** For each file, the most that it gets from a file that uses it. A user's strength is shared among all that it uses. */
export function fromUsers(files: readonly Evidence[], read: Read): number[] {
  const passed = files.map(() => 0);
  const strengths = strengthsOf(files, read);
  const positions = new Map(files.map(({ file }, position) => [file, position]));
  files.forEach(({ index, file }, user) => {
    if (!index.graph || strengths[user] === 0) return;
    const { starts, targets, weights } = index.graph.dependencies;
    let total = 0;
    for (let link = starts[file.id]; link < starts[file.id + 1]; link++) total += Math.sqrt(weights[link]);
    for (let link = starts[file.id]; link < starts[file.id + 1]; link++) {
      const used = positions.get(index.files[targets[link]]);
      if (used === undefined) continue;
      passed[used] = Math.max(passed[used], strengths[user] * Math.sqrt(Math.sqrt(weights[link]) / total));
    }
  });
  return passed;
}

/** For each file, the strength of its best twin: a test, a header or a page of docs with its name. */
export function fromTwins(files: readonly Evidence[], isTwin: (file: Evidence) => boolean, read: Read): number[] {
  const strengths = strengthsOf(files, read);
  const best = new Map<string, number>();
  files.forEach((file, position) => {
    if (isTwin(file)) best.set(file.path.subject, Math.max(best.get(file.path.subject) ?? 0, strengths[position]));
  });
  return files.map((file) => (best.size === 0 || isTwin(file) ? 0 : (best.get(file.path.subject) ?? 0)));
}
