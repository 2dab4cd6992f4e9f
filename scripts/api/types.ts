/** Writes the types of `window.dowse` as one file that imports nothing, from the tools' definitions. */
import { writeFileSync } from 'node:fs';
import ts from 'typescript';

const SOURCE = 'src/engine/api.ts';
const OUTPUT = 'lib/dowse.d.ts';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram([SOURCE], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);
const checker = program.getTypeChecker();
const source = program.getSourceFile(SOURCE)!;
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
  if (checker.isArrayType(type)) return `(${spell(checker.getTypeArguments(type as ts.TypeReference)[0])})[]`;
  const isPlain = !(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isTupleType(type);
  const isNamed = type.symbol?.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class);
  const isBuiltIn = isNamed && type.symbol.declarations![0].getSourceFile().fileName.includes('/node_modules/');
  if (isPlain || isBuiltIn) return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
  return isNamed ? declare(type) : membersOf(type);
}

const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(source)!);
const typeNamed = (name: string) => checker.getDeclaredTypeOfSymbol(exported.find((each) => each.name === name)!);
const spelled = ['Tools', 'EngineEvent'].map((name) => `export type ${name} = ${spell(typeNamed(name))};`);
// What follows `Tools` in the source stands on it alone.
const rest = source.text.slice(source.text.indexOf('export type ToolName'));
const text = [...declarations.values(), ...spelled, rest].join('\n\n');
writeFileSync(OUTPUT, ts.createPrinter().printFile(ts.createSourceFile(OUTPUT, text, ts.ScriptTarget.Latest)));
