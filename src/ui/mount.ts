import { mount } from 'svelte';
import type { Dowse } from '../engine/api';
import App from './App.svelte';
import { setEngine } from './state/engine';
import { repos } from './state/repos.svelte';
import './styles/base.css';
import './styles/code.css';
import './styles/controls.css';

export function mountApp(dowse: Dowse) {
  setEngine(dowse);
  repos.follow();
  mount(App, { target: document.body });
}
