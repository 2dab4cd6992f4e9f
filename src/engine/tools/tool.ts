import type * as z from 'zod';
import type { Engine } from '../engine';

/** One capability, defined once for the interface, agents, benchmarks and the reference. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Result = unknown> {
  /** Tells a model when to use it, and what to call next. */
  description: string;
  /** `reads` tools change nothing, and are offered to agents. `page` tools read too, but serve only the interface. */
  use: 'reads' | 'page' | 'writes';
  /** A strict object, so that an unknown argument is refused. */
  input: Input;
  run(engine: Engine, input: z.output<Input>): Promise<Result>;
}

export function tool<Input extends z.ZodObject, Result>(definition: Tool<Input, Result>): Tool<Input, Result> {
  return definition;
}
