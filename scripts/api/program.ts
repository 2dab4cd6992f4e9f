/** The types of the tools, as the compiler sees them. */
import ts from 'typescript';

const SOURCE = 'src/engine/api.ts';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const program = ts.createProgram([SOURCE], ts.parseJsonConfigFileContent(config, ts.sys, '.').options);

export const checker = program.getTypeChecker();
export const source = program.getSourceFile(SOURCE)!;

export function typeNamed(name: string): ts.Type {
  const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(source)!);
  return checker.getDeclaredTypeOfSymbol(exported.find((each) => each.name === name)!);
}

export function itemOf(type: ts.Type): ts.Type | undefined {
  return checker.isArrayType(type) ? checker.getTypeArguments(type as ts.TypeReference)[0] : undefined;
}

export function isInterface(type: ts.Type): boolean {
  return Boolean(type.symbol?.flags & (ts.SymbolFlags.Interface | ts.SymbolFlags.Class));
}

/** Whether it is an object whose fields we declare, and not a plain value or something like `File`. */
export function hasOwnFields(type: ts.Type): boolean {
  if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) || checker.isTupleType(type)) return false;
  return !isInterface(type) || !type.symbol.declarations![0].getSourceFile().fileName.includes('/node_modules/');
}
