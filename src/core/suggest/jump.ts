/** Finds files and definitions by part of their names, as an editor's palette does. */
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import type { Structure } from '../index/structure';
import { TRAITS } from '../index/traits';
import { perObject } from '../model/memo';
import { bestOf } from '../model/sorted';
import { stringAt } from '../model/table';
import { escapeRegExp } from '../query/pattern';

const ASIDE = TRAITS.test | TRAITS.vendored | TRAITS.generated | TRAITS.example;
const LONGEST_TYPED = 100;
const LETTER_A = 'a'.charCodeAt(0);
const LOWER_CASE = 0x20;

function initialsOf(name: string): string {
  return name
    .match(/^.|\p{Lu}|(?<=[_./-])[^_./-]/gsu)!
    .join('')
    .toLowerCase();
}

/** One bit for each of the letters a to z that some text holds, in either case. */
function lettersIn(text: string, start: number, end: number): number {
  let letters = 0;
  for (let offset = start; offset < end; offset++) {
    const letter = (text.charCodeAt(offset) | LOWER_CASE) - LETTER_A;
    if (letter >= 0 && letter < 26) letters |= 1 << letter;
  }
  return letters;
}

/** For each definition, the letters of its name, which rule out most names without a look at them. */
const lettersOf = perObject(({ definitions: { columns, strings } }: Structure) => {
  const { text, starts } = strings;
  return new Int32Array(columns.name ?? []).map((name) => lettersIn(text, starts[name], starts[name + 1]));
});

/** Scores a name: 0 unless it has the typed characters in order, and more the closer it is to them. */
function scorer(typed: string): (name: string) => number {
  const wanted = typed.toLowerCase().replace(/\s+/g, '').slice(0, LONGEST_TYPED);
  // Each step skips only other characters, so the pattern never backtracks.
  const steps = [...wanted].map((letter) => `[^${escapeRegExp(letter)}]*${escapeRegExp(letter)}`);
  const scattered = new RegExp(`^${steps.join('')}`, 'i');
  return (name) => {
    if (!scattered.test(name)) return 0;
    const at = name.toLowerCase().indexOf(wanted);
    const fit = at === 0 ? 4 : at > 0 ? 3 : initialsOf(name).startsWith(wanted) ? 2.5 : 1;
    return fit + (2 * wanted.length) / (name.length || 1) + (name.startsWith(typed) ? 0.2 : 0);
  };
}

const standing = (file: IndexedFile) => (file.traits & ASIDE ? 0.8 : 1);

export function jumpToFiles({ files }: RepoIndex, typed: string, limit: number): IndexedFile[] {
  const score = scorer(typed.replaceAll('\\', '/'));
  const scores = files.map((file) => {
    const inPath = score(file.path);
    const inName = inPath && score(file.path.slice(file.path.lastIndexOf('/') + 1));
    return Math.max(inPath, inName && inName + 1) * standing(file) - (inPath ? file.path.length / 1000 : 0);
  });
  return bestOf(new Float32Array(scores), limit).map((file) => files[file]);
}

export function jumpToDefinitions({ files }: RepoIndex, typed: string, limit: number) {
  const [name, owner] = typed.split(/\.|::|#/).reverse();
  const [scoreName, scoreOwner] = [scorer(name), owner ? scorer(owner) : undefined];
  const found: { file: IndexedFile; definition: number; score: number }[] = [];
  const wanted = lettersIn(name, 0, Math.min(name.length, LONGEST_TYPED));
  for (const file of typed ? files : []) {
    if (!file.shard.structure) continue;
    const { starts, columns, strings } = file.shard.structure.definitions;
    const letters = lettersOf(file.shard.structure);
    for (let row = starts[file.slot]; row < starts[file.slot + 1]; row++) {
      if ((letters[row] & wanted) !== wanted) continue;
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
  return bestOf(new Float32Array(found.map(({ score }) => score)), limit).map((position) => found[position]);
}
