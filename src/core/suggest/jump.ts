/** Finds files and definitions by part of their names, as an editor's palette does. */
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import { TRAITS } from '../index/traits';
import { bestOf } from '../model/sorted';
import { stringAt } from '../model/table';
import { escapeRegExp } from '../query/pattern';

const ASIDE = TRAITS.test | TRAITS.vendored | TRAITS.generated | TRAITS.example;
const LONGEST_TYPED = 100;

/** Scores a name: 0 unless it has the typed characters in order, and more the closer it is to them. */
function scorer(typed: string): (name: string) => number {
  const wanted = typed.toLowerCase().replace(/\s+/g, '').slice(0, LONGEST_TYPED);
  // Each step skips only other characters, so the pattern never backtracks.
  const steps = [...wanted].map((letter) => `[^${escapeRegExp(letter)}]*${escapeRegExp(letter)}`);
  const scattered = new RegExp(`^${steps.join('')}`, 'i');
  return (name) => {
    if (!scattered.test(name)) return 0;
    const at = name.toLowerCase().indexOf(wanted);
    const initials = name
      .match(/^.|\p{Lu}|(?<=[_./-])[^_./-]/gu)
      ?.join('')
      .toLowerCase();
    const fit = at === 0 ? 4 : at > 0 ? 3 : initials?.startsWith(wanted) ? 2.5 : 1;
    return fit + (2 * wanted.length) / (name.length || 1) + (name.startsWith(typed) ? 0.2 : 0);
  };
}

const standing = (file: IndexedFile) => (file.traits & ASIDE ? 0.8 : 1);

export function jumpToFiles({ files }: RepoIndex, typed: string, limit: number): IndexedFile[] {
  const score = scorer(typed.replaceAll('\\', '/'));
  const scores = Float32Array.from(files, (file) => {
    const inPath = score(file.path);
    const inName = inPath && score(file.path.slice(file.path.lastIndexOf('/') + 1));
    return Math.max(inPath, inName && inName + 1) * standing(file) - (inPath ? file.path.length / 1000 : 0);
  });
  return bestOf(scores, limit).map((file) => files[file]);
}

export function jumpToDefinitions({ files }: RepoIndex, typed: string, limit: number) {
  const [name, owner] = typed.split(/\.|::|#/).reverse();
  const [scoreName, scoreOwner] = [scorer(name), owner ? scorer(owner) : undefined];
  const found: { file: IndexedFile; definition: number; score: number }[] = [];
  for (const file of typed ? files : []) {
    if (!file.shard.structure) continue;
    const { starts, columns, strings } = file.shard.structure.definitions;
    for (let row = starts[file.slot]; row < starts[file.slot + 1]; row++) {
      const fit = scoreName(stringAt(strings, columns.name[row]));
      const ownerFit = fit && (scoreOwner?.(stringAt(strings, columns.owner[row])) ?? 1);
      if (ownerFit === 0) continue;
      const isMinor = /^(field|heading|variable)$/.test(stringAt(strings, columns.kind[row]));
      found.push({
        file,
        definition: row - starts[file.slot],
        score: (fit + ownerFit) * standing(file) * (isMinor ? 0.85 : 1),
      });
    }
  }
  return bestOf(
    Float32Array.from(found, ({ score }) => score),
    limit,
  ).map((position) => found[position]);
}
