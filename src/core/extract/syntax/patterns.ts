/** Reads the part of tree-sitter's query language that our queries use, and refuses the rest. */

export interface Pattern {
  /** `_` for any, and empty for a choice among `options`. */
  type: string;
  isNamed: boolean;
  supertype: string;
  options: Pattern[];
  children: Pattern[];
  field: string;
  absentFields: string[];
  captures: string[];
  quantifier: '' | '?' | '*';
  /** No named node comes between it and the pattern before it, or the parent's start. */
  isAnchored: boolean;
  /** No named node follows it. */
  isLast: boolean;
}

export interface Predicate {
  name: string;
  /** Captures keep their `@`, and strings their quotes. */
  operands: string[];
}

export interface Rule {
  pattern: Pattern;
  predicates: Predicate[];
}

const TOKEN = /;.*|"(?:[^"\\]|\\.)*"|\(#[\w?-]+|@[\w.]+|!?\w+:?|\S/g;

function patternOf(type: string, isNamed: boolean): Pattern {
  const place = { field: '', quantifier: '', isAnchored: false, isLast: false } as const;
  return { type, isNamed, supertype: '', options: [], children: [], absentFields: [], captures: [], ...place };
}

class QueryReader {
  private readonly tokens: string[];
  private position = 0;
  private predicates: Predicate[] = [];

  constructor(query: string) {
    this.tokens = (query.match(TOKEN) ?? []).filter((token) => !token.startsWith(';'));
  }

  readRules(): Rule[] {
    const rules: Rule[] = [];
    while (this.position < this.tokens.length) {
      this.predicates = [];
      rules.push({ pattern: this.readPattern(), predicates: this.predicates });
    }
    return rules;
  }

  private peek(): string {
    return this.tokens[this.position] ?? '';
  }

  private take(): string {
    return this.tokens[this.position++] ?? this.refuse();
  }

  private accept(token: string): boolean {
    if (this.peek() !== token) return false;
    this.position++;
    return true;
  }

  private refuse(): never {
    const context = this.tokens.slice(Math.max(0, this.position - 6), this.position + 2);
    throw new Error(`Unsupported query syntax near: ${context.join(' ')}`);
  }

  private readPattern(): Pattern {
    const field = this.peek().endsWith(':') ? this.take().slice(0, -1) : '';
    const pattern = this.readForm();
    pattern.field = field;
    if (this.accept('?')) pattern.quantifier = '?';
    else if (this.accept('*')) pattern.quantifier = '*';
    while (this.peek().startsWith('@')) pattern.captures.push(this.take().slice(1));
    if (pattern.quantifier === '*' && pattern.captures.length > 0) this.refuse();
    return pattern;
  }

  private readForm(): Pattern {
    const token = this.take();
    if (token === '(') return this.readNode();
    if (token === '_') return patternOf('_', false);
    if (token.startsWith('"')) return patternOf(JSON.parse(token), false);
    if (token !== '[') this.refuse();
    const choice = patternOf('', true);
    while (!this.accept(']')) choice.options.push(this.readPattern());
    return choice;
  }

  private readNode(): Pattern {
    if (this.peek() === '(' || this.peek() === '[') return this.readGroup();
    const node = patternOf(this.take(), true);
    if (this.accept('/')) [node.supertype, node.type] = [node.type, this.take()];
    let isAnchored = false;
    while (!this.accept(')')) {
      if (this.accept('.')) isAnchored = true;
      else if (this.peek().startsWith('(#')) this.readPredicate();
      else if (this.peek().startsWith('!')) node.absentFields.push(this.take().slice(1));
      else {
        node.children.push({ ...this.readPattern(), isAnchored });
        isAnchored = false;
      }
    }
    if (isAnchored) node.children.at(-1)!.isLast = true;
    return node;
  }

  /** One pattern with its predicates, as in `((identifier) @a (#eq? @a "b"))`. */
  private readGroup(): Pattern {
    const pattern = this.readPattern();
    while (this.peek().startsWith('(#')) this.readPredicate();
    return this.accept(')') ? pattern : this.refuse();
  }

  private readPredicate(): void {
    const predicate: Predicate = { name: this.take().slice('(#'.length), operands: [] };
    while (!this.accept(')')) predicate.operands.push(this.take());
    this.predicates.push(predicate);
  }
}

export function readRules(query: string): Rule[] {
  return new QueryReader(query).readRules();
}
