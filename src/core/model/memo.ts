/** Makes one value for each object, which is kept for as long as that object is. */
export function perObject<Key extends object, Value, More extends unknown[]>(make: (key: Key, ...more: More) => Value) {
  const made = new WeakMap<Key, Value>();
  return (key: Key, ...more: More): Value => {
    if (!made.has(key)) made.set(key, make(key, ...more));
    return made.get(key)!;
  };
}

/** Remembers what loaded, and forgets a failure so that it can be tried again. */
export function loadOnce<Key, Value>(loaded: Map<Key, Promise<Value>>, key: Key, load: () => Promise<Value>) {
  if (!loaded.has(key)) {
    loaded.set(key, load());
    loaded.get(key)!.catch(() => loaded.delete(key));
  }
  return loaded.get(key)!;
}
