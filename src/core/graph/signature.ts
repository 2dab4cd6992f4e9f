const MAX_LINES = 12;
const MAX_LENGTH = 600;

function count(line: string, pattern: RegExp): number {
  return line.match(pattern)?.length ?? 0;
}

/** A definition's lines up to its body, given those from its name on: as many as it takes to close the parameters. */
export function signatureOf(definition: string): string {
  const lines = definition.slice(0, MAX_LINES * MAX_LENGTH).split('\n', MAX_LINES);
  let open = 0;
  const last = lines.findIndex((line) => {
    open += count(line, /[([]|\w<(?![<=])/g) - count(line, /[)\]]|(?<![-=]| (?=> ))>/g);
    return open <= 0 || /(?:\)|=>)\s*\{\s*$/.test(line);
  });
  return lines
    .slice(0, Math.max(last, 0) + 1)
    .join('\n')
    .slice(0, MAX_LENGTH);
}
