"""Prints a call graph according to Jedi. Usage: jedi_truth.py TOP ROOT FILE..."""

import ast
import json
import os
import sys

import jedi

top, root, *paths = sys.argv[1:]
is_package = os.path.exists(os.path.join(root, "__init__.py"))
# The checkout comes before any installed copy of the same package.
project = jedi.Project(top, sys_path=[os.path.dirname(root) if is_package else root, *sys.path], smart_sys_path=False)
functions = set()
sites = []


def place(path, line):
    return f"{os.path.relpath(path, top)}:{line}"


def visit(node, path, script, caller):
    inner = caller
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef)):
        if any(ast.unparse(decorator).endswith("overload") for decorator in node.decorator_list):
            return
        inner = place(path, node.lineno)
        functions.add(inner)
    if caller and isinstance(node, ast.Call) and isinstance(node.func, (ast.Name, ast.Attribute)):
        sites.append((caller, script, node.func))
    decorators = getattr(node, "decorator_list", [])
    for child in ast.iter_child_nodes(node):
        visit(child, path, script, caller if child in decorators else inner)


def callees(script, function):
    position = (function.end_lineno, function.end_col_offset - 1)
    # A variable or a parameter can hold a class, as `cls` does.
    held = [name for name in script.infer(*position) if name.type == "class"]
    for name in script.goto(*position, follow_imports=True) + held:
        if name.type == "function":
            yield name
            # Of overloads, the one with the body is another member of the same parent.
            yield from (other for other in name.parent().defined_names() if other.name == name.name)
        elif name.type == "class":
            yield from constructor_of(name)


def constructor_of(name):
    # Jedi's public interface does not list inherited members.
    for value in name._name.infer():
        for members in value.get_filters(is_instance=True):
            found = members.get("__init__")
            if found:
                return [jedi.api.classes.Name(name._inference_state, member) for member in found]
    return []


for path in paths:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    visit(ast.parse(text), path, jedi.Script(text, path=path, project=project), None)

calls = set()
for caller, script, function in sites:
    for name in callees(script, function):
        callee = name.module_path and place(name.module_path, name.line)
        if callee in functions and callee != caller:
            calls.add((caller, callee))

json.dump({"functions": sorted(functions), "calls": sorted(calls)}, sys.stdout)
