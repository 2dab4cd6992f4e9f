import { Answer } from '../state/answer.svelte';

/** The name to show for a `symbol` argument, which may be a uid. Make it while a component starts. */
export class SymbolName {
  readonly #answer: Answer<'context'>;

  constructor(wanted: () => { repo: string; symbol: string | undefined }) {
    this.#answer = new Answer('context', () => {
      const { repo, symbol } = wanted();
      return symbol ? { repo, symbol, limit: 1 } : undefined;
    });
  }

  get value(): string | undefined {
    const { value, asked } = this.#answer;
    return value && 'symbol' in value ? value.symbol.qualified_name : asked?.symbol;
  }

  get isAmbiguous(): boolean {
    return 'candidates' in (this.#answer.value ?? {});
  }
}
