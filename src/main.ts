import { connect } from './adapters/connect';
import type { Dowse } from './engine/api';
import { mountApp } from './ui/mount';

declare global {
  interface Window {
    dowse: Dowse;
  }
}

window.dowse = connect(new Worker(new URL('../workers/engine.ts', import.meta.url), { type: 'module' }));
mountApp(window.dowse);
