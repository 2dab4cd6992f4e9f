(package_declaration [(identifier) (scoped_identifier)] @namespace)
(import_declaration) @import

(class_declaration name: (_) @name) @definition.class
(record_declaration name: (_) @name) @definition.class
(interface_declaration name: (_) @name) @definition.interface
(annotation_type_declaration name: (_) @name) @definition.interface
(enum_declaration name: (_) @name) @definition.enum
(enum_constant name: (_) @name) @definition.constant
(method_declaration type: (_) @type name: (_) @name) @definition.method
(annotation_type_element_declaration type: (_) @type name: (_) @name) @definition.method
(constructor_declaration name: (_) @name) @definition.constructor
(compact_constructor_declaration name: (_) @name) @definition.constructor
(constant_declaration type: (_) @type declarator: (variable_declarator name: (_) @name)) @definition.constant
(field_declaration
  (modifiers "static" "final")
  type: (_) @type
  declarator: (variable_declarator name: (_) @name)) @definition.constant
(field_declaration type: (_) @type declarator: (variable_declarator name: (_) @name)) @definition.field
(record_declaration parameters: (formal_parameters (formal_parameter type: (_) @type name: (_) @name) @definition.field))

(superclass (_) @supertype)
(super_interfaces (type_list (_) @supertype))
(extends_interfaces (type_list (_) @supertype))

[(lambda_expression) (for_statement) (enhanced_for_statement) (catch_clause) (if_statement)] @scope
(formal_parameter type: (_) @type name: (_) @local)
(spread_parameter (variable_declarator name: (_) @local))
(catch_formal_parameter (catch_type . (_) @type) name: (_) @local)
(lambda_expression parameters: (identifier) @local)
(inferred_parameters (identifier) @local)
(local_variable_declaration
  type: (_) @type
  declarator: (variable_declarator name: (_) @local)
  (#not-eq? @type "var"))
(local_variable_declaration
  type: (type_identifier) @keyword
  declarator: (variable_declarator name: (_) @local value: (_) @value)
  (#eq? @keyword "var"))
(enhanced_for_statement type: (_) @type name: (_) @local (#not-eq? @type "var"))
(enhanced_for_statement type: (_) @keyword name: (_) @local value: (_) @element (#eq? @keyword "var"))
(resource type: (_) @type name: (_) @local)
(instanceof_expression right: (_) @type name: (_) @local)
(type_pattern . (_) @type (identifier) @local)

(method_invocation !object name: (_) @call)
(method_invocation object: (_) @receiver name: (_) @call)
(object_creation_expression type: (_) @call)
(explicit_constructor_invocation constructor: (_) @call)

[(line_comment) (block_comment)] @comment
[(marker_annotation) (annotation)] @attribute
[(string_literal) (character_literal)] @string
