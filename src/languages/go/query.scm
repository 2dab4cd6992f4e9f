(package_clause (package_identifier) @namespace)
(import_spec name: [(package_identifier) (blank_identifier)]? @import.alias path: (_) @import)
(import_spec name: (dot) @import.all path: (_) @import)

(function_declaration name: (_) @name result: (_)? @type) @definition.function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: (_) @owner))
  name: (_) @name
  result: (_)? @type) @definition.method
(method_elem name: (_) @name result: (_)? @type) @definition.method
(type_spec name: (_) @name type: (struct_type)) @definition.struct
(type_spec name: (_) @name type: (interface_type)) @definition.interface
(type_spec name: (_) @name type: [(slice_type) (array_type) (map_type) (channel_type) (type_identifier) (qualified_type)]? @type) @definition.type
(type_alias name: (_) @name type: (_) @value) @definition.type
(field_declaration name: (_) @name type: (_) @type) @definition.field
(const_spec name: (identifier) @name type: (_)? @type) @definition.constant
(var_spec name: (identifier) @name type: (_)? @type value: (_)? @value) @definition.variable

; Embedding promotes methods, as inheritance does.
(field_declaration !name type: (_) @supertype)
(interface_type (type_elem . (_) @supertype .))

[(func_literal) (if_statement) (for_statement) (expression_switch_statement) (type_switch_statement)] @scope
[(type_case) (expression_case) (communication_case) (default_case)] @scope
(parameter_declaration name: (_) @local type: (_) @type)
(variadic_parameter_declaration name: (_) @local) @type
(short_var_declaration left: (_) @local right: (_) @value)
(range_clause left: (_) @local right: (_) @element)
(type_switch_statement alias: (_) @local value: (_) @value)
(type_switch_statement alias: (_) @local (type_case type: (_) @type))
(receive_statement left: (_) @local right: (_) @value)

(call_expression function: [(identifier) (selector_expression)] @call)
; With one argument, a call of a generic function reads as a conversion or as a call of an element.
(type_conversion_expression type: (generic_type type: (_) @call))
(call_expression function: (index_expression operand: (_) @call))

; The literals of cobra and urfave/cli register commands.
(composite_literal type: (qualified_type name: (_) @_name) @call (#eq? @_name "Command"))

(comment) @comment
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string
