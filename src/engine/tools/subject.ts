/** Arguments that name a symbol, or a file in its place. */
import * as z from 'zod';
import { DowseError } from '../../core/model/errors';
import type { Ambiguous } from '../../core/model/graph-results';
import type { GraphView } from '../graph/view';

export const symbol = z.string().trim().min(1).max(2000).describe('A uid, a name, a qualified name or `path:line`');

export function withSymbol<Answer>(
  view: GraphView,
  name: string,
  answer: (node: number) => Answer,
): Answer | Ambiguous {
  const found = view.find(name);
  return typeof found === 'number' ? answer(found) : found;
}

export function requireOne(choices: Record<string, string | undefined>): string {
  const given = Object.values(choices).filter((value) => value !== undefined);
  if (given.length === 1) return given[0];
  const names = Object.keys(choices).map((name) => `\`${name}\``);
  throw new DowseError('bad_argument', `Give either ${names.join(' or ')}${given.length > 1 ? ', and not both' : ''}.`);
}
