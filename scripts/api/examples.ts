import type { ToolArguments, ToolName } from '../../src/engine/api';

/** They run in this order, on Dowse's own source. */
export const EXAMPLES: { [Name in ToolName]?: ToolArguments<Name> } = {
  open_repo: { url: 'example', root: 'src/core' },
  list_repos: {},
  search: { query: 'how are typos forgiven', limit: 5 },
  read: { ref: 'ref://file/src/core/text/words.ts#L1-L20' },
  outline: { path: 'src/core/text/words.ts' },
  related_files: { query: 'vector scan', limit: 10 },
  suggest_keywords: { keywords: ['shard'], mode: 'narrow' },
  query: { query: 'how is a query parsed', goal: 'add a filter' },
  context: { symbol: 'scanWords' },
  references: { symbol: 'isWordUnit' },
  symbol_at: { path: 'src/core/text/terms.ts', line: 2, column: 10 },
  trace: { from: 'termsIn', to: 'findWords' },
  process: { symbol: 'invert', depth: 2 },
  impact: { path: 'src/core/text/words.ts' },
  cochange: { path: 'src/core/text/words.ts' },
  map: {},
  context_pack: { keywords: ['tokeniser'], stage: 'implement', budget: 2000 },
  update_repo: {},
  remove_repo: { repo: 'dowse' },
};
