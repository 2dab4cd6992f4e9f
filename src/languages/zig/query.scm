(variable_declaration
  .
  (identifier) @import.alias
  .
  (builtin_function (builtin_identifier) @keyword (arguments (string (string_content) @import)))
  (#eq? @keyword "@import"))
(variable_declaration
  .
  (identifier) @import.alias
  .
  (field_expression
    object: (builtin_function (builtin_identifier) @keyword (arguments (string (string_content) @import)))
    member: (_) @import.name)
  (#eq? @keyword "@import"))
; A file is a struct, which can give itself a name.
(source_file
  (variable_declaration . (identifier) @import.alias . (builtin_function (builtin_identifier) @import) (#eq? @import "@This")))

(function_declaration name: (_) @name type: (_) @type) @definition.function
(test_declaration (string (string_content) @name)) @definition.function
(variable_declaration . (identifier) @name [(struct_declaration) (union_declaration) (opaque_declaration)]) @definition.struct
(variable_declaration . (identifier) @name [(enum_declaration) (error_set_declaration)]) @definition.enum
(enum_declaration (container_field name: (identifier) @name) @definition.constant)
(container_field name: (identifier) @name type: (_)? @type) @definition.field
(variable_declaration
  "const"
  .
  (identifier) @name
  type: (_)? @type
  "="
  .
  (_) @value
  (#not-match? @value "^@(import|This)\\(")) @definition.constant
(variable_declaration "var" . (identifier) @name type: (_)? @type "=" . (_) @value) @definition.variable

[(for_statement) (while_statement) (if_statement) (switch_case)] @scope
(parameter name: (_) @local type: (_) @type)
(payload (identifier) @local)

(call_expression function: (_) @call)

(comment) @comment
[(string) (multiline_string) (character)] @string
