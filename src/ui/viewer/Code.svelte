<script lang="ts">
  import { forceParsing } from '@codemirror/language';
  import { EditorView } from '@codemirror/view';
  import { untrack } from 'svelte';
  import { loadLanguage } from '../code/colours';
  import { atFile } from '../state/places';
  import { viewerFocus, wide } from '../state/screen.svelte';
  import { createState, language, setEmphasis, wrapping } from './editor';
  import './editor.css';
  import { nameActions } from './name-actions';
  import { askingAboutNames } from './names';
  import { goFrom, type Shown } from './shown';

  const PARSE_TIME = 30;
  const REMARK_TIME = 3000;

  let { shown, text, wraps }: { shown: Shown; text: string; wraps: boolean } = $props();
  let parent: HTMLElement;
  let view: EditorView | undefined = $state.raw();
  const path = $derived(shown.path);
  const firstLine = $derived(shown.lines?.start);
  /** The user can already see lines that they chose here, so the page must not scroll to them. */
  let chosenHere: number | undefined;

  let remark = $state('');

  function explain(reason: string) {
    remark = reason;
    setTimeout(() => (remark = ''), REMARK_TIME);
  }

  function reveal(editor: EditorView, line: number) {
    const { doc } = editor.state;
    const { from, text } = doc.line(Math.min(line, doc.lines));
    const column = shown.marks.find((mark) => mark.line === line)?.start ?? Math.max(0, text.search(/\S/));
    const anchor = from + Math.min(column, text.length);
    const effects = EditorView.scrollIntoView(anchor, { y: 'start', yMargin: parent.clientHeight / 4, xMargin: 80 });
    editor.dispatch({ selection: { anchor }, effects });
  }

  async function addColours(editor: EditorView) {
    const loaded = await loadLanguage(path);
    if (view !== editor || !loaded) return;
    editor.dispatch({ effects: language.reconfigure(loaded) });
    // Left to itself, the editor parses only in idle time, of which there is little while indexing.
    forceParsing(editor, editor.viewport.to, PARSE_TIME);
  }

  $effect(() => {
    const state = createState(
      text,
      path,
      (lines) => {
        chosenHere = lines.start;
        goFrom(shown, { ...atFile(path, lines), symbol: shown.symbol });
      },
      [wrapping.of([]), askingAboutNames(nameActions(() => shown, explain))],
    );
    const editor = new EditorView({ state, parent });
    view = editor;
    // The text reads well enough without colours.
    addColours(editor).catch(() => {});
    return () => {
      if (editor.hasFocus) viewerFocus.wanted = true;
      editor.destroy();
    };
  });

  $effect(() => view?.dispatch({ effects: wrapping.reconfigure(wraps ? EditorView.lineWrapping : []) }));

  $effect(() => view?.dispatch({ effects: setEmphasis.of({ lines: shown.lines, marks: shown.marks }) }));

  $effect(() => {
    if (view && firstLine && firstLine !== chosenHere) untrack(() => reveal(view!, firstLine));
    chosenHere = undefined;
  });

  $effect(() => {
    if (!view || shown.isPreview || !(viewerFocus.wanted || !wide.current)) return;
    view.focus();
    viewerFocus.wanted = false;
  });
</script>

<div bind:this={parent} class="code"></div>
<p class="card" role="status">{remark}</p>

<style>
  div {
    flex: 1;
    min-height: 0;
  }

  p {
    position: absolute;
    bottom: 16px;
    align-self: center;
    padding: 6px 12px;
    box-shadow: var(--shadow);
  }

  p:empty {
    opacity: 0;
    pointer-events: none;
  }
</style>
