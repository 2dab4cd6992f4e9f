import { tableLoader } from '../src/adapters/table';
import { expose } from '../src/adapters/workers/rpc';
import { serveIndexer } from '../src/adapters/workers/serve';
import { givingWay } from '../src/adapters/workers/give-way';

expose(serveIndexer(tableLoader(), givingWay()));
