// The stock directives for lists of numbers, and their syntax for hand-written formats.
#ifndef ASMFORM_DIALECTS_STOCK_LISTS_H
#define ASMFORM_DIALECTS_STOCK_LISTS_H

#include "asmform/hooks.h"

// Reads a list such as `[%a, 4]`, and appends its values to `operands`. Returns its integers as a
// dense array of i64, with AF_DYNAMIC in the place of each value.
const af_attribute *parse_index_list(af_parser *parser, af_delimiter delimiter,
                                     af_operand_list *operands);
void print_index_list(af_printer *printer, af_delimiter delimiter, af_values values,
                      const af_attribute *integers);

// custom<DynamicIndexList>($values, $integers [, type($values) or "{}" [, "delimiter"]])
af_match parse_dynamic_index_list(af_parser *parser, af_directive *directive);
void print_dynamic_index_list(af_printer *printer, const af_directive *directive);

// The same, with $scalable_flags after $integers.
af_match parse_scalable_index_list(af_parser *parser, af_directive *directive);
void print_scalable_index_list(af_printer *printer, const af_directive *directive);

// custom<DimensionList>($dimensions)
af_match parse_dimension_list(af_parser *parser, af_directive *directive);
void print_dimension_list(af_printer *printer, const af_directive *directive);

#endif
