// The literal inside `dense<...>` and `sparse<...>`. Its type comes after it, so it is read in two
// steps: first its tokens and shape, and then its values.
#ifndef ASMFORM_ASM_PARSE_DENSE_LITERAL_H
#define ASMFORM_ASM_PARSE_DENSE_LITERAL_H

#include "asm/parse/parser.h"
#include "ir/nodes/elements.h"

// A token and its sign, in few bytes: there may be many millions.
typedef struct LiteralValue {
  const char *begin;
  uint64_t size : 55;
  uint64_t kind : 8; // An af_token. The only keywords are `true` and `false`.
  uint64_t negative : 1;
} LiteralValue;

// A zeroed one is the empty literal of `dense<>`.
typedef struct DenseLiteral {
  VECTOR(LiteralValue) values;
  VECTOR(int64_t) shape; // Empty unless it is a list.
  Token whole_string;    // A string that is the whole literal, and so may be hexadecimal data.
} DenseLiteral;

bool parse_dense_literal(af_parser *p, bool allow_hex, DenseLiteral *literal);

// Returns the literal's dense attribute. Errors about it as a whole are reported `at`.
const af_attribute *dense_literal_value(af_parser *p, const DenseLiteral *literal,
                                        const af_type *type, const char *at);

// Reads the rest of `dense<type : elements>`, which begins at `start`.
const af_attribute *parse_typed_dense(af_parser *p, const char *start);

// Reads the values of `array<element: ...>`, whose type is known, into a dense array.
const af_attribute *parse_array_values(af_parser *p, const af_type *element);

#endif
