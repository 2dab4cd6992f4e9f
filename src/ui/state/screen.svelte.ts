import { MediaQuery } from 'svelte/reactivity';
import { Preference } from './preference.svelte';

/** Whether the list and the viewer fit side by side. */
export const wide = new MediaQuery('min-width: 900px');

export const theme = new Preference<'system' | 'light' | 'dark'>('theme', 'system');

type DialogName =
  'help' | 'access' | 'source' | 'deep' | 'agents' | 'storage' | 'publish' | 'jump-file' | 'jump-symbol' | 'coverage';

export const dialogs: { open?: DialogName } = $state({});

export function closeDialog() {
  dialogs.open = undefined;
}

/** The panel beside the open file. */
export const inspector: { tab: string } = $state({ tab: 'symbol' });

/** Set to hand the focus to the viewer, which may not have loaded yet. The viewer clears it. */
export const viewerFocus = $state({ wanted: false });
