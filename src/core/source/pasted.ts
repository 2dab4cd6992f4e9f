import { DowseError } from '../model/errors';

export interface Pasted {
  /** Over HTTP or HTTPS, with no credential. */
  url: URL;
  branch?: string;
  user: string;
  password: string;
}

const LONGEST_TEXT = 4096;
const CLONE_COMMAND = /^(?:[$%>#] *)?(?:sudo +)?(?:git +clone|gh +repo +clone|glab +repo +clone)\s+/;
const OPTIONS_WITH_VALUE =
  /^(-[bocju]|--(branch|origin|config|jobs|depth|filter|reference|revision|template|shallow-since|shallow-exclude))$/;
const SHORTHAND_HOSTS: Record<string, string> = {
  github: 'github.com',
  gitlab: 'gitlab.com',
  bitbucket: 'bitbucket.org',
};

/** The message never repeats the text, which may hold a credential. */
export function badUrl(cause: string): DowseError {
  const remedy = 'Paste an address such as https://github.com/owner/repo, or just owner/repo.';
  return new DowseError('bad_url', `${cause} ${remedy}`);
}

/** Reads an address out of a clone command, an SSH remote, a shorthand or a plain URL. */
export function parsePasted(text: string): Pasted {
  if (text.length > LONGEST_TEXT) throw badUrl('That is too long for the address of a repository.');
  const line = text.replace(/\p{Cf}/gu, '').trim();
  const { address, branch } = CLONE_COMMAND.test(line) ? parseCommand(line) : { address: line, branch: undefined };
  const url = toUrl(withScheme(unwrap(address), line.includes('glab ') ? 'gitlab.com' : 'github.com'));
  const user = decode(url.username);
  const password = decode(url.password);
  url.username = '';
  url.password = '';
  return { url, branch, user, password };
}

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    // A lone percent sign stands for itself.
    return text;
  }
}

function parseCommand(line: string): { address: string; branch?: string } {
  const [command] = line
    .replace(CLONE_COMMAND, '')
    .replace(/\\\r?\n/g, ' ')
    .split(/&&|;|\n/);
  const words = command
    .replace(/(--[\w-]+)=/g, '$1 ')
    .trim()
    .split(/\s+/)
    .map(unwrap);
  const address = words.find((word, at) => !word.startsWith('-') && !OPTIONS_WITH_VALUE.test(words[at - 1] ?? ''));
  const branch = words.find((_, at) => /^(-b|--branch|--revision)$/.test(words[at - 1] ?? ''));
  return { address: address ?? '', branch };
}

/** Takes off the quotes, brackets and punctuation that prose and Markdown put around an address. */
function unwrap(text: string): string {
  return text
    .replace(/^\[[^\]]*\]\(/, '')
    .replace(/^[<("'`“‘]+/, '')
    .replace(/[>)"'`”’,.;]+$/, '');
}

function withScheme(address: string, defaultHost: string): string {
  if (address === '') throw badUrl('No address was given.');
  if (/^(file:|[a-z]:[\\/]|[~./\\])/i.test(address)) {
    throw new DowseError('bad_url', 'A web page cannot open a path on your disk. Pick or drop the folder instead.');
  }
  const plain = address.replace(/^git\+/, '');
  if (/^https?:\/\//i.test(plain)) return plain;

  const shorthand = /^(github|gitlab|bitbucket):([^/].*)$/.exec(plain);
  if (shorthand) return `https://${SHORTHAND_HOSTS[shorthand[1]]}/${shorthand[2]}`;

  const remote = /^(?:ssh|git):\/\/(?:[^/]*@)?([^/:]+)(?::\d+)?[/:](.*)$/i.exec(plain);
  const scp = /^(?:[^/:@]+@([^/:@]+)|([^/:@]+\.[^/:@]+)(?!:\d+\/)):(?!\/\/)([^@]*)$/.exec(plain);
  if (remote) return overHttps(remote[1], remote[2]);
  if (scp) return overHttps(scp[1] ?? scp[2], scp[3]);

  if (plain.includes('://')) throw badUrl('A browser can reach a repository only over HTTP or HTTPS.');
  if (/^(localhost|127\.0\.0\.1)[:/]/.test(plain)) return `http://${plain}`;
  if (/^[\w-]+\/[\w.-]+([/#]|$)/.test(plain)) return `https://${defaultHost}/${plain}`;
  if (/^[^/\s]+\.[^/\s]+\//.test(plain)) return `https://${plain}`;
  throw badUrl('That is not the address of a repository.');
}

function overHttps(host: string, path: string): string {
  if (host === 'ssh.dev.azure.com') return `https://dev.azure.com/${path.replace(/^v3\/(.*)\//, '$1/_git/')}`;
  return `https://${host.replace(/^(alt)?ssh\.(?=git(hub|lab)\.com$)/, '')}/${path}`;
}

function toUrl(address: string): URL {
  try {
    return new URL(address);
  } catch {
    throw badUrl('That is not a valid URL.');
  }
}
