import type { DefinitionKind } from '../model/facts';

export function isCallable(kind: DefinitionKind): boolean {
  return kind === 'function' || kind === 'method' || kind === 'constructor' || kind === 'macro';
}

export function isType(kind: DefinitionKind): boolean {
  return kind === 'class' || kind === 'struct' || kind === 'type' || kind === 'enum' || isContract(kind);
}

export function isContract(kind: DefinitionKind): boolean {
  return kind === 'interface' || kind === 'trait';
}

export function isData(kind: DefinitionKind): boolean {
  return kind === 'variable' || kind === 'constant' || kind === 'field';
}
