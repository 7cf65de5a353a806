// Instances of TypeDefs and AttrDefs. Both are nodes whose children are their parameters, so one
// set of functions serves the two.
#ifndef ASMFORM_INTERP_DEF_DEFS_H
#define ASMFORM_INTERP_DEF_DEFS_H

#include "interp/bind/binding.h"
#include "ir/nodes/node.h"

// instance.c: making and checking them.

// NULL parameters take their defaults. If they are invalid, reports at `position` and returns NULL.
// `parser` may be NULL.
const Node *def_make(af_context *context, const DefBinding *def, const af_attribute **parameters,
                     af_parser *parser, af_position position);
// If the node is a TypedAttr whose type only C++ can compute, returns it with `type`, which was
// written after it. Returns any other node as it is.
const Node *def_keep_written_type(af_context *context, const Node *node, const af_type *type);
// Returns NULL if there is none.
const DefKind *def_find_by_mnemonic(const Dialect *dialect, bool is_type, String mnemonic);
// Kept text is an instance of the def that its mnemonic names, though it has no parameters to read.
// If that names none, it may be of any def of its dialect, which gives TRUTH_UNKNOWN.
Truth def_includes(const DefBinding *def, const Node *node);
// Returns NULL unless the node is an instance of some def, and is not kept text.
const DefBinding *def_of(af_context *context, const Node *node);
// Returns an empty string if the node asks for no alias.
String def_alias(af_context *context, const Node *node);

// syntax.c: choosing who reads or writes one. `type` is that of an attribute, or NULL.

// Reads `body`, which follows `!dialect.` or `#dialect.`.
const Node *dialect_parse_body(af_parser *parser, const DialectBinding *dialect, bool is_type,
                               String body, const af_type *type);
void dialect_print_body(af_printer *printer, const Node *node);
// Reads one of the named dialect's with no `!dialect.` or `#dialect.` before it.
const Node *def_parse_unprefixed(af_parser *parser, const char *name, bool is_type);
bool def_has_stripped_form(const DefBinding *def);
// Reads an instance of `def`, in full or stripped.
const Node *def_parse_instance(af_parser *parser, const DefBinding *def, const af_type *type);
void def_print_stripped(af_printer *printer, const DefBinding *def, const Node *node);
// `expected` is MLIR's name for the class, or NULL if it has none.
void report_wrong_type(af_parser *parser, af_position position, const char *expected,
                       const af_type *found);

// parser.c and printer.c: running a declarative format.

const Node *def_run_parser(af_parser *parser, const DefBinding *def, const af_type *type);
void def_run_printer(af_printer *printer, const DefBinding *def, const Node *node,
                     bool is_stripped);
void def_print_directive(af_printer *printer, const DefBinding *def, const af_attribute **values,
                         const af_step *custom);

#endif
