import grammar from 'tree-sitter-python/tree-sitter-python.wasm?url';
import type { LanguageSpec, LocateModule, Project } from '../../core/extract/spec';
import type { Import } from '../../core/model/links';
import { folderOf, joinPath } from '../../core/text/paths';
import query from './query.scm?raw';

const ENDINGS = ['/__init__.py', '.py', '/__init__.pyi', '.pyi'];

function readImport(text: string): Import[] {
  const plain = text.replace(/#.*|[()\\]/g, ' ');
  const [, from, list] = /^(?:from\s*(\S+?)\s*\b)?import\b(.*)/s.exec(plain) ?? [];
  return (list ?? '').split(',').flatMap((item) => {
    const [name, , alias = ''] = item.trim().split(/\s+/);
    if (name === '') return [];
    if (from) return [{ source: from, name, alias }];
    // `import a.b` loads `a.b`, and binds `a`.
    const [top] = name.split('.');
    const loaded = { source: name, name: '', alias: alias || (top === name ? top : '') };
    return loaded.alias === '' ? [loaded, { source: top, name: '', alias: top }] : [loaded];
  });
}

function sharedLength(first: string, second: string): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

function importRule(project: Project): LocateModule {
  return (source, importer) => {
    const dots = /^\.*/.exec(source)![0].length;
    const path = source.slice(dots).replaceAll('.', '/');
    if (dots > 0) {
      const base = joinPath(folderOf(importer), '../'.repeat(dots - 1), path);
      const candidates = ENDINGS.map((ending) => (base + ending).replace(/^\//, ''));
      return candidates.filter((candidate) => project.has(candidate)).slice(0, 1);
    }
    // A folder that is itself a package is not on the search path.
    const found = ENDINGS.flatMap((ending) =>
      project
        .endingWith(path + ending)
        .filter(
          (file) => !project.has(`${file.slice(0, -(path + ending).length)}__init__.py`) || file === path + ending,
        ),
    );
    found.sort((first, second) => sharedLength(second, importer) - sharedLength(first, importer));
    return found.slice(0, 1);
  };
}

export const python: LanguageSpec = {
  grammar,
  query,
  family: 'python',
  self: ['self', 'cls', 'Self'],
  super: ['super'],
  constructors: ['__init__'],
  wrappers: 'Optional Union Type type Final ClassVar Annotated Awaitable'.split(' '),
  collections: `list List set Set frozenset tuple Tuple dict Dict defaultdict deque Mapping MutableMapping Sequence
    Iterable Iterator Collection Callable`.split(/\s+/),
  casts: ['cast'],
  identities: 'sorted reversed list tuple iter enumerate copy deepcopy partial'.split(' '),
  builtins:
    `None True False str int float bool bytes object list dict set tuple len isinstance issubclass getattr hasattr
    setattr print range enumerate zip property staticmethod classmethod`.split(/\s+/),
  hoists: true,
  isPublic: (name) => !name.startsWith('_') || name === '__call__',
  sees: 'file',
  readImport,
  separator: '.',
  importRule,
};
