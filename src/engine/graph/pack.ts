/** Chooses what a context pack is about, and reads the text that it may hold. */
import { isCallable, isType } from '../../core/extract/kinds';
import { pack, type Offer } from '../../core/graph/pack';
import { bestNodes, type Relevance } from '../../core/graph/relevance';
import { signatureOf } from '../../core/graph/signature';
import { wishesFor, type PackStage, type Wish } from '../../core/graph/wishes';
import { findFile } from '../../core/index/symbols';
import { DowseError } from '../../core/model/errors';
import type { PackAnswer } from '../../core/model/graph-results';
import type { Engine } from '../engine';
import { matchDefinitions } from './match';
import type { GraphView, LineReader } from './view';

export interface PackRequest {
  keywords: string[];
  focus: string[];
  stage: PackStage;
  budget: number;
}

/** Few items are smaller, so a budget has room for no more than one for each of these. */
const TOKENS_PER_ITEM = 20;
const MAX_SUBJECTS = 300;
const MAX_TITLE_LENGTH = 120;
/** A weaker match than this share of the best one is left out, whatever the budget. */
const LEAST_SHARE = 0.25;

/** A file's functions and types, or the file itself where it has none.  */
function definitionsIn({ graph }: GraphView, file: number): number[] {
  const nodes: number[] = [];
  for (let node = file + 1; node < graph.starts[graph.fileOf[file] + 1]; node++) {
    const kind = graph.kinds[node];
    if ((isCallable(kind) || isType(kind)) && !graph.isNested(node)) nodes.push(node);
  }
  return nodes.length > 0 ? nodes : [file];
}

/** An item of `focus` is a file, a folder or a symbol. */
function inFocus(view: GraphView, item: string): number[] {
  const { graph, repo } = view;
  const path = item.replaceAll('\\', '/').replace(/^\.?\/|\/$/g, '');
  const files = repo.index.files.filter((file) => file.path.startsWith(`${path}/`));
  if (files.length > 0) return files.flatMap((file) => definitionsIn(view, graph.starts[file.id]));
  const isPath = findFile(repo.index, path) || (/\/.*\.\w+$/.test(path) && !path.includes(':'));
  const found = isPath ? view.nodeOfFile(path) : view.find(item);
  if (typeof found === 'number') {
    const methods = [...graph.membersOf(found)].filter((member) => isCallable(graph.kinds[member]));
    return graph.isFile(found) ? definitionsIn(view, found) : [found, ...methods];
  }
  const uids = found.candidates.slice(0, 3).map(({ uid }) => uid);
  throw new DowseError(
    'bad_argument',
    `\`focus\`: "${item}" names several symbols. Give a uid, such as ${uids.join(' or ')}.`,
  );
}

async function subjectsOf(engine: Engine, view: GraphView, { keywords, focus }: PackRequest): Promise<number[]> {
  const { graph, weights } = view;
  const focused = focus.map((item) => inFocus(view, item));
  if (keywords.length + focus.length === 0) return [...view.entries.keys()].filter((node) => !graph.isFile(node));

  const matches = keywords.length > 0 ? await matchDefinitions(engine, view, keywords.join(' ')) : undefined;
  const relevance = matches?.relevance ?? new Map<number, number>();
  const least = LEAST_SHARE * Math.max(0, ...relevance.values());
  const scores: Relevance = new Map([...relevance].filter(([, score]) => score >= least));
  for (const nodes of focused) {
    const standingOf = (node: number) => Math.log(2 + weights.work[node]) * Math.log(3 + weights.users[node]);
    const worthOf = (node: number) => (relevance.get(node) ?? 0) + standingOf(node) / 100;
    const best = bestNodes(new Map(nodes.map((node) => [node, worthOf(node)])), MAX_SUBJECTS);
    // The items of `focus` take turns, ahead of what only the keywords match.
    for (const [place, node] of best.entries()) scores.set(node, Math.max(scores.get(node) ?? 0, 2 / (1 + place / 8)));
  }
  if (scores.size === 0) return matches!.files.map((file) => graph.starts[file.id]);
  return bestNodes(scores, MAX_SUBJECTS);
}

function offerOf(view: GraphView, { kind, node, startLine, endLine, reason }: Wish, read: LineReader): Offer {
  const { path, language } = view.fileOf(node);
  const text = read(node, startLine, endLine);
  const summary =
    kind === 'body'
      ? ''
      : [reason, kind === 'signature' && view.graph.text(node, 'summary')].filter(Boolean).join('. ');
  const lines = (kind === 'signature' ? signatureOf(text) : text).split('\n');
  return { kind, title: view.graph.qualifiedName(node), summary, path, language, startLine, lines };
}

export async function contextPack(engine: Engine, view: GraphView, request: PackRequest): Promise<PackAnswer> {
  const { stage, budget, keywords, focus } = request;
  const most = Math.ceil(budget / TOKENS_PER_ITEM);
  const subjects = (await subjectsOf(engine, view, request)).slice(0, Math.min(most, MAX_SUBJECTS));
  const wishes = wishesFor(view.graph, subjects, stage).slice(0, most);
  const read = await view.reader(wishes.map((wish) => wish.node));
  const about = [...keywords, ...focus].join(', ').slice(0, MAX_TITLE_LENGTH) || 'entry points';
  const offers = wishes.map((wish) => offerOf(view, wish, read));
  return pack(`${view.repo.index.name}: ${about} (${stage})`, offers, budget);
}
