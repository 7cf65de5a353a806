// Choosing which types and attributes get aliases, and writing their definitions.
#ifndef ASMFORM_ASM_PRINT_ALIASES_H
#define ASMFORM_ASM_PRINT_ALIASES_H

#include "asm/print/op_printer.h"

typedef struct Alias Alias;
typedef VECTOR(Alias *) Aliases;

// Returns the aliases that printing `root` needs, in the order of their definitions. The printer
// uses them from now on.
Aliases choose_aliases(af_printer *p, const af_op *root);

// Writes those that must come before the ops, or those that are deferred to after them.
void print_alias_definitions(af_printer *p, Aliases aliases, bool deferred);

// What the op printer's functions do instead while aliases are being collected.
void collect_from_op(af_printer *p, const af_op *op);
void collect_from_generic_op(af_printer *p, const af_op *op);
void collect_from_region(af_printer *p, const af_region *region, unsigned flags);
void collect_from_argument(af_printer *p, const af_value *argument);

#endif
