/** The grammar of the query language. `NOT` binds tightest, then `AND` and plain sequence, then `OR`. */
import type { Token } from './lex';

export type Syntax =
  | Extract<Token, { type: 'value' | 'filter' }>
  | { type: 'not'; operand: Syntax }
  /** A `sequence` is terms side by side, with no operator written between them. */
  | { type: 'and' | 'or' | 'sequence'; operands: Syntax[] };

/** Null when the tokens do not form a query. */
export function parseTokens(tokens: readonly Token[]): Syntax | null {
  let position = 0;
  let failed = false;

  function accept(...types: Token['type'][]): boolean {
    const found = types.includes(tokens[position]?.type);
    if (found) position++;
    return found;
  }

  function list(type: 'and' | 'or' | 'sequence', operand: () => Syntax, continues: () => boolean): Syntax {
    const operands = [operand()];
    while (!failed && continues()) operands.push(operand());
    return operands.length === 1 ? operands[0] : { type, operands };
  }

  function unary(): Syntax {
    if (accept('NOT', '-')) return { type: 'not', operand: unary() };
    if (accept('(')) {
      const group = alternatives();
      failed ||= !accept(')');
      return group;
    }
    const token = tokens[position++];
    if (token?.type === 'value' || token?.type === 'filter') return token;
    failed = true;
    return { type: 'sequence', operands: [] };
  }

  const startsOperand = () => position < tokens.length && !['OR', ')'].includes(tokens[position].type);
  const conjunction = () => list('and', unary, () => accept('AND'));
  const sequence = () => list('sequence', conjunction, startsOperand);
  const alternatives = () => list('or', sequence, () => accept('OR'));

  const tree = alternatives();
  return failed || position < tokens.length ? null : tree;
}
