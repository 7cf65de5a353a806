// The stock directives for lists of numbers.
#ifndef ASMFORM_DIALECTS_STOCK_LISTS_H
#define ASMFORM_DIALECTS_STOCK_LISTS_H

#include "asmform/hooks.h"

// custom<DynamicIndexList>($values, $integers [, type($values) or "{}" [, "delimiter"]])
af_match parse_dynamic_index_list(af_parser *parser, af_directive *directive);
void print_dynamic_index_list(af_printer *printer, const af_directive *directive);

// The same, with $scalable_flags after $integers.
af_match parse_scalable_index_list(af_parser *parser, af_directive *directive);
void print_scalable_index_list(af_printer *printer, const af_directive *directive);

// custom<DimensionList>($dimensions)
af_match parse_dimension_list(af_parser *parser, af_directive *directive);
af_match parse_dimension_parameter(af_parser *parser, af_directive *directive);
void print_dimension_list(af_printer *printer, const af_directive *directive);

#endif
