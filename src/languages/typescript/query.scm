(import_require_clause (identifier) @import.alias source: (_) @import)

(function_declaration name: (_) @name return_type: (_) @type) @definition.function
(function_signature name: (_) @name return_type: (_)? @type) @definition.function
(variable_declarator name: (identifier) @name value: (_ return_type: (_) @type)) @definition.function
(method_definition name: (property_identifier) @name return_type: (_) @type) @definition.method
(method_signature name: (_) @name return_type: (_)? @type) @definition.method
(abstract_method_signature name: (_) @name return_type: (_)? @type) @definition.method
(public_field_definition
  name: (_) @name
  value: [(arrow_function return_type: (_)? @type) (function_expression)]) @definition.method
(public_field_definition name: (_) @name type: (_)? @type value: (_)? @value) @definition.field
(interface_body (property_signature name: (_) @name type: (_) @type) @definition.field)
(type_alias_declaration value: (object_type (property_signature name: (_) @name type: (_) @type) @definition.field))
(variable_declarator name: (identifier) @name type: (_) @type) @definition.variable
(abstract_class_declaration name: (_) @name) @definition.class
(interface_declaration name: (_) @name) @definition.interface
(type_alias_declaration name: (_) @name value: (_) @type) @definition.type
(enum_declaration name: (_) @name) @definition.enum
(enum_body [(property_identifier) @name (enum_assignment name: (_) @name)] @definition.constant)
(internal_module name: (identifier) @name) @definition.module

(extends_clause value: (_) @supertype)
(implements_clause (_) @supertype)
(extends_type_clause type: (_) @supertype)
(type_alias_declaration value: (intersection_type [(type_identifier) (generic_type)] @supertype))

(required_parameter pattern: (_) @local type: (_)? @type value: (_)? @value)
(optional_parameter pattern: (_) @local type: (_)? @type)
(required_parameter [(accessibility_modifier) "readonly"] pattern: (_) @field type: (_) @type)
(type_parameter name: (_) @local constraint: (_)? @type)
(function_type) @scope

