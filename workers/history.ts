import { readHistory } from '../src/adapters/history/reader';
import type { HistoryApi } from '../src/adapters/history/worker';
import { expose } from '../src/adapters/workers/rpc';

expose({
  read: (request, access, listener) => readHistory(request, access, listener, new AbortController().signal),
} satisfies HistoryApi);
