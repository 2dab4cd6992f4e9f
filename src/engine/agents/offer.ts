/** The reading tools as agents get them: over the repositories that the user allows, and sparing with tokens. */
import * as z from 'zod';
import { DowseError } from '../../core/model/errors';
import type { Coverage } from '../../core/model/results';
import { call, toolNamed } from '../call';
import type { Engine } from '../engine';
import type { Repo } from '../library/repo';
import { TOOLS } from '../tools';
import type { Tool } from '../tools/tool';
import { cap } from './cap';
import { spare } from './sparing';

export interface OfferedTool {
  name: string;
  description: string;
  inputSchema: { type: 'object'; properties?: Record<string, Record<string, unknown>>; required?: string[] };
  annotations: { readOnlyHint: true; untrustedContentHint: true };
}

const readingTools = () => Object.entries<Tool>(TOOLS).filter(([, { use }]) => use === 'reads');

export function schemaOf({ input }: Tool): OfferedTool['inputSchema'] {
  const schema = z.toJSONSchema(input, {
    io: 'input',
    unrepresentable: 'any',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  delete schema.$schema;
  return schema as OfferedTool['inputSchema'];
}

export function offeredTools(): OfferedTool[] {
  return readingTools().map(([name, tool]) => ({
    name,
    description: tool.description,
    inputSchema: schemaOf(tool),
    annotations: { readOnlyHint: true, untrustedContentHint: true },
  }));
}

/** Without `allowed`, every repository may be read. Gives the answer as JSON. */
export async function callAsAgent(engine: Engine, name: string, input: unknown, allowed?: string[]): Promise<string> {
  const tool = toolNamed(Object.fromEntries(readingTools()), name);
  const manifests = async () => (await engine.manifests()).filter(({ repo }) => allowed?.includes(repo) ?? true);
  const repoCount = (await manifests()).length;
  if (repoCount === 0 && name !== 'list_repos') {
    const message = 'No repository is open to agents. Ask the user to add one in Dowse, or to allow one under Agents.';
    throw new DowseError('unknown_repo', message);
  }

  const used = new Set<Repo>();
  const view: Engine = {
    ...engine,
    manifests,
    async repo(wanted) {
      const repo = await engine.repo.call(this, wanted);
      used.add(repo);
      return repo;
    },
  };
  const answer = (await call(view, name, input)) as { coverage?: Coverage };
  const coverage = answer.coverage ?? (await engine.repos.coverageOf([...used]));
  const spared = Object.assign(spare(name, answer, repoCount), coverage.complete ? {} : { coverage });
  const offset = 'offset' in tool.input.shape ? ((input as { offset?: number }).offset ?? 0) : undefined;
  return JSON.stringify(cap(name, spared, offset));
}
