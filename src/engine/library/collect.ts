/**
 * V8 collects a worker's garbage only when it allocates, so an idle engine would keep what it has unloaded for ever.
 * A large buffer that is never written counts as such an allocation, and takes no memory.
 */
const BUFFER_BYTES = 2 ** 28;
/** Repositories that were used together are unloaded together. */
const DELAY_MILLISECONDS = 1000;

let timer: ReturnType<typeof setTimeout> | undefined;

export function promptCollection(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    try {
      // The first passes the limit, and the second is what finds it passed.
      for (let count = 0; count < 2; count++) new ArrayBuffer(BUFFER_BYTES);
    } catch {
      // A browser collects before it refuses.
    }
  }, DELAY_MILLISECONDS);
  timer.unref?.();
}
