import { beforeAll, expect, test } from 'vitest';
import { MOST_CHARACTERS } from '../../../src/engine/agents/cap';
import { TOOLS } from '../../../src/engine/tools';
import { pickedFiles, testEngine } from '../../support/engine';

const numbered = (count: number, line: (number: number) => string) =>
  Array.from({ length: count }, (_, number) => line(number)).join('\n');

const LONG_TEXT = numbered(3000, (number) => `line ${number + 1} of the "long" ledger`);
const SHOP = {
  'refund.py': 'def issue_refund(order):\n    return order\n',
  'callers.py': `from refund import issue_refund\n${numbered(400, (number) => `def caller_${number}():\n    issue_refund(${number})\n`)}`,
  'ledger.txt': LONG_TEXT,
};

const { call } = testEngine();
let shop: string;
let vault: string;

async function ask(name: string, input: object, repos?: string[]) {
  const { text } = await call('agent_call', { name, input, repos });
  expect(text.length).toBeLessThanOrEqual(MOST_CHARACTERS);
  return JSON.parse(text);
}

beforeAll(async () => {
  shop = (await call('open_local', { picked: pickedFiles(SHOP) })).repo;
  const secret = { 'keys.py': 'def refund_master_key():\n    pass\n' };
  vault = (await call('open_local', { picked: pickedFiles(secret, 'vault') })).repo;
});

test('agents are offered every reading tool and no other', async () => {
  const { tools } = await call('agent_tools');
  const names = tools.map(({ name }) => name);
  expect(names).toEqual(Object.keys(TOOLS).filter((name) => TOOLS[name].use === 'reads'));
  expect(names).toEqual(expect.arrayContaining(['search', 'read', 'context', 'impact', 'context_pack']));
  expect(tools.find(({ name }) => name === 'search')).toMatchObject({
    inputSchema: { required: ['query'], additionalProperties: false, properties: { limit: { maximum: 1000 } } },
    annotations: { readOnlyHint: true, untrustedContentHint: true },
  });
  for (const name of ['open_repo', 'remove_repo', 'update_repo', 'agent_call']) {
    await expect(ask(name, { repo: shop })).rejects.toMatchObject({ code: 'unknown_tool' });
  }
});

test('a repository that is not allowed cannot be searched, read or even named', async () => {
  expect((await ask('search', { query: 'refund master key' })).results[0]).toMatchObject({ repo: vault });
  expect(JSON.stringify(await ask('search', { query: 'refund master key' }, [shop]))).not.toMatch(/vault|keys\.py/);
  expect((await ask('list_repos', {}, [shop])).repos.map(({ repo }) => repo)).toEqual([shop]);

  const refusal = await ask('read', { repo: 'vault', ref: 'ref://file/keys.py' }, [shop]).catch((error) => error);
  expect(refusal.code).toBe('unknown_repo');
  expect(refusal.message).not.toContain(vault);
  await expect(ask('search', { query: 'refund' }, [])).rejects.toThrow('No repository is open to agents');
});

test('a search gives refs, and content only on request', async () => {
  const { results } = await ask('search', { query: 'issue_refund', limit: 1 }, [shop]);
  expect(results).toEqual([
    {
      path: 'refund.py',
      start_line: 1,
      end_line: 2,
      symbol: { uid: 'refund.py::issue_refund', name: 'issue_refund', kind: 'function' },
      ref: 'ref://file/refund.py#L1-L2',
      score: expect.any(Number),
    },
  ]);
  const withContent = await ask('search', { query: 'issue_refund', limit: 1, include_content: true }, [shop]);
  expect(withContent.results[0].content).toContain('return order');
});

test('a long file is read whole by following each cut', async () => {
  const pieces = [];
  for (let ref = 'ref://file/ledger.txt'; ref;) {
    const { content, cut } = await ask('read', { ref }, [shop]);
    pieces.push(content);
    ref = cut?.match(/ref:\S+$/)[0];
  }
  expect(pieces.length).toBeGreaterThan(2);
  expect(pieces.join('\n')).toBe(LONG_TEXT);
});

test('a list that is cut names the offset that goes on from it', async () => {
  const lines = [];
  for (let offset = '0'; offset;) {
    const input = { symbol: 'issue_refund', limit: 5000, offset: Number(offset) };
    const { references, cut } = await ask('references', input, [shop]);
    lines.push(...references.map(({ line }) => line));
    offset = cut?.match(/offset (\d+)/)[1];
  }
  const { references } = await call('references', { repo: shop, symbol: 'issue_refund', limit: 5000 });
  expect(lines).toEqual(references.map(({ line }) => line));
});

test('a tool that does not page says what it cut', async () => {
  const answer = await ask('context', { symbol: 'issue_refund', limit: 5000 }, [shop]);
  expect(answer).toMatchObject({ truncated: true, cut: expect.stringContaining('callers'), totals: { callers: 400 } });
});

test('a bad argument is named, with its range', async () => {
  await expect(ask('search', { query: 'refund', limit: 0 })).rejects.toThrow(/`limit`.*from 1 to 1000/);
});

test('an answer says what is not indexed', async () => {
  const { call } = testEngine({ table: () => new Promise(() => {}) });
  await call('open_local', { picked: pickedFiles({ 'refund.py': SHOP['refund.py'] }), until: 'searchable' });
  const { text } = await call('agent_call', { name: 'outline', input: { path: 'refund.py' } });
  expect(JSON.parse(text).coverage).toMatchObject({ complete: false, incomplete: [{ part: 'symbols' }, {}] });
});
