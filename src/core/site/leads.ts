/**
 * For each term, the files that it most likely leads to. A few small parts of this choose the pages of text that are
 * worth fetching for a query, before any index has arrived.
 */
import { namesOfPath } from '../text/paths';
import type { IndexedFile, RepoIndex } from '../index/repo-index';
import { TRAITS } from '../index/traits';
import { firstWhere } from '../model/sorted';
import { packStrings, packTable, rowsOf, unpackStrings, type StringList, type Table } from '../model/table';
import type { QueryTerm } from '../query/wording';
import { rarityOf, saturate, visitFiles } from '../retrieve/keywords';
import { termsIn } from '../text/terms';

export interface Lead {
  file: number;
  strength: number;
}

export interface Leads {
  /** In ascending order. */
  terms: StringList;
  /** The number of files that hold each term. */
  frequencies: Uint32Array;
  leads: Table<Lead>;
}

const MOST_LEADS = 400;
const MOST_PARTS = 512;
const LEAST_LEADS_IN_PART = 2000;

/** What a term is worth in each place. In a file's text it is worth up to 2.5. */
const PATH_WORTH = { name: 2.5, folders: 0.6 };
const SYMBOL_WORTH = 1.5;
const NOT_PRODUCT = TRAITS.test | TRAITS.example | TRAITS.vendored | TRAITS.generated | TRAITS.data;
/** Strengths are whole numbers that fit a byte. */
const SCALE = { product: 16, other: 8 };

function weighTerms(index: RepoIndex): Map<string, Map<number, number>> {
  const worths = new Map<string, Map<number, number>>();
  function add(term: string, file: number, worth: number): void {
    const files = worths.get(term) ?? worths.set(term, new Map()).get(term)!;
    files.set(file, (files.get(file) ?? 0) + worth);
  }

  const averageLength = Math.max(index.tokenCount / index.files.length, 1);
  for (const shard of index.shards) {
    const { terms, counts, lengths, slots } = shard.postings;
    unpackStrings(terms).forEach((term, position) =>
      visitFiles(shard, position, (file, posting) => {
        const inNames = shard.structure!.namings.counts[posting] > 0 ? SYMBOL_WORTH : 0;
        add(term, file, inNames + saturate(counts[posting], lengths[slots[posting]] / averageLength));
      }),
    );
  }
  for (const file of index.files) {
    const names = namesOfPath(file.path, index.root);
    for (const field of ['name', 'folders'] as const) {
      for (const term of new Set(termsIn(names[field]))) add(term, file.id, PATH_WORTH[field]);
    }
  }
  return worths;
}

/** The parts in the order of their terms. A file's number is its position in `files`. */
export function leadsOf(index: RepoIndex, files: readonly IndexedFile[]): Leads[] {
  const numbers = new Map(files.map(({ id }, number) => [id, number]));
  const worths = weighTerms(index);

  function strongest(term: string): Lead[] {
    const leads = Array.from(worths.get(term)!, ([id, worth]) => {
      const scale = index.files[id].traits & NOT_PRODUCT ? SCALE.other : SCALE.product;
      return { file: numbers.get(id)!, strength: Math.ceil(scale * worth) };
    });
    if (leads.length > MOST_LEADS) leads.sort((left, right) => right.strength - left.strength).length = MOST_LEADS;
    return leads.sort((left, right) => left.file - right.file);
  }

  const terms = [...worths.keys()].sort();
  const sizeOf = (term: string) => Math.min(worths.get(term)!.size, MOST_LEADS) + term.length / 3;
  const partSize = Math.max(terms.reduce((sum, term) => sum + sizeOf(term), 0) / MOST_PARTS, LEAST_LEADS_IN_PART);
  const parts: string[][] = [];
  let size = Infinity;
  for (const term of terms) {
    if (size >= partSize) {
      parts.push([]);
      size = 0;
    }
    parts.at(-1)!.push(term);
    size += sizeOf(term);
  }
  return parts.map((part) => ({
    terms: packStrings(part),
    frequencies: Uint32Array.from(part, (term) => worths.get(term)!.size),
    leads: packTable(part.map(strongest)),
  }));
}

const SHORTEST_PREFIX = 3;

/** Adds a term's leads to the files' scores. An unknown word stands for the first term that starts with it. */
export function followLeads(part: Leads, { term, weight, role }: QueryTerm, scores: Float32Array): void {
  const terms = unpackStrings(part.terms);
  const position = firstWhere(0, terms.length, (at) => terms[at] >= term);
  const mayBeUnfinished = role === 'part' && term.length >= SHORTEST_PREFIX;
  if (!(mayBeUnfinished ? terms[position]?.startsWith(term) : terms[position] === term)) return;
  const value = weight * rarityOf(part.frequencies[position], scores.length);
  for (const { file, strength } of rowsOf(part.leads, position)) scores[file] += value * strength;
}
