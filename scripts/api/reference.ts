/** The text of docs/tools.md, from the tools' definitions. */
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';
import { schemaOf } from '../../src/engine/agents/offer';
import type { ToolName } from '../../src/engine/api';
import { TOOLS } from '../../src/engine/tools';
import type { Tool } from '../../src/engine/tools/tool';
import { EXAMPLES } from './examples';
import introduction from './introduction.md?raw';
import { checker, hasOwnFields, itemOf, typeNamed } from './program';

export const REFERENCE_PATH = 'docs/tools.md';

const DEEPEST_FIELDS = 2;
const SYMBOL_FIELDS = 'uid name qualified_name kind path line end_line module ref content'.split(' ');

type Schema = { [Keyword in 'type' | 'description' | 'minimum' | 'maximum']?: string } & {
  enum?: string[];
  anyOf?: Schema[];
  default?: unknown;
};

const fieldOf = (type: ts.Type, name: string) => checker.getTypeOfSymbol(type.getProperty(name)!);

/** The names of a type's fields. Empty for a plain value. */
function shapeOf(type: ts.Type, depth = 0): string {
  if (type.isUnion()) return [...new Set(type.types.map((each) => shapeOf(each, depth)))].filter(Boolean).join(' or ');
  const item = itemOf(type);
  if (item) return `[${shapeOf(item, depth)}]`;
  if (!hasOwnFields(type) || depth === DEEPEST_FIELDS) return '';
  const isSymbol = Boolean(type.getProperty('qualified_name'));
  const own = type.getProperties().filter(({ name }) => !isSymbol || !SYMBOL_FIELDS.includes(name));
  const fields = own.map(({ name, flags }) => {
    const shape = name === 'coverage' ? '' : shapeOf(fieldOf(type, name), depth + 1);
    return `${name}${flags & ts.SymbolFlags.Optional ? '?' : ''}${shape && `: ${shape}`}`;
  });
  return isSymbol && own.length === 0 ? 'symbol' : `{${[...(isSymbol ? ['...symbol'] : []), ...fields].join(', ')}}`;
}

function valuesOf({ type = 'object', enum: choices, anyOf, minimum, maximum }: Schema): string {
  if (anyOf) return anyOf.map(valuesOf).join(' or ');
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ');
  if (minimum === undefined) return type;
  return maximum === undefined ? `${type} from ${minimum}` : `${type}, ${minimum} to ${maximum}`;
}

function sectionOf(name: ToolName): string {
  const tool: Tool = TOOLS[name];
  const { properties = {}, required = [] } = schemaOf(tool);
  const rows = Object.entries<Schema>(properties).map(([argument, schema]) => {
    const hasDefault = schema.default !== undefined && !Array.isArray(schema.default);
    const usual = required.includes(argument) ? 'required' : hasDefault ? `\`${schema.default}\`` : '';
    return `| \`${argument}\` | ${valuesOf(schema)} | ${usual} | ${schema.description ?? ''} |`;
  });
  const result = shapeOf(fieldOf(fieldOf(typeNamed('Tools'), name), 'result'));
  const example = EXAMPLES[name] && `await window.dowse.call('${name}', ${JSON.stringify(EXAMPLES[name])});`;
  const parts = [
    `### \`${name}\``,
    tool.description + (tool.use === 'reads' ? ' _Offered to agents._' : ''),
    rows.length > 0 && ['| Argument | Values | Default | Meaning |', '|-|-|-|-|', ...rows].join('\n'),
    `Result: \`${result}\``,
    example && ['```js', example, '```'].join('\n'),
  ];
  return parts.filter(Boolean).join('\n\n');
}

export async function referenceText(): Promise<string> {
  const main = Object.keys(EXAMPLES) as ToolName[];
  const others = (Object.keys(TOOLS) as ToolName[]).filter((name) => !main.includes(name));
  const parts = [introduction, '## Main tools', ...main.map(sectionOf), '## Other tools', ...others.map(sectionOf)];
  return format(parts.join('\n\n'), { ...(await resolveConfig(REFERENCE_PATH)), parser: 'markdown' });
}
