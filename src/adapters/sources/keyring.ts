import { DowseError } from '../../core/model/errors';
import type { AccessSettings, Origin } from '../../core/model/source';
import { PUBLIC_PROXY } from '../../core/source/hosts';
import type { Access, Keyring } from '../../engine/ports/source';
import { keysUnder, withDatabase } from './database';

/** For `proxy`, the name is the proxy's URL and the value says whether it may see tokens. */
type Kind = 'token' | 'proxy' | 'public-proxy';

const SEES_TOKENS = 'sees-tokens';
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

function kept(kind: Kind): Promise<Map<string, string>> {
  return withDatabase(async (database) => {
    const { store } = database.transaction('access');
    const [keys, values] = await Promise.all([store.getAllKeys(keysUnder(kind)), store.getAll(keysUnder(kind))]);
    return new Map(keys.map(([, name], at) => [name, values[at]]));
  });
}

function keep(kind: Kind, name: string, value: string | undefined): Promise<unknown> {
  return withDatabase<unknown>((database) =>
    value === undefined ? database.delete('access', [kind, name]) : database.put('access', value, [kind, name]),
  );
}

/** `siteProxy` is the proxy that the site's owner has set. It never sees a token. */
export function createKeyring(siteProxy?: string): Keyring {
  const held = new Map<string, string>();

  async function settings(): Promise<AccessSettings> {
    const keptTokens = await kept('token');
    const hosts = new Set([...held.keys(), ...keptTokens.keys()]);
    const [proxy] = await kept('proxy');
    return {
      tokens: [...hosts].map((host) => ({ host, kept: keptTokens.has(host) })),
      proxy: proxy ? { url: proxy[0], sees_tokens: proxy[1] === SEES_TOKENS } : null,
      site_proxy: siteProxy ? cleanProxy(siteProxy) : null,
      public_proxy: [...(await kept('public-proxy')).keys()],
    };
  }

  async function accessTo({ kind, location }: Origin): Promise<Access> {
    if (kind !== 'git') return {};
    const { proxy, site_proxy, public_proxy } = await settings();
    if (public_proxy.includes(location)) return { proxy: PUBLIC_PROXY };
    const host = new URL(location).origin;
    const token = held.get(host) ?? (await kept('token')).get(host);
    if (token) return { token, proxy: proxy?.sees_tokens ? proxy.url : undefined };
    return proxy ? { proxy: proxy.url } : { proxy: site_proxy ?? undefined, isSiteProxy: true };
  }

  return {
    settings,
    accessTo,
    async setToken({ location }, pasted, isKept) {
      const host = new URL(location).origin;
      const token = cleanToken(pasted);
      if (token) held.set(host, token);
      else held.delete(host);
      // A token that came inside a URL says nothing of the one that is kept.
      if (!token || isKept !== undefined) await keep('token', host, token && isKept ? token : undefined);
    },
    async setProxy(pasted, seesTokens) {
      const url = pasted.trim() && cleanProxy(pasted);
      if (url && seesTokens) assertFitForTokens(new URL(url));
      await withDatabase((database) => database.delete('access', keysUnder('proxy')));
      if (url) await keep('proxy', url, seesTokens ? SEES_TOKENS : '');
    },
    async usePublicProxy({ location }, isUsed) {
      await keep('public-proxy', location, isUsed ? '' : undefined);
    },
  };
}

function cleanToken(pasted: string): string {
  const token = pasted.trim().replace(/^(bearer|token) +/i, '');
  if (/^[ -~]*$/.test(token)) return token;
  throw new DowseError('bad_argument', 'That token holds a line break or an unusual character. Copy it again.');
}

/** isomorphic-git appends `/host/path` to a proxy, or the whole URL if the proxy ends with a question mark. */
function cleanProxy(pasted: string): string {
  const text = pasted.trim();
  const scheme = LOOPBACK.test(text.replace(/(:\d+)?(\/.*)?$/, '')) ? 'http' : 'https';
  const address = text.includes('://') ? text : `${scheme}://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new DowseError('bad_argument', 'Give the proxy as a plain address, such as https://proxy.example.com.');
  }
  return url.href.replace(/\/+$/, '');
}

function assertFitForTokens({ origin, protocol, hostname }: URL): void {
  if (origin === PUBLIC_PROXY) {
    throw new DowseError('bad_argument', 'The public proxy may never see a token. Run your own for private code.');
  }
  if (protocol === 'http:' && !LOOPBACK.test(hostname)) {
    throw new DowseError(
      'bad_argument',
      'A proxy that sees tokens needs an https:// address, unless it is on localhost.',
    );
  }
}
