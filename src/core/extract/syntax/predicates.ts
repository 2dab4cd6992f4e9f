import type { Capture } from '../marks';
import type { Predicate } from './patterns';

export type Condition = (captures: readonly Capture[], text: string) => boolean;

function textOf(name: string, captures: readonly Capture[], text: string): string | undefined {
  const capture = captures.find((candidate) => candidate.name === name);
  return capture && text.slice(capture.start, capture.end);
}

function comparisonOf(name: string, operands: string[]): (value: string, ...rest: Parameters<Condition>) => boolean {
  if (name === 'eq?' && operands[0].startsWith('@')) {
    const other = operands[0].slice(1);
    return (value, captures, text) => value === textOf(other, captures, text);
  }
  const strings = operands.map((operand): string => JSON.parse(operand));
  if (name === 'eq?' || name === 'any-of?') return (value) => strings.includes(value);
  if (name !== 'match?') throw new Error(`Unsupported query predicate: #${name}`);
  const pattern = new RegExp(strings[0]);
  return (value) => pattern.test(value);
}

export function conditionOf({ name, operands: [subject, ...operands] }: Predicate): Condition {
  const isNegated = name.startsWith('not-');
  const compare = comparisonOf(name.replace(/^not-/, ''), operands);
  const captureName = subject.slice(1);
  return (captures, text) => {
    const value = textOf(captureName, captures, text);
    return (value !== undefined && compare(value, captures, text)) !== isNegated;
  };
}
