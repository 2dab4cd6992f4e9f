(namespace_declaration name: (_) @namespace @import)
(file_scoped_namespace_declaration name: (_) @namespace @import)
(using_directive) @import

(class_declaration name: (_) @name) @definition.class
(record_declaration name: (_) @name) @definition.class
(struct_declaration name: (_) @name) @definition.struct
(interface_declaration name: (_) @name) @definition.interface
(enum_declaration name: (_) @name) @definition.enum
(enum_member_declaration name: (_) @name) @definition.constant
(delegate_declaration name: (_) @name) @definition.type
(method_declaration returns: (_) @type name: (_) @name) @definition.method
(operator_declaration operator: _ @name) @definition.method
(conversion_operator_declaration "operator" @name type: (_) @type) @definition.method
(indexer_declaration "this" @name) @definition.method
(constructor_declaration name: (_) @name) @definition.constructor
(local_function_statement type: (_) @type name: (_) @name) @definition.function
(property_declaration type: (_) @type name: (_) @name) @definition.field
(event_declaration name: (_) @name) @definition.field
(event_field_declaration (variable_declaration (variable_declarator name: (_) @name))) @definition.field
(field_declaration
  (modifier "const")
  (variable_declaration type: (_) @type (variable_declarator name: (_) @name))) @definition.constant
(field_declaration (variable_declaration type: (_) @type (variable_declarator name: (_) @name))) @definition.field
(record_declaration (parameter_list (parameter type: (_) @type name: (_) @name) @definition.field))

(base_list [(identifier) (generic_name) (qualified_name)] @supertype)
(primary_constructor_base_type type: (_) @supertype)

[(lambda_expression) (foreach_statement) (catch_clause) (accessor_declaration) (switch_section)] @scope
(parameter type: (_)? @type name: (_) @local)
(implicit_parameter) @local
(variable_declaration type: (implicit_type) (variable_declarator name: (_) @local "=" (_) @value))
(local_declaration_statement
  (variable_declaration type: (_) @type (variable_declarator name: (_) @local) (#not-eq? @type "var")))
(using_statement (variable_declaration type: (_) @type (variable_declarator name: (_) @local) (#not-eq? @type "var")))
(foreach_statement type: (implicit_type) left: (identifier) @local right: (_) @element)
(foreach_statement type: (_) @type left: (identifier) @local (#not-eq? @type "var"))
(catch_declaration type: (_) @type name: (_) @local)
(declaration_pattern type: (_) @type name: (_) @local)
(declaration_expression type: (_) @type name: (_) @local)

(invocation_expression function: (_) @call)
(object_creation_expression type: (_) @call)
(constructor_initializer ["base" "this"] @call)

(comment) @comment
(attribute_list) @attribute
[
  (string_literal)
  (verbatim_string_literal)
  (raw_string_literal)
  (interpolated_string_expression)
  (character_literal)
] @string
