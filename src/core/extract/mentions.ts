/**
 * Finds the names that code mentions without calling them: types, constants, fields and function values. A scan of the
 * text finds all of them in every language, at less cost than the patterns that a query would need for some.
 */
import { REFERENCE, STEP, type Reference } from '../model/links';
import type { Scope, Scopes } from './scopes';
import { isNameUnit, type Source } from './source';
import { extend, past } from './types';

const SEPARATOR = /\??\.|->|::/y;
const [DOT, COLON, EQUALS, GREATER, HYPHEN, QUESTION] = [...'.:=>-?'].map((character) => character.charCodeAt(0));
const [ZERO, NINE] = [...'09'].map((character) => character.charCodeAt(0));
const MAX_STEPS = 6;

/** Whether a name follows a dot or the like, and so is a member of something that the scan did not follow. */
function isMember(text: string, start: number): boolean {
  const before = text.charCodeAt(start - 1);
  const earlier = text.charCodeAt(start - 2);
  if (before === DOT) return earlier !== DOT;
  return (before === GREATER && earlier === HYPHEN) || (before === COLON && earlier === COLON);
}

/** Whether a name is a key or labels an argument, as in `{name: 1}` and `f(name=1)`. */
function isLabel(text: string, start: number, end: number): boolean {
  const after = text.charCodeAt(end);
  if ((after !== COLON && after !== EQUALS) || text.charCodeAt(end + 1) === after) return false;
  let before = start - 1;
  while (text[before] === ' ' || text[before] === '\t') before--;
  return '{(,\n'.includes(text[before]);
}

function nextMember({ text }: Source, end: number): number {
  const unit = text.charCodeAt(end);
  if (unit !== DOT && unit !== HYPHEN && unit !== COLON && unit !== QUESTION) return end;
  const start = unit === DOT ? end + 1 : past(SEPARATOR, text, end);
  return isNameUnit(text.charCodeAt(start)) ? start : end;
}

export interface Scan {
  /** In the order of their starts. */
  opened: readonly Scope[];
  keywords: ReadonlySet<string>;
  /** Names that only qualify others. */
  modules: ReadonlySet<string>;
}

/** Text that the source has claimed is passed over. */
export function mentionsIn(scopes: Scopes, { opened, keywords, modules }: Scan): Reference[] {
  const { source, spec } = scopes;
  const { text, claimed } = source;
  const mentions: Reference[] = [];

  let scope = opened[0];
  let next = 1;

  function mention(chain: string, offset: number, end: number): void {
    const kind = spec.opaqueMacros && scope.isLocal && text[end] === '(' ? REFERENCE.call : REFERENCE.use;
    if (!claimed[offset]) mentions.push(source.referenceAt(offset, kind, scope.definition, chain));
  }

  function follow(start: number, end: number): number {
    let member = nextMember(source, end);
    const name = text.slice(start, end);
    if (member === end && (keywords.has(name) || isLabel(text, start, end))) return end;
    while (next < opened.length && opened[next].start <= start) scope = opened[next++];
    while (scope.end <= start) scope = scope.parent!;
    scopes.current = scope;
    let chain = scopes.meaningOf(name, start);
    if (chain === STEP.builtin || chain.startsWith(STEP.unknown)) return end;
    if (chain === name ? !modules.has(name) : scopes.isDefined(name, chain)) mention(chain, start, end);
    for (let steps = 0; member > end && steps < MAX_STEPS; steps++) {
      end = source.skipName(member, text.length);
      const step = text.slice(member, end);
      if (!spec.passthroughs?.includes(step)) mention((chain = extend(chain, step)), member, end);
      member = nextMember(source, end);
    }
    return end;
  }

  for (let offset = 0; offset < text.length;) {
    const unit = text.charCodeAt(offset);
    const start = offset;
    if (unit <= 32) offset++;
    else if (source.noteEnd(offset) > 0) offset = source.noteEnd(offset);
    else if (!isNameUnit(unit)) offset++;
    else {
      offset = source.skipName(start, text.length);
      if (!claimed[start] && (unit < ZERO || unit > NINE) && !isMember(text, start)) offset = follow(start, offset);
    }
  }
  return mentions;
}
