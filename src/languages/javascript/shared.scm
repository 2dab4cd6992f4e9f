; What JavaScript and TypeScript have in common.
(import_statement source: (_) @import)
(import_statement (import_clause (namespace_import (_) @import.alias)) source: (_) @import)
(import_statement (import_clause (identifier) @import.default) source: (_) @import)
(import_statement
  (import_clause (named_imports (import_specifier name: (_) @import.name alias: (_)? @import.alias)))
  source: (_) @import)
(export_statement
  (export_clause (export_specifier name: (_) @import.name alias: (_)? @import.alias))
  source: (_) @import)
(export_statement (namespace_export (_) @import.alias) source: (_) @import)
(export_statement "*" @import.all source: (_) @import)
(call_expression function: (import) arguments: (arguments . (string) @import))
(call_expression function: (identifier) @_callee arguments: (arguments . (string) @import .) (#eq? @_callee "require"))

(export_statement (export_clause (export_specifier name: (_) @value alias: (_) @export)) !source)
(export_statement "default" @export.default value: (_) @value)
(export_statement "default" @export.default declaration: (_) @value)
(assignment_expression
  left: (member_expression object: (identifier) @_object) @export.default
  right: (_) @value
  (#eq? @_object "module"))
(assignment_expression
  left: (member_expression object: (_) @_object property: (_) @export)
  right: (_) @value
  (#any-of? @_object "exports" "module.exports"))

(function_declaration name: (_) @name) @definition.function
(generator_function_declaration name: (_) @name) @definition.function
(variable_declarator
  name: (identifier) @name
  value: [(arrow_function) (function_expression) (generator_function)]) @definition.function
(variable_declarator name: (identifier) @name value: (class)) @definition.class
(method_definition name: [(property_identifier) (private_property_identifier) (string)] @name) @definition.method
(pair key: [(property_identifier) (string)] @name value: [(arrow_function) (function_expression)]) @definition.method
(assignment_expression
  left: (member_expression object: (identifier) @_object)
  right: (function_expression name: (_) @name) @definition.function
  (#eq? @_object "module"))
(assignment_expression
  left: (member_expression object: (_) @_object property: (_) @name)
  right: [(arrow_function) (function_expression)]
  (#any-of? @_object "exports" "module.exports")) @definition.function
(assignment_expression
  left: (member_expression object: [(identifier) (member_expression)] @owner property: (_) @name)
  right: [(arrow_function) (function_expression)]
  (#not-any-of? @owner "exports" "module.exports" "module")) @definition.method
(assignment_expression
  left: (member_expression object: [(identifier) (member_expression)] @owner property: (_) @name)
  right: (assignment_expression right: [(arrow_function) (function_expression)])
  (#not-any-of? @owner "exports" "module.exports" "module")) @definition.method
(return_statement (function_expression name: (_) @name) @definition.function)
(arguments (function_expression name: (_) @name) @definition.function)
(export_statement "default" @name value: [(arrow_function) (function_expression !name)] @definition.function)
(class_declaration name: (_) @name) @definition.class
(lexical_declaration "const" (variable_declarator name: (identifier) @name value: (_) @value) @definition.constant)
(variable_declarator name: (identifier) @name value: (_)? @value) @definition.variable

[(arrow_function) (function_expression) (generator_function) (catch_clause)] @scope
(variable_declarator name: [(object_pattern) (array_pattern)] @local value: (_) @value)
(arrow_function parameter: (_) @local)
(call_expression
  function: (member_expression object: (_) @element property: (_) @_method)
  arguments: (arguments . (arrow_function [parameter: (_) @local parameters: (formal_parameters . (_) @local)]))
  (#any-of? @_method "forEach" "map" "flatMap" "filter" "find" "some" "every")
  (#not-match? @local ":"))
(catch_clause parameter: (_) @local)
(for_in_statement left: (_) @local right: (_) @element)
(assignment_expression left: (member_expression object: (this) property: (_) @field) right: (_) @value)
(return_statement (_) @return)
(arrow_function body: [(call_expression) (new_expression)] @return)

(call_expression function: (_) @call)
(new_expression constructor: (_) @call)

(comment) @comment
(decorator) @attribute
[(string) (template_string) (regex)] @string
