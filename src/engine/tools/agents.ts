import * as z from 'zod';
import { callAsAgent, offeredTools, type OfferedTool } from '../agents/offer';
import { tool } from './tool';

/** Their results are typed by hand, as they depend on the list of tools of which they are part. */
export const agentTools = {
  agent_tools: tool({
    description: 'Lists the tools that agents are offered, each with its JSON Schema.',
    use: 'page',
    input: z.strictObject({}),
    run: async (): Promise<{ tools: OfferedTool[] }> => ({ tools: offeredTools() }),
  }),

  agent_call: tool({
    description: 'Calls a reading tool for an agent, and gives the text that the agent gets.',
    use: 'page',
    input: z.strictObject({
      name: z.string().describe("The tool's name"),
      input: z.unknown().default({}).describe('Its arguments'),
      repos: z.array(z.string()).optional().describe('The ids of the only repositories that it may read'),
    }),
    async run(engine, { name, input, repos }): Promise<{ text: string }> {
      return { text: await callAsAgent(engine, name, input, repos) };
    },
  }),
};
