/** Lets the pointer and the keyboard ask about the name that they are on. */
import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, hoverTooltip, keymap, tooltips, type TooltipView } from '@codemirror/view';

/** The first character of a name. The line counts from 1, and the column from 0. */
export interface Spot {
  line: number;
  column: number;
}

export interface NameActions {
  select(spot: Spot): void;
  goToDefinition(spot: Spot): void;
  showReferences(spot: Spot): void;
  /** Resolves to nothing when the name is unknown. */
  describe(spot: Spot): Promise<(() => TooltipView) | undefined>;
}

const HOVER_DELAY = 250;

function nameAt(state: EditorState, offset: number) {
  const word = state.wordAt(offset);
  if (!word) return undefined;
  const line = state.doc.lineAt(word.from);
  return { from: word.from, to: word.to, spot: { line: line.number, column: word.from - line.from } };
}

/** A point in the space after a line's end maps to its last character, but is not on it. */
function isOver(view: EditorView, { from, to }: { from: number; to: number }, x: number): boolean {
  return x >= (view.coordsAtPos(from, 1)?.left ?? 0) && x <= (view.coordsAtPos(to, -1)?.right ?? 0);
}

export function askingAboutNames({ select, goToDefinition, showReferences, describe }: NameActions): Extension {
  const atCaret = (act: (spot: Spot) => void) => (view: EditorView) => {
    const name = nameAt(view.state, view.state.selection.main.head);
    if (name) act(name.spot);
    return true;
  };

  const keys = keymap.of([
    { key: 'd', run: atCaret(goToDefinition) },
    { key: 'F12', run: atCaret(goToDefinition), shift: atCaret(showReferences) },
    { key: 'r', run: atCaret(showReferences) },
  ]);

  const clicks = EditorView.domEventHandlers({
    click(event, view) {
      // A drag or a double click selects text to copy.
      if (!view.state.selection.main.empty) return;
      const name = nameAt(view.state, view.posAtCoords(event, false));
      if (!name || !isOver(view, name, event.clientX)) return;
      if (event.metaKey || event.ctrlKey) goToDefinition(name.spot);
      else select(name.spot);
    },
  });

  const hover = hoverTooltip(
    async (view, offset) => {
      const name = nameAt(view.state, offset);
      const create = name && (await describe(name.spot));
      return create ? { pos: name.from, end: name.to, above: true, create } : null;
    },
    { hoverTime: HOVER_DELAY },
  );

  return [keys, clicks, hover, tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() })];
}
