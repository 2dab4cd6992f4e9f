import { Buffer } from 'buffer';
import type { PromiseFsClient } from 'isomorphic-git';

// isomorphic-git expects this global, which browsers lack.
globalThis.Buffer ??= Buffer;

export const GITDIR = '/git';

function missing(path: string): Error {
  return Object.assign(new Error(`${path} does not exist`), { code: 'ENOENT' });
}

/** As much of a file system as isomorphic-git needs for a bare repository. It keeps a pack without copying it. */
export function memoryFs(files = new Map<string, Uint8Array | string>()): PromiseFsClient {
  function namesIn(folder: string): string[] {
    const inside = [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
    return [...new Set(inside.map((path) => path.slice(folder.length + 1).split('/')[0]))];
  }

  async function readFile(path: string, options?: string | { encoding?: string }) {
    const content = files.get(path);
    if (content === undefined) throw missing(path);
    const wantsText = typeof options === 'string' || options?.encoding;
    return wantsText ? Buffer.from(content).toString() : content;
  }

  async function stat(path: string) {
    const isFile = files.has(path);
    if (!isFile && namesIn(path).length === 0) throw missing(path);
    return { isFile: () => isFile, isDirectory: () => !isFile, isSymbolicLink: () => false };
  }

  const nothing = async () => {};
  return {
    promises: {
      readFile,
      writeFile: async (path: string, content: Uint8Array | string) => void files.set(path, content),
      unlink: async (path: string) => void files.delete(path),
      readdir: async (path: string) => namesIn(path),
      stat,
      lstat: stat,
      mkdir: nothing,
      rmdir: nothing,
      readlink: nothing,
      symlink: nothing,
    },
  };
}
