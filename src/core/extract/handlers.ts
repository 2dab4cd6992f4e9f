/** Recognises routes and commands by the forms that frameworks share, whatever the language. */
import type { Handler } from '../model/links';
import type { Source, Span } from './source';
import { past } from './types';

const VERB = /^(?:map|http)?(get|post|put|patch|delete|head|options)(?:mapping)?$/i;
const ANY_VERB = /^(?:route|all|any|handle|handlefunc|requestmapping|websocket|add_url_rule|api_route|re_path|path)$/i;
const COMMAND = /^(?:command|subcommand|registercommand)$/i;
const QUOTED = /^(?:\w+\s*=\s*)?[a-z]?["'`]([^"'`\n]{0,120})["'`]\s*$/;
const ATTRIBUTE = /^[@#[\s]*(?:\w+(?:\.|::))*(\w+)/;
/** A path starts with a slash, or with a verb and a slash. In Django it ends with one. */
const PATH = /^(?:[A-Z]+ )?\/|\/\$?$/;
const BLOCK = /[ \t]*(?=do\b|\{)/y;
const ADAPTER = /(?:\w+(?:\.|::))*\w+(?=\()/y;
const KEYWORD_ARGUMENT = /\w+\s*=(?![=>])/y;
const COMMAND_NAME = /(?:Use|Name):\s*["`]([^\s"`]+)/y;
const COMMAND_ACTION = /(?:RunE?|Action):\s*/y;

type Registration = Omit<Handler, 'chain'>;

function labelFor(name: string, subject: string): Registration | undefined {
  if (COMMAND.test(name)) return { kind: 'command', label: subject.split(' ')[0] };
  if (ANY_VERB.test(name)) return { kind: 'route', label: subject };
  const verb = VERB.exec(name)?.[1];
  return verb ? { kind: 'route', label: `${verb.toUpperCase()} ${subject}` } : undefined;
}

/** Whether what follows a called name can register anything. It spares most calls a closer look. */
export function mayRegister(source: Source, end: number): boolean {
  const first = source.skipSpace(end + 1, source.text.length);
  return source.text[end] === '{' || source.stringEnd(first) > 0;
}

/** For a literal such as `Command{Use: "serve", Run: serve}`. */
function commandIn(source: Source, open: number): (Registration & Span) | undefined {
  const fields = source.split(source.inside(open));
  const named = fields.find(({ start }) => past(COMMAND_NAME, source.text, start) > start);
  const action = fields.find(({ start }) => past(COMMAND_ACTION, source.text, start) > start);
  if (!named || !action) return;
  COMMAND_NAME.lastIndex = named.start;
  const label = COMMAND_NAME.exec(source.text)![1];
  return { kind: 'command', label, start: past(COMMAND_ACTION, source.text, action.start), end: action.end };
}

/** Looks inside `get(list)` and `HandlerFunc(list)`. An adapter that is named after a verb gives the route that verb. */
function unwrap(source: Source, registration: Registration, handler: Span): Registration & Span {
  const open = past(ADAPTER, source.text, handler.start);
  const adapter = source.text.slice(handler.start, open).replace(/.*[.:]/, '');
  const inner = /^(?:|func|function|async|fn)$/.test(adapter) ? [] : source.listAfter(open)!;
  if (inner.length !== 1) return { ...registration, ...handler };
  return { ...((VERB.test(adapter) && labelFor(adapter, registration.label)) || registration), ...inner[0] };
}

/** For a call such as `app.get('/users', list)` or `get '/users' do`: what it registers, and the code that handles it. */
export function registrationBy(source: Source, name: string, end: number): (Registration & Span) | undefined {
  const { text } = source;
  if (!labelFor(name, '')) return;
  if (text[end] === '{') return COMMAND.test(name) ? commandIn(source, end) : undefined;

  const hasParentheses = text[end] === '(';
  const start = source.skipSpace(end + 1, text.length);
  const [first, ...rest] = hasParentheses ? source.listAfter(end)! : [{ start, end: source.stringEnd(start) }];
  const subject = QUOTED.exec(source.slice(first))?.[1] ?? '';
  const registration = labelFor(name, subject)!;
  if (registration.kind === 'route' ? !PATH.test(subject) : subject === '') return;

  const handler = rest.findLast((argument) => past(KEYWORD_ARGUMENT, text, argument.start) === argument.start);
  if (handler) return unwrap(source, registration, handler);
  const callEnd = hasParentheses ? source.skip(end) : first.end;
  const block = past(BLOCK, text, callEnd);
  return block > callEnd ? { ...registration, start: block, end: block + 1 } : undefined;
}

/** For an attribute such as `@app.route("/users")` on the function called `handler`. */
export function registrationOf(source: Source, attribute: Span, handler: string): Registration | undefined {
  const match = ATTRIBUTE.exec(source.slice(attribute));
  if (!match || !labelFor(match[1], '')) return;
  const [first] = source.listAfter(attribute.start + match[0].length) ?? [];
  const subject = first ? QUOTED.exec(source.slice(first))?.[1] : undefined;
  if (COMMAND.test(match[1])) return labelFor(match[1], subject ?? handler);
  // A bare `@GetMapping` takes its path from its class.
  if (!first && /^[A-Z]/.test(match[1]) && VERB.test(match[1])) return labelFor(match[1], handler);
  // `@mock.patch("a.b")` is no route.
  if (subject === undefined || /^\w+\./.test(subject)) return;
  const methods = /methods\s*=\s*[[(]([^\])]*)/.exec(source.slice(attribute))?.[1].match(/\w+/g);
  return methods ? { kind: 'route', label: `${methods.join(',')} ${subject}` } : labelFor(match[1], subject);
}
