import type { EngineEvent } from '../core/model/results';

export type Listener = (event: EngineEvent) => void;

export class Events {
  private readonly listeners = new Set<Listener>();

  /** Gives the function that ends the subscription. */
  subscribe(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(event: EngineEvent): void {
    for (const listener of [...this.listeners]) listener(event);
  }
}
