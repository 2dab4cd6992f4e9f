import * as z from 'zod';
import { DEFAULT_DEPTH } from '../../core/graph/flows';
import { contextOf, referencesTo, symbolAtPlace } from '../graph/context';
import { processFrom, queryFlows, traceBetween } from '../graph/flows';
import { impactOfChange } from '../graph/impact';
import { mapOf } from '../graph/map';
import { contextPack } from '../graph/pack';
import { viewOf } from '../graph/view';
import { queryField } from '../search/request';
import { limit, offset, path, repo, strings } from './fields';
import { requireOne, symbol, withSymbol } from './subject';
import { tool } from './tool';

const includeContent = z.boolean().default(false).describe('Adds the source of the symbols');
const aim = z.string().max(2000).optional();

export const graphTools = {
  query: tool({
    description:
      'Answers "how does X work?" with execution flows: the functions that take part, in the order in which they run. ' +
      "Then call process with a flow's id for its whole tree, or read with a symbol's ref.",
    use: 'reads',
    input: z.strictObject({
      query: queryField.describe('A question, or some words'),
      repo,
      task_context: aim.describe('What you are working on. It reorders close matches'),
      goal: aim.describe('What you want to achieve. It reorders close matches'),
      search_intention: aim.describe('What you hope to find. It reorders close matches'),
      limit: limit(5, 100),
      max_symbols: limit(10, 100).describe('The most steps to give of each flow'),
      offset,
      include_content: includeContent,
    }),
    run: async (engine, input) => queryFlows(engine, await viewOf(engine, input.repo), input),
  }),

  context: tool({
    description:
      "Gives a symbol's callers, callees, references, supertypes, subtypes and flows, with the line of each call. " +
      'An ambiguous name gives `candidates`: call again with a uid. Then call read, trace or impact.',
    use: 'reads',
    input: z.strictObject({
      symbol,
      repo,
      include_content: includeContent,
      limit: limit(100, 5000).describe('The most items in each list'),
    }),
    async run(engine, input) {
      const view = await viewOf(engine, input.repo);
      const coupling = await engine.history.coupling(view.repo);
      return withSymbol(view, input.symbol, (node) =>
        contextOf(view, coupling, node, input.limit, input.include_content),
      );
    },
  }),

  trace: tool({
    description: 'Gives the shortest call chains from one function to another. Then call read with the ref of a step.',
    use: 'reads',
    input: z.strictObject({ from: symbol, to: symbol, repo }),
    async run(engine, input) {
      const view = await viewOf(engine, input.repo);
      return withSymbol(view, input.from, (from) => withSymbol(view, input.to, (to) => traceBetween(view, from, to)));
    },
  }),

  process: tool({
    description:
      'Gives a flow as a call tree in source order, from an entry point or from any function. ' +
      'Where a step has `hidden` calls, call it again with the uid of that step.',
    use: 'reads',
    input: z.strictObject({
      id: symbol.optional().describe("A flow's id, from query, map or context"),
      symbol: symbol.optional(),
      repo,
      depth: z.int().min(1).max(20).default(DEFAULT_DEPTH).describe('How many calls deep to go'),
    }),
    async run(engine, { id, symbol, repo, depth }) {
      const start = requireOne({ id, symbol });
      const view = await viewOf(engine, repo);
      return withSymbol(view, start, (node) => processFrom(view, node, depth));
    },
  }),

  impact: tool({
    description:
      'Says what could break if a file or a symbol changes: what calls, uses, imports or extends it, by depth, ' +
      'the files that often change with it, and the tests and flows affected. Call it before an edit.',
    use: 'reads',
    input: z.strictObject({
      path: path.optional(),
      symbol: symbol.optional(),
      repo,
      depth: z.int().min(1).max(5).default(2).describe('How many steps to walk back'),
      limit: limit(100, 5000),
    }),
    async run(engine, { path, symbol, repo, depth, limit }) {
      const changed = requireOne({ path, symbol });
      const view = await viewOf(engine, repo);
      const coupling = await engine.history.coupling(view.repo);
      const answer = (node: number) => impactOfChange(view, coupling, node, depth, limit);
      return path === undefined ? withSymbol(view, changed, answer) : answer(view.nodeOfFile(path));
    },
  }),

  map: tool({
    description:
      "Gives a repository's overview: its languages, its modules with the links between them, and its main flows. " +
      "Call it first on unknown code, and again with a module's id to see its parts.",
    use: 'reads',
    input: z.strictObject({ repo, module: z.string().max(500).optional().describe("A module's id") }),
    run: async (engine, input) => mapOf(await viewOf(engine, input.repo), input.module),
  }),

  context_pack: tool({
    description:
      'Gathers the code that a task needs as Markdown, within a budget of tokens: signatures to plan, ' +
      'callers and tests to review, bodies to implement. Then call read for whatever was cut.',
    use: 'reads',
    input: z.strictObject({
      repo,
      keywords: strings
        .refine((words) => words.join('').length <= 2000, 'expected at most 2,000 characters')
        .describe('What the task is about'),
      focus: strings.describe('Files, folders or symbols that come first'),
      stage: z.enum(['plan', 'review', 'implement']).default('plan').describe('What the pack is for'),
      budget: z.int().min(500).max(100_000).default(1500).describe('The most tokens that the Markdown may take'),
    }),
    run: async (engine, input) => contextPack(engine, await viewOf(engine, input.repo), input),
  }),

  references: tool({
    description: 'Lists every line that calls, uses or imports a symbol, with its text. Then call read around a line.',
    use: 'reads',
    input: z.strictObject({ symbol, repo, limit: limit(200, 5000), offset }),
    async run(engine, input) {
      const view = await viewOf(engine, input.repo);
      return withSymbol(view, input.symbol, (node) => referencesTo(view, node, input.offset, input.limit));
    },
  }),

  symbol_at: tool({
    description: 'Gives the definition that the name at a place in a file stands for. Then call context or read.',
    use: 'reads',
    input: z.strictObject({
      repo,
      path,
      line: z.int().min(1).describe('From 1'),
      column: z.int().min(0).describe('From 0, in UTF-16 units'),
    }),
    run: async (engine, { repo, path, line, column }) => symbolAtPlace(await viewOf(engine, repo), path, line, column),
  }),
};
