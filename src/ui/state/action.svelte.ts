import type { Failure } from './engine';

/** Something that the user sets off, with what a button and a notice need to know of it. */
export class Action<Inputs extends unknown[] = []> {
  pending = $state(false);
  error: Failure | undefined = $state.raw();
  readonly #work: (...inputs: Inputs) => Promise<unknown>;

  constructor(work: (...inputs: Inputs) => Promise<unknown>) {
    this.#work = work;
  }

  run = async (...inputs: Inputs) => {
    this.pending = true;
    this.error = undefined;
    try {
      await this.#work(...inputs);
    } catch (error) {
      if ((error as Failure).code !== 'cancelled') this.error = error as Failure;
    } finally {
      this.pending = false;
    }
  };
}
