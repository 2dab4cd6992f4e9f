(header module: (_) @namespace)
(import) @import

(declarations (signature name: [(variable) @name (prefix_id (_) @name)]) @definition.function)
(declarations (function name: [(variable) @name (prefix_id (_) @name)]) @definition.function)
(declarations (function (infix operator: [(operator) @name (infix_id (_) @name)])) @definition.function)
(declarations (bind name: [(variable) @name (prefix_id (_) @name)]) @definition.function)
(class_declarations (signature name: [(variable) @name (prefix_id (_) @name)]) @definition.method)
(class_declarations (function name: (variable) @name) @definition.method)
(class_declarations (bind name: (variable) @name) @definition.method)
(instance_declarations (function name: (variable) @name) @definition.method)
(instance_declarations (bind name: (variable) @name) @definition.method)
(data_type name: (_) @name) @definition.struct
(newtype name: (_) @name) @definition.struct
(type_synomym name: (_) @name) @definition.type
(type_family name: (_) @name) @definition.type
(data_family name: (_) @name) @definition.type
(class name: (_) @name) @definition.trait
(data_constructor constructor: [(prefix name: (_) @name) (record name: (_) @name)]) @definition.constant
(gadt_constructor name: (_) @name) @definition.constant
(field name: (field_name) @name) @definition.field

(instance
  name: (_) @supertype
  patterns: (type_patterns
    [
      (name) @owner
      (qualified) @owner
      (parens type: (apply constructor: [(name) @owner (qualified) @owner (apply constructor: (name) @owner)]))
    ]
    .)) @extension

(pattern/variable) @local
(local_binds (function name: (variable) @local))
(local_binds (bind name: (variable) @local))

; Any mention of a function may apply it, since composing and passing look the same as calling.
(expression/variable) @call
(qualified id: (variable)) @call
(infix_id (variable) @call)

[(comment) (haddock)] @comment
(pragma) @attribute
[(string) (char)] @string
