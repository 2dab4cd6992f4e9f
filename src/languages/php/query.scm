(namespace_definition name: (_) @namespace)
(namespace_use_declaration) @import
[(require_expression) (require_once_expression) (include_expression) (include_once_expression)] @import

(class_declaration name: (_) @name) @definition.class
(interface_declaration name: (_) @name) @definition.interface
(trait_declaration name: (_) @name) @definition.trait
(enum_declaration name: (_) @name) @definition.enum
(enum_case name: (_) @name) @definition.constant
(function_definition name: (_) @name return_type: (_)? @type) @definition.function
(method_declaration name: (_) @name return_type: (_)? @type) @definition.method
(const_declaration (const_element . (name) @name)) @definition.constant
(function_call_expression
  function: (name) @keyword @ignore
  arguments: (arguments . (argument (_ (string_content) @name)))
  (#eq? @keyword "define")) @definition.constant
(property_declaration type: (_)? @type (property_element name: (variable_name (name) @name))) @definition.field

(base_clause (_) @supertype)
(class_interface_clause (_) @supertype)
(use_declaration [(name) (qualified_name)] @supertype)

[(anonymous_function) (arrow_function) (catch_clause)] @scope
(simple_parameter type: (_)? @type name: (_) @local)
(property_promotion_parameter type: (_)? @type name: (variable_name (name) @field) @local)
(variadic_parameter name: (_) @local)
(foreach_statement (variable_name) @element . (variable_name) @local)
(catch_clause type: (type_list . (_) @type) name: (_) @local)
(assignment_expression left: (variable_name) @local right: (_) @value)
(assignment_expression
  left: (member_access_expression object: (variable_name) @object name: (name) @field)
  right: (_) @value
  (#eq? @object "$this"))
(return_statement [(variable_name) (object_creation_expression)] @return)

(function_call_expression function: [(name) (qualified_name)] @call)
(member_call_expression object: (_) @receiver name: (name) @call)
(nullsafe_member_call_expression object: (_) @receiver name: (name) @call)
(scoped_call_expression scope: (_) @receiver name: (name) @call)
(object_creation_expression [(name) (qualified_name)] @call)

(comment) @comment
(attribute_list) @attribute
[(string) (encapsed_string) (heredoc) (nowdoc)] @string
