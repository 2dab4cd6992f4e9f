import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCE_PATH, referenceText } from '../../scripts/api/reference';

test('the reference is what `npm run docs:tools` writes', async () => {
  expect(readFileSync(REFERENCE_PATH, 'utf8')).toBe(await referenceText());
});
