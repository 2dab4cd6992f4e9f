/** Puts all that a search found in one order, and works out only the part of it that a page shows. */
import { choosePassages, groupLines, type Chosen } from '../../core/rank/choose';
import type { Ranked } from '../../core/rank/rank';
import { GROUPS } from '../../core/rank/signals';
import { spansOf } from '../../core/retrieve/hits';
import { bestOf, largestOf } from '../../core/model/sorted';
import type { Found } from './find';

/** A result: one passage, or when grouped, all of a file's. */
export interface Entry extends Ranked {
  passages: Chosen[];
}

/** Scores within the tail fall from just below the last score before it. */
const TAIL_STEP = 0.98;

export class Listing {
  constructor(
    private readonly found: Found,
    private readonly isGrouped: boolean,
    private readonly leastScore: number,
  ) {}

  private passagesOf({ evidence }: Ranked): Chosen[] {
    const { corpus, lines, taste, question } = this.found;
    const number = corpus.starts[corpus.indexes.indexOf(evidence.index)] + evidence.file.id;
    return choosePassages(evidence, taste, question.scope.kinds !== undefined, lines.get(number));
  }

  /** Every file has its turn before any has a second, so that a first page is not one file over and over. */
  private headEntries(): (Ranked & Partial<Entry>)[] {
    const { head } = this.found;
    if (this.isGrouped || head.length === 0) return head;
    const scale = head.at(-1)!.score / (head[0].score || 1);
    const firsts: Entry[] = [];
    const further: Entry[] = [];
    for (const ranked of head) {
      const { evidence, score, reasons } = ranked;
      const [first, ...others] = this.passagesOf(ranked);
      firsts.push({ evidence, score, reasons, passages: [first] });
      for (const passage of others) {
        further.push({ evidence, score: scale * score * Math.min(passage.share, 1), reasons, passages: [passage] });
      }
    }
    return [...firsts, ...further.sort((left, right) => right.score - left.score)];
  }

  /** How many results a file of the tail gives. */
  private countOf(number: number): number {
    const { corpus, lines, question } = this.found;
    const matched = this.isGrouped ? undefined : lines.get(number);
    return matched ? groupLines(spansOf(corpus.at(number).file, question.scope), matched).size : 1;
  }

  page(offset: number, limit: number): { entries: Entry[]; total: number } {
    const head = this.headEntries();
    const kept = head.filter(({ score }) => score >= this.leastScore);
    const entries = kept
      .slice(offset, offset + limit)
      .map((entry) => ({ ...entry, passages: entry.passages ?? this.passagesOf(entry) }));
    const { tail, examine, lines } = this.found;
    const top = largestOf(tail);
    const scale = (TAIL_STEP * (head.at(-1)?.score ?? 0)) / top;
    const scoreOf = (number: number) => scale * tail[number];

    const listed = tail.slice();
    const isOneEach = this.isGrouped || lines.size === 0;
    let total = kept.length;
    for (let number = 0; number < listed.length; number++) {
      if (listed[number] > 0 && scale * listed[number] >= this.leastScore)
        total += isOneEach ? 1 : this.countOf(number);
      else listed[number] = 0;
    }

    let position = kept.length;
    for (const number of offset + limit > position ? bestOf(listed, offset + limit - position) : []) {
      const first = position;
      position += this.countOf(number);
      if (position <= offset) continue;
      const score = scoreOf(number);
      const reasons = () => [{ signal: 'fused', label: GROUPS.fused, contribution: Number(score.toFixed(3)) }];
      const ranked = { evidence: examine(number), score, reasons };
      const passages = this.passagesOf(ranked);
      const groups = this.isGrouped
        ? [passages]
        : passages.slice(0, lines.has(number) ? undefined : 1).map((one) => [one]);
      for (const group of groups.slice(Math.max(offset - first, 0), offset + limit - first))
        entries.push({ ...ranked, passages: group });
      if (position >= offset + limit) break;
    }
    return { entries, total };
  }
}
