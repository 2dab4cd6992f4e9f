/** In each, the group holds what a reader sees: a Sphinx role, a link of rustdoc's, and plain code in backticks. */
const MARKED_CODE = [
  /:[\w:]{1,20}:`[~!]?([^`]+?)(?: ?<[^`<>]*>)?`/g,
  /(?<!\w)\[`([^`]+)`\](?:\([^()]*\))?/g,
  /`{1,2}([^`]+)`{1,2}/g,
];

/** A sentence from a comment, as it would be rendered. */
export function withoutMarkup(sentence: string): string {
  return MARKED_CODE.reduce((text, markup) => text.replace(markup, '$1'), sentence);
}
