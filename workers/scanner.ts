import { expose } from '../src/adapters/workers/rpc';
import type { ScannerApi } from '../src/adapters/workers/scanner';
import { THREADS } from '../src/adapters/workers/threads';
import type { PageLoader } from '../src/engine/library/pages';
import { createScanner } from '../src/engine/search/scanner';

let loadPages: PageLoader;

expose({
  ...createScanner((keys) => loadPages(keys), THREADS),
  start: (loader) => void (loadPages = loader),
} satisfies ScannerApi);
