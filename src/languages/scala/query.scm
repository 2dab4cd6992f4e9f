(package_clause name: (_) @namespace)
(import_declaration) @import

(class_definition name: (_) @name) @definition.class
(object_definition name: (_) @name) @definition.class
(package_object name: (_) @name) @definition.module
(trait_definition name: (_) @name) @definition.trait
(enum_definition name: (_) @name) @definition.enum
(simple_enum_case name: (_) @name) @definition.constant
(full_enum_case name: (_) @name) @definition.class
(type_definition name: (_) @name type: (_)? @type) @definition.type
(function_definition name: (_) @name return_type: (_)? @type) @definition.function
(function_declaration name: (_) @name return_type: (_)? @type) @definition.function
(given_definition name: (_) @name return_type: (_)? @type) @definition.variable
(val_definition pattern: (identifier) @name type: (_)? @type value: (_) @value) @definition.variable
(var_definition pattern: (identifier) @name type: (_)? @type value: (_) @value) @definition.variable
(val_declaration name: (_) @name type: (_) @type) @definition.field
(var_declaration name: (_) @name type: (_) @type) @definition.field
(class_parameter name: (_) @name type: (_) @type) @definition.field

(extends_clause type: [(type_identifier) (generic_type) (stable_type_identifier)] @supertype)
(extension_definition parameters: (parameters . (parameter type: (_) @owner))) @extension

[(lambda_expression) (case_clause) (for_expression) (instance_expression)] @scope
(parameter name: (_) @local type: (_) @type)
(binding name: (_) @local type: (_)? @type)
(lambda_expression parameters: (identifier) @local)
(typed_pattern pattern: (identifier) @local type: (_) @type)
(case_clause pattern: (identifier) @local)
(case_class_pattern pattern: (identifier) @local)
(tuple_pattern (identifier) @local)
(enumerator . (identifier) @local)

(call_expression function: [(identifier) (field_expression)] @call)
(generic_function function: [(identifier) (field_expression)] @call)
(infix_expression left: (_) @receiver operator: (identifier) @call)
(instance_expression [(type_identifier) (generic_type) (stable_type_identifier)] @call)

[(comment) (block_comment)] @comment
(annotation) @attribute
[(string) (interpolated_string) (character_literal)] @string
