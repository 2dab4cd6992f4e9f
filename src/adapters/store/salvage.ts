import * as z from 'zod';
import { FORMAT, type Manifest } from '../../core/index/manifest';

const LOST = 'lost';
const ORIGIN = z.looseObject({ kind: z.string(), name: z.string(), location: z.string() });

const MANIFEST = z.looseObject({
  repo: z.coerce.string(),
  format: z.number().catch(FORMAT),
  family: z.string().catch(LOST),
  origin: ORIGIN.catch({ kind: 'archive', name: 'A damaged index', location: LOST }),
  route: z.string().catch('local'),
  commit: z.string().nullable().catch(null),
  committedAt: z.number().nullable().catch(null),
  indexedAt: z.number().catch(0),
  files: z.number().catch(0),
  bytes: z.number().catch(0),
  stage: z.string().catch('searchable'),
  snapshot: z.string().catch(LOST),
  shards: z.array(z.string()).min(1).catch([LOST]),
});

/**
 * A stored manifest with every field in its type. One that is malformed leads to no records, so that it can still be
 * listed, reported as damaged, rebuilt or removed. The same lets a newer format be listed.
 */
export function salvage(stored: unknown): Manifest {
  return MANIFEST.parse(stored) as Manifest;
}
