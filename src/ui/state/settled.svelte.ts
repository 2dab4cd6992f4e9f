/** Follows a value once it has stood still for a while. Make it while a component starts. */
export class Settled<T> {
  value: T | undefined = $state.raw();

  constructor(current: () => T, milliseconds: number) {
    $effect(() => {
      const value = current();
      const timer = setTimeout(() => (this.value = value), milliseconds);
      return () => clearTimeout(timer);
    });
  }
}
