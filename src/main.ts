import { connect } from './adapters/connect';
import { announceTyping } from './adapters/workers/typing';
import { enableAgents, resumeAgents } from './ui/agents/start';
import { mountApp } from './ui/mount';
import { offline } from './ui/offline/offline.svelte';

const engine = connect(() => new Worker(new URL('../workers/engine.ts', import.meta.url), { type: 'module' }));
window.dowse = {
  ...engine,
  call(name, input) {
    offline.noteCall();
    return engine.call(name, input);
  },
  enableAgents,
};
mountApp(window.dowse);
announceTyping();
void resumeAgents();
void offline.start();
