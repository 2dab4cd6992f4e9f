import { expect, test } from 'vitest';
import { firstSentence } from '../../../../src/core/extract/notes';

test.each([
  ['// Runs it, e.g. twice. Then stops.', 'Runs it, e.g. twice.'],
  ['/**\n * Spans two\n * lines\n *\n * And more.\n */', 'Spans two lines'],
  ['/** Wraps {@code List<T>}. */', 'Wraps List<T>.'],
  ['/// <summary>\n/// Reads a <see cref="T:Token"/>.\n/// </summary>', 'Reads a Token.'],
  ['/** @brief Opens it. */', 'Opens it.'],
  ['@doc """\n  Sends it.\n  """', 'Sends it.'],
  ['@doc "Sends it"', 'Sends it'],
  ['r"""Parses it."""', 'Parses it.'],
  ['//go:noinline', ''],
  ['/** @param name who */', ''],
])('the summary of %j is %j', (comment, summary) => {
  expect(firstSentence(comment)).toBe(summary);
});
