// Printing single ops, types and attributes of IR that has not been verified as a whole.
#ifndef ASMFORM_REWRITE_OP_TEXT_H
#define ASMFORM_REWRITE_OP_TEXT_H

#include "asm/print/op_printer.h"

typedef struct TextPrinter {
  af_printer printer;
  OpPrinter ops;
  Buffer text;
} TextPrinter;

// Texts go to `arena`. Each value of `module`, which may be NULL, prints as `%0` until
// `ops.names.by_id` says otherwise.
void text_printer_init(TextPrinter *t, Arena *arena, af_context *context, const af_module *module);
void text_printer_finish(TextPrinter *t);

// From now on, `node` is printed as `name`, which is borrowed.
void text_printer_add_alias(TextPrinter *t, const Node *node, String name);

// Each of these returns text that ends in a NUL, or NULL data if there is none.

// `name`, and then all that follows the name in the op's custom form. A hand-written printer may
// rely on the op's verifier, so it is run only if that accepts the op. The ops inside it are not
// verified, as they may use values that are not defined.
String text_of_op(TextPrinter *t, String name, const af_op *op);
String text_of_generic_op(TextPrinter *t, const af_op *op);
// `prefix`, and then the type or attribute in full, even if it has an alias.
String text_of_node(TextPrinter *t, String prefix, const Node *node, TypeElision elision);

#endif
