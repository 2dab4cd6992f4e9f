(call
  !receiver
  method: (identifier) @keyword
  arguments: (argument_list (string))
  (#any-of? @keyword "require" "require_relative" "autoload")) @import

(class name: [(constant) @name (scope_resolution scope: (_) @owner name: (_) @name)]) @definition.class
(module name: [(constant) @name (scope_resolution scope: (_) @owner name: (_) @name)]) @definition.module
(method name: (_) @name) @definition.function
(singleton_method name: (_) @name) @definition.method
(alias name: (_) @name) @definition.method
(assignment left: (constant) @name right: (_) @value) @definition.constant
(call
  !receiver
  method: (identifier) @keyword @ignore
  arguments: (argument_list (simple_symbol) @name)
  (#any-of? @keyword "attr_reader" "attr_writer" "attr_accessor" "attr")) @definition.field
(call
  !receiver
  method: (identifier) @keyword @ignore
  arguments: (argument_list . (simple_symbol) @name)
  (#any-of? @keyword "define_method" "alias_method" "scope")) @definition.method

(superclass [(constant) (scope_resolution)] @supertype)
(call
  !receiver
  method: (identifier) @keyword
  arguments: (argument_list [(constant) (scope_resolution)] @supertype)
  (#any-of? @keyword "include" "extend" "prepend"))

[(block) (do_block) (lambda)] @scope
(method_parameters [(identifier) @local (_ name: (identifier) @local)])
(block_parameters [(identifier) @local (_ name: (identifier) @local)])
(lambda_parameters (identifier) @local)
(exception_variable (identifier) @local)
(left_assignment_list (identifier) @local)
(assignment left: (identifier) @local right: (_) @value)
(operator_assignment left: (identifier) @local right: (_) @value)
(assignment left: (instance_variable) @field right: (_) @value)
(operator_assignment left: (instance_variable) @field right: (_) @value)

(call !receiver method: (identifier) @call)
(call receiver: (_) @receiver method: (identifier) @call (#not-eq? @call "new"))
(call receiver: (_) @call method: (identifier) @keyword (#eq? @keyword "new"))
; A bare name that is no local is a call.
(body_statement (identifier) @call)
(block_body (identifier) @call)
(then (identifier) @call)
(else (identifier) @call)
(argument_list (identifier) @call)
(interpolation (identifier) @call)
(binary (identifier) @call)
(call receiver: (identifier) @call)
(assignment right: (identifier) @call)
(if condition: (identifier) @call)
(if_modifier (identifier) @call)
(unless_modifier (identifier) @call)

(comment) @comment
[(string) (heredoc_body) (regex)] @string
