/** The named signals whose weighted sum orders the best files. */
import { TRAITS, type Trait } from '../index/traits';
import { perObject } from '../model/memo';
import { largestOf } from '../model/sorted';
import type { FoundTerm } from '../retrieve/keywords';
import type { DefinitionMatch } from './definitions';
import type { Evidence } from './evidence';
import { fromTwins, fromUsers } from './neighbours';
import type { Question } from './question';

export interface Signal {
  /** Signals of one group are explained, and ablated, together. */
  group: keyof typeof GROUPS;
  /** One value for each file. */
  measure(files: readonly Evidence[], question: Question): number[];
}

export const GROUPS = {
  body: 'Words in the file',
  passage: 'Words together in one passage',
  phrase: 'Words side by side',
  message: 'A string with this message',
  path: 'File and folder names',
  names: 'Names that it defines',
  exact: 'Defines the symbol',
  vector: 'Close in meaning',
  synonym: 'Its name means the same',
  kind: 'Kind of file',
  shape: 'Size and place',
  graph: 'Used by other code',
  twin: 'Its test, header or docs match',
  fused: 'Rank among keyword and vector matches',
} as const;

type Read = (file: Evidence, question: Question) => number;

const plain = (group: Signal['group'], read: Read): Signal => ({
  group,
  measure: (files, question) => files.map((file) => read(file, question)),
});

/** As a share of the best file's value. */
const relative = (group: Signal['group'], read: Read): Signal => ({
  group,
  measure(files, question) {
    const values = files.map((file) => read(file, question));
    const best = largestOf(values);
    return best > 0 ? values.map((value) => value / best) : values;
  },
});

/** The mean of the three largest values, in which one that is missing or negative counts as 0. */
function leading(values: readonly number[] = []): number {
  let [first, second, third] = [0, 0, 0];
  for (const value of values) {
    third = Math.max(third, Math.min(value, second));
    second = Math.max(second, Math.min(value, first));
    first = Math.max(first, value);
  }
  return (first + second + third) / 3;
}

function bestAmong(matches: readonly DefinitionMatch[], read: (match: DefinitionMatch) => number): number {
  let best = 0;
  for (const match of matches) best = Math.max(best, read(match));
  return best;
}

const bestDefinition = (read: (match: DefinitionMatch) => number): Signal =>
  plain('names', ({ definitions }) => bestAmong(definitions, read));

/** How many of the files define each name that the query spells. Several signals ask. */
const definersAmong = perObject((files: readonly Evidence[]) => {
  const definers = new Map<string, number>();
  for (const { spelled, file } of files) {
    const names = new Set(spelled.map(({ name }) => name));
    for (const name of names) definers.set(name, (definers.get(name) ?? 0) + (file.traits & TRAITS.test ? 0.2 : 1));
  }
  return definers;
});

/** A name that many of the files define says less about each. */
const exact = (read: (match: DefinitionMatch) => number): Signal => ({
  group: 'exact',
  measure(files) {
    const definers = definersAmong(files);
    const worth = (match: DefinitionMatch) =>
      (match.exact * read(match)) / Math.sqrt(Math.max(definers.get(match.name)!, 1));
    return files.map(({ spelled }) => bestAmong(spelled, worth));
  },
});

/** A sum over terms, in which each file's count of a term is set against the highest. */
const byTerm = (weightOf: (term: FoundTerm) => number): Signal => ({
  group: 'body',
  measure(files, { lookup }) {
    const sums = files.map(() => 0);
    lookup.terms.forEach((found, term) => {
      const weight = found.value > 0 ? weightOf(found) : 0;
      const most = weight > 0 ? files.reduce((top, { counts }) => Math.max(top, counts[term]), 0) : 0;
      if (most === 0) return;
      files.forEach(({ counts }, file) => (sums[file] += (weight * Math.log1p(counts[term])) / Math.log1p(most)));
    });
    return sums;
  },
});

/** It does not count against a file that is of a kind the query asks for. */
const trait = (name: Trait): Signal =>
  plain('kind', ({ file }, { wantedTraits }) =>
    Number((file.traits & TRAITS[name]) > 0 && !(file.traits & wantedTraits)),
  );

const bestPassage = (file: Evidence) => file.passages.best;
const isTest = ({ file }: Evidence) => (file.traits & TRAITS.test) > 0;
const declares = ({ file }: Evidence) => file.language === 'header' || (file.traits & TRAITS.docs) > 0;
const tokensOf = ({ file }: Evidence) => file.shard.postings.lengths[file.slot];

