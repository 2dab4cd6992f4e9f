// Prints a call graph according to Go's type checker. Usage: go run go_truth.go TOP FOLDER...
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
)

var files = token.NewFileSet()

func place(position token.Pos) string {
	found := files.PositionFor(position, false)
	// Imported packages can be reached through a symbolic link.
	resolved, _ := filepath.EvalSymlinks(found.Filename)
	path, _ := filepath.Rel(os.Args[1], resolved)
	return fmt.Sprintf("%s:%d", path, found.Line)
}

func calledName(expression ast.Expr) *ast.Ident {
	switch called := expression.(type) {
	case *ast.Ident:
		return called
	case *ast.SelectorExpr:
		return called.Sel
	case *ast.IndexExpr:
		return calledName(called.X)
	case *ast.IndexListExpr:
		return calledName(called.X)
	}
	return nil
}

func main() {
	// Dependencies that are not installed cause errors, and leave the calls within the repository as they are.
	config := types.Config{Importer: importer.ForCompiler(files, "source", nil), FakeImportC: true, Error: func(error) {}}
	callees := map[string][]string{}
	for _, folder := range os.Args[2:] {
		listed, _ := build.ImportDir(folder, 0)
		var trees []*ast.File
		for _, name := range listed.GoFiles {
			tree, _ := parser.ParseFile(files, filepath.Join(folder, name), nil, 0)
			trees = append(trees, tree)
		}
		info := types.Info{Uses: map[*ast.Ident]types.Object{}}
		config.Check(folder, files, trees, &info)
		for _, tree := range trees {
			for _, declaration := range tree.Decls {
				if function, isFunction := declaration.(*ast.FuncDecl); isFunction {
					callees[place(function.Name.Pos())] = calleesOf(function, info)
				}
			}
		}
	}

	functions := []string{}
	calls := [][2]string{}
	for caller, called := range callees {
		functions = append(functions, caller)
		for _, callee := range called {
			if _, isDeclared := callees[callee]; isDeclared && callee != caller {
				calls = append(calls, [2]string{caller, callee})
			}
		}
	}
	json.NewEncoder(os.Stdout).Encode(map[string]any{"functions": functions, "calls": calls})
}

func calleesOf(function *ast.FuncDecl, info types.Info) (callees []string) {
	ast.Inspect(function, func(node ast.Node) bool {
		if call, isCall := node.(*ast.CallExpr); isCall {
			if callee, isFunction := info.Uses[calledName(call.Fun)].(*types.Func); isFunction {
				callees = append(callees, place(callee.Pos()))
			}
		}
		return true
	})
	return callees
}
