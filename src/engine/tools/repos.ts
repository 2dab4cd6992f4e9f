import * as z from 'zod';
import { infoOf, type Manifest } from '../../core/index/manifest';
import { STAGES, type OpenedRepo, type Stage } from '../../core/model/results';
import type { Origin } from '../../core/model/source';
import { originOf, tokenIn } from '../../core/source/url';
import type { Engine } from '../engine';
import { index, INDEXING, remove, update } from '../indexing/indexing';
import type { Picked } from '../ports/source';
import { repo, strings } from './fields';
import { tool } from './tool';

const picked = z.custom<Picked>(
  (value) => typeof (value as Picked | undefined)?.kind === 'string',
  'expected a picked folder or archive',
);

const scope = {
  root: z.string().optional().describe('The only folder to index'),
  include: strings.describe('Globs. Only files that match one are indexed'),
  exclude: strings.describe('Globs of files to leave out'),
  until: z.enum(STAGES).default('indexed').describe('The stage at which the call returns'),
};

async function open(engine: Engine, origin: Origin, until: Stage, source?: Picked): Promise<OpenedRepo> {
  if (source) engine.history.remember(origin.location, source);
  const opened = await engine.repos.open(origin, until === 'searchable' ? until : 'indexed', source);
  if (until === 'history') await engine.history.complete(opened.manifest);
  return opened.describe();
}

export const repoTools = {
  open_repo: tool({
    description:
      'Clones and indexes a repository. It opens the stored index if there is one, with no network, and joins a job that is under way.',
    use: 'writes',
    input: z.strictObject({
      url: z.string().describe('A git URL, `owner/repo` for GitHub, or `example`'),
      ref: z.string().optional().describe('A branch, tag or commit'),
      token: z
        .string()
        .optional()
        .describe("For a private repository. It goes only to the URL's host, and stays in memory"),
      ...scope,
    }),
    async run(engine, { url, token, until, ...options }) {
      const origin = originOf(url, options);
      const secret = token?.trim() || tokenIn(url);
      if (secret) await engine.ports.sources.keyring.setToken(origin, secret);
      return open(engine, origin, until);
    },
  }),

  open_local: tool({
    description:
      'Indexes a folder or an archive that the user picked. One that is stored already is read again for changes.',
    use: 'writes',
    input: z.strictObject({ picked, ...scope }),
    async run(engine, { picked, until, ...options }) {
      return open(engine, await engine.ports.sources.localOrigin(picked, options), until, picked);
    },
  }),

  update_repo: tool({
    description:
      'Fetches what is new and indexes only that. The old index answers until the new one is complete. It also rebuilds a damaged index.',
    use: 'writes',
    input: z.strictObject({ repo, picked: picked.optional().describe('A folder or an archive, picked again') }),
    async run(engine, input) {
      const manifest = await engine.manifest(input.repo);
      if (input.picked) engine.history.remember(manifest.origin.location, input.picked);
      return update(engine, manifest, input.picked);
    },
  }),

  list_repos: tool({
    description:
      'Lists the stored repositories. Call it first when you do not know their ids, then call search or map.',
    use: 'reads',
    input: z.strictObject({}),
    async run(engine) {
      const describe = async (manifest: Manifest) => ({
        ...infoOf(manifest),
        stage: await engine.history.stageOf(manifest),
      });
      return { repos: await Promise.all((await engine.manifests()).map(describe)) };
    },
  }),

  remove_repo: tool({
    description: 'Stops any work on a repository and deletes its index.',
    use: 'writes',
    input: z.strictObject({ repo }),
    async run(engine, input) {
      await remove(engine, engine.repos.beingAdded(input.repo) ?? (await engine.manifest(input.repo)));
      return {};
    },
  }),

  resume: tool({
    description: 'Finishes indexing that was cancelled or that failed, from the stored text.',
    use: 'writes',
    input: z.strictObject({ repo }),
    async run(engine, input) {
      await index(engine, await engine.manifest(input.repo), true);
      return {};
    },
  }),

  cancel: tool({
    description: 'Stops the work on a repository. What was searchable stays so.',
    use: 'writes',
    input: z.strictObject({ repo }),
    async run(engine, input) {
      const isWorking = input.repo && engine.jobs.find(input.repo, INDEXING);
      await engine.jobs.cancel(isWorking ? input.repo! : (await engine.manifest(input.repo)).repo);
      return {};
    },
  }),
};
