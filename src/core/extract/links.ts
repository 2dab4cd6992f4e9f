/** The second walk over a file's marks, when every name in it is known: what its code refers to. */
import { noLinks, REFERENCE, STEP, type Declaration, type Links } from '../model/links';
import { readExpression } from './expressions';
import { isCallable, isType } from './kinds';
import type { Mark } from './marks';
import { mentionsIn } from './mentions';
import type { Scopes } from './scopes';
import { isNameUnit, type Source, type Span } from './source';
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

/** Where the last name of a path such as `a.b.C<D>` starts. */
function lastNameStart({ text }: Source, span: Span): number {
  let { end } = span;
  if ('>])'.includes(text[end - 1])) end = span.start + text.slice(span.start, end).search(/[<[(]|$/);
  while (end > span.start && !isNameUnit(text.charCodeAt(end - 1))) end--;
  while (end > span.start && isNameUnit(text.charCodeAt(end - 1))) end--;
  return end;
}

/** Empty when the call is of no interest. */
function calleeOf(scopes: Scopes, mark: Mark): string {
  const { source, spec } = scopes;
  if (mark.receiver) {
    const end = spec.punctuatedNames ? mark.end : source.skipName(mark.start, mark.end);
    return extend(readExpression(scopes, mark.receiver), source.text.slice(mark.start, end));
  }
  const chain = source.text[mark.end - 1] === '>' ? readType(scopes, mark) : readExpression(scopes, mark);
  const last = chain.slice(chain.lastIndexOf('.') + 1);
  if (last === STEP.supertype) return source.text.startsWith('().', mark.end) ? '' : chain;
  if (isNameUnit(last.charCodeAt(0)) || last[0] === STEP.module) return chain;
  return chain !== STEP.builtin && isNameUnit(source.text.charCodeAt(mark.end - 1)) ? STEP.unknown : '';
}

function moduleNames({ imports }: Structure): Set<string> {
  const whole = imports.filter(({ name }) => name === '');
  return new Set(whole.map(({ source, alias }) => alias || source.slice(source.lastIndexOf('/') + 1)));
}

export function linksOf(
  scopes: Scopes,
  marks: readonly Mark[],
  structure: Structure,
  keywords: ReadonlySet<string>,
): Links {
  const { source, spec } = scopes;
  const { definitions, defined, places, opened } = structure;
  const links = { ...noLinks(), imports: structure.imports, handlers: structure.attributed };
  for (const { name, parent, owner } of definitions) if (parent < 0 && owner === '') scopes.topNames.add(name);
  for (const { name, alias } of structure.imports) scopes.topNames.add(alias || name);
  links.declarations = declarationsOf(scopes, structure);

  const refer = (kind: number, mark: Mark, chain: string) => {
    const offset = lastNameStart(source, mark);
    source.claimed[offset] = 1;
    if (chain === '' || chain === STEP.builtin) return;
    const arity = spec.overloads && kind === REFERENCE.call ? (source.listAfter(mark.end)?.length ?? -1) : -1;
    links.references.push(source.referenceAt(offset, kind, scopes.current.definition, chain, arity));
  };
  const bind = (owner: string, name: string, value: string) => {
    if (known(value) !== '' && !owner.startsWith(STEP.unknown)) links.bindings.push({ owner, name, value });
  };

  for (const [index, mark] of marks.entries()) {
    const scope = (scopes.current = places[index]);
    if (mark.role === 'call') {
      refer(REFERENCE.call, mark, calleeOf(scopes, mark));
    } else if (mark.role === 'supertype') {
      const chain = readType(scopes, mark);
      refer(REFERENCE.supertype, mark, known(chain));
      bind(scopes.self(), STEP.supertype, known(chain) || STEP.builtin);
    } else if (mark.role === 'field') {
      bind(scopes.self(), source.slice(mark), valueOf(scopes, mark));
    } else if (mark.role === 'export') {
      bind('', mark.member ?? source.slice(mark), valueOf(scopes, mark));
    } else if (mark.role === 'namespace') {
      source.claim(mark);
      if (links.namespaces.length === 0) links.namespaces.push({ name: source.slice(mark) });
    } else if (mark.role === 'return' && scope.definition >= 0) {
      const declaration = links.declarations[scope.definition];
      const isOwn = defined[scope.definition].inner === scope && !isType(definitions[scope.definition].kind);
      if (isOwn && declaration.value === '') declaration.value = known(readExpression(scopes, mark));
    }
  }
  for (const [index, offset] of structure.importOffsets.entries()) {
    if (offset >= 0) links.references.push(source.referenceAt(offset, REFERENCE.use, -1, STEP.module + index));
  }
  scopes.current = opened[0];
  for (const name of structure.aliases) bind('', name, scopes.meaningOf(name, source.text.length));
  for (const { kind, label, span, scope } of structure.handlers) {
    scopes.current = scope;
    const chain = known(readExpression(scopes, span));
    if (chain !== '' && chain !== STEP.builtin) links.handlers.push({ kind, label, chain });
  }
  links.references = links.references.concat(mentionsIn(scopes, { opened, keywords, modules: moduleNames(structure) }));
  return links;
}
