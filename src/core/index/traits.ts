/** What a file is, whatever the query. Rules match whole path segments and naming conventions, never substrings. */
import ignore from 'ignore';
import { MARKS } from './catalogue';

export const TRAITS = {
  test: 1,
  vendored: 2,
  generated: 4,
  docs: 8,
  example: 16,
  translation: 32,
  minified: 64,
  /** Not source code: configuration, data or prose. */
  data: 128,
  /** In a folder such as `src` or `lib`. */
  source: 256,
  /** Changelogs, licences and the like. */
  notice: 512,
  /** Build scripts, CI and benchmarks. */
  tooling: 1024,
} as const;

export type Trait = keyof typeof TRAITS;

const inFolder = (names: string) => new RegExp(`(^|/)(${names})/`, 'i');

const RULES: [Trait, RegExp][] = [
  [
    'test',
    inFolder('tests?|__tests?(_dts)?__|specs?|testdata|testcases|e2e|cypress|(__)?(fixtures|mocks|snapshots)(__)?'),
  ],
  ['test', inFolder('[^/]+[-_.]tests?|tests?[-_](suite|data|utils?|helpers|fixtures|d)')],
  ['test', /(^|\/)[a-z]\w*Test\/|(^|\/)[^/]+[a-z]Tests\//],
  ['test', /(^|\/)(test_[^/]+|conftest\.py|tests\.(py|rs))$|[-_.](tests?|spec|test-d|unittest)\.\w+$|\.(bats|snap)$/],
  ['test', /[a-z\d]Tests?\.(java|kt|scala|groovy|cs|fs|php|swift|m)$|[a-z\d](Spec|Suite)\.(scala|groovy|hs)$/],
  ['vendored', inFolder('_?vendor(ed|s)?|node_modules|bower_components|(third|3rd)[-_]?party|pods|site-packages')],
  ['vendored', /^deps\/[^/]+\/|(^|\/)\.yarn\//],
  ['generated', inFolder('_*generated_*')],
  [
    'generated',
    /[.-]min\.(js|css)$|\.(js|css)\.map$|\.pb\.(go|cc|h)$|_pb2(_grpc)?\.py$|\.(g|gen|generated|designer)\.\w+$/i,
  ],
  ['generated', /\.lock$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|npm-shrinkwrap\.json|go\.sum)$/],
  ['docs', inFolder('docs?|documentation|website|man|guides?|wiki')],
  ['example', inFolder('_?examples?|demos?|playgrounds?|tutorials?|docs?[-_]src')],
  // `com/example` and `org/sample` are package names.
  ['example', /^([^/]+\/)?samples?\//i],
  ['translation', /\.(po|pot|xlf|xliff|resx|arb|strings)$/i],
  [
    'translation',
    /(^|\/)(locales?|i18n|l10n|translations?|lang|docs?)\/(?!en\b|[jt]s\b|ui\b|db\b|io\b|ci\b|go\b)[a-z]{2}([-_][a-z]{2,4})?[/.]/i,
  ],
  ['translation', /[._-](?!en\b)[a-z]{2}[-_][A-Z]{2}\.\w+$|(^|\/)README[._-](?!en\b)[a-z]{2}\.\w+$/],
  ['source', inFolder('src|sources?|lib|pkg|core|app|internal|include')],
  [
    'notice',
    /(^|\/)(change(s|log)|history|news|release[-_]?notes|licen[cs]e|copying|notice|authors|contributors)(-\w+)?(\.(md|rst|txt|adoc|rdoc))?$/i,
  ],
  ['notice', inFolder('\\.changeset|changelogs?|changes|release[-_]?notes')],
  ['tooling', /^(\.[^/]+|scripts|tools|ci)\/|(^|\/)(bench|benches|benchmarks?|fuzz)\//i],
];

const PACKAGE_NAME = /(^|\/)(com|org|net|io)\/examples?\//;

const ATTRIBUTES: Record<string, Trait> = {
  'linguist-vendored': 'vendored',
  'linguist-generated': 'generated',
  'linguist-documentation': 'docs',
};

/** One line's word on one trait, from a `.gitattributes` file. */
interface Attribute {
  covers(path: string): boolean;
  trait: Trait;
  on: boolean;
}

/** A deeper file overrules a shallower one, and a later line an earlier one, so the last attribute wins. */
export function parseAttributes(files: readonly { path: string; text: string }[]): Attribute[] {
  const attributes: Attribute[] = [];
  for (const { path, text } of files.toSorted((left, right) => left.path.length - right.path.length)) {
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    for (const line of text.split('\n')) {
      const [pattern, ...settings] = line.trim().split(/\s+/);
      for (const setting of settings) {
        const [, negation, name, value] = /^([-!]?)([^=]*)=?(.*)$/.exec(setting)!;
        if (!Object.hasOwn(ATTRIBUTES, name)) continue;
        const matcher = ignore({ ignorecase: false, allowRelativePaths: true }).add(pattern);
        const covers = (file: string) => file.startsWith(folder) && matcher.ignores(file.slice(folder.length));
        attributes.push({ covers, trait: ATTRIBUTES[name], on: !negation && value !== 'false' });
      }
    }
  }
  return attributes;
}

export interface FileNature {
  path: string;
  kind: 'code' | 'prose' | 'data';
  marks: number;
}

/** Folders above `root` say nothing of a file: whoever indexes `examples/shop` wants what is in it. */
export function traitsOf(file: FileNature, root: string | undefined, attributes: readonly Attribute[]): number {
  const path = (root ? file.path.slice(root.length + 1) : file.path).replace(PACKAGE_NAME, '$1');
  let traits = 0;
  for (const [trait, rule] of RULES) if (rule.test(path)) traits |= TRAITS[trait];
  if (file.kind !== 'code') traits |= TRAITS.data;
  if (file.kind === 'prose') traits |= TRAITS.docs;
  if (file.marks & MARKS.generated) traits |= TRAITS.generated;
  if (file.marks & MARKS.minified && file.kind !== 'prose') traits |= TRAITS.minified | TRAITS.generated;
  for (const { covers, trait, on } of attributes) {
    if (covers(file.path)) traits = on ? traits | TRAITS[trait] : traits & ~TRAITS[trait];
  }
  return traits;
}
