import { tableLoader } from '../src/adapters/table';
import { expose } from '../src/adapters/workers/rpc';
import { serveIndexer } from '../src/adapters/workers/serve';

expose(serveIndexer(tableLoader()));
