/** Reads an exported index, which is untrusted, as one more source of files. */
import type * as z from 'zod';
import { DowseError } from '../../core/model/errors';
import { LIMITS } from '../../core/model/limits';
import type { Entry, Listing, Origin } from '../../core/model/source';
import { scopeOf } from '../../core/source/options';
import { originOf } from '../../core/source/url';
import type { Source } from '../ports/source';
import { EXPORT_FORMAT, FILE, HEADER, LONGEST_FILE_LINE, LONGEST_HEADER, OPENING, type Header } from './format';

function spoiled(cause: string): DowseError {
  return new DowseError('bad_export', `That export is damaged: ${cause}. Export the index again.`);
}

async function* linesIn(file: Blob): AsyncGenerator<string> {
  const text = file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(new TextDecoderStream());
  const reader = text.getReader();
  const read = () => reader.read().catch(() => Promise.reject(spoiled('it is cut short, or its checksum is wrong')));
  let longest = LONGEST_HEADER;
  let unfinished = '';
  try {
    for (let chunk = await read(); !chunk.done; chunk = await read()) {
      const [first, ...others] = chunk.value.split('\n');
      const lines = [unfinished + first, ...others];
      unfinished = lines.pop()!;
      if (lines.length > 0) longest = LONGEST_FILE_LINE;
      if (unfinished.length > longest) throw spoiled('a line of it is too long');
      yield* lines;
    }
    if (unfinished) yield unfinished;
  } finally {
    reader.cancel().catch(() => {});
  }
}

function parsed<Schema extends z.ZodType>(schema: Schema, line: string | undefined): z.output<Schema> | undefined {
  try {
    return schema.parse(JSON.parse(line ?? ''));
  } catch {
    return undefined;
  }
}

async function headerOf(file: Blob, lines: AsyncGenerator<string>): Promise<Header> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  const line = first === 0x1f && second === 0x8b ? (await lines.next()).value : undefined;
  const opening = parsed(OPENING, line);
  if (!opening) throw new DowseError('bad_export', 'That is not an index that Dowse exported. Choose a .dowse file.');
  if (opening.format > EXPORT_FORMAT) {
    throw new DowseError('newer_format', 'A newer version of Dowse exported that index. Reload to update the app.');
  }
  const header = parsed(HEADER, line);
  if (!header) throw spoiled('its header is malformed');
  return header;
}

/** An address is read as a pasted one is, which leaves any credential behind. */
function trusted({ kind, name, location, ...scope }: Header['origin']): Origin {
  if (kind === 'folder' || kind === 'archive') return { kind, name, location, ...scopeOf(scope) };
  try {
    return originOf(location, scope);
  } catch {
    throw spoiled('it names no repository');
  }
}

/** Reads the whole file, so that a bad one is refused before anything is stored. */
export async function listExport(file: Blob): Promise<Listing> {
  const lines = linesIn(file);
  const header = await headerOf(file, lines);
  const origin = trusted(header.origin);
  const entries: Entry[] = [];
  let characters = 0;
  for await (const line of lines) {
    const found = parsed(FILE, line);
    const isPlaced = found && found.path > (entries.at(-1)?.path ?? '') && found.path.startsWith(origin.root ?? '');
    if (!isPlaced) throw spoiled(`line ${entries.length + 2} is malformed`);
    entries.push({ path: found.path, blob: found.blob });
    characters += found.text.length;
    if (entries.length > LIMITS.files || characters > LIMITS.textBytes) {
      throw new DowseError('too_large', 'That export holds more than a repository may. Export one sub-folder of it.');
    }
  }
  if (entries.length !== header.files) throw spoiled(`it holds ${entries.length} of its ${header.files} files`);
  const { commit, committedAt, skipped } = header;
  return { origin, route: 'local', commit, committedAt, entries, skipped };
}

/** For a file that `listExport` has passed. Entries must be asked for in order of path. */
export function exportSource(file: Blob, listing: Listing): Source {
  const lines = linesIn(file);
  async function textAt(path: string): Promise<Uint8Array> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const found = JSON.parse(line.value);
      if (found.path === path) return new TextEncoder().encode(found.text);
    }
    throw spoiled('it changed while it was read');
  }
  return {
    async list() {
      await lines.next();
      return listing;
    },
    async read(entries) {
      const contents = [];
      for (const { path } of entries) contents.push(await textAt(path));
      return contents;
    },
    close: () => void lines.return(undefined),
  };
}
