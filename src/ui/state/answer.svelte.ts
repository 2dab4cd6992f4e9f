import { untrack } from 'svelte';
import type { ToolArguments, ToolName, ToolResult } from '../../engine/api';
import { dowse, type Failure } from './engine';
import { repos } from './repos.svelte';

/**
 * A tool's answer, kept current with its arguments and with the index. One call runs at a time and only the latest
 * arguments wait for it, so fast typing builds no queue. An outdated scan is given up. Make it while a
 * component starts.
 */
export class Answer<N extends ToolName> {
  /** The last answer stays until the next one comes, so that nothing flickers. */
  value: ToolResult<N> | undefined = $state.raw();
  error: Failure | undefined = $state.raw();
  /** The arguments that `value` or `error` belongs to. */
  asked: ToolArguments<N> | undefined = $state.raw();
  pending = $state(false);
  readonly #tool: N;
  #wanted: ToolArguments<N> | undefined;
  /** Aborted once the call that runs is outdated. */
  #current = new AbortController();
  #asking = Promise.resolve();

  /** `wanted` returns undefined while there is nothing to ask. */
  constructor(tool: N, wanted: () => ToolArguments<N> | undefined) {
    this.#tool = tool;
    // As JSON, equal arguments ask nothing again, and no reactive proxy reaches the worker.
    const json = $derived(JSON.stringify(wanted()));
    const revision = $derived(repos.revision((wanted() as { repo?: string } | undefined)?.repo));
    $effect.pre(() => {
      void revision;
      this.#wanted = json === undefined ? undefined : JSON.parse(json);
      untrack(this.refresh);
    });
    $effect(() => () => (this.#wanted = undefined));
  }

  refresh = () => {
    this.#current.abort();
    if (!this.#wanted) this.#settle(undefined, {});
    else if (!this.pending) this.#asking = this.#askUntilCurrent();
  };

  /** Resolves once the answer belongs to the present arguments. */
  settled(): Promise<void> {
    return this.#asking;
  }

  async #askUntilCurrent() {
    this.pending = true;
    while (this.#current.signal.aborted && this.#wanted) {
      const { signal } = (this.#current = new AbortController());
      const asked = this.#wanted;
      const outcome = await dowse.call(this.#tool, asked, { signal }).then(
        (value) => ({ value }),
        (error: Failure) => ({ error }),
      );
      // An outdated value is still newer than the one shown. An outdated error would only mislead.
      if (this.#wanted && !(signal.aborted && 'error' in outcome)) this.#settle(asked, outcome);
    }
    this.pending = false;
  }

  #settle(asked: ToolArguments<N> | undefined, outcome: { value?: ToolResult<N>; error?: Failure }) {
    this.asked = asked;
    this.value = outcome.value;
    this.error = outcome.error;
  }
}
