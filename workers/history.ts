import { serveHistory } from '../src/adapters/history/reader';
import { givingWay } from '../src/adapters/workers/give-way';
import { expose } from '../src/adapters/workers/rpc';

expose(serveHistory(givingWay()));
