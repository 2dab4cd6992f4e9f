(class_declaration declaration_kind: ["class" "actor"] name: (type_identifier) @name) @definition.class
(class_declaration declaration_kind: "struct" name: (type_identifier) @name) @definition.struct
(class_declaration declaration_kind: "enum" name: (type_identifier) @name) @definition.enum
(class_declaration declaration_kind: "extension" name: (_) @owner) @extension
(protocol_declaration name: (type_identifier) @name) @definition.interface
(typealias_declaration (type_identifier) @name "=" . (_) @type) @definition.type
(associatedtype_declaration (type_identifier) @name) @definition.type
(enum_entry name: (simple_identifier) @name) @definition.constant
(function_declaration name: [(simple_identifier) (custom_operator) "==" "<" "+" "-" "*" "/"] @name) @definition.function
(function_declaration (simple_identifier) @name [(user_type) (optional_type) (array_type)] @type) @definition.function
(protocol_function_declaration name: (simple_identifier) @name) @definition.method
(protocol_function_declaration (simple_identifier) @name [(user_type) (optional_type)] @type) @definition.method
(init_declaration "init" @name) @definition.constructor
(deinit_declaration "deinit" @name) @definition.method
(subscript_declaration "subscript" @name) @definition.method
(macro_declaration (simple_identifier) @name) @definition.macro
(property_declaration
  name: (pattern bound_identifier: (_) @name)
  (type_annotation ":" . (_) @type)?
  value: (_)? @value) @definition.variable
(protocol_property_declaration
  name: (pattern bound_identifier: (_) @name)
  (type_annotation ":" . (_) @type)?) @definition.field

(inheritance_specifier inherits_from: (_) @supertype)

[(lambda_literal) (for_statement) (if_statement) (switch_entry) (computed_property)] @scope
(parameter (simple_identifier) @local . ":" [(user_type) (optional_type) (array_type) (existential_type) (opaque_type)] @type)
(parameter (simple_identifier) @local . ":")
(lambda_parameter name: (simple_identifier) @local)
(for_statement item: (pattern bound_identifier: (_) @local) collection: (_) @element)
(if_statement bound_identifier: (_) @local . "=" . (_) @value)
(guard_statement bound_identifier: (_) @local . "=" . (_) @value)

(call_expression
  .
  [(simple_identifier) (navigation_expression)] @call
  .
  (call_suffix) @suffix
  (#not-match? @suffix "^\\["))
(constructor_expression constructed_type: (user_type) @call)

[(comment) (multiline_comment)] @comment
(attribute) @attribute
[(line_string_literal) (multi_line_string_literal) (raw_string_literal)] @string
