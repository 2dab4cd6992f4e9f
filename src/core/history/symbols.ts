/**
 * Which definitions a commit changed. Each is paired with its former self and their own lines are compared. A line diff
 * would blame a function for a brace or a comment mark that it shares with a new neighbour, or for having moved.
 */
import { localUid } from '../index/symbols';
import { groupBy } from '../model/lists';
import type { Change } from './log';
import type { Unit, Version } from './versions';

interface Named extends Pick<Unit, 'name' | 'ownText'> {
  uid: string;
  /** Its qualified name, after the names of the definitions around it. */
  place: string;
}

/** A shorter body is too common to show that a function was renamed. */
const LEAST_RENAMED_CHARACTERS = 40;

const signatureOf = ({ name, ownText }: Named) => ownText.split('\n').find((line) => line.includes(name));

/** Ways to know a definition again, from the surest. */
const LIKENESSES: ((named: Named) => string | undefined)[] = [
  ({ place, ownText }) => `${place}\n${ownText}`,
  (named) => `${named.place}\n${signatureOf(named)}`,
  ({ place }) => place,
  ({ name, ownText }) => `${name}\n${ownText}`,
  ({ name, ownText }) => (ownText.length < LEAST_RENAMED_CHARACTERS ? undefined : ownText.replaceAll(name, '')),
  ({ name }) => name,
];

function namedIn(version: Version | undefined): Named[] {
  const namesakes = new Map<string, number>();
  const visit = (units: readonly Unit[], outer: string): Named[] =>
    units.flatMap(({ name, owner, ownText, inner }) => {
      const qualified = owner ? `${owner}.${name}` : name;
      const earlier = namesakes.get(qualified) ?? 0;
      namesakes.set(qualified, earlier + 1);
      const place = `${outer}/${qualified}`;
      return [{ name, ownText, place, uid: localUid(qualified, earlier) }, ...visit(inner, place)];
    });
  return visit(version?.units ?? [], '');
}

function formerSelves(older: readonly Named[], newer: readonly Named[]): Map<Named, Named> {
  const formers = new Map<Named, Named>();
  let free = older;
  for (const keyOf of LIKENESSES) {
    const groups = groupBy(free, keyOf);
    for (const named of newer.filter((each) => !formers.has(each))) {
      const key = keyOf(named);
      const former = key === undefined ? undefined : groups.get(key)?.shift();
      if (former) formers.set(named, former);
    }
    const taken = new Set(formers.values());
    free = free.filter((named) => !taken.has(named));
    if (free.length === 0) break;
  }
  return formers;
}

export function compareVersions(before: Version | undefined, after: Version): Pick<Change, 'symbols' | 'moves'> {
  const older = namedIn(before);
  const newer = namedIn(after);
  const formers = formerSelves(older, newer);
  const successors = new Map(Array.from(formers, ([named, former]) => [former, named.uid]));
  const uids = new Set(newer.map(({ uid }) => uid));
  const moves = older.flatMap((former): [string, string][] => {
    const now = successors.get(former) ?? (uids.has(former.uid) ? '' : former.uid);
    return now === former.uid ? [] : [[former.uid, now]];
  });
  const changed = newer.filter((named) => formers.get(named)?.ownText !== named.ownText);
  return { symbols: changed.map(({ uid }) => uid), moves };
}
