import { tableLoader } from '../src/adapters/table';
import { expose } from '../src/adapters/workers/rpc';
import { serveIndexer } from '../src/adapters/workers/serve';
import { wayForTyping } from '../src/adapters/workers/typing';

expose(serveIndexer(tableLoader(), wayForTyping()));
