/** Finds files and definitions in an index, and describes them as the tools do. */
import { DowseError } from '../model/errors';
import { symbolRef } from '../model/refs';
import type { SymbolInfo } from '../model/results';
import { firstWhere } from '../model/sorted';
import { rowsOf, stringAt } from '../model/table';
import type { IndexedFile, RepoIndex } from './repo-index';
import type { IndexedDefinition } from './structure';

export function findFile({ files }: RepoIndex, path: string): IndexedFile | undefined {
  const file = files[firstWhere(0, files.length, (id) => files[id].path >= path)];
  return file?.path === path ? file : undefined;
}

export function requireFile(index: RepoIndex, path: string): IndexedFile {
  const file = findFile(index, path) ?? findFile(index, path.replaceAll('\\', '/').replace(/^\.?\//, ''));
  if (file) return file;
  const skip = index.skipped.find((skipped) => skipped.path === path);
  const cause = skip ? `was not indexed (${skip.reason})` : "is not in the index. Paths start at the repository's top";
  throw new DowseError('unknown_path', `${path} ${cause}. Search ${index.name} for its name with path:.`);
}

/** In source order. Empty until the file is parsed. */
export function definitionsOf({ shard, slot }: IndexedFile): IndexedDefinition[] {
  return shard.structure ? rowsOf(shard.structure.definitions, slot) : [];
}

/** The part of a uid after the path. `namesakes` counts the earlier definitions of the same name. */
export function localUid(qualified: string, namesakes: number): string {
  return namesakes ? `${qualified}~${namesakes + 1}` : qualified;
}

/** `definition` is a position among the file's definitions. */
export function symbolAt(file: IndexedFile, definition: number): SymbolInfo {
  const { starts, columns, strings } = file.shard.structure!.definitions;
  const row = starts[file.slot] + definition;
  const name = stringAt(strings, columns.name[row]);
  const owner = stringAt(strings, columns.owner[row]);
  const qualified = owner ? `${owner}.${name}` : name;

  // Overloads are told apart by their order, which edits elsewhere in the file leave alone.
  let namesakes = 0;
  for (let earlier = starts[file.slot]; earlier < row; earlier++) {
    if (columns.name[earlier] === columns.name[row] && columns.owner[earlier] === columns.owner[row]) namesakes++;
  }
  const uid = `${file.path}::${localUid(qualified, namesakes)}`;
  return {
    uid,
    name,
    qualified_name: qualified,
    kind: stringAt(strings, columns.kind[row]) as SymbolInfo['kind'],
    path: file.path,
    line: columns.line[row],
    end_line: columns.endLine[row],
    module: file.module,
    ref: symbolRef(uid),
  };
}

export function findUid(index: RepoIndex, uid: string): { file: IndexedFile; definition: number } | undefined {
  // Paths and names can both hold `::`.
  for (let cut = uid.indexOf('::'); cut >= 0; cut = uid.indexOf('::', cut + 1)) {
    const file = findFile(index, uid.slice(0, cut));
    if (!file) continue;
    const definition = definitionsOf(file).findIndex(
      ({ name }, position) => uid.includes(name, cut) && symbolAt(file, position).uid === uid,
    );
    if (definition >= 0) return { file, definition };
  }
  return undefined;
}

export function partlyParsed({ files }: RepoIndex): string[] {
  return files.filter(({ shard, slot }) => shard.structure?.partial[slot]).map((file) => file.path);
}
