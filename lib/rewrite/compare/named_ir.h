// IR, with the names that its text gave to values and blocks. Two readings of a text are compared
// by those names, as the order in which they meet the values may differ.
#ifndef ASMFORM_REWRITE_COMPARE_NAMED_IR_H
#define ASMFORM_REWRITE_COMPARE_NAMED_IR_H

#include "asm/parse/observer.h"
#include "rewrite/op_text.h"

typedef struct Name {
  String text;
  uint32_t member;       // Which result of its op the value is.
  const af_value *value; // NULL for a block.
} Name;

typedef struct NamedIr {
  Arena *arena; // Holds the names.
  af_module *module;
  const af_op *op;  // It is one op, with all inside it,
  const Node *node; // or else one type or attribute.
  PointerMap names; // From a value or block to its Name.
  VECTOR(const Name *) values;
} NamedIr;

// Each entity is a value or a block. The first name that it is given stays.
void named_ir_add(NamedIr *ir, const void *entity, Name name);
// Takes a name from a PARSED_VALUE or PARSED_BLOCK, and ignores other events.
void named_ir_observe(NamedIr *ir, ParseEvent event);
// Returns a zeroed name for an entity that has none, such as the argument of an implicit block.
Name named_ir_name(const NamedIr *ir, const void *entity);

// Makes the printer call values by their names.
void named_ir_name_values(const NamedIr *ir, TextPrinter *printer);

// Frees the module.
void named_ir_free(NamedIr *ir);

// The first two ops that differ.
typedef struct Difference {
  const af_op *expected, *found;
} Difference;

// Both must be of one context. Locations do not count, and an op of `expected` that is a stand-in
// (see source/reader.h) matches anything. `difference` may be NULL.
bool named_ir_equal(const NamedIr *expected, const NamedIr *found, Difference *difference);

#endif
