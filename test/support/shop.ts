/** A small repository with one of most things that search must find. */
export const SHOP = {
  'src/store.ts': `/** Keeps orders in memory until they are written out. */
export class Store {
  private pending: string[] = [];

  /** Writes every pending order to disk. */
  flushAll(): number {
    return this.pending.splice(0).length;
  }
}
`,
  'src/checkout.ts': `import { Store } from './store';

export function checkout(store: Store, user?: { name: string }) {
  store.flushAll();
  store.flushAll();
  const label = '🎉 thanks ' + user?.name;
  return label;
}
`,
  'src/refunds.py': `"""Gives money back to customers."""


def issue_refund(order, amount):
    """Sends the amount back to the card that paid."""
    if amount > order.total:
        raise ValueError(f"refund of {amount} exceeds the total of order {order.id}")
    return order.card.credit(amount)


def 计算总额(items):
    größe = len(items)
    return größe
`,
  'src/sessions.py': `class SessionCookie:
    """Signs the cookie that holds a session."""

    def full_dispatch_request(self):
        # Take the lock file first.
        return self.sign()
`,
  'src/latest.py': `def newest_refund(orders):\n    # A file lock is not needed here.\n    return orders[-1].refund\n`,
  'src/Counter.svelte': `<script>\n  let count = $state(0);\n</script>\n`,
  'native/main.c': `#include <stdio.h>\n\n/* Also builds as C++. */\nint main(void) { return foo(bar, 1); }\n`,
  'tests/test_refunds.py': `def test_issue_refund():\n    """Refunds are issued."""\n    assert issue_refund(order, 5)\n    assert issue_refund(order, 6)\n`,
  'docs/refunds.md': `# Refunds\n\nHow refunds are issued: call issue_refund.\n`,
  'docs/shipping.rst': `Shipping\n========\n\nParcels leave by zeppelin.\n`,
  'deploy.yaml': `replicas: 3\nstrategy: canary\n`,
  'locale/de/messages.po': `msgid "refund of {amount} exceeds the total of order {id}"\nmsgstr "Erstattung zu hoch"\n`,
  'extern/refund.js': `export function issueRefund(order) {\n  return order.refund();\n}\n`,
  '.gitattributes': 'extern/** linguist-vendored\n',
  'assets/index-3fa9c1.js': `${'function issueRefund(a){return a.refund(1)};'.repeat(60)}\n`,
};
