/** From a query to its matching files, with the best of them in order. */
import { messageOf } from '../../core/model/errors';
import type { Gap } from '../../core/model/results';
import { bestOf } from '../../core/model/sorted';
import { KIND_GROUPS, pathMatcher, ZONE_GROUPS } from '../../core/query/filters';
import { intersect, parseQuery, type Condition, type Reading, type Scope } from '../../core/query/parse';
import type { Pattern } from '../../core/query/pattern';
import { isReport } from '../../core/query/report';
import { wordingOf } from '../../core/query/wording';
import { Corpus, firstRound, narrowToScope } from '../../core/rank/candidates';
import { PLAIN_TASTE, tasteFor, type Taste } from '../../core/rank/choose';
import { examiner, type Evidence } from '../../core/rank/evidence';
import { Meaning } from '../../core/rank/meaning';
import { questionOf, type Question } from '../../core/rank/question';
import { blend, keywordScale, order, squash, weigh, type Model, type Ranked } from '../../core/rank/rank';
import { correct, type Correction } from '../../core/retrieve/correct';
import { Selector, shownPatterns } from '../../core/retrieve/select';
import type { WordTable } from '../../core/vectors/table';
import { languagesNamed } from '../../languages/detect';
import type { Engine } from '../engine';
import type { Repo } from '../library/repo';
import { matcherOf } from './matcher';
import { modelOf, type SearchRequest } from './request';

export interface Found {
  corpus: Corpus;
  question: Question;
  /** The best files, in order. */
  head: Ranked[];
  /** By number in the corpus: above 0 for each further matching file. */
  tail: Float32Array;
  /** By number in the corpus: the lines that a literal or a regex matched. */
  lines: Map<number, Uint32Array>;
  patterns: Pattern[];
  examine(number: number): Evidence;
  taste: Taste;
  corrections: Correction[];
  gaps: Gap[];
}

/** How many files the second round weighs. A report's first round is less sure. */
const HEAD_FILES = { usual: 48, report: 80 };
const NEAREST_PASSAGES = 100;
/** Below this cosine, a passage that shares no word with the query is no match. */
const LEAST_COSINE = 0.25;
const DEFAULT_VECTOR_WEIGHT = 0.7;
/** A string that has this much of a sentence shows that its punctuation was no syntax. */
const MESSAGE_STRENGTH = 0.5;

function pathCondition({ file_extensions, path_filter, exclude_paths }: SearchRequest): Condition {
  const endings = file_extensions.map((extension) => `.${extension.replace(/^\*?\./, '').toLowerCase()}`);
  const [wanted, unwanted] = [path_filter, exclude_paths].map((patterns) => patterns.map((each) => pathMatcher(each)));
  const matches = (path: string) =>
    (endings.length === 0 || endings.some((ending) => path.toLowerCase().endsWith(ending))) &&
    (wanted.length === 0 || wanted.some((matcher) => matcher(path))) &&
    !unwanted.some((matcher) => matcher(path));
  return endings.length + wanted.length + unwanted.length ? { type: 'path', matches } : { type: 'and', operands: [] };
}

function hasWordCondition(condition: Condition): boolean {
  return condition.type === 'word' || ('operands' in condition && condition.operands.some(hasWordCondition));
}

class Finder {
  private readonly corpus: Corpus;
  private readonly gaps: Gap[] = [];

  constructor(
    private readonly engine: Engine,
    private readonly repos: readonly Repo[],
    private readonly request: SearchRequest,
    private readonly scope: Scope,
  ) {
    this.corpus = new Corpus(repos.map((repo) => repo.index));
  }

  private async select(condition: Condition) {
    const among = new Float32Array(this.corpus.size);
    const lines = new Map<number, Uint32Array>();
    const operands = [pathCondition(this.request), condition];
    for (const [position, repo] of this.repos.entries()) {
      const selector = new Selector(repo.index, this.scope, matcherOf(this.engine, repo));
      const selection = await selector.select(
        { type: 'and', operands },
        new Uint8Array(repo.index.files.length).fill(1),
      );
      const first = this.corpus.starts[position];
      among.set(selection.files, first);
      for (const [file, matched] of selection.lines) lines.set(first + file, matched);
    }
    return { among, lines };
  }

  private async table(): Promise<WordTable | undefined> {
    if (modelOf(this.request) === 'keyword' || !this.repos.some((repo) => repo.isEmbedded)) return undefined;
    try {
      return await this.engine.ports.table();
    } catch (error) {
      const message = `Only keywords were searched. ${messageOf(error)}`;
      this.gaps.push(...this.repos.map(({ manifest }) => ({ repo: manifest.repo, part: 'vectors', message })));
      return undefined;
    }
  }

