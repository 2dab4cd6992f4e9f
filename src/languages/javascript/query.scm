(field_definition property: (_) @name value: [(arrow_function) (function_expression)]) @definition.method
(field_definition property: (_) @name value: (_)? @value) @definition.field
(class_heritage (_) @supertype)
(formal_parameters [(identifier) (object_pattern) (array_pattern) (rest_pattern)] @local)
(formal_parameters (assignment_pattern left: (_) @local right: (_) @value))
