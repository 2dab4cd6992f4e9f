(source_file (use_declaration argument: (_) @import))
(block (use_declaration argument: (_) @import))
; In an inline module, `super` is this file, whose names are in scope already.
(declaration_list (use_declaration argument: (_) @import (#not-match? @import "^super::")))
(mod_item !body) @import

(function_item name: (_) @name return_type: (_)? @type) @definition.function
(function_signature_item name: (_) @name return_type: (_)? @type) @definition.function
(macro_definition name: (_) @name) @definition.macro
(struct_item name: (_) @name) @definition.struct
(union_item name: (_) @name) @definition.struct
(enum_item name: (_) @name) @definition.enum
(enum_variant name: (_) @name) @definition.constant
(trait_item name: (_) @name) @definition.trait
(type_item name: (_) @name type: (_) @type) @definition.type
(associated_type name: (_) @name) @definition.type
(mod_item name: (_) @name body: (_)) @definition.module
(const_item name: (identifier) @name type: (_) @type (#not-eq? @name "_")) @definition.constant
(static_item name: (_) @name type: (_) @type) @definition.variable
; A macro's arguments are only tokens. Inside a function they are mostly code for elsewhere, as in `quote!`.
(source_file (macro_invocation macro: (_) @ignore (token_tree "struct" . (identifier) @name)) @definition.struct)
(source_file (macro_invocation macro: (_) @ignore (token_tree "enum" . (identifier) @name)) @definition.enum)
(field_declaration name: (_) @name type: (_) @type) @definition.field

(impl_item type: (_) @owner) @extension
(impl_item trait: (_) @supertype)
(trait_item bounds: (trait_bounds [(type_identifier) (scoped_type_identifier) (generic_type)] @supertype))

[(closure_expression) (for_expression) (if_expression) (while_expression) (match_arm)] @scope
(parameter pattern: (identifier) @local type: (_) @type)
(closure_parameters (identifier) @local)
(let_declaration pattern: (identifier) @local type: (_)? @type value: (_)? @value)
(for_expression pattern: (identifier) @local value: (_) @element)
(let_condition
  pattern: (tuple_struct_pattern type: (_) @variant (identifier) @local (#any-of? @variant "Some" "Ok"))
  value: (_) @value)
(tuple_struct_pattern "(" (identifier) @local)
(tuple_pattern (identifier) @local)
(shorthand_field_identifier) @local
(match_pattern . (identifier) @local (#match? @local "^[a-z_]"))
(ref_pattern (identifier) @local)
(mut_pattern (identifier) @local)
(reference_pattern (identifier) @local)

(call_expression function: (_) @call)
(macro_invocation macro: (_) @call)

[(line_comment) (block_comment)] @comment
(attribute_item) @attribute
[(string_literal) (raw_string_literal) (char_literal)] @string
