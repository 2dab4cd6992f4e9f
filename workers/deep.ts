import { createTransformer } from '../src/adapters/deep/transformer';
import { expose } from '../src/adapters/workers/rpc';

expose(createTransformer());
