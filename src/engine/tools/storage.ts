import * as z from 'zod';
import { infoOf } from '../../core/index/manifest';
import { sweepAll } from '../indexing/sweep';
import { exportRepo } from '../storage/export';
import { importRepo } from '../storage/import';
import { usageOf } from '../storage/usage';
import { repo } from './fields';
import { tool } from './tool';

export const storageTools = {
  storage: tool({
    description:
      'Says how much room each repository takes, whether it is whole, damaged or of a newer format, and how much unfinished work is kept.',
    use: 'page',
    input: z.strictObject({ repo: repo.describe('An id or a name. Without it, all') }),
    async run(engine, input) {
      return usageOf(engine, input.repo ? [await engine.manifest(input.repo)] : await engine.manifests());
    },
  }),

  discard_unfinished: tool({
    description: 'Deletes what interrupted jobs have kept for their next try.',
    use: 'writes',
    input: z.strictObject({}),
    async run(engine) {
      await sweepAll(engine);
      return {};
    },
  }),

  export_repo: tool({
    description: "Gives a repository's indexed files as one `File`, for import_repo. It holds no token.",
    use: 'page',
    input: z.strictObject({ repo }),
    async run(engine, input) {
      return { file: await exportRepo(await engine.repo(input.repo)) };
    },
  }),

  import_repo: tool({
    description: 'Indexes a file from export_repo, with no network. A bad file is refused before anything is stored.',
    use: 'writes',
    input: z.strictObject({
      file: z.custom<Blob>((value) => value instanceof Blob, 'expected a File'),
      replace: z.boolean().default(false).describe('Whether it may replace a stored index of the same repository'),
      until: z.enum(['searchable', 'indexed']).default('indexed').describe('The stage at which the call returns'),
    }),
    async run(engine, { file, replace, until }) {
      return infoOf((await importRepo(engine, file, replace, until)).manifest);
    },
  }),
};
