import type { Attachment } from 'svelte/attachments';
import type { Piece, Run } from './pieces';

function wrapped(tag: 'span' | 'mark', children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

function nodeOf({ text, colour }: Piece): Node | string {
  return colour ? Object.assign(wrapped('span', [text]), { className: colour }) : text;
}

/** Fills an element with coloured text. A keystroke redraws hundreds of pieces, too many to make each a block. */
export function painted(runs: Run[]): Attachment {
  const nodes = runs.flatMap(({ marked, pieces }) =>
    marked ? wrapped('mark', pieces.map(nodeOf)) : pieces.map(nodeOf),
  );
  return (element) => element.replaceChildren(...nodes);
}
