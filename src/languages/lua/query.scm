(assignment_statement
  (variable_list . name: (identifier) @import.alias)
  (expression_list
    .
    value: (function_call name: (identifier) @keyword arguments: (arguments (string) @import)))
  (#eq? @keyword "require"))
(function_call name: (identifier) @keyword arguments: (arguments (string) @import) (#eq? @keyword "require"))
(chunk (return_statement (expression_list . (identifier) @value)) @export.default)

(function_declaration name: (identifier) @name) @definition.function
(function_declaration name: (dot_index_expression table: (_) @owner field: (_) @name)) @definition.function
(function_declaration name: (method_index_expression table: (_) @owner method: (_) @name)) @definition.method
(assignment_statement
  (variable_list . name: [(identifier) @name (dot_index_expression table: (_) @owner field: (_) @name)])
  (expression_list . value: (function_definition))) @definition.function
(field name: (identifier) @name value: (function_definition)) @definition.function
(chunk
  (assignment_statement
    (variable_list . name: [(identifier) @name (dot_index_expression table: (identifier) @owner field: (_) @name)])
    (expression_list . value: (_) @value)) @definition.variable)
(variable_declaration
  (assignment_statement (variable_list . name: (identifier) @name) (expression_list . value: (_) @value))
  (#not-match? @value "^require\\s*\\(?[\"'][^\"']*[\"']\\)?$")) @definition.variable

[(function_definition) (for_statement)] @scope
(parameters name: (identifier) @local)
(for_numeric_clause name: (identifier) @local)
(block (variable_declaration (variable_list name: (identifier) @local)))
(variable_declaration (assignment_statement (variable_list (identifier) name: (identifier) @local)))
(for_generic_clause (variable_list name: (identifier) @local))

(function_call name: (_) @call (#not-eq? @call "require"))

(comment) @comment
(string) @string
