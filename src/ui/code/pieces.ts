/** A run of text, by offsets, with the end excluded. */
export interface Span {
  from: number;
  to: number;
}

export interface Coloured extends Span {
  colour: string;
}

export interface Piece {
  text: string;
  colour: string | undefined;
}

/** A stretch of text that is wholly marked or wholly unmarked, in its colours. */
export interface Run {
  marked: boolean;
  pieces: Piece[];
}

/** Cuts the `shown` part of a text wherever a colour or a mark starts or ends. */
export function runsOf(text: string, shown: Span, colours: Coloured[], marks: Span[]): Run[] {
  const isShown = (span: Span) => span.to > shown.from && span.from < shown.to;
  const shownColours = colours.filter(isShown);
  const shownMarks = marks.filter(isShown);
  const edges = [shown, ...shownColours, ...shownMarks].flatMap((span) => [span.from, span.to]);
  const cuts = [...new Set(edges)].filter((edge) => edge >= shown.from && edge <= shown.to);
  cuts.sort((first, second) => first - second);

  const runs: Run[] = [];
  for (let index = 1; index < cuts.length; index++) {
    const from = cuts[index - 1];
    const holds = (span: Span) => span.from <= from && from < span.to;
    const marked = shownMarks.some(holds);
    if (runs.at(-1)?.marked !== marked) runs.push({ marked, pieces: [] });
    runs.at(-1)!.pieces.push({ text: text.slice(from, cuts[index]), colour: shownColours.find(holds)?.colour });
  }
  return runs;
}
