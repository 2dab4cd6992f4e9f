/** The second walk over a file's marks, when every name in it is known: what its code refers to. */
import { noLinks, REFERENCE, STEP, type Declaration, type Links } from '../model/links';
import { readExpression } from './expressions';
import { isCallable, isType } from './kinds';
import type { Mark } from './marks';
import type { Scopes } from './scopes';
import { isNameUnit, type Span } from './source';
import type { Structure } from './structure';
import { extend, readResults, readType } from './types';

const MAX_HEADER_LENGTH = 200;

function known(chain: string): string {
  return chain.startsWith(STEP.unknown) ? '' : chain;
}

function valueOf(scopes: Scopes, { type, value }: Mark): string {
  return (type ? known(readResults(scopes, type)) : '') || (value ? known(readExpression(scopes, value)) : '');
}

function declarationsOf(scopes: Scopes, { definitions, defined }: Structure): Declaration[] {
  const { source, spec } = scopes;
  const countsParameters = spec.overloads || spec.implicitInterfaces;
  return defined.map(({ mark, outer, inner, owner }, index) => {
    const { name, kind, line } = definitions[index];
    const { start, end } = mark.name ?? mark;
    const header = source.text.slice(Math.max(source.lineStarts[line - 1], start - MAX_HEADER_LENGTH), start);
    const isLocal = outer.isLocal && !owner;
    scopes.current = outer;
    const ownerChain = owner ? readType(scopes, owner) : '';
    scopes.current = inner;
    return {
      owner: ownerChain,
      value: valueOf(scopes, mark),
      arity: countsParameters && isCallable(kind) ? (source.listAfter(end, true)?.length ?? -1) : -1,
      isPublic: !isLocal && (spec.isPublic?.(name, header, definitions[index].owner !== '') ?? true),
      isLocal,
    };
  });
}

/** What a call or a use names. Empty when it is of no interest. */
function targetOf(scopes: Scopes, mark: Mark): string {
  const { source } = scopes;
  const isCall = mark.role === 'call';
  if (mark.receiver) {
    const name = source.text.slice(mark.start, source.skipName(mark.start, mark.end));
    return extend(readExpression(scopes, mark.receiver), scopes.spec.punctuatedNames ? source.slice(mark) : name);
  }
  if (source.skipName(mark.start, mark.end) === mark.end) {
    const name = source.slice(mark);
    if (scopes.holdsData(name, mark.start)) return isCall ? STEP.unknown : '';
    if (!isCall && scopes.spec.self?.includes(name)) return '';
    if (scopes.spec.super?.includes(name) && source.text.startsWith('().', mark.end)) return '';
  }
  const isGeneric = source.text[mark.end - 1] === '>';
  const chain = isGeneric ? readType(scopes, mark) : readExpression(scopes, mark);
  const last = chain.slice(chain.lastIndexOf('.') + 1);
  if (isNameUnit(last.charCodeAt(0)) || last === STEP.supertype || last[0] === STEP.module) {
    return isCall ? chain : known(chain);
  }
  return isCall && chain !== STEP.builtin && isNameUnit(source.text.charCodeAt(mark.end - 1)) ? STEP.unknown : '';
}

export function linksOf(scopes: Scopes, marks: readonly Mark[], structure: Structure): Links {
  const { source, spec } = scopes;
  const { definitions, defined, places, top } = structure;
  const links = { ...noLinks(), imports: structure.imports, handlers: structure.attributed };
  links.declarations = declarationsOf(scopes, structure);
  const definedNames = new Set(defined.map(({ mark }) => mark.name?.start));
  let named: Span = { start: 0, end: 0 };

  const refer = (kind: number, mark: Mark, chain: string) => {
    if (chain === '' || chain === STEP.builtin) return;
    const arity = spec.overloads && kind === REFERENCE.call ? (source.listAfter(mark.end)?.length ?? -1) : -1;
    const line = source.lineAt(kind === REFERENCE.call ? mark.end - 1 : mark.start);
    links.references.push({ kind, from: scopes.current.definition, line, chain, arity });
  };
  const bind = (owner: string, name: string, value: string) => {
    if (known(value) !== '' && !owner.startsWith(STEP.unknown)) links.bindings.push({ owner, name, value });
  };

  for (const [index, mark] of marks.entries()) {
    const scope = (scopes.current = places[index]);
    if (mark.role === 'call') {
      refer(REFERENCE.call, mark, targetOf(scopes, mark));
      if (mark.end - mark.start < 80 && !source.slice(mark).includes('(')) named = mark;
    } else if (mark.role === 'use') {
      if (mark.end <= named.end || definedNames.has(mark.start)) continue;
      refer(REFERENCE.use, mark, targetOf(scopes, mark));
      if (!/[(<[]/.test(source.slice(mark))) named = mark;
    } else if (mark.role === 'supertype') {
      const chain = readType(scopes, mark);
      refer(REFERENCE.supertype, mark, known(chain));
      bind(scopes.self(), STEP.supertype, chain === STEP.unknown ? STEP.builtin : chain);
      named = { start: mark.start, end: mark.start + source.slice(mark).search(/[(<[]|$/) };
    } else if (mark.role === 'field') {
      bind(scopes.self(), source.slice(mark), valueOf(scopes, mark));
    } else if (mark.role === 'export') {
      bind('', mark.member ?? source.slice(mark), valueOf(scopes, mark));
    } else if (mark.role === 'namespace' && links.namespaces.length === 0) {
      links.namespaces.push({ name: source.slice(mark) });
    } else if (mark.role === 'return' && scope.definition >= 0) {
      const declaration = links.declarations[scope.definition];
      const isOwn = defined[scope.definition].inner === scope && !isType(definitions[scope.definition].kind);
      if (isOwn && declaration.value === '') declaration.value = known(readExpression(scopes, mark));
    }
  }
  scopes.current = top;
  for (const name of structure.aliases) bind('', name, scopes.meaningOf(name, source.text.length));
  for (const { kind, label, span, scope } of structure.handlers) {
    scopes.current = scope;
    const chain = known(readExpression(scopes, span));
    if (chain !== '' && chain !== STEP.builtin) links.handlers.push({ kind, label, chain });
  }
  return links;
}
