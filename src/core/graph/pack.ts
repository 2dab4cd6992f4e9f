/** Fills a budget with spans of code, as Markdown. */
import type { PackAnswer, PackItem } from '../model/graph-results';
import { fileRef } from '../model/refs';
import { firstWhere } from '../model/sorted';

export interface Offer extends Omit<PackItem, 'ref' | 'content'> {
  path: string;
  language: string;
  startLine: number;
  lines: string[];
}

/** Code averages 3.5 to 4 bytes a token in the common tokenisers, so this errs towards too many tokens. */
const BYTES_PER_TOKEN = 3;
/** No one span may take more of the budget, unless it is the only one. */
const LARGEST_SHARE = 0.6;
const LEAST_CUT_LINES = 4;

const encoder = new TextEncoder();

function tokensIn(text: string): number {
  return Math.ceil(encoder.encode(text).length / BYTES_PER_TOKEN);
}

function render({ kind, title, summary, path, language, startLine, lines }: Offer, lineCount: number) {
  const content = lines.slice(0, lineCount).join('\n');
  const endLine = startLine + lineCount - 1;
  const longestRun = (content.match(/`{3,}/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  const cut = lineCount < lines.length ? `(${lines.length - lineCount} more lines)\n` : '';
  const heading = `### ${title} (${kind}, ${path}:${startLine}-${endLine})\n${summary && `${summary}\n`}`;
  const markdown = `${heading}${fence}${language}\n${content}\n${fence}\n${cut}\n`;
  return { item: { kind, title, summary, ref: fileRef(path, startLine, endLine), content }, markdown };
}

/** Takes the offers in order. One that overlaps an earlier span ends before it, and one that is too long is cut. */
export function pack(title: string, offers: readonly Offer[], budget: number): PackAnswer {
  const items: PackItem[] = [];
  const taken: { path: string; startLine: number; endLine: number }[] = [];
  let markdown = `## ${title}\n\n`;
  let left = budget - tokensIn(markdown);
  for (const offer of offers) {
    const later = taken.filter(({ path, endLine }) => path === offer.path && endLine >= offer.startLine);
    const free = Math.min(offer.lines.length, ...later.map(({ startLine }) => startLine - offer.startLine));
    const room = offers.length > 1 ? Math.min(left, LARGEST_SHARE * budget) : left;
    const fitting = firstWhere(1, free + 1, (lineCount) => tokensIn(render(offer, lineCount).markdown) > room) - 1;
    // A stump is worth its place only while little else has been said.
    const isStump =
      fitting < offer.lines.length && items.length > 0 && (fitting < LEAST_CUT_LINES || offer.kind !== 'body');
    if (fitting <= 0 || isStump) continue;
    const rendered = render(offer, fitting);
    items.push(rendered.item);
    taken.push({ path: offer.path, startLine: offer.startLine, endLine: offer.startLine + fitting - 1 });
    markdown += rendered.markdown;
    left -= tokensIn(rendered.markdown);
  }
  return { items, markdown, budget_used: tokensIn(markdown), budget_limit: budget };
}