export const SIGNALS = {
  body: relative('body', (file) => file.body),
  bodyCovers: plain('body', (file) => file.covers),
  identifiers: byTerm(({ role, weight, frequency }) =>
    role === 'whole' ? Math.min(weight, 1) / Math.sqrt(frequency) : 0,
  ),
  code: relative('body', (file) => file.code),
  passage: relative('passage', bestPassage),
  clearPassage: relative('passage', (file) => bestPassage(file) ** 3),
  passageCovers: plain('passage', (file) => file.passages.covers),
  nearness: relative('phrase', (file) => file.nearness),
  message: plain('message', (file) => file.message.strength),

  nameCovered: plain('path', ({ path }) => path.nameCovered),
  nameMatches: plain('path', ({ path }) => Math.sqrt(path.nameCovers * path.nameCovered)),
  nameWhole: plain('path', ({ path }) => Number(path.nameCovered > 0.99)),
  nameEarly: plain('path', ({ path }, { shares }) =>
    path.nameTerms.reduce((sum, term) => sum + (2 * shares[term]) / (1 + term / 3), 0),
  ),
  nameHints: plain('path', ({ path }) => path.nameHints),
  nameHinted: plain('path', ({ path }) => path.nameHinted),
  foldersCover: plain('path', ({ path }) => path.foldersCover),
  folderCovered: plain('path', ({ path }) => path.folderCovered),
  pathQuoted: plain('path', ({ path }) => path.isQuoted),
  frame: plain('path', ({ path }) => path.isFrame),

  named: relative('names', (file) => file.named),
  definition: bestDefinition((match) => match.coversWithOwner * match.covered),
  largeDefinition: bestDefinition((match) => match.covers * match.covered * Math.min(Math.log(match.lines) / 5, 1)),
  exactType: exact((match) => Number(match.group === 'type')),
  exactFunction: exact((match) => Number(match.group === 'function')),
  exactOther: exact((match) => Number(match.group === 'other')),
  exactOuter: exact((match) => Number(!match.isNested && match.group !== 'heading')),
  exactSize: exact((match) => (match.group === 'heading' ? 0 : Math.min(Math.log(match.lines) / 5, 1))),
  exactQualified: exact((match) => Number(match.isQualified)),

  cosine: plain('vector', (file) => largestOf(file.passages.cosines ?? [])),
  cosines: plain('vector', (file) => leading(file.passages.cosines)),
  pathCosine: plain('vector', ({ file, index }, { meaning }) => meaning?.withPath(file, index.root) ?? 0),
  nameSynonyms: plain('synonym', ({ path }) => path.nameSynonyms),

  test: trait('test'),
  example: trait('example'),
  prose: trait('docs'),
  data: trait('data'),
  vendored: trait('vendored'),
  generated: trait('generated'),
  minified: trait('minified'),
  translation: trait('translation'),
  notice: trait('notice'),
  tooling: trait('tooling'),
  source: trait('source'),
  wanted: plain('kind', ({ file }, { wantedTraits }) => Number((file.traits & wantedTraits) > 0)),
  language: plain('kind', ({ file }, { languages }) => Number(languages.has(file.language))),
  header: plain('kind', ({ file }) => Number(file.language === 'header' || file.path.endsWith('.d.ts'))),
  size: plain('shape', (file) => Math.log(1 + tokensOf(file)) / 5),
  depth: plain('shape', ({ path }) => Math.log(path.depth)),
  centrality: plain('graph', ({ index, file }) => index.graph?.centrality[file.id] ?? 0),
  uses: relative('graph', ({ index: { graph }, file: { id } }) =>
    graph ? Math.log1p(graph.dependencies.starts[id + 1] - graph.dependencies.starts[id]) : 0,
  ),
  usedByMatch: {
    group: 'graph',
    measure: (files) => fromUsers(files, (file) => (isTest(file) ? 0 : bestPassage(file))),
  },
  usedByTest: {
    group: 'graph',
    measure: (files) => fromUsers(files, (file) => (isTest(file) ? bestPassage(file) : 0)),
  },
  usedByNamed: {
    group: 'graph',
    measure: (files) => fromUsers(files, ({ spelled }) => bestAmong(spelled, (match) => match.exact)),
  },
  twinTest: { group: 'twin', measure: (files) => fromTwins(files, isTest, bestPassage) },
  twinHeader: { group: 'twin', measure: (files) => fromTwins(files, declares, bestPassage) },
  fused: relative('fused', (file) => file.fused),
} satisfies Record<string, Signal>;

export type SignalName = keyof typeof SIGNALS;
