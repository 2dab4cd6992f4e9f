/** A choice of the user's that outlasts the visit. Small JSON only. */
export class Preference<T> {
  readonly #key: string;
  #value: T;

  constructor(name: string, initial: T) {
    this.#key = `dowse.${name}`;
    const stored = localStorage.getItem(this.#key);
    this.#value = $state.raw(stored === null ? initial : JSON.parse(stored));
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    this.#value = value;
    localStorage.setItem(this.#key, JSON.stringify(value));
  }
}
