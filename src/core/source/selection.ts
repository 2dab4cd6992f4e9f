import picomatch from 'picomatch/posix';
import { DowseError } from '../model/errors';
import { LIMITS } from '../model/limits';
import type { Origin, Skip, SkipReason } from '../model/source';

/** Only endings that never name text. Any other file is judged by its bytes. */
const BINARY_NAME =
  /\.(png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd|pdf|zip|gz|tgz|bz2|xz|zst|7z|rar|jar|whl|woff2?|ttf|otf|eot|mp[34]|mov|avi|webm|ogg|wav|flac|wasm|exe|dll|so|dylib|class|pyc|onnx|sqlite3?|docx|xlsx|pptx)$/i;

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
    return inside.startsWith(this.prefix) && !this.isExcluded(folder);
  }

  /** Whether to read a file. Call it once a path. */
  takes(path: string, known: { size?: number; reason?: SkipReason } = {}): boolean {
    if (!path.startsWith(this.prefix)) return false;
    this.hasRoot = true;
    if (!this.isIncluded(path) || this.isExcluded(path)) return false;
    const reason = known.reason ?? reasonToSkip(path, known.size ?? 0);
    if (reason) {
      this.skipped.push({ path, reason });
      return false;
    }
    this.count += 1;
    if (this.count > LIMITS.files) throw tooLarge(this.origin, `${LIMITS.files.toLocaleString('en')} files`);
    return true;
  }

  /** The skipped files, once every path has been offered. */
  finish(): Skip[] {
    if (!this.hasRoot) throw unknownRoot(this.origin);
    return this.skipped.sort(byPath);
  }
}

function reasonToSkip(path: string, size: number): SkipReason | undefined {
  if (BINARY_NAME.test(path)) return 'binary';
  return size > LIMITS.fileBytes ? 'too-large' : undefined;
}

export function byPath(first: { path: string }, second: { path: string }): number {
  return first.path < second.path ? -1 : Number(first.path > second.path);
}

export function tooMuchText(origin: Origin): DowseError {
  return tooLarge(origin, `${LIMITS.textBytes / 1e6} MB of text`);
}

function tooLarge({ name }: Origin, limit: string): DowseError {
  return new DowseError('too_large', `${name} has more than ${limit}, which is the limit. Choose a sub-folder of it.`);
}

function unknownRoot({ name, root, ref }: Origin): DowseError {
  const where = ref ? `${name} at ${ref}` : name;
  return new DowseError('unknown_root', `${where} has no folder “${root}”. Give its path from the repository's top.`);
}
