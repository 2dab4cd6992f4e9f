import { historyApi } from '../src/adapters/history/reader';
import { expose } from '../src/adapters/workers/rpc';

expose(historyApi);
