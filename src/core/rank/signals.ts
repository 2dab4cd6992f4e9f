/** The named signals whose weighted sum orders the best files. */
import { ZONES } from '../index/structure';
import { TRAITS, type Trait } from '../index/traits';
import type { DefinitionMatch } from './definitions';
import type { Evidence } from './evidence';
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
  kind: 'Kind of file',
  shape: 'Size and place',
  graph: 'Used by other code',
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

function mean(values: Float32Array | undefined): number {
  return values?.length ? values.reduce((sum, value) => sum + value, 0) / values.length : 0;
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

/** It does not count against a file that is of a kind the query asks for. */
const trait = (name: Trait): Signal =>
  plain('kind', ({ file }, { wantedTraits }) =>
    Number((file.traits & TRAITS[name]) > 0 && !(file.traits & wantedTraits)),
  );

const tokensOf = ({ file }: Evidence) => file.shard.postings.lengths[file.slot];
const depthOf = ({ file, index }: Evidence) =>
  file.path.slice(index.root ? index.root.length + 1 : 0).split('/').length;

export const SIGNALS = {
  body: relative('body', (file) => file.body),
  bodyCovers: plain('body', (file) => file.covers),
  code: relative('body', (file) => file.zones[ZONES.code]),
  docs: relative('body', (file) => file.zones[ZONES.docs] + file.zones[ZONES.heading]),
  strings: relative('body', (file) => file.zones[ZONES.strings]),
  passage: relative('passage', (file) => largest(file.passages.keywords)),
  passages: relative('passage', (file) => leading(file.passages.keywords, 4)),
  passageCovers: plain('passage', (file) => largest(file.passages.covers)),
  nearness: relative('phrase', (file) => file.nearness),
  message: plain('message', (file) => file.message.strength),

  nameCovers: plain('path', ({ path }) => path.nameCovers),
  nameCovered: plain('path', ({ path }) => path.nameCovered),
  nameMatches: plain('path', ({ path }) => Math.sqrt(path.nameCovers * path.nameCovered)),
  nameHints: plain('path', ({ path }) => path.nameHints),
  nameHinted: plain('path', ({ path }) => path.nameHinted),
  nameIsWord: plain('path', ({ path }) => path.nameIsWord),
  foldersCover: plain('path', ({ path }) => path.foldersCover),
  folderCovered: plain('path', ({ path }) => path.folderCovered),
  pathQuoted: plain('path', ({ path }) => path.isQuoted),
  frame: plain('path', ({ path }) => path.isFrame),

  named: relative('names', (file) => file.named),
  names: relative('names', (file) => file.zones[ZONES.name]),
  definition: plain(
    'names',
    bestDefinition((match) => match.coversWithOwner * match.covered),
  ),
  typeName: plain(
    'names',
    bestDefinition((match) => (match.group === 'type' ? match.covers * match.covered : 0)),
  ),
  exactType: exact((match) => Number(match.group === 'type')),
  exactFunction: exact((match) => Number(match.group === 'function')),
  exactOther: exact((match) => Number(match.group === 'other')),
  exactOuter: exact((match) => Number(!match.isNested && match.group !== 'heading')),
  exactSize: exact((match) => (match.group === 'heading' ? 0 : Math.min(Math.log(match.lines) / 5, 1))),
  exactQualified: exact((match) => Number(match.isQualified)),

  cosine: plain('vector', (file) => largest(file.passages.cosines)),
  cosines: plain('vector', (file) => leading(file.passages.cosines, 3)),
  meanCosine: plain('vector', (file) => mean(file.passages.cosines)),
  nameCosine: plain('vector', (file, { likenessOf }) => likenessOf?.(file.path.name) ?? 0),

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
  tiny: plain('shape', (file) => 100 / (100 + tokensOf(file))),
  depth: plain('shape', (file) => Math.log(depthOf(file))),
  centrality: plain('graph', ({ index, file }) => index.graph?.centrality[file.id] ?? 0),
  fused: relative('fused', (file) => file.fused),
} satisfies Record<string, Signal>;

export type SignalName = keyof typeof SIGNALS;
