import * as z from 'zod';
import type { CochangeAnswer } from '../../core/model/history-results';
import { viewOf } from '../graph/view';
import { HISTORY_ACTIONS } from '../history/history';
import { cochangesOf } from '../history/partners';
import { HISTORY } from '../history/reading';
import { coverageOf } from '../history/status';
import { limit, path, repo } from './fields';
import { requireOne, symbol, withSymbol } from './subject';
import { tool } from './tool';

export const historyTools = {
  cochange: tool({
    description:
      'Gives the files and functions that commits have changed together with a file or a symbol, which finds the ' +
      'tests, docs and twins that no call leads to. Call it before an edit, and then read with a ref.',
    use: 'reads',
    input: z.strictObject({
      path: path.optional(),
      symbol: symbol.optional(),
      repo,
      limit: limit(20, 5000),
      max_commits: z.int().min(0).max(100).default(0).describe('How many of the commits behind each pair to list'),
    }),
    async run(engine, { path, symbol, repo, limit, max_commits }) {
      const subject = requireOne({ path, symbol });
      const view = await viewOf(engine, repo);
      const { manifest } = view.repo;
      const hasNone = (await engine.history.status(manifest)).commits_analyzed === 0;
      if (hasNone) await engine.jobs.find(manifest.repo, HISTORY)?.catch(() => {});
      const [status, coupling] = await Promise.all([
        engine.history.status(manifest),
        engine.history.coupling(view.repo),
      ]);
      const answer = (node: number): CochangeAnswer => ({
        ...cochangesOf(view, coupling, node, limit, max_commits),
        commits_analyzed: status.commits_analyzed,
        coverage: coverageOf(manifest.repo, status),
      });
      return path === undefined ? withSymbol(view, subject, answer) : answer(view.nodeOfFile(path));
    },
  }),

  history_status: tool({
    description: 'Says how much of a history is read, what that downloaded, and why any is lacking.',
    use: 'page',
    input: z.strictObject({ repo }),
    run: async (engine, input) => engine.history.status(await engine.manifest(input.repo)),
  }),

  set_history: tool({
    description: "Controls the reading of a repository's history. It returns at once, and the reading goes on.",
    use: 'writes',
    input: z.strictObject({
      repo,
      action: z
        .enum(HISTORY_ACTIONS)
        .describe('`read` starts or resumes, `deeper` takes twice the commits, and `off` also deletes what was read'),
    }),
    async run(engine, input) {
      const manifest = await engine.manifest(input.repo);
      await engine.history.act(manifest, input.action);
      return engine.history.status(manifest);
    },
  }),
};
