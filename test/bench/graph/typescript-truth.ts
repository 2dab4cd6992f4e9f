/** A call graph according to the TypeScript compiler. A call inside an unnamed closure belongs to the function around it. */
import { relative } from 'node:path';
import ts from 'typescript';

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowJs: true,
  jsx: ts.JsxEmit.Preserve,
  strict: true,
  noEmit: true,
};

/** The declaration that gives a function with a body its name. */
function namedDeclaration(node: ts.Node): ts.NamedDeclaration | undefined {
  if (!ts.isFunctionLike(node) || !('body' in node) || !node.body) return;
  if (!ts.isArrowFunction(node) && !ts.isFunctionExpression(node)) {
    return node.name || ts.isConstructorDeclaration(node) ? node : undefined;
  }
  const { parent } = node;
  const isNamed =
    ts.isVariableDeclaration(parent) || ts.isPropertyAssignment(parent) || ts.isPropertyDeclaration(parent);
  return isNamed ? parent : undefined;
}

function calleeOf(node: ts.Node): ts.Node | undefined {
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) return node.expression;
  if (ts.isTaggedTemplateExpression(node)) return node.tag;
  if (ts.isJsxOpeningLikeElement(node)) return node.tagName;
}

export function typescriptTruth(top: string, paths: string[]) {
  const program = ts.createProgram(paths, OPTIONS);
  const checker = program.getTypeChecker();
  const files = paths.map((path) => program.getSourceFile(path)!);
  const places = new Map<ts.Node, string>();
  const sites: { caller: string; call: ts.Node }[] = [];

  function visit(node: ts.Node, file: ts.SourceFile, caller?: string) {
    const declaration = namedDeclaration(node);
    if (declaration) {
      const { line } = file.getLineAndCharacterOfPosition((declaration.name ?? declaration).getStart());
      caller = `${relative(top, file.fileName)}:${line + 1}`;
      places.set(declaration, caller).set(node, caller);
    }
    if (caller && calleeOf(node)) sites.push({ caller, call: node });
    ts.forEachChild(node, (child) => visit(child, file, caller));
  }
  for (const file of files) visit(file, file);

  const calls = new Map<string, [string, string]>();
  for (const { caller, call } of sites) {
    let symbol = checker.getSymbolAtLocation(calleeOf(call)!);
    if (symbol && symbol.flags & ts.SymbolFlags.Alias) symbol = checker.getAliasedSymbol(symbol);
    const signature = checker.getResolvedSignature(call as ts.CallExpression)?.declaration;
    const callee = [...(symbol?.declarations ?? []), signature].map((found) => places.get(found)).find(Boolean);
    if (callee && callee !== caller) calls.set(`${caller} ${callee}`, [caller, callee]);
  }
  return { functions: [...new Set(places.values())], calls: [...calls.values()] };
}
