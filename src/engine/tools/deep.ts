import * as z from 'zod';
import { DowseError } from '../../core/model/errors';
import type { Deep } from '../deep/deep';
import type { ModelSource } from '../ports/deep';
import { tool } from './tool';

/** Hugging Face is asked only when the user names it. */
async function sourceOf(
  deep: Deep,
  from: ModelSource['from'] | undefined,
  files: File[],
): Promise<ModelSource | undefined> {
  if (from === 'folder') return { from, files };
  if (from) return { from };
  const { offer } = await deep.status();
  if (!offer || offer.bytes === 0) return undefined;
  if (offer.on_site) return { from: 'site' };
  throw new DowseError(
    'model_failed',
    'This site does not have the deep model. Set `from` to `hub` to download it from Hugging Face, or to `folder`.',
  );
}

export const deepTools = {
  deep_model: tool({
    description:
      'Turns the deep model on or off, or deletes it, and tells its state. It reads the code in the background, and then helps to order results.',
    use: 'writes',
    input: z.strictObject({
      action: z.enum(['status', 'enable', 'disable', 'remove']).default('status').describe('What to do'),
      from: z
        .enum(['site', 'hub', 'folder'])
        .optional()
        .describe('Where to get it: this site, Hugging Face or `files`. By default the stored copy, or else this site'),
      files: z.array(z.file()).default([]).describe('The files of a folder that holds the model'),
      wait: z
        .boolean()
        .default(false)
        .describe('Returns only when the model has read the open repositories, or has failed'),
    }),
    async run({ deep }, { action, from, files, wait }) {
      if (!deep) throw new DowseError('model_failed', 'The deep model runs only in a browser.');
      if (action === 'enable') await deep.enable(await sourceOf(deep, from, files));
      if (action === 'disable') await deep.disable();
      if (action === 'remove') await deep.remove();
      if (wait) await deep.settled();
      return deep.status();
    },
  }),
};
