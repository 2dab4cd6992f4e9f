/** The last resort for a call on a receiver of unknown type: the only method of that name. */
import { TRAITS } from '../index/traits';
import { NONE } from './nodes';
import type { Program } from './program';

/** Standard libraries have methods of these names, so one in the repository proves nothing. */
const COMMON = new Set(
  `abort add all any append apply at bind bytes call cancel catch clear clone close compare concat contains copy count
  debug decode delete done each emit empty encode end endswith entries equal equals error every exec exists extend fill
  filter finally find findindex first flat flatmap flush foreach format get has hash hashcode includes index indexof
  info init insert into is isempty items iter join json key keys kind last len length load lock log lower map match max
  merge min name new next off on once open parse pipe pop push put read readline reduce reject remove repeat replace
  replaceall reset resolve reverse run search seek send set setdefault shift size slice some sort splice split start
  startswith stop string strip substring test text then tojson tostring trim type unlock unshift unwrap update upper
  value valueof values wait warn write addeventlistener removeeventlistener addlistener removelistener getheader
  setheader`.split(/\s+/),
);

export function guesser(program: Program): (chain: string, from: number) => number {
  const methods = new Map<string, number>();
  for (let node = 0; node < program.count; node++) {
    if (program.kinds[node] !== 'method' || program.isTest(node) || program.file(node).traits & TRAITS.minified)
      continue;
    const name = program.names[node];
    methods.set(name, methods.has(name) ? NONE : node);
  }
  return (chain, from) => {
    const name = chain.slice(chain.lastIndexOf('.') + 1);
    const method = name === chain ? NONE : (methods.get(name) ?? NONE);
    if (method === NONE || COMMON.has(name.toLowerCase().replaceAll('_', ''))) return NONE;
    return program.spec(method).family === program.spec(from).family ? method : NONE;
  };
}
