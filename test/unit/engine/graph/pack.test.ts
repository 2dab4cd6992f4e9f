import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseRef } from '../../../../src/core/model/refs';
import { engineWith } from '../../../support/engine';
import { APP, ROUTER } from './fixtures';

const LONG = `def report():\n    """Has a fence: \`\`\`"""\n${'    总额 = 计算总额(订单, "größe")\n'.repeat(400)}`;
const FILES = { ...ROUTER, ...APP, 'shop/report.py': LONG };
const { call } = await engineWith(FILES);

async function titles(input) {
  const { items } = await call('context_pack', input);
  return items.map(({ kind, title }) => `${kind} ${title}`);
}

it('gives signatures to plan, callers and tests to review, and bodies to implement', async () => {
  const focus = ['AbortWithStatus'];
  expect(await titles({ focus, stage: 'plan' })).toEqual(['signature Context.AbortWithStatus', 'signature Context']);
  expect(await titles({ focus, stage: 'review' })).toEqual([
    'signature Context.AbortWithStatus',
    'caller BasicAuth',
    'test TestAbort',
    'caller Engine.handleRequest',
  ]);
  expect(await titles({ focus, stage: 'implement' })).toEqual(['body Context.AbortWithStatus', 'signature Context']);
});

it('leads with what the keywords name, within the focus if there is one', async () => {
  expect((await titles({ keywords: ['signed', 'cookie'], stage: 'implement' }))[0]).toBe('body Sessions.save_session');
  expect((await titles({ keywords: ['database'], focus: ['shop/uploads.py'] }))[0]).toBe('signature store_upload');
});

it('cuts a long body, says so, and fences it safely', async () => {
  const { items, markdown } = await call('context_pack', {
    focus: ['shop/report.py'],
    stage: 'implement',
    budget: 500,
  });
  expect(items).toHaveLength(1);
  expect(markdown).toMatch(/^````python\n[^]*\n````\n\(\d+ more lines\)/m);
});

it('refuses a focus that is unknown or ambiguous', async () => {
  await expect(call('context_pack', { focus: ['shop/gone.py'] })).rejects.toMatchObject({ code: 'unknown_path' });
  await expect(call('context_pack', { focus: ['Record'] })).rejects.toMatchObject({ code: 'bad_argument' });
});

it('never passes its budget or repeats a line, and each ref reads as its content', async () => {
  const requests = fc.record({
    keywords: fc.subarray(['session', 'request', 'status', 'report']),
    focus: fc.subarray([...Object.keys(FILES), 'shop', 'Engine']),
    stage: fc.constantFrom('plan', 'review', 'implement'),
    budget: fc.integer({ min: 500, max: 3000 }),
  });
  const property = fc.asyncProperty(requests, async (request) => {
    const { items, markdown, budget_used } = await call('context_pack', request);
    expect(budget_used).toBeLessThanOrEqual(request.budget);
    expect(Buffer.byteLength(markdown) / 3).toBeLessThanOrEqual(budget_used);
    const lines = items.flatMap(({ ref }) => {
      const { path, startLine, endLine } = parseRef(ref);
      return Array.from({ length: endLine - startLine + 1 }, (_, offset) => `${path}:${startLine + offset}`);
    });
    expect(new Set(lines).size).toBe(lines.length);
    for (const { ref, content } of items) expect((await call('read', { ref })).content).toBe(content);
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
});
