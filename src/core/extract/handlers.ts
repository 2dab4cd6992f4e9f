/** Recognises routes and commands by the forms that frameworks share, whatever the language. */
import type { Handler } from '../model/links';
import type { Source, Span } from './source';

const VERB = /^(?:map)?(get|post|put|patch|delete|head|options)(?:mapping)?$/i;
const ANY_VERB = /^(?:route|all|any|handle|handlefunc|requestmapping|websocket|add_url_rule|api_route)$/i;
const COMMAND = /^(?:command|subcommand|registercommand)$/i;
const QUOTED = /^(?:\w+\s*=\s*)?[a-z]?["'`]([^"'`\n]{0,120})["'`]\s*$/;
const ATTRIBUTE = /^[@#[\s]*(?:\w+(?:\.|::))*(\w+)/;

type Registration = Omit<Handler, 'chain'>;

function labelFor(name: string, subject: string): Registration | undefined {
  if (COMMAND.test(name)) return { kind: 'command', label: subject.split(' ')[0] };
  if (ANY_VERB.test(name)) return { kind: 'route', label: subject };
  const verb = VERB.exec(name)?.[1];
  return verb ? { kind: 'route', label: `${verb.toUpperCase()} ${subject}` } : undefined;
}

/** For a call such as `app.get('/users', list)`: what it registers, and the argument that handles it. */
export function registrationBy(source: Source, name: string, end: number): (Registration & Span) | undefined {
  if (source.text[end] !== '(' || source.stringEnd(source.skipSpace(end + 1, source.text.length)) === 0) return;
  if (!labelFor(name, '')) return;
  const [first, ...rest] = source.listAfter(end)!;
  const subject = QUOTED.exec(source.slice(first))?.[1] ?? '';
  const registration = labelFor(name, subject)!;
  const isPlausible = registration.kind === 'route' ? /^(?:[A-Z]+ )?\//.test(subject) : subject !== '';
  return isPlausible && rest.length > 0 ? { ...registration, ...rest.at(-1)! } : undefined;
}

/** For an attribute such as `@app.route("/users")` on the function called `handler`. */
export function registrationOf(source: Source, attribute: Span, handler: string): Registration | undefined {
  const match = ATTRIBUTE.exec(source.slice(attribute));
  if (!match || !labelFor(match[1], '')) return;
  const [first] = source.listAfter(attribute.start + match[0].length) ?? [];
  const subject = first ? QUOTED.exec(source.slice(first))?.[1] : undefined;
  if (COMMAND.test(match[1])) return labelFor(match[1], subject ?? handler);
  // `@mock.patch("a.b")` is no route.
  if (subject === undefined || /^\w+\./.test(subject)) return;
  const methods = /methods\s*=\s*[[(]([^\])]*)/.exec(source.slice(attribute))?.[1].match(/\w+/g);
  return methods ? { kind: 'route', label: `${methods.join(',')} ${subject}` } : labelFor(match[1], subject);
}
