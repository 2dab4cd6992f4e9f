(call
  target: (identifier) @keyword
  (arguments . [(alias) (dot)])
  (#any-of? @keyword "alias" "import" "use" "require")) @import

(call target: (identifier) @keyword (arguments . (alias) @name @namespace) (#eq? @keyword "defmodule")) @definition.module
(call target: (identifier) @keyword (arguments . (alias) @name) (#eq? @keyword "defprotocol")) @definition.interface
(call
  target: (identifier) @keyword
  (arguments . (alias) @supertype (keywords (pair value: (alias) @owner)))
  (#eq? @keyword "defimpl")) @extension
(call
  target: (identifier) @keyword
  (arguments
    .
    [
      (identifier) @name
      (call target: (identifier) @name)
      (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "when")
    ])
  (#match? @keyword "^def(p|delegate|guardp?|np?)?$")) @definition.function
(call
  target: (identifier) @keyword
  (arguments
    .
    [
      (identifier) @name
      (call target: (identifier) @name)
      (binary_operator left: (call target: (identifier) @name) operator: "when")
    ])
  (#any-of? @keyword "defmacro" "defmacrop")) @definition.macro
(call
  target: (identifier) @keyword
  (arguments . (string (quoted_content) @name))
  (do_block)
  (#eq? @keyword "test")) @definition.function

(unary_operator
  operator: "@"
  operand: (call
    target: (identifier) @keyword
    (arguments (binary_operator left: [(identifier) @name (call target: (identifier) @name)] operator: "::")))
  (#any-of? @keyword "type" "typep" "opaque")) @definition.type
(unary_operator
  operator: "@"
  operand: (call
    target: (identifier) @keyword
    (arguments (binary_operator left: (call target: (identifier) @name) operator: "::")))
  (#any-of? @keyword "callback" "macrocallback")) @definition.method
(unary_operator
  operator: "@"
  operand: (call target: (identifier) @name (arguments))
  (#not-match? @name "^((module|type)?doc|spec|typep?|opaque|(macro)?callback|optional_callbacks|impl|behaviour|derive|deprecated|compile|dialyzer|(before|after)_compile|enforce_keys|external_resource|(module|describe)?tag)$")) @definition.constant
(unary_operator
  operator: "@"
  operand: (call target: (identifier) @keyword (arguments (alias) @supertype))
  (#eq? @keyword "behaviour"))

; The language's own forms parse as calls.
(call
  target: (identifier) @call
  (#not-match? @call "^(def\\w*|alias|import|use|require|if|unless|case|cond|with|for|try|quote|unquote|raise)$"))
(call target: (dot left: [(alias) (identifier)]) @call)
(binary_operator operator: "|>" right: (identifier) @call)
(unary_operator operator: "&" operand: (binary_operator left: (identifier) @call operator: "/"))

(call target: (identifier) @keyword (arguments . [(call) (binary_operator)] @ignore) (#match? @keyword "^def"))
(unary_operator operator: "@" operand: (call target: (identifier) @ignore))
(unary_operator
  operator: "@"
  operand: (call target: (identifier) @keyword (arguments) @ignore)
  (#any-of? @keyword "spec" "type" "typep" "opaque" "callback" "macrocallback"))

(comment) @comment
(unary_operator
  operator: "@"
  operand: (call target: (identifier) @keyword (arguments [(string) (sigil)] @docstring))
  (#eq? @keyword "moduledoc"))
(unary_operator
  operator: "@"
  operand: (call target: (identifier) @keyword (arguments [(string) (sigil)]))
  (#any-of? @keyword "doc" "typedoc")) @comment
(unary_operator
  operator: "@"
  operand: (call target: (identifier) @keyword)
  (#any-of? @keyword "spec" "impl" "deprecated")) @attribute
[(string) (sigil) (charlist)] @string
