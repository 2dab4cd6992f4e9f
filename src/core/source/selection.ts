import picomatch from 'picomatch/posix';
import { DowseError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Origin, Skip, SkipReason } from '../model/source';
import { byPath } from '../text/paths';

/** Only endings that never name text. Any other file is judged by its bytes. */
const BINARY_NAME =
  /\.(png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|rar|jar|whl|woff2?|ttf|otf|eot|mp[34]|mov|avi|webm|ogg|wav|flac|wasm|exe|dll|so|dylib|class|pyc|onnx|sqlite3?|docx|xlsx|pptx)$/i;

/** Enough of a file to tell that it is not text, as git does. */
const SNIFFED_BYTES = 8000;

/** The entries of a git tree that are not followed, by their mode. */
export const SKIPPED_MODES: Record<string, SkipReason | undefined> = { '120000': 'symlink', '160000': 'submodule' };

/** As in `.gitignore`: a pattern with no inner slash matches at any depth, and a folder stands for all that it holds. */
function matcher(globs: string[], root: string | undefined): (path: string) => boolean {
  const patterns = globs.flatMap((glob) => {
    const isAnchored = glob.slice(0, -1).includes('/');
    const bare = glob.replace(/^\.?\/|\/$/g, '');
    const pattern = isAnchored ? bare : `**/${bare}`;
    return [pattern, `${pattern}/**`].filter(Boolean);
  });
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return (path) => matches(path) || (root !== undefined && matches(path.slice(root.length + 1)));
}

/** Sorts the files of any source into those to read, those to list as skipped, and those out of scope. */
export class Selection {
  readonly skipped: Skip[] = [];
  private readonly isIncluded: (path: string) => boolean;
  private readonly isExcluded: (path: string) => boolean;
  private readonly prefix: string;
  private hasRoot: boolean;
  private count = 0;
  private textBytes = 0;
  /** The folders just below the root, which a refusal offers. */
  private readonly folders = new Set<string>();

  constructor(private readonly origin: Origin) {
    this.isIncluded = origin.include ? matcher(origin.include, origin.root) : () => true;
    this.isExcluded = matcher(origin.exclude ?? [], origin.root);
    this.prefix = origin.root ? `${origin.root}/` : '';
    this.hasRoot = !origin.root;
  }

  /** Whether a folder can hold anything in scope. */
  enters(folder: string): boolean {
    const inside = `${folder}/`;
    if (this.prefix.startsWith(inside)) return true;
    if (!inside.startsWith(this.prefix) || this.isExcluded(folder)) return false;
    this.noteFolder(inside);
    return true;
  }

  /** Whether a path is in scope, which counts nothing. */
  covers(path: string): boolean {
    return path.startsWith(this.prefix) && this.isIncluded(path) && !this.isExcluded(path);
  }

  /** Whether to read a file. Call it once a path. */
  takes(path: string, known: { size?: number; reason?: SkipReason } = {}): boolean {
    if (!path.startsWith(this.prefix)) return false;
    this.hasRoot = true;
    if (!this.covers(path)) return false;
    this.noteFolder(path);
    const reason = known.reason ?? reasonToSkip(path, known.size ?? 0);
    if (reason) {
      this.skipped.push({ path, reason });
      return false;
    }
    this.count += 1;
    return !this.isFull;
  }

  /** Past a limit, so `finish` will refuse. A source that is slow to list should stop. */
  get isFull(): boolean {
    return this.count > LIMITS.files || this.textBytes > LIMITS.textBytes;
  }

  /** Counts a file as text before it is read. */
  expect(size: number): void {
    this.textBytes += size;
  }

  /** Counts a file that has been read, if it is text, and refuses once there is too much. */
  weigh(content: Uint8Array): void {
    if (!content.subarray(0, SNIFFED_BYTES).includes(0)) this.expect(content.length);
    this.assertFits();
  }

  assertFits(): void {
    if (this.isFull) throw this.tooLarge();
  }

  /** The skipped files, once every path has been offered. */
  finish(): Skip[] {
    this.assertFits();
    if (!this.hasRoot) throw unknownRoot(this.origin);
    return this.skipped.sort(byPath);
  }

  private noteFolder(path: string): void {
    const slash = path.indexOf('/', this.prefix.length);
    if (slash > 0) this.folders.add(path.slice(0, slash));
  }

  private tooLarge(): DowseError {
    const { name, root } = this.origin;
    const hasTooMany = this.count > LIMITS.files;
    const limit = hasTooMany ? `${LIMITS.files.toLocaleString('en')} files` : `${LIMITS.textBytes / 1e6} MB of text`;
    const cause = `${root ? `${root} in ${name}` : name} has more than ${limit}, which is the limit.`;
    return new DowseError('too_large', `${cause} Choose a sub-folder of it.`, { folders: [...this.folders].sort() });
  }
}

export function reasonToSkip(path: string, size: number): SkipReason | undefined {
  if (BINARY_NAME.test(path)) return 'binary';
  return size > LIMITS.fileBytes ? 'too-large' : undefined;
}

function unknownRoot({ name, root, ref }: Origin): DowseError {
  const where = ref ? `${name} at ${ref}` : name;
  return new DowseError('unknown_root', `${where} has no folder “${root}”. Give its path from the repository's top.`);
}
