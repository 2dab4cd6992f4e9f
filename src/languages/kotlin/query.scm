(package_header (qualified_identifier) @namespace)
(import) @import

(class_declaration "interface" name: (_) @name) @definition.interface
(class_declaration name: (_) @name (enum_class_body)) @definition.enum
(class_declaration name: (_) @name) @definition.class
(object_declaration name: (_) @name) @definition.class
(enum_entry (identifier) @name) @definition.constant
(type_alias type: (_) @name (user_type)? @type) @definition.type
(function_declaration [(user_type) (nullable_type)] @owner . name: (_) @name) @definition.method
(function_declaration name: (_) @name (function_value_parameters) . [(user_type) (nullable_type)] @type) @definition.function
(function_declaration name: (_) @name) @definition.function
(secondary_constructor "constructor" @name) @definition.constructor
(class_parameter ["val" "var"] (identifier) @name . (_) @type) @definition.field
(property_declaration (modifiers (property_modifier)) (variable_declaration . (identifier) @name)) @definition.constant
(property_declaration (user_type) @owner . (variable_declaration . (identifier) @name)) @definition.field
(property_declaration (variable_declaration . (identifier) @name . (_)? @type)) @definition.variable
(property_declaration (variable_declaration . (identifier) @name) "=" . (_) @value) @definition.variable

(delegation_specifier
  [(user_type) @supertype (constructor_invocation (user_type) @supertype) (explicit_delegation (user_type) @supertype)])

[(lambda_literal) (for_statement) (catch_block) (getter) (setter) (anonymous_initializer)] @scope
(parameter (identifier) @local . (_) @type)
(class_parameter (identifier) @local . [(user_type) (nullable_type) (function_type)] @type)
(lambda_parameters (variable_declaration . (identifier) @local . (_)? @type))
(multi_variable_declaration (variable_declaration . (identifier) @local))
(for_statement (variable_declaration . (identifier) @local) . (_) @element)
(catch_block (identifier) @local . (_) @type)
(function_body "=" . (call_expression) @return)

(call_expression . [(identifier) (navigation_expression)] @call)
(infix_expression . (_) @receiver . (identifier) @call)

[(line_comment) (block_comment)] @comment
(annotation) @attribute
[(string_literal) (multiline_string_literal) (character_literal)] @string
