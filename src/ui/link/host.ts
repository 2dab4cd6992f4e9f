import type { RepoInfo } from '../../core/model/results';
import { encodePath } from '../../core/source/hosts';
import type { Lines } from './format';

type Page = (commit: string, path: string, lines: Lines | undefined) => string;

function anchor(lines: Lines | undefined, prefix: string, separator: string): string {
  if (!lines) return '';
  return `#${prefix}${lines.start}${lines.end > lines.start ? separator + lines.end : ''}`;
}

/** A host renders prose, and only its source view has line anchors. */
function sourceView(path: string, lines: Lines | undefined, parameter: string): string {
  return lines && /\.(md|markdown|mdx|rst|adoc|org|csv|tsv)$/i.test(path) ? `?${parameter}` : '';
}

const github: Page = (commit, path, lines) =>
  `/blob/${commit}/${path}${sourceView(path, lines, 'plain=1')}${anchor(lines, 'L', '-L')}`;

const gitlab: Page = (commit, path, lines) =>
  `/-/blob/${commit}/${path}${sourceView(path, lines, 'plain=1')}${anchor(lines, 'L', '-')}`;

const gitea: Page = (commit, path, lines) =>
  `/src/commit/${commit}/${path}${sourceView(path, lines, 'display=source')}${anchor(lines, 'L', '-L')}`;

const bitbucket: Page = (commit, path, lines) => `/src/${commit}/${path}${anchor(lines, 'lines-', ':')}`;

const sourcehut: Page = (commit, path, lines) => `/tree/${commit}/item/${path}${anchor(lines, 'L', '-')}`;

const azure: Page = (commit, path, lines) => {
  const selection = lines && `&line=${lines.start}&lineEnd=${lines.end + 1}&lineStartColumn=1&lineEndColumn=1`;
  return `?path=/${path}&version=GC${commit}${selection ?? ''}`;
};

const HOSTS: [name: RegExp, page: Page][] = [
  [/gitlab/, gitlab],
  [/gitea|forgejo|^codeberg\.org$/, gitea],
  [/^bitbucket\.org$/, bitbucket],
  [/^git\.sr\.ht$/, sourcehut],
  [/^dev\.azure\.com$|\.visualstudio\.com$/, azure],
];

/** The same lines at the same commit on the code host. An unknown host gets GitHub's form, which most of them accept. */
export function hostLink({ source, commit }: RepoInfo, path: string, lines?: Lines): URL | undefined {
  if (!commit || !/^https?:\/\//.test(source)) return undefined;
  const { hostname } = new URL(source);
  const page = HOSTS.find(([name]) => name.test(hostname))?.[1] ?? github;
  return new URL(source.replace(/\.git$/, '') + page(commit, encodePath(path), lines));
}
