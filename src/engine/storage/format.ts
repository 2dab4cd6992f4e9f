/**
 * An exported index is gzipped JSON lines: a header, then one line for each file, in order of path. It holds text and
 * no stored record. A record from a stranger could not be checked for less than it costs to make it again, and stored
 * shards also hold text of other branches and of deleted files.
 */
import * as z from 'zod';
import { LIMITS } from '../../core/model/limits';

export const EXPORT_FORMAT = 1;
export const EXPORT_MARK = 'dowse-index';

/** Text in a one-byte encoding takes up to three times its size as UTF-8, and JSON's escapes up to six. */
export const LONGEST_FILE_LINE = 7 * LIMITS.fileBytes;
export const LONGEST_HEADER = 64_000_000;

const name = z.string().min(1).max(4096);
const objectId = z.string().regex(/^[\da-f]{40,64}$/);
const path = name.refine((value) => value.split('/').every((segment) => !['', '.', '..'].includes(segment)));
const globs = z.array(name).max(1000).optional();

/** Every later format begins so. */
export const OPENING = z.object({ type: z.literal(EXPORT_MARK), format: z.int().min(1) });

export const HEADER = OPENING.extend({
  origin: z.object({
    kind: z.enum(['git', 'folder', 'archive', 'example']),
    name,
    location: name,
    ref: name.optional(),
    root: path.optional(),
    include: globs,
    exclude: globs,
  }),
  commit: objectId.nullable(),
  committedAt: z.int().min(-8e15).max(8e15).nullable(),
  files: z.int().min(1),
  skipped: z.array(z.object({ path, reason: z.enum(['binary', 'too-large', 'symlink', 'submodule', 'unreadable']) })),
});

export const FILE = z.object({ path, blob: objectId, text: z.string().max(LIMITS.fileBytes) });

export type Header = z.infer<typeof HEADER>;
export type ExportedFile = z.infer<typeof FILE>;
