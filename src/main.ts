import { connect } from './adapters/connect';
import { enableAgents, resumeAgents } from './ui/agents/start';
import { mountApp } from './ui/mount';
import { offline } from './ui/offline/offline.svelte';

const engine = connect(() => new Worker(new URL('../workers/engine.ts', import.meta.url), { type: 'module' }));
window.dowse = {
  ...engine,
  call(name, input, options) {
    offline.noteCall();
    return engine.call(name, input, options);
  },
  enableAgents,
};
mountApp(window.dowse);
void resumeAgents();
void offline.start();
