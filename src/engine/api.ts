/** The types of `window.dowse`. They follow from the tools' definitions. */
import type * as z from 'zod';
import type { EngineEvent } from '../core/model/results';
import type { TOOLS } from './tools';

export type { EngineEvent };

export type Tools = {
  [Name in keyof typeof TOOLS]: {
    arguments: z.input<(typeof TOOLS)[Name]['input']>;
    result: Awaited<ReturnType<(typeof TOOLS)[Name]['run']>>;
  };
};

export type ToolName = keyof Tools;
export type ToolArguments<Name extends ToolName> = Tools[Name]['arguments'];
export type ToolResult<Name extends ToolName> = Tools[Name]['result'];

export interface CallOptions {
  /** Ends a scan for a phrase or a regex, and the call then rejects with `cancelled`. Other work goes on to its end. */
  signal?: AbortSignal;
}

export interface Dowse {
  /** Rejects with an `Error` that has a `code`, and a message that names the cause and the remedy. */
  call<Name extends ToolName>(
    name: Name,
    input?: ToolArguments<Name>,
    options?: CallOptions,
  ): Promise<ToolResult<Name>>;
  /** Tells of progress and changes, until the function that it gives is called. */
  subscribe(listener: (event: EngineEvent) => void): () => void;
}

export interface DowseInPage extends Dowse {
  /** Does what the Agents switch does: offers the reading tools through WebMCP. It contacts no local port. */
  enableAgents(): Promise<void>;
}

declare global {
  interface Window {
    dowse: DowseInPage;
  }
}
