[(import_statement) (import_from_statement)] @import

(function_definition name: (_) @name return_type: (_)? @type) @definition.function
(class_definition name: (_) @name) @definition.class
(assignment left: (identifier) @name type: (_)? @type right: (_)? @value) @definition.variable
(class_definition superclasses: (argument_list [(identifier) (attribute) (subscript)] @supertype))

[(lambda) (list_comprehension) (set_comprehension) (dictionary_comprehension) (generator_expression)] @scope
(parameters [(identifier) (list_splat_pattern) (dictionary_splat_pattern)] @local)
(lambda_parameters (identifier) @local)
(default_parameter name: (_) @local)
(typed_parameter . (identifier) @local type: (_) @type)
(typed_parameter . [(list_splat_pattern) (dictionary_splat_pattern)] @local)
(typed_default_parameter name: (_) @local type: (_) @type)
(assignment left: [(pattern_list) (tuple_pattern)] @local right: (_) @value)
(named_expression name: (_) @local value: (_) @value)
(as_pattern . (_) @value alias: (_) @local)
(for_statement left: (_) @local right: (_) @element)
(for_in_clause left: (_) @local right: (_) @element)
(assignment
  left: (attribute object: (identifier) @_object attribute: (_) @field)
  type: (_)? @type
  right: (_)? @value
  (#eq? @_object "self"))
(return_statement (_) @return)

(call function: (_) @call)
(decorator [(identifier) (attribute)] @call)

(comment) @comment
(decorator) @attribute
(module . (comment)* . (expression_statement . (string) @docstring))
(function_definition body: (block . (expression_statement . (string) @docstring)))
(class_definition body: (block . (expression_statement . (string) @docstring)))
(string) @string
