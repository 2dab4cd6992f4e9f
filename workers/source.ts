import { serveSource } from '../src/adapters/sources/serve';
import { expose } from '../src/adapters/workers/rpc';

expose(serveSource());
