/** Finds a module as bundlers do: by relative path, by a tsconfig's `paths`, or as a package of the workspace. */
import { parse } from 'jsonc-parser';
import type { LocateModule, Project } from '../../core/extract/spec';
import { baseNameOf, folderOf, foldersAbove, joinPath } from '../../core/text/paths';

const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.d.ts', '.svelte', '.vue'];
const ENDINGS = ['', ...EXTENSIONS, ...EXTENSIONS.map((extension) => `/index${extension}`)];
const COMPILED = /(?:\.d)?\.[cm]?[jt]sx?$/;
const OUTPUT_FOLDER = /^(?:\.\/)?(?:dist|lib|build|out)(?:\/(?:esm|cjs|es|types))?\//;
const MAX_EXTENDS = 8;

/** Manifests are anyone's JSON, so nothing is assumed of their shape. */
type Json = { readonly [key: string]: Json } | undefined;

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** What a table of patterns such as `{"@/*": ["src/*"]}` makes of a name. */
function mapped(table: Json, name: string): string[] {
  const patterns = Object.keys(table ?? {}).sort((first, second) => second.length - first.length);
  return patterns.flatMap((pattern) => {
    const [prefix, suffix] = pattern.split('*');
    if (suffix === undefined) return pattern === name ? stringsIn(table![pattern]) : [];
    if (!name.startsWith(prefix) || !name.endsWith(suffix)) return [];
    const middle = name.slice(prefix.length, name.length - suffix.length);
    return stringsIn(table![pattern]).map((target) => target.replace('*', () => middle));
  });
}

export function importRule(project: Project): LocateModule {
  const manifests = new Map<string, Json>([...project.manifests].map(([path, text]) => [path, parse(text) as Json]));
  const packages = new Map<string, string>();
  for (const [path, manifest] of manifests) {
    const [name] = stringsIn(manifest?.name);
    if (baseNameOf(path) === 'package.json' && name && !packages.has(name)) packages.set(name, folderOf(path));
  }

  function fileAt(path: string): string | undefined {
    for (const stem of [path, path.replace(COMPILED, '')]) {
      for (const ending of ENDINGS) {
        const candidate = stem === '' ? ending.slice(1) : stem + ending;
        if (project.has(candidate)) return candidate;
      }
    }
  }

  function* viaConfig(path: string, source: string, depth: number): Generator<string> {
    const config = manifests.get(path) ?? manifests.get(`${path}.json`);
    if (!config || depth > MAX_EXTENDS) return;
    const [baseUrl] = stringsIn(config.compilerOptions?.baseUrl);
    const base = joinPath(folderOf(path), baseUrl ?? '.');
    for (const target of mapped(config.compilerOptions?.paths, source)) yield joinPath(base, target);
    if (baseUrl) yield joinPath(base, source);
    for (const other of stringsIn([config.extends, config.references])) {
      if (other.startsWith('.')) yield* viaConfig(joinPath(folderOf(path), other), source, depth + 1);
    }
  }

  function* inPackage(folder: string, subpath: string): Generator<string> {
    const manifest = manifests.get(joinPath(folder, 'package.json'));
    const exported = mapped(manifest?.exports, subpath);
    const main = subpath === '.' ? stringsIn([manifest?.source, manifest?.module, manifest?.main]) : [];
    const targets = exported.length > 0 || subpath !== '.' ? exported : stringsIn(manifest?.exports);
    for (const target of [...targets, ...main, subpath]) {
      // What a package publishes is seldom committed, but its source is.
      yield joinPath(folder, target.replace(OUTPUT_FOLDER, 'src/'));
      yield joinPath(folder, target);
      yield joinPath(folder, 'src', target);
    }
  }

  function* placesFor(source: string, importer: string): Generator<string> {
    if (source.startsWith('.')) {
      const path = joinPath(folderOf(importer), source);
      yield path;
      return yield* inPackage(path, '.');
    }
    for (const folder of foldersAbove(importer)) {
      yield* viaConfig(joinPath(folder, 'tsconfig.json'), source, 0);
      yield* viaConfig(joinPath(folder, 'jsconfig.json'), source, 0);
      const manifest = manifests.get(joinPath(folder, 'package.json'));
      if (!manifest) continue;
      for (const target of mapped(manifest.imports, source)) yield joinPath(folder, target);
      // Frameworks put these aliases in configuration that is generated, or is code.
      if (/^[@~]\//.test(source)) yield* [joinPath(folder, 'src', source.slice(2)), joinPath(folder, source.slice(2))];
      if (/^\$lib\b/.test(source)) yield joinPath(folder, 'src', source.slice(1));
    }
    const name = /^(?:@[^/]+\/)?[^/]*/.exec(source)![0];
    if (packages.has(name)) yield* inPackage(packages.get(name)!, `.${source.slice(name.length)}`);
  }

  return (source, importer) => {
    for (const place of placesFor(source.replace(/\?.*/, ''), importer)) {
      const file = fileAt(place);
      if (file) return [file];
    }
    return [];
  };
}
