/** The offset at which each line starts, and last the end of the text. A final line end starts no further line. */
export function lineStartsOf(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0 && end + 1 < text.length; end = text.indexOf('\n', end + 1)) {
    starts.push(end + 1);
  }
  starts.push(text.length);
  return starts;
}

/** Lines `startLine` to `endLine`, without the last line end. */
export function sliceLines(text: string, starts: readonly number[], startLine: number, endLine: number): string {
  const lines = text.slice(starts[startLine - 1], starts[Math.min(endLine, starts.length - 1)]);
  return lines.endsWith('\n') ? lines.slice(0, -1) : lines;
}
