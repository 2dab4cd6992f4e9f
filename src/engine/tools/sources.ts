import * as z from 'zod';
import { originOf, originOnHost, tokenIn } from '../../core/source/url';
import { unwatch, watch } from '../watching';
import { repo } from './fields';
import { tool } from './tool';

const url = z.string().describe('A git URL, or `owner/repo` for GitHub');

export const sourceTools = {
  list_refs: tool({
    description: "Asks a repository's host for its branches and tags. Pass one to open_repo as `ref`.",
    use: 'page',
    input: z.strictObject({ url }),
    async run({ ports: { sources } }, input) {
      const origin = originOf(input.url);
      if (origin.kind !== 'git') return { default_branch: null, branches: [], tags: [] };
      const token = tokenIn(input.url);
      if (token) await sources.keyring.setToken(origin, token);
      return sources.refs(origin);
    },
  }),

  access_settings: tool({
    description: 'Lists the hosts that have a token, the proxies, and unfinished downloads. It never gives a token.',
    use: 'page',
    input: z.strictObject({}),
    async run(engine) {
      const { sources } = engine.ports;
      const stored = (await engine.manifests()).map(({ origin }) => origin.location);
      const unfinished = (await sources.cached()).filter((location) => !stored.includes(location));
      return { ...(await sources.keyring.settings()), unfinished };
    },
  }),

  set_token: tool({
    description: "Sets the token for one host. It goes only there, or to the user's own proxy if set_proxy allows it.",
    use: 'writes',
    input: z.strictObject({
      url: z.string().describe('The host, or the URL of a repository on it'),
      token: z.string().describe('Empty to remove it'),
      keep: z.boolean().default(false).describe('Store it in this browser. Otherwise it goes with the page'),
    }),
    async run({ ports: { sources } }, input) {
      const origin = originOnHost(input.url);
      await sources.keyring.setToken(origin, input.token, input.keep);
      // The public proxy would leave the token unused.
      if (input.token) await sources.keyring.usePublicProxy(origin, false);
      return {};
    },
  }),

  set_proxy: tool({
    description: "Sets the user's own CORS proxy, for hosts that allow no clone from a browser.",
    use: 'writes',
    input: z.strictObject({
      url: z.string().describe('Empty to remove it'),
      sees_tokens: z.boolean().default(false).describe('Whether repositories that need a token may go through it'),
    }),
    async run({ ports: { sources } }, input) {
      await sources.keyring.setProxy(input.url, input.sees_tokens);
      return {};
    },
  }),

  use_public_proxy: tool({
    description:
      "Clones one public repository through cors.isomorphic-git.org, which then sees its address, its code and the user's IP address, but never a token.",
    use: 'writes',
    input: z.strictObject({ url, use: z.boolean().default(true) }),
    async run({ ports: { sources } }, input) {
      await sources.keyring.usePublicProxy(originOf(input.url), input.use);
      return {};
    },
  }),

  discard_download: tool({
    description: 'Deletes what was kept to resume the download of a repository. A stored index is not touched.',
    use: 'writes',
    input: z.strictObject({ url }),
    async run({ ports: { sources } }, input) {
      await sources.forget(originOf(input.url));
      return {};
    },
  }),

  watch_repo: tool({
    description: 'Updates a local folder now and whenever it changes, until the page closes, where the browser can.',
    use: 'writes',
    input: z.strictObject({ repo, watch: z.boolean().default(true) }),
    async run(engine, input) {
      const manifest = await engine.manifest(input.repo);
      if (input.watch) return { watching: await watch(engine, manifest) };
      await unwatch(engine, manifest.repo);
      return { watching: false };
    },
  }),
};
