; What C++ adds to the query of C.

(namespace_definition name: [(namespace_identifier) @name (nested_namespace_specifier (_) @name .)]) @definition.module
(class_specifier name: [(type_identifier) @name (template_type name: (_) @name)] body: (_)) @definition.class
(class_specifier name: (qualified_identifier scope: (_) @owner name: (type_identifier) @name) body: (_)) @definition.class
(struct_specifier name: (template_type name: (_) @name) body: (_)) @definition.struct
(struct_specifier name: (qualified_identifier scope: (_) @owner name: (type_identifier) @name) body: (_)) @definition.struct
(struct_specifier name: (qualified_identifier name: (template_type name: (_) @name)) body: (_)) @definition.struct
(alias_declaration name: (_) @name type: (_) @type) @definition.type
(type_definition type: [(template_type) (qualified_identifier) (dependent_type)] @type declarator: (type_identifier) @name) @definition.type
(concept_definition name: (_) @name) @definition.interface

; The grammar reads `Lock lock(mutex);` as a prototype.
(compound_statement
  (declaration type: (_) @type declarator: (function_declarator declarator: (identifier) @name)) @definition.variable)
(function_definition declarator: (operator_cast "operator" @name)) @definition.method
(field_declaration_list
  (function_definition !type declarator: (function_declarator declarator: (identifier) @name)) @definition.constructor)
(field_declaration_list
  (template_declaration
    (function_definition !type declarator: (function_declarator declarator: (identifier) @name)) @definition.constructor))
(declaration
  !type
  declarator: (function_declarator declarator: (identifier) @name)
  (#not-match? @name "^(__|[A-Z\\d_]{3,}$)")) @definition.constructor
(function_definition
  !type
  declarator: (function_declarator
    declarator: (qualified_identifier scope: (_) @owner name: (identifier) @name))) @definition.constructor
; Such as `TEST(Suite, Name) { … }`.
(function_definition
  !type
  declarator: (function_declarator
    declarator: (identifier) @macro
    parameters: (parameter_list (parameter_declaration type: (type_identifier) @name !declarator) .))
  (#match? @macro "^[A-Z_]+$")) @definition.function

(function_definition
  declarator: (function_declarator
    declarator: [(identifier) @name (field_identifier) @name (qualified_identifier name: (identifier) @name)]
    (trailing_return_type (_) @type))) @definition.function
(function_definition
  type: (_)? @type
  declarator: (function_declarator
    declarator: [
      (field_identifier) @name
      (destructor_name) @name
      (operator_name) @name
      (template_function name: (_) @name)
      (qualified_identifier scope: (_) @owner name: [(identifier) (destructor_name) (operator_name)] @name)
      (qualified_identifier
        name: (qualified_identifier scope: (_) @owner name: [(identifier) (destructor_name) (operator_name)] @name))
    ])) @definition.function
(function_definition
  type: (_) @type
  declarator: (_
    (function_declarator
      declarator: [
        (identifier) @name
        (field_identifier) @name
        (operator_name) @name
        (qualified_identifier scope: (_) @owner name: [(identifier) (operator_name)] @name)
        (qualified_identifier name: (qualified_identifier scope: (_) @owner name: [(identifier) (operator_name)] @name))
      ]))) @definition.function
(field_declaration
  type: (_) @type
  declarator: [
    (function_declarator declarator: [(field_identifier) (operator_name)] @name)
    (pointer_declarator declarator: (function_declarator declarator: (field_identifier) @name))
    (reference_declarator (function_declarator declarator: [(field_identifier) (operator_name)] @name))
  ]) @definition.method

(field_declaration type: (_) @type declarator: (reference_declarator (field_identifier) @name)) @definition.field
(declaration
  type: (placeholder_type_specifier)
  declarator: (init_declarator declarator: [(identifier) @name (_ (identifier) @name)] value: (_) @value)) @definition.variable
(declaration
  type: [(type_identifier) (qualified_identifier) (template_type)] @type
  declarator: (init_declarator declarator: (reference_declarator (identifier) @name))) @definition.variable

(base_class_clause [(type_identifier) (template_type) (qualified_identifier)] @supertype)

[(lambda_expression) (for_range_loop)] @scope
(parameter_declaration type: (_) @type declarator: (reference_declarator (identifier) @local))
(optional_parameter_declaration type: (_) @type declarator: [(identifier) @local (_ (identifier) @local)])
(for_range_loop declarator: [(identifier) @local (_ (identifier) @local)] right: (_) @element)

(new_expression type: (_) @call)

(template_declaration "template" @attribute parameters: (_) @attribute)
(raw_string_literal) @string
