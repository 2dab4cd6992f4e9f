/** Rust's module paths follow its folders, from the root file of each crate. */
import type { LocateModule, Project } from '../../core/extract/spec';
import { baseNameOf, folderOf, foldersAbove, joinPath } from '../../core/text/paths';

const ROOT_FILES = ['lib.rs', 'main.rs'];
/** Cargo makes a crate of each file in these. */
const TARGET_FOLDERS = ['bin', 'tests', 'examples', 'benches'];

/** The source folder of each package, by the name that code gives it. */
function cratesOf(project: Project): Map<string, string> {
  const crates = new Map<string, string>();
  for (const [path, text] of project.manifests) {
    for (const [, name] of text.matchAll(/^\[(?:package|lib)\][^[]*?^name\s*=\s*["']([\w-]+)/gm)) {
      crates.set(name.replaceAll('-', '_'), joinPath(folderOf(path), 'src'));
    }
  }
  return crates;
}

export function importRule(project: Project): LocateModule {
  const crates = cratesOf(project);

  /** A module goes by the folder that holds its children, whether or not there is one. */
  function fileOf(module: string): string | undefined {
    const inside = ['mod.rs', ...ROOT_FILES].map((name) => joinPath(module, name));
    return [`${module}.rs`, ...inside].find((path) => project.has(path));
  }

  function isCrateFolder(folder: string): boolean {
    if (ROOT_FILES.some((name) => project.has(joinPath(folder, name)))) return true;
    return TARGET_FOLDERS.includes(baseNameOf(folder)) && fileOf(folder) === undefined;
  }

  function moduleOf(path: string): string {
    const isFolder = ['mod.rs', ...ROOT_FILES].includes(baseNameOf(path));
    const isTarget = TARGET_FOLDERS.includes(baseNameOf(folderOf(path))) && isCrateFolder(folderOf(path));
    return isFolder || isTarget ? folderOf(path) : path.slice(0, -'.rs'.length);
  }

  function startOf(step: string, importer: string): string | undefined {
    const own = moduleOf(importer);
    if (step === 'crate') return foldersAbove(importer).find(isCrateFolder);
    if (step === 'self') return own;
    if (step === 'super') return folderOf(own);
    return fileOf(joinPath(own, step)) ? joinPath(own, step) : crates.get(step);
  }

  return (source, importer) => {
    if (source === 'self') return [importer];
    const [first, ...steps] = source.split('::');
    const start = startOf(first, importer);
    if (start === undefined) return [];
    const file = fileOf(joinPath(start, ...steps.map((step) => (step === 'super' ? '..' : step))));
    return file ? [file] : [];
  };
}
