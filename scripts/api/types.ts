/** Writes the types of `window.dowse` as one file that imports nothing, from the tools' definitions. */
import { writeFileSync } from 'node:fs';
import ts from 'typescript';
import { checker, hasOwnFields, isInterface, itemOf, source, typeNamed } from './program';

const OUTPUT = 'lib/dowse.d.ts';

const declarations = new Map<string, string>();
const named = new Map<ts.Type, string>();

function membersOf(type: ts.Type): string {
  const members = type.getProperties().map((property) => {
    const comment = ts.displayPartsToString(property.getDocumentationComment(checker));
    const mark = property.flags & ts.SymbolFlags.Optional ? '?' : '';
    return `${comment && `/** ${comment} */\n`}${property.name}${mark}: ${spell(checker.getTypeOfSymbol(property))};`;
  });
  const indexes = checker.getIndexInfosOfType(type).map((index) => `[key: string]: ${spell(index.type)};`);
  return `{\n${[...members, ...indexes].join('\n')}\n}`;
}

/** An interface of ours is declared once under its name, which also ends the recursion of a tree. */
function declare(type: ts.Type): string {
  if (!named.has(type)) {
    let { name } = type.symbol;
    while (declarations.has(name)) name += '_';
    named.set(type, name);
    declarations.set(name, '');
    declarations.set(name, `export interface ${name} ${membersOf(type)}`);
  }
  return named.get(type)!;
}

function spell(type: ts.Type): string {
  if (type.isUnion()) return [...new Set(type.types.map(spell))].join(' | ').replace('false | true', 'boolean');
  if (itemOf(type)) return `(${spell(itemOf(type)!)})[]`;
  if (!hasOwnFields(type))
    return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.InTypeAlias);
  return isInterface(type) ? declare(type) : membersOf(type);
}

const spelled = ['Tools', 'EngineEvent'].map((name) => `export type ${name} = ${spell(typeNamed(name))};`);
// What follows `Tools` in the source stands on it alone.
const rest = source.text.slice(source.text.indexOf('export type ToolName'));
const text = [...declarations.values(), ...spelled, rest].join('\n\n');
writeFileSync(OUTPUT, ts.createPrinter().printFile(ts.createSourceFile(OUTPUT, text, ts.ScriptTarget.Latest)));
