/** Reads pasted text as a person would: the title first, then frames, messages and names, and the boilerplate not at all. */

export interface Excerpt {
  text: string;
  /** What each of its words counts for. */
  weight: number;
  /** Whether it may be the output of a string in the code. */
  isMessage?: boolean;
}

/** A place in a stack trace. */
export interface Frame {
  path: string;
  name?: string;
  /** 1 for the innermost frame, and less for its callers. */
  weight: number;
}

const TITLE_WEIGHT = 3;
const CODE_WEIGHT = 0.7;
const LONGEST_TITLE = 200;
/** A report says what is wrong near its start. This far in, a word counts half. */
const HALF_WEIGHT_AT = 3000;
const FRAME_DECAY = 0.8;
const MOST_FRAMES = 40;
const LONGEST_LINE = 2000;

const NOISE = [
  // Headings and check boxes of a template.
  /^(#{1,6} |\*\*.*\*\*:?$|[-*] \[[ x]\]|<\/?\w+>|(-{3,}|={3,})$|```|~~~)/i,
  /^(steps|expected|actual|current|description|versions?|environment|traceback)\b.{0,30}:$|^Traceback \(most/i,
  // Versions and platforms, one to a line.
  /^[-*|]?\s*[\w .@/()-]{1,40}(:|==|@|\s|\|)\s*["'`v^~]*\d+\.\d+\S*.{0,50}$/,
  /^[-*]?\s*[\w .-]{1,25}\s*:\s*(none|n\/a|not installed)$/i,
  /^[-*]?\s*(os|operating system|platform|browser|machine|processor|cpu|shell|[\w-]+-by|fixes|closes|refs?)\s*:/i,
];
const URL = /\bhttps?:\/\/[^\s)>]+/g;
const MESSAGE = /(error|exception|warning|panic\w*|fatal|failed|assert\w*)\b.{0,40}?:\s+\S+\s+\S/i;

const PYTHON_FRAME = /^File "(?<path>[^"]+)", line \d+(?:, in (?<name>\w+))?/;
const FRAMES = [
  PYTHON_FRAME,
  /^at (?:\S*[./$])?(?<name>\w+)\S* ?\((?<path>[^():]+\.\w+):\d+\)/,
  /^(?:at (?:async |new )?(?:\S*\.)?(?<name>\w+)\S* .*?[( ]|at |from |#\d+ |[\w$.]*@)?(?<path>(?:\w+:)?[^\s():]+\.[a-z]\w{0,5})(?:[:(]|:line )\d+/,
];

export function isReport(text: string): boolean {
  return text.length > LONGEST_TITLE || text.trim().includes('\n');
}

function frameIn(line: string): Omit<Frame, 'weight'> | undefined {
  const groups = FRAMES.map((pattern) => pattern.exec(line)).find(Boolean)?.groups;
  return groups && { path: groups.path.replaceAll('\\', '/'), name: groups.name };
}

/** A link counts for nothing, unless it leads to a file of a repository. */
function withoutLinks(line: string): string {
  return line.replace(URL, (url) => /\/blob\/[^/]+\/([^#?]+)/.exec(url)?.[1] ?? '');
}

export function readReport(text: string): { excerpts: Excerpt[]; frames: Frame[] } {
  const uncommented = text
    .split('<!--')
    .map((piece, position) => (position ? piece.slice(piece.indexOf('-->') + 1) : piece));
  const excerpts: Excerpt[] = [];
  const places: Omit<Frame, 'weight'>[] = [];
  let isInnermostLast = false;
  let isFenced = false;
  let offset = 0;
  for (const written of uncommented.join('').split('\n')) {
    const line = written.trim();
    const head = line.slice(0, LONGEST_LINE);
    const frame = frameIn(head);
    if (/^(```|~~~)/.test(line)) isFenced = !isFenced;
    if (frame) {
      places.push(frame);
      isInnermostLast ||= PYTHON_FRAME.test(head);
    }
    const isMessage = MESSAGE.test(head);
    const isFirst = excerpts.length === 0;
    const isNoise =
      !isMessage && NOISE.slice(isFirst && line.length > 30 ? 1 : 0).some((pattern) => pattern.test(head));
    if (!/\p{L}/u.test(line) || (isNoise && !(isFirst && /\w+ \w+ \w+ \w+ /.test(head))) || (frame && !isMessage))
      continue;

    const words = withoutLinks(line);
    const weight = (isFenced && !isMessage ? CODE_WEIGHT : 1) * (HALF_WEIGHT_AT / (HALF_WEIGHT_AT + offset));
    const titleEnd = isFirst
      ? words.length > LONGEST_TITLE
        ? words.slice(0, LONGEST_TITLE).search(/[.?!] |\s\S*$|$/)
        : words.length
      : 0;
    if (isFirst) excerpts.push({ text: words.slice(0, titleEnd), weight: TITLE_WEIGHT, isMessage: true });
    excerpts.push({ text: words.slice(titleEnd), weight, isMessage });
    offset += words.length;
  }

  if (isInnermostLast) places.reverse();
  const frames = places.slice(0, MOST_FRAMES).map((place, depth) => ({ ...place, weight: FRAME_DECAY ** depth }));
  for (const { name, path, weight } of frames) {
    excerpts.push({
      text: `${name ?? ''} ${path.slice(path.lastIndexOf('/') + 1, path.lastIndexOf('.'))}`,
      weight: 1.5 * weight,
    });
  }
  return excerpts.length ? { excerpts, frames } : { excerpts: [{ text, weight: 1 }], frames };
}
