/** Turns what a browser hands over, from a file input or a drop, into what the tools take. */
import type { Picked } from '../../engine/ports/source';

type PickedFile = { path: string; file: File };

/** `files` come from an input with `webkitdirectory`. */
export function folderFrom(files: File[]): Picked {
  if (files.length === 0) throw new Error('That folder holds no files. Choose another.');
  const [name] = files[0].webkitRelativePath.split('/');
  const placed = files.map((file) => ({ path: file.webkitRelativePath.slice(name.length + 1), file }));
  return { kind: 'files', name, files: placed };
}

/** Call it while the event is dispatched: the items are gone after the first `await`. */
export async function droppedIn({ items }: DataTransfer): Promise<Picked> {
  const [item, ...others] = [...items].filter(({ kind }) => kind === 'file');
  if (!item || others.length > 0) throw new Error('Drop one folder, or one ZIP or tar.gz.');
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) return { kind: 'archive', file: item.getAsFile()! };
  const handle = await item.getAsFileSystemHandle?.();
  if (handle) return { kind: 'directory', handle: handle as FileSystemDirectoryHandle };
  return { kind: 'files', name: entry.name, files: await filesIn(entry as FileSystemDirectoryEntry, '') };
}

async function filesIn(folder: FileSystemDirectoryEntry, prefix: string): Promise<PickedFile[]> {
  const reader = folder.createReader();
  const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  const found: Promise<PickedFile | PickedFile[]>[] = [];
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const entry of batch) {
      const path = prefix + entry.name;
      if (entry.isDirectory) found.push(filesIn(entry as FileSystemDirectoryEntry, `${path}/`));
      else found.push(fileOf(entry as FileSystemFileEntry, path));
    }
  }
  return (await Promise.all(found)).flat();
}

/** A dangling symlink is listed, but has no file. Git's index reports it. */
function fileOf(entry: FileSystemFileEntry, path: string): Promise<PickedFile | []> {
  return new Promise((resolve) => {
    entry.file(
      (file) => resolve({ path, file }),
      () => resolve([]),
    );
  });
}
