/** The one way into the tools. */
import type * as z from 'zod';
import { DowseError, refusalOf } from '../core/model/errors';
import type { Engine } from './engine';
import { TOOLS } from './tools';
import type { Tool } from './tools/tool';

function rangeOf(field: z.ZodType | undefined): string {
  while (field && 'unwrap' in field) field = (field as z.ZodOptional<z.ZodType>).unwrap();
  const { minValue, maxValue } = (field ?? {}) as Partial<z.ZodNumber>;
  if (typeof minValue !== 'number') return '';
  return maxValue! < Number.MAX_SAFE_INTEGER
    ? ` It runs from ${minValue} to ${maxValue}.`
    : ` It starts at ${minValue}.`;
}

function complaintOf(name: string, { shape }: z.ZodObject, issue: z.core.$ZodIssue): string {
  if (issue.code === 'unrecognized_keys') {
    return `${name} has no argument \`${issue.keys.join('`, `')}\`. It takes ${Object.keys(shape).join(', ') || 'none'}.`;
  }
  const argument = issue.path[0] as string | undefined;
  if (argument === undefined) return `The arguments of ${name} are wrong: ${issue.message}.`;
  return `The argument \`${argument}\` of ${name} is wrong: ${issue.message.replace(/^.*?: /, '')}.${rangeOf(shape[argument])}`;
}

export function toolNamed(tools: Record<string, Tool>, name: string): Tool {
  if (Object.hasOwn(tools, name)) return tools[name];
  throw new DowseError('unknown_tool', `There is no tool "${name}". The tools are ${Object.keys(tools).join(', ')}.`);
}

export async function call(engine: Engine, name: string, input: unknown = {}): Promise<unknown> {
  const tool = toolNamed(TOOLS, name);
  const parsed = tool.input.safeParse(input);
  if (!parsed.success) {
    throw new DowseError(
      'bad_argument',
      parsed.error.issues.map((issue) => complaintOf(name, tool.input, issue)).join(' '),
    );
  }
  try {
    return await tool.run(engine, parsed.data).catch(async (error) => {
      // An update may have deleted the records that this call was reading.
      if (tool.use === 'writes' || error?.code !== 'damaged_index') throw error;
      for (const { repo } of await engine.manifests()) await engine.library.current(repo);
      return tool.run(engine, parsed.data);
    });
  } catch (error) {
    throw refusalOf(error);
  }
}
