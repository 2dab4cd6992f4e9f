/** The content that a family has stored already: in any of its repositories, or left by a job that was cut off. */
import type { Catalogue, Content } from '../../core/index/catalogue';
import type { Core } from '../context';
import { pageKeysOf } from '../library/pages';
import { parseKey } from '../library/parts';

export interface Place {
  shard: string;
  slot: number;
  size: number;
}

/** Each update adds a small shard and leaves dead text behind. Past these bounds, the worst shards are made again. */
const SMALL_SHARD_BYTES = 128_000;
const MOST_SMALL_SHARDS = 48;
const MOST_DEAD_BYTES = 16_000_000;

const contentKey = ({ blob, language }: Content) => `${blob} ${language}`;
const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);

async function wholeShards({ ports, library }: Core, family: string): Promise<Map<string, Catalogue>> {
  const keys = new Set(await ports.store.keys(`${family}/`));
  const ids = [...keys].map(parseKey).flatMap(({ owner, name }) => (name === 'catalogue' ? [owner] : []));
  const catalogues = await library.records.all(family, ids, 'catalogue');
  const shards = ids.map((id, position) => ({ id, catalogue: catalogues[position] }));
  const whole = shards.filter((shard) => pageKeysOf(family, shard).every((key) => keys.has(key)));
  return new Map(whole.map(({ id, catalogue }) => [id, catalogue]));
}

function wasteful(shards: ReadonlyMap<string, Catalogue>, places: readonly (Place | undefined)[]): Set<string> {
  const live = new Map<string, number>();
  for (const place of places) if (place) live.set(place.shard, (live.get(place.shard) ?? 0) + place.size);
  const uses = [...live].map(([id, bytes]) => ({ id, bytes, dead: sum(shards.get(id)!.sizes) - bytes }));
  const small = uses.filter(({ bytes }) => bytes < SMALL_SHARD_BYTES);
  const sparse = uses.filter(({ bytes, dead }) => dead > bytes);
  const remade = [
    ...(small.length > MOST_SMALL_SHARDS ? small : []),
    ...(sum(sparse.map(({ dead }) => dead)) > MOST_DEAD_BYTES ? sparse : []),
  ];
  return new Set(remade.map(({ id }) => id));
}

/** For each wanted file, a slot of its own that holds its content, if there is one. */
export async function findInStock(core: Core, family: string, wanted: readonly Content[]) {
  const shards = await wholeShards(core, family);
  const free = new Map<string, Place[]>();
  for (const [shard, { blobs, languages, sizes }] of shards) {
    blobs.forEach((blob, slot) => {
      const key = contentKey({ blob, language: languages[slot] });
      if (!free.has(key)) free.set(key, []);
      free.get(key)!.push({ shard, slot, size: sizes[slot] });
    });
  }
  // Files with equal content keep their slots from one update to the next.
  for (const places of free.values()) places.reverse();
  const places = wanted.map((content) => free.get(contentKey(content))?.pop());
  const remade = wasteful(shards, places);
  return places.map((place) => (place && remade.has(place.shard) ? undefined : place));
}
