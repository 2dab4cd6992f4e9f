import { Worker as Thread } from 'node:worker_threads';

/** A Node thread, with as much of a web worker's face as Comlink and `connectTo` use. */
export function spawnThread(script: URL): Worker {
  const thread = new Thread(script);
  const face = new EventTarget();
  thread.on('message', (data) => face.dispatchEvent(new MessageEvent('message', { data })));
  thread.on('error', ({ message }) => face.dispatchEvent(Object.assign(new Event('error'), { message })));
  const methods = { postMessage: thread.postMessage.bind(thread), terminate: () => thread.terminate() };
  return Object.assign(face, methods) as unknown as Worker;
}
