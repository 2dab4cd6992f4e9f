/** The named signals whose weighted sum orders the best files. */
import { TRAITS, type Trait } from '../index/traits';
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
    const best = Math.max(...values);
    return best > 0 ? values.map((value) => value / best) : values;
  },
});

function largest(values: ArrayLike<number> = []): number {
  let best = 0;
  for (let at = 0; at < values.length; at++) best = Math.max(best, values[at]);
  return best;
}

/** The mean of the few largest values, in which a missing one counts as 0. */
function leading(values: Float32Array | undefined, count: number): number {
  return (
    (values
      ?.toSorted()
      .subarray(-count)
      .reduce((sum, value) => sum + value, 0) ?? 0) / count
  );
}

const bestDefinition =
  (read: (match: DefinitionMatch) => number): Read =>
  (file) =>
    largest(file.definitions.map(read));

/** A name that many of the files define says less about each. */
const exact = (read: (match: DefinitionMatch) => number): Signal => ({
  group: 'exact',
  measure(files) {
    const definers = new Map<string, number>();
    for (const { definitions, file } of files) {
      const names = new Set(definitions.flatMap((match) => (match.exact > 0 ? [match.name] : [])));
      for (const name of names) definers.set(name, (definers.get(name) ?? 0) + (file.traits & TRAITS.test ? 0.2 : 1));
    }
    const worth = (match: DefinitionMatch) =>
      (match.exact * read(match)) / Math.sqrt(Math.max(definers.get(match.name) ?? 1, 1));
    return files.map(({ definitions }) => largest(definitions.map(worth)));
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

const bestPassage = (file: Evidence) => largest(file.passages.keywords);
const isTest = ({ file }: Evidence) => (file.traits & TRAITS.test) > 0;
const declares = ({ file }: Evidence) => file.language === 'header' || (file.traits & TRAITS.docs) > 0;
const tokensOf = ({ file }: Evidence) => file.shard.postings.lengths[file.slot];
const depthOf = ({ file, index }: Evidence) =>
  file.path.slice(index.root ? index.root.length + 1 : 0).split('/').length;

export const SIGNALS = {
  body: relative('body', (file) => file.body),
  bodyCovers: plain('body', (file) => file.covers),
  identifiers: byTerm(({ role, weight, frequency }) =>
    role === 'whole' ? Math.min(weight, 1) / Math.sqrt(frequency) : 0,
  ),
  code: relative('body', (file) => file.code),
  passage: relative('passage', bestPassage),
  clearPassage: relative('passage', (file) => bestPassage(file) ** 3),
  passageCovers: plain('passage', (file) => largest(file.passages.covers)),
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
  definition: plain(
    'names',
    bestDefinition((match) => match.coversWithOwner * match.covered),
  ),
  largeDefinition: plain(
    'names',
    bestDefinition((match) => match.covers * match.covered * Math.min(Math.log(match.lines) / 5, 1)),
  ),
  exactType: exact((match) => Number(match.group === 'type')),
  exactFunction: exact((match) => Number(match.group === 'function')),
  exactOther: exact((match) => Number(match.group === 'other')),
  exactOuter: exact((match) => Number(!match.isNested && match.group !== 'heading')),
  exactSize: exact((match) => (match.group === 'heading' ? 0 : Math.min(Math.log(match.lines) / 5, 1))),
  exactQualified: exact((match) => Number(match.isQualified)),

  cosine: plain('vector', (file) => largest(file.passages.cosines)),
  cosines: plain('vector', (file) => leading(file.passages.cosines, 3)),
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
  depth: plain('shape', (file) => Math.log(depthOf(file))),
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
    measure: (files) => fromUsers(files, ({ definitions }) => largest(definitions.map((match) => match.exact))),
  },
  twinTest: { group: 'twin', measure: (files) => fromTwins(files, isTest, bestPassage) },
  twinHeader: { group: 'twin', measure: (files) => fromTwins(files, declares, bestPassage) },
  fused: relative('fused', (file) => file.fused),
} satisfies Record<string, Signal>;

export type SignalName = keyof typeof SIGNALS;
