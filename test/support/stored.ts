import 'fake-indexeddb/auto';
import { openDB } from 'idb';
import { databaseStore } from '../../src/adapters/store/database';
import type { Ports } from '../../src/engine/ports';
import { testEngine } from './engine';

export const SHOP = {
  'README.md': '# Shop\n\nOrders, invoices and refunds.\n',
  'src/refund.py': `from ledger import record


def issue_refund(order):
    """Sends the money for an order back to its buyer."""
    record(order, -order.total)
`,
  'src/ledger.py': 'def record(order, amount):\n    """Writes an amount in the größe book."""\n    return amount\n',
  'logo.png': new Uint8Array([137, 80, 0, 0]),
};

/** A new database. Each `visit` is a fresh engine on it, as after a reload, and `raw` goes behind the engine's back. */
export async function browserProfile() {
  const name = crypto.randomUUID();
  const store = databaseStore(name);
  await store.manifests();
  const raw = await openDB(name);
  return {
    store,
    raw,
    visit: (changed: Partial<Ports> = {}) => testEngine({ store: databaseStore(name), ...changed }),
    dump: async () => ({ manifests: await raw.getAll('manifests'), sizes: await store.sizes() }),
  };
}

/** Answers that between them need every part of an index of `SHOP`. */
export async function answersOf(call) {
  const search = async (input) => {
    const { results, coverage } = await call('search', { ...input, include_content: true });
    return {
      complete: coverage.unavailable.every(({ part }) => part === 'history'),
      found: results.map(({ ref, content }) => [ref, content]),
    };
  };
  return {
    keyword: await search({ query: 'refund', mode: 'keyword' }),
    semantic: await search({ query: 'give the customer money back', mode: 'semantic' }),
    regex: await search({ query: '/größe b.ok/' }),
    callers: (await call('context', { symbol: 'record' })).callers.map(({ name }) => name),
  };
}
