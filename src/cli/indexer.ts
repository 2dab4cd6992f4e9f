import { parentPort } from 'node:worker_threads';
import { expose, type Endpoint } from 'comlink';
import { serveIndexer } from '../adapters/workers/serve';
import { loadTable } from './app';

expose(serveIndexer(loadTable), parentPort as unknown as Endpoint);
