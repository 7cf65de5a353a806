// The directives that write one type when an op's operands and result agree.
#ifndef ASMFORM_DIALECTS_STOCK_TYPED_OP_H
#define ASMFORM_DIALECTS_STOCK_TYPED_OP_H

#include "asmform/hooks.h"

// custom<SameOperandsAndResultType>(type($a), ..., type($result))
af_match stock_parse_same_type(af_parser *parser, af_directive *directive);
void stock_print_same_type(af_printer *printer, const af_directive *directive);

// custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))
af_match stock_parse_variadic_same_type(af_parser *parser, af_directive *directive);

#endif