  private async nearest(vector: Float32Array, among: Float32Array, least: number): Promise<Map<number, number>> {
    const { corpus } = this;
    const sets = corpus.embedded().map(({ shard }) => shard.vectors!);
    const count = Math.max(NEAREST_PASSAGES, least > 0 ? 0 : 2 * (this.request.limit + this.request.offset));
    const neighbours = await this.engine.ports.scan(sets, vector, count, corpus.allowedRows(among));
    return corpus.cosines(neighbours.filter(({ similarity }) => similarity > least));
  }

  async find({ condition, text }: Reading): Promise<Found> {
    const { corpus, request } = this;
    const [selected, table] = await Promise.all([this.select(condition), this.table()]);
    const patterns = shownPatterns(condition);
    const listsAll = patterns.length > 0 || hasWordCondition(condition) || !text;
    const model = table && text ? modelOf(request) : 'keyword';
    const forgives = !listsAll && model !== 'semantic' && !isReport(text);
    const corrected = forgives ? correct(corpus.indexes, text) : { text, corrections: [] };

    const question = questionOf(corpus.indexes, wordingOf(corrected.text), this.scope, languagesNamed);
    const among = patterns.length > 0 ? selected.among : narrowToScope(corpus, selected.among, question);
    let cosines: Map<number, number> | undefined;
    if (table && model !== 'keyword') {
      // A word that is unknown here may be no slip, but another way to say it.
      const said = corrected.text === text ? question.wording.text : `${text} ${corrected.text}`;
      question.meaning = new Meaning(table, said);
      cosines = await this.nearest(question.meaning.vector, among, model === 'semantic' ? 0 : LEAST_COSINE);
    }

    const { fused, named } = firstRound(corpus, question, among, {
      cosines,
      usesKeywords: model !== 'semantic',
      listsAll,
    });
    const examineCandidate = examiner(question);
    const scores = fused.slice();
    const examine = (number: number) =>
      examineCandidate({ ...corpus.at(number), fused: scores[number], named: named[number] });
    const best = bestOf(fused, HEAD_FILES[question.wording.style === 'report' ? 'report' : 'usual']);
    for (const number of best) fused[number] = 0;
    const ranking = await this.rank(best.map(examine), question, model);
    const { corrections } = corrected;
    return {
      corpus,
      question,
      ...ranking,
      tail: fused,
      lines: selected.lines,
      patterns,
      examine,
      corrections,
      gaps: this.gaps,
    };
  }

  private async rank(files: Evidence[], question: Question, model: Model): Promise<{ head: Ranked[]; taste: Taste }> {
    const { request } = this;
    const clamp = (sum: number) => Math.min(Math.max(sum, 0), 1);
    if (request.fusion === 'weighted') {
      const cosine = { keyword: 0, semantic: 1, hybrid: request.vector_weight ?? DEFAULT_VECTOR_WEIGHT }[model];
      return {
        head: order(files, blend(files, cosine), clamp),
        taste: { ...PLAIN_TASTE, keywords: 1 - cosine, keywordScale: keywordScale(files), cosine },
      };
    }
    if (model === 'semantic') {
      return { head: order(files, weigh(files, question, model), clamp), taste: PLAIN_TASTE };
    }

    const taste = tasteFor(question.wording.style);
    const columns = weigh(files, question, model, model === 'hybrid' ? request.vector_weight : undefined);
    const head = order(files, columns, squash);
    const leaders = head.map(({ evidence: { index, file } }) => ({
      repo: this.repos[this.corpus.indexes.indexOf(index)],
      file,
    }));
    const boosts = await Promise.all(this.engine.extensions.map((extension) => extension.boost?.(request, leaders)));
    const places = new Map(head.map(({ evidence }, place) => [evidence, place]));
    for (const boost of boosts.filter((each) => each !== undefined)) {
      columns.push({ ...boost, contributions: files.map((file) => boost.contributions[places.get(file)!]) });
    }
    return { head: boosts.some(Boolean) ? order(files, columns, squash) : head, taste };
  }
}

export async function find(engine: Engine, repos: readonly Repo[], request: SearchRequest): Promise<Found> {
  const { readings, scope, doubtful } = parseQuery(request.query, languagesNamed);
  const { match_source, filter_type } = request;
  const finder = new Finder(engine, repos, request, {
    zones: intersect(scope.zones, match_source === 'all' ? undefined : ZONE_GROUPS[match_source]),
    kinds: intersect(scope.kinds, filter_type === 'all' ? undefined : KIND_GROUPS[filter_type]),
  });

  let found: Found | undefined;
  for (const reading of readings) {
    const next = await finder.find(reading);
    if (found?.head.length && !(next.head[0]?.evidence.message.strength >= MESSAGE_STRENGTH)) return found;
    // An exact reading that found nothing is not dropped in silence.
    if (found && !found.head.length && next.head.length && found.patterns.length && !next.patterns.length) {
      next.corrections.unshift({
        from: request.query.trim(),
        to: next.question.wording.terms
          .filter(({ role }) => role === 'part')
          .map(({ shown }) => shown)
          .join(' '),
      });
    }
    found = next;
    if (found.head.length && !doubtful) break;
  }
  return found!;
}
