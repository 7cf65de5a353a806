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

// Something that mlir-tblgen accepts, but for which it generates C++ that does not work.
typedef struct BrokenCpp {
  Span span;
  const char *part; // Of the def: "format" or "arguments".
  const char *message;
} BrokenCpp;

// A format that has passed every check.
typedef struct CheckedFormat {
  const FormatElement *elements;     // A BRANCH that holds them.
  VECTOR(FormatTypeRule) type_rules; // Results first, then operands.
  bool infers_results;               // The parser calls inferReturnTypes().
  const BrokenCpp *broken_cpp;       // Or NULL.
} CheckedFormat;

struct FormatTrial;

// The definition must have a `format`. These report its first fault and return NULL. Only
// completion passes a `trial`.
const CheckedFormat *format_check_op(Arena *arena, Diagnostics *sink, const OdsOp *op,
                                     struct FormatTrial *trial);
const CheckedFormat *format_check_def(Arena *arena, Diagnostics *sink, const OdsDef *def,
                                      struct FormatTrial *trial);

// Returns the first fault of the op's default values, or NULL.
const BrokenCpp *find_broken_default(Arena *arena, const OdsOp *op);

#endif
