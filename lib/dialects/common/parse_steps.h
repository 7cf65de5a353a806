// Steps that many hand-written parsers take, with MLIR's errors.
#ifndef ASMFORM_DIALECTS_COMMON_PARSE_STEPS_H
#define ASMFORM_DIALECTS_COMMON_PARSE_STEPS_H

#include "asmform/hooks.h"

// Reads an attribute that must be of one kind. `type` is as for af_parse_attribute().
const af_attribute *expect_attribute(af_parser *parser, af_attribute_kind kind,
                                     const af_type *type);

// Reads a type that must be of one kind: a vector or a ranked memref.
const af_type *expect_type(af_parser *parser, af_type_kind kind);

// The same, after a colon.
const af_type *expect_colon_type(af_parser *parser, af_type_kind kind);

// Reads `(`,` operand)*`.
bool parse_trailing_operands(af_parser *parser, af_operand_list *operands);

#endif
