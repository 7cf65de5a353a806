// The format engine: checks the `assemblyFormat` of an op, attribute or type, as mlir-tblgen does.
#ifndef ASMFORM_FORMAT_FORMAT_H
#define ASMFORM_FORMAT_FORMAT_H

#include "format/element.h"
#include "ods/definitions.h"

// How the parser finds the type of an operand or result that the format does not write.
typedef struct FormatTypeRule {
  const FormatVariable *target;
  const FormatVariable *source; // With none, `code` is a builder call.
  String code;                  // C++ in terms of `$_self`. Empty copies the source's type.
} FormatTypeRule;

// A format that has passed every check.
typedef struct CheckedFormat {
  const FormatElement *elements;     // A BRANCH that holds them.
  VECTOR(FormatTypeRule) type_rules; // Results first, then operands.
  bool infers_results;               // The parser calls inferReturnTypes().
  bool is_broken; // mlir-tblgen accepts it, but generates C++ that does not work.
} CheckedFormat;

struct FormatTrial;

// The definition must have a `format`. These report its first fault and return NULL. Only
// completion passes a `trial`.
const CheckedFormat *format_check_op(Arena *arena, Diagnostics *sink, const OdsOp *op,
                                     struct FormatTrial *trial);
const CheckedFormat *format_check_def(Arena *arena, Diagnostics *sink, const OdsDef *def,
                                      struct FormatTrial *trial);

#endif
