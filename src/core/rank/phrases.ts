/** Words of the query that also stand together in a file. */
import { ZONES } from '../index/structure';
import type { Hits } from '../retrieve/hits';
import { saturate } from '../retrieve/keywords';
import type { Question } from './question';

export interface Message {
  /** From 0 to 1: how surely the query is the output of a string in the file. */
  strength: number;
  /** A token within that string. */
  position: number;
}

/** One word may stand between two neighbours. */
const NEAR = 2;
/** The most tokens that a placeholder or a concatenation puts between two pieces of a message. */
const MESSAGE_GAP = 8;
/** This many pairs of words in order are no accident. */
const SURE_PAIRS = 4;

export class PhraseMatcher {
  /** For each term, each of its neighbours and the number of their pair. */
  private readonly partners: { partner: number; pair: number }[][];
  private readonly pairShares: number[] = [];
  /** Each two successive words of the query, as one number. */
  private readonly successions = new Set<number>();
  private readonly lastSeen: Int32Array;

  constructor(private readonly question: Question) {
    const { wording, shares, positions } = question;
    const known = (pairs: [string, string][]) =>
      pairs.flatMap(([first, second]) =>
        positions.has(first) && positions.has(second) ? [[positions.get(first)!, positions.get(second)!]] : [],
      );
    this.partners = Array.from(shares, () => []);
    this.lastSeen = new Int32Array(shares.length);
    for (const [first, second] of known(wording.pairs)) {
      if (this.partners[first].some(({ partner }) => partner === second)) continue;
      const pair = this.pairShares.push((shares[first] + shares[second]) / 2) - 1;
      this.partners[first].push({ partner: second, pair });
      this.partners[second].push({ partner: first, pair });
    }
    for (const [first, second] of known(wording.successions)) this.successions.add(first * shares.length + second);
  }

  /** How much of the query the file has as neighbouring words. */
  nearness({ positions, terms }: Hits, relativeLength: number): number {
    if (this.pairShares.length === 0) return 0;
    const counts = this.pairShares.map(() => 0);
    const { lastSeen, partners } = this;
    lastSeen.fill(-NEAR - 1);
    for (let hit = 0; hit < terms.length; hit++) {
      for (const { partner, pair } of partners[terms[hit]]) {
        if (positions[hit] - lastSeen[partner] <= NEAR) counts[pair]++;
      }
      lastSeen[terms[hit]] = positions[hit];
    }
    return this.pairShares.reduce((sum, share, pair) => sum + share * saturate(counts[pair], relativeLength), 0);
  }

  /** The string that has the most successive words of the query. Run-time values in the query break no match. */
  message({ positions, terms, zones }: Hits): Message {
    const best = { strength: 0, position: 0 };
    const termCount = this.lastSeen.length;
    const found = new Set<number>();
    let lastFound = -Infinity;
    for (let hit = 1; hit < terms.length && this.successions.size > 1; hit++) {
      if (zones[hit] !== ZONES.strings) continue;
      const position = positions[hit];
      for (let earlier = hit - 1; earlier >= 0 && positions[earlier] >= position - 1; earlier--) {
        const succession = terms[earlier] * termCount + terms[hit];
        if (positions[earlier] === position || zones[earlier] !== ZONES.strings || !this.successions.has(succession))
          continue;
        if (position - lastFound > MESSAGE_GAP) found.clear();
        lastFound = position;
        const strength = this.strengthOf(found.add(succession).size);
        if (strength > best.strength) Object.assign(best, { strength, position });
      }
    }
    return best;
  }

  private strengthOf(pairs: number): number {
    const sureness = Math.min((pairs - 1) / (SURE_PAIRS - 1), 1);
    const share = pairs / (this.question.wording.style === 'report' ? pairs + SURE_PAIRS : this.successions.size);
    return sureness * Math.sqrt(share);
  }
}
