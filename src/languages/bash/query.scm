(command name: (command_name) @keyword . argument: (_) @import (#any-of? @keyword "source" "." "load"))

(function_definition name: (_) @name) @definition.function
(program (declaration_command "readonly" (variable_assignment name: (variable_name) @name)) @definition.constant)
(program (declaration_command (variable_assignment name: (variable_name) @name)) @definition.variable)
(program (variable_assignment name: (variable_name) @name) @definition.variable)

(command_name (word) @call)
(command name: (command_name) @keyword . argument: (word) @call (#any-of? @keyword "run" "trap" "exec"))

(comment) @comment
[(string) (raw_string) (ansi_c_string) (heredoc_body)] @string
