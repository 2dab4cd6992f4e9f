/** The shapes that the graph's tools return. Code at the top of a file appears as a symbol of kind `module`. */
import type { Coverage, SymbolInfo } from './results';

/** How a link was found. `dispatch` goes through an interface or an override, and `name` is a guess. */
export type Evidence = 'scope' | 'import' | 'type' | 'dispatch' | 'name';

export type Relationship = 'calls' | 'imports' | 'uses' | 'extends' | 'cochange';

export interface Site {
  path: string;
  line: number;
}

/** The answer to a `symbol` argument that fits several symbols. The likeliest come first. */
export interface Ambiguous {
  candidates: SymbolInfo[];
  total_count: number;
}

export interface LinkedSymbol extends SymbolInfo {
  /** The first place where one names the other. */
  site: Site;
  /** Every such line of `site.path`. */
  lines: number[];
  evidence: Evidence;
  is_test: boolean;
}

/** Why a flow starts where it does. `symbol` is a flow that was asked for, from a function that is no entry point. */
export type EntryKind = 'main' | 'route' | 'command' | 'api' | 'hub' | 'symbol';

export interface ProcessInfo {
  /** The uid of its first function. */
  id: string;
  name: string;
  /** The first sentence of that function's doc comment. */
  summary: string;
  entry: EntryKind;
  type: 'intra_community' | 'cross_community';
  /** How many functions it shows. */
  steps: number;
  /** The name of the module in which it starts. */
  module: string;
}

export interface ContextAnswer {
  symbol: SymbolInfo;
  signature: string;
  summary: string;
  /** Code outside tests comes first in each list. */
  callers: LinkedSymbol[];
  callees: LinkedSymbol[];
  /** What names it without calling it. */
  references: LinkedSymbol[];
  /** For a method: those that it overrides or implements, and those that override or implement it. */
  supertypes: SymbolInfo[];
  subtypes: SymbolInfo[];
  members: SymbolInfo[];
  processes: ProcessInfo[];
  cochanges: (SymbolInfo & { count: number; confidence: number })[];
  /** How many of its calls have a target that could not be told. Calls that leave the repository are not counted. */
  unresolved: number;
  /** The lengths of the lists before `limit` cut them. */
  totals: Record<'callers' | 'callees' | 'references' | 'subtypes' | 'members', number>;
  truncated: boolean;
}

/** A step of a call chain or a flow. The first has no `site` and no `evidence`. */
export interface Step extends SymbolInfo {
  /** Where the step before it calls it. */
  site?: Site;
  evidence?: Evidence;
}

export interface TraceAnswer {
  paths: Step[][];
  truncated: boolean;
  /** When there is no path: what is known instead. */
  note?: string;
}

export interface FlowStep extends Step {
  summary: string;
  /** 0 for the first function. */
  depth: number;
  /** In source order. */
  calls: FlowStep[];
  /** Trivial helpers that it calls. */
  folded: SymbolInfo[];
  /** How many more of its callees are not shown here. `process` on this symbol shows them. */
  hidden: number;
  /** Its calls are shown at another place in the same flow. */
  repeated: boolean;
}

export interface ProcessAnswer extends ProcessInfo {
  root: FlowStep;
  truncated: boolean;
}

export interface RankedProcess extends ProcessInfo {
  /** From 0 to 1. */
  relevance: number;
  /** The steps that best answer the query, with those that lead to them, in the order in which they run. */
  symbols: (Step & { depth: number; summary: string; matched: boolean })[];
}

export interface QueryAnswer {
  processes: RankedProcess[];
  /** Matches that are in no flow, such as types. */
  definitions: SymbolInfo[];
  total_processes: number;
  truncated: boolean;
  coverage: Coverage;
}

export interface Affected {
  path: string;
  /** Absent where the file as a whole is affected. */
  symbol?: SymbolInfo;
  relationship: Relationship;
  depth: number;
  /** From 0 to 1: how directly it depends on the change. */
  score: number;
  /** Where it names the thing one step nearer to the change, and that thing's name. */
  line?: number;
  via?: string;
}

export interface ImpactAnswer {
  /** Outside tests, by depth and then by score. */
  impact: Affected[];
  tests: Affected[];
  processes: ProcessInfo[];
  total_count: number;
  total_tests: number;
  truncated: boolean;
}

export interface ModuleInfo {
  id: string;
  name: string;
  /** How many definitions it has. */
  size: number;
  files: number;
  key_symbols: SymbolInfo[];
  entry_points: ProcessInfo[];
  /** Set when it is one file, which cannot be opened further. Otherwise `map` with `module: id` shows its parts. */
  path?: string;
}

export interface MapAnswer {
  languages: { language: string; files: number; bytes: number }[];
  /** At most 24, largest first: those of the repository, or the parts of the module that was asked for. */
  modules: ModuleInfo[];
  /** `weight` counts the calls and uses from one module's code to another's. */
  links: { from: string; to: string; weight: number }[];
  processes: ProcessInfo[];
  /** The way from the top to the module that was asked for, which is last. Empty for the whole repository. */
  trail: { id: string; name: string }[];
}

export interface PackItem {
  kind: 'signature' | 'body' | 'caller' | 'test' | 'passage';
  title: string;
  summary: string;
  ref: string;
  content?: string;
}

export interface PackAnswer {
  items: PackItem[];
  markdown: string;
  budget_used: number;
  budget_limit: number;
}

/** The answer of `symbol_at`, for hover and go to definition. */
export interface SymbolAtAnswer {
  /** Null where the place holds no name, or one that lies outside the repository or could not be resolved. */
  symbol: SymbolInfo | null;
  signature: string;
  summary: string;
  /** The columns of the name at that place, from 0, with the end excluded. */
  start: number;
  end: number;
  /** Whether that place is the definition itself. */
  is_definition: boolean;
  evidence: Evidence | null;
}

export interface ReferenceInfo extends Site {
  column: number;
  /** The text of the line, cut when it is very long. */
  text: string;
  /** The definition in which it stands. */
  from: SymbolInfo;
  relationship: Relationship;
  evidence: Evidence;
  is_test: boolean;
}

export interface ReferencesAnswer {
  symbol: SymbolInfo;
  /** By path and line, with tests last. */
  references: ReferenceInfo[];
  total_count: number;
  truncated: boolean;
}
