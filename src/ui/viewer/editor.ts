/** A read-only CodeMirror that shows marks and a range of chosen lines. */
import { standardKeymap } from '@codemirror/commands';
import { syntaxHighlighting } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { Compartment, EditorState, RangeSet, StateEffect, StateField } from '@codemirror/state';
import type { Extension, Text } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutterLineClass, keymap, lineNumbers } from '@codemirror/view';
import type { Mark } from '../../core/model/results';
import { highlighter } from '../code/colours';
import type { Lines } from '../link/format';

export interface Emphasis {
  lines: Lines | undefined;
  marks: Mark[];
}

export const language = new Compartment();
export const wrapping = new Compartment();
export const setEmphasis = StateEffect.define<Emphasis>();

const MARK = Decoration.mark({ tagName: 'mark' });
const CHOSEN_LINE = Decoration.line({ class: 'chosen' });
const CHOSEN_NUMBER = new (class extends GutterMarker {
  override elementClass = 'chosen';
})();

/** A link that follows a branch can name lines that the file no longer has. */
function startsOfLines(text: Text, lines: Lines | undefined): number[] {
  if (!lines) return [];
  const length = Math.min(lines.end, text.lines) - lines.start + 1;
  return Array.from({ length }, (_, index) => text.line(lines.start + index).from);
}

function decorationsOf(text: Text, { lines, marks }: Emphasis) {
  const ranges = startsOfLines(text, lines).map((start) => CHOSEN_LINE.range(start));
  for (const mark of marks.filter(({ line }) => line <= text.lines)) {
    const { from, length } = text.line(mark.line);
    const end = Math.min(mark.end, length);
    if (mark.start < end) ranges.push(MARK.range(from + mark.start, from + end));
  }
  return Decoration.set(ranges, true);
}

const emphasis = StateField.define<Emphasis>({
  create: () => ({ lines: undefined, marks: [] }),
  update: (value, transaction) => transaction.effects.find((effect) => effect.is(setEmphasis))?.value ?? value,
  provide: (field) => [
    EditorView.decorations.compute([field], (state) => decorationsOf(state.doc, state.field(field))),
    gutterLineClass.compute([field], (state) => {
      const starts = startsOfLines(state.doc, state.field(field).lines);
      return RangeSet.of(starts.map((start) => CHOSEN_NUMBER.range(start)));
    }),
  ],
});

function selectedLines({ doc, selection }: EditorState): Lines {
  return { start: doc.lineAt(selection.main.from).number, end: doc.lineAt(selection.main.to).number };
}

function choosingLines(choose: (lines: Lines) => void): Extension {
  const numbers = lineNumbers({
    domEventHandlers: {
      mousedown({ state }, block, event) {
        const clicked = state.doc.lineAt(block.from).number;
        const anchor = ((event as MouseEvent).shiftKey && state.field(emphasis).lines?.start) || clicked;
        choose({ start: Math.min(anchor, clicked), end: Math.max(anchor, clicked) });
        return true;
      },
    },
  });
  const run = ({ state }: EditorView) => {
    choose(selectedLines(state));
    return true;
  };
  return [numbers, keymap.of([{ key: 'l', run }])];
}

export function createState(text: string, path: string, choose: (lines: Lines) => void, more: Extension): EditorState {
  return EditorState.create({
    // Only a line feed ends a line, as for git and for the index.
    doc: text.replaceAll('\r\n', '\n').replace(/\n$/, ''),
    extensions: [
      more,
      EditorState.lineSeparator.of('\n'),
      // It stays editable to the browser, which gives it a caret, but it calls up no on-screen keyboard.
      EditorState.readOnly.of(true),
      EditorView.contentAttributes.of({ 'aria-label': `Contents of ${path}`, inputmode: 'none', tabindex: '0' }),
      choosingLines(choose),
      emphasis,
      language.of([]),
      syntaxHighlighting(highlighter),
      search({ top: true }),
      highlightSelectionMatches(),
      keymap.of([...standardKeymap, ...searchKeymap]),
    ],
  });
}
