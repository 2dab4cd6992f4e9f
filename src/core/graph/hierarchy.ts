/** Which method stands in for which, and which types implement an interface without saying so. */
import { isCallable, isContract, isType } from '../extract/kinds';
import { append } from '../model/lists';
import type { EdgeList } from './edges';
import { EVIDENCE, RELATION } from './graph';
import { NONE } from './nodes';
import { type Program } from './program';
import type { Resolver } from './resolver';
import { isNode, nodeOf } from './values';

/** An interface's methods, with those of the interfaces that it embeds. */
function methodsOf(resolver: Resolver, contract: number): number[] {
  const contracts = new Set([contract]);
  const methods: number[] = [];
  for (const next of contracts) {
    methods.push(...(resolver.tables.members.get(next)?.values() ?? []));
    for (const supertype of resolver.members.supertypesOf(next))
      if (nodeOf(supertype) >= 0) contracts.add(nodeOf(supertype));
  }
  return methods.filter((method) => resolver.program.kinds[method] === 'method');
}

/** Equal for methods of one name, number of parameters and result types, whatever packages qualify those. */
function signatureOf(program: Program, method: number): string {
  const results = program.chain(method, 'value').replace(/[\w$]+\.(?=\w)/g, '');
  // A method that is not public can only stand in for one of its own package.
  const namespace = program.declared(method, 'isPublic') ? '' : program.namespaces[program.fileOf[method]];
  return `${namespace} ${program.names[method]} ${program.declared(method, 'arity')} ${results}`;
}

function addImplementations(resolver: Resolver, edges: EdgeList): void {
  const { program, tables } = resolver;
  const signatures = new Map<number, string>();
  const holders = new Map<string, number[]>();
  const contracts = new Map<number, number[]>();
  for (let node = 0; node < program.count; node++) {
    if (program.kinds[node] === 'interface' && program.spec(node).implicitInterfaces)
      contracts.set(node, methodsOf(resolver, node));
  }
  const required = new Set([...contracts.values()].flat().map((method) => program.names[method]));
  for (let node = 0; node < program.count; node++) {
    const owner = tables.owners[node];
    if (program.kinds[node] !== 'method' || owner === NONE || !required.has(program.names[node])) continue;
    if (!program.spec(node).implicitInterfaces) continue;
    signatures.set(node, signatureOf(program, node));
    if (isType(program.kinds[owner]) && !isContract(program.kinds[owner]))
      append(holders, signatures.get(node)!, owner);
  }
  const linked = new Set<number>();
  for (const [contract, methods] of contracts) {
    const candidates = methods.map((method) => holders.get(signatures.get(method)!) ?? []);
    candidates.sort((first, second) => first.length - second.length);
    // A type that gets one method by embedding is still found by another that it has itself.
    const [fewest = [], next = []] = candidates;
    for (const type of new Set([...fewest, ...next.filter((holder) => resolver.members.supertypes.has(holder))])) {
      const counterpartOf = (method: number) => resolver.members.of(type, program.names[method]) as number;
      if (!methods.every((method) => signatures.get(counterpartOf(method)) === signatures.get(method))) continue;
      edges.add(type, contract, RELATION.extends, EVIDENCE.type, program.line(type));
      for (const wanted of methods) {
        const method = counterpartOf(wanted);
        const pair = method * program.count + wanted;
        if (method === wanted || linked.has(pair)) continue;
        linked.add(pair);
        edges.add(method, wanted, RELATION.overrides, EVIDENCE.type, program.line(method));
      }
    }
  }
}

export function addHierarchy(resolver: Resolver, edges: EdgeList): void {
  const { program, tables } = resolver;
  for (let node = 0; node < program.count; node++) {
    const owner = tables.owners[node];
    // Where interfaces are implicit, embedding is no inheritance: the embedded type never calls the outer one.
    if (owner === NONE || program.kinds[node] !== 'method' || program.spec(node).implicitInterfaces) continue;
    for (const supertype of resolver.members.supertypesOf(owner)) {
      const found = resolver.members.of(supertype, program.names[node]);
      if (!isNode(found)) continue;
      const purpose = { isCall: true, arity: program.declared(node, 'arity'), file: program.fileOf[found] };
      const overridden = tables.choose(found, purpose);
      if (overridden === node || !(isCallable(program.kinds[overridden]) || program.kinds[overridden] === 'field'))
        continue;
      edges.add(node, overridden, RELATION.overrides, EVIDENCE.type, program.line(node));
    }
  }
  addImplementations(resolver, edges);
}
