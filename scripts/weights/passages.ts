/** Whether the passage that stands for a file holds a line that a commit wrote. */
import { git } from '../../src/adapters/node/git';
import { choosePassages, type Taste } from '../../src/core/rank/choose';
import type { Evidence } from '../../src/core/rank/evidence';
import { spanAt } from '../../src/core/retrieve/hits';
import type { Repo } from '../../src/engine/library/repo';
import type { Labelled } from './labels';

/** The lines that a commit added and that still stand in the text, and only once. */
function survivingLines(folder: string, commit: string, path: string, text: string): number[] {
  const patch = git(folder, ['show', '--format=', '--unified=0', commit, '--', path]).toString();
  const lines = text.split('\n').map((line) => line.trim());
  const added = [...patch.matchAll(/^\+(?!\+\+ )(.*\w.*)/gm)].map(([, line]) => line.trim());
  return added.flatMap((line) => {
    const at = lines.indexOf(line);
    return at >= 0 && at === lines.lastIndexOf(line) ? [at + 1] : [];
  });
}

export async function judgePassages(repo: Repo, { commit, targets }: Labelled, files: Evidence[], taste: Taste) {
  const verdicts = [];
  for (const evidence of files.filter(({ file }) => targets.includes(file.path))) {
    const { file, passages } = evidence;
    const lines = survivingLines(repo.manifest.origin.location, commit!, file.path, await repo.text(file));
    if (lines.length === 0) continue;
    const [shown, first] = [
      choosePassages(evidence, taste, false)[0],
      spanAt(passages.spans, passages.spans.start),
    ].map(({ startLine, endLine }) => lines.some((line) => line >= startLine && line <= endLine));
    verdicts.push({ shown, first });
  }
  return verdicts;
}
