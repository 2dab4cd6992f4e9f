/**
 * Runs a tree-sitter query over a tree in columns. The library's own `Query` finds the same matches, and the tests hold
 * us to that, but it costs half as much again as the parse, and up to a third of a second to compile.
 *
 * Each pattern becomes a function that tries a node, and calls the rest of its rule for every way that it fits.
 */
import type { Capture, Match } from '../marks';
import { readRules, type Pattern, type Rule } from './patterns';
import { conditionOf } from './predicates';
import { ERROR_TYPE, type SyntaxTree, type Vocabulary } from './tree';

/** These all say whether the whole rule matched. */
type Rest = () => boolean;
type NodeTest = (node: number) => boolean;
type SiblingsTest = (first: number, end: number) => boolean;

/** Real code takes under ten. A node with thousands of children can make a rule quadratic. */
const STEPS_PER_NODE = 200;

function hasCaptures({ captures, options, children }: Pattern): boolean {
  return captures.length > 0 || options.some(hasCaptures) || children.some(hasCaptures);
}

function known(id: number | null, name: string): number {
  if (!id) throw new Error(`The query names "${name}", which the grammar does not have`);
  return id;
}

export class Matcher {
  /** By type: 1 where some pattern names it. A literal token that none names can be left out of the tree. */
  readonly mentioned: Uint8Array;
  private readonly rulesByType: NodeTest[][];
  private tree!: SyntaxTree;
  private text = '';
  private matches: Match[] = [];
  private stepsLeft = 0;
  /** A stack of what the rule being tried has captured. */
  private readonly capturedNames: string[] = [];
  private readonly capturedNodes: number[] = [];
  private captured = 0;

  constructor(
    private readonly vocabulary: Vocabulary,
    query: string,
  ) {
    this.mentioned = new Uint8Array(vocabulary.named.length);
    this.rulesByType = Array.from(vocabulary.named, () => []);
    for (const [index, rule] of readRules(query).entries()) {
      const test = this.nodeTest(rule.pattern, this.reporter(rule, index));
      for (const type of this.typesOf(rule.pattern)) this.rulesByType[type].push(test);
    }
  }

  match(tree: SyntaxTree, text: string): { matches: Match[]; isWhole: boolean } {
    const matches: Match[] = [];
    this.tree = tree;
    this.text = text;
    this.matches = matches;
    this.stepsLeft = STEPS_PER_NODE * tree.size;
    for (let node = 0; node < tree.size; node++) {
      const rules = this.rulesByType[tree.types[node]];
      for (let index = 0; index < rules.length; index++) rules[index](node);
    }
    this.matches = [];
    return { matches, isWhole: this.stepsLeft >= 0 };
  }

  private typesOf({ type, isNamed, options }: Pattern): number[] {
    const { named } = this.vocabulary;
    if (options.length > 0) return [...new Set(options.flatMap((option) => this.typesOf(option)))];
    if (type === '_') return [...named.keys()].filter((id) => id !== ERROR_TYPE && (named[id] || !isNamed));
    const id = known(this.vocabulary.typeOf(type, isNamed), type);
    this.mentioned[id] = 1;
    return [id];
  }

  private typeTable(pattern: Pattern): Uint8Array {
    const table = new Uint8Array(this.vocabulary.named.length);
    for (const type of this.typesOf(pattern)) table[type] = 1;
    return table;
  }

  private fieldOf(name: string): number {
    return name === '' ? 0 : known(this.vocabulary.fieldOf(name), name);
  }

  private reporter(rule: Rule, pattern: number): Rest {
    const conditions = rule.predicates.map(conditionOf);
    return () => {
      const { starts, ends } = this.tree;
      const captures = new Array<Capture>(this.captured);
      for (let index = 0; index < captures.length; index++) {
        const node = this.capturedNodes[index];
        captures[index] = { name: this.capturedNames[index], start: starts[node], end: ends[node] };
      }
      for (const holds of conditions) if (!holds(captures, this.text)) return true;
      this.matches.push({ pattern, captures });
      return true;
    };
  }

  /** The caller has checked the node's type and field. */
  private nodeTest(pattern: Pattern, rest: Rest): NodeTest {
    let test = pattern.options.length > 0 ? this.choiceTest(pattern, rest) : this.childrenTest(pattern, rest);
    for (const name of pattern.captures.toReversed()) test = this.capturing(name, test);
    if (pattern.supertype === '') return test;
    const supertype = known(this.vocabulary.typeOf(pattern.supertype, true), pattern.supertype);
    return (node) => this.tree.supertypes[node] === supertype && test(node);
  }

  private capturing(name: string, test: NodeTest): NodeTest {
    return (node) => {
      this.capturedNames[this.captured] = name;
      this.capturedNodes[this.captured++] = node;
      const found = test(node);
      this.captured--;
      return found;
    };
  }

  private choiceTest({ options }: Pattern, rest: Rest): NodeTest {
    const choices = options.map((option) => ({
      accepts: this.typeTable(option),
      field: this.fieldOf(option.field),
      test: this.nodeTest(option, rest),
    }));
    return (node) => {
      const { types, fields } = this.tree;
      let found = false;
      for (const { accepts, field, test } of choices) {
        if (accepts[types[node]] && (field === 0 || field === fields[node]) && test(node)) found = true;
      }
      return found;
    };
  }

  private childrenTest({ children, absentFields }: Pattern, rest: Rest): NodeTest {
    if (children.length + absentFields.length === 0) return rest;
    const absent = absentFields.map((name) => this.fieldOf(name));
    const test = this.siblingsTest(children, rest);
    return (node) => {
      const { nexts, fields } = this.tree;
      for (let child = node + 1; absent.length > 0 && child < nexts[node]; child = nexts[child]) {
        if (absent.includes(fields[child])) return false;
      }
      return test(node + 1, nexts[node]);
    };
  }

  private hasNamed(first: number, end: number): boolean {
    const { nexts, types } = this.tree;
    for (let node = first; node < end; node = nexts[node]) if (this.vocabulary.named[types[node]]) return true;
    return false;
  }

  private siblingsTest([pattern, ...later]: Pattern[], rest: Rest): SiblingsTest {
    if (!pattern) return rest;
    const { isAnchored, isLast, quantifier } = pattern;
    const { named } = this.vocabulary;
    const accepts = this.typeTable(pattern);
    const field = this.fieldOf(pattern.field);
    // Without captures, a second way to fit would report the same match again.
    const fitsOnce = !hasCaptures(pattern) && !later[0]?.isAnchored;
    const laterTest = this.siblingsTest(later, rest);
    let laterFirst = 0;
    let laterEnd = 0;
    const test = this.nodeTest(pattern, () => laterTest(laterFirst, laterEnd));
    return (first, end) => {
      const { types, fields, nexts } = this.tree;
      let found = false;
      for (let node = first; node < end && this.stepsLeft-- >= 0; node = nexts[node]) {
        const fits = accepts[types[node]] === 1 && (field === 0 || field === fields[node]);
        if (fits && !(isLast && this.hasNamed(nexts[node], end))) {
          laterFirst = nexts[node];
          laterEnd = end;
          if (test(node)) found = true;
          if (found && fitsOnce) break;
        }
        if (isAnchored && named[types[node]] && !(fits && quantifier === '*')) break;
      }
      return found || (quantifier !== '' && laterTest(first, end));
    };
  }
}
