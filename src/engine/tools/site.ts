import * as z from 'zod';
import type { Manifest } from '../../core/index/manifest';
import { DowseError } from '../../core/model/errors';
import { SiteWriter, type Publication } from '../site/write';
import { strings } from './fields';
import { tool } from './tool';

/** The id of a local folder means nothing to a visitor. */
function shownOrigin({ origin }: Manifest): Publication['origin'] {
  return origin.kind === 'git' || origin.kind === 'site' ? origin : { ...origin, location: origin.name };
}

export const siteTools = {
  export_site: tool({
    description: 'Gives the files that make the app a published site of some repositories, by path.',
    use: 'page',
    input: z.strictObject({
      repos: strings.refine((repos) => repos.length > 0, 'expected a repository').describe('Their ids or names'),
    }),
    async run(engine, input) {
      const writer = new SiteWriter(engine);
      for (const wanted of new Set(input.repos)) {
        const repo = await engine.repo(wanted);
        const { manifest } = repo;
        if (manifest.stage !== 'indexed' || (await engine.history.status(manifest)).state === 'reading') {
          throw new DowseError(
            'not_ready',
            `${manifest.origin.name} is still being indexed. Try again when that ends.`,
          );
        }
        await writer.add({ repo, picked: engine.history.picked(manifest), origin: shownOrigin(manifest) });
      }
      return { files: writer.files };
    },
  }),
};
