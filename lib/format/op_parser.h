// The state of the op front end, which its parser, its checks and its type resolution share.
#ifndef ASMFORM_FORMAT_OP_PARSER_H
#define ASMFORM_FORMAT_OP_PARSER_H

#include "format/format.h"
#include "format/report.h"

// An op's operands, results, regions or successors. A format binds them one by one, or all at once.
typedef struct FormatParts {
  const char *noun; // Such as "operand".
  const OdsPart *declared;
  FormatVariable *variables;
  size_t count;
  // The directives that bind them all and all their types. Their `data` is NULL until then.
  String binding, type_binding;
} FormatParts;

typedef struct OpFormatParser {
  FormatParser core;
  const OdsOp *op;
  FormatParts operands, results, regions, successors;
  String attr_dict, prop_dict; // Where each is bound.
  StringMap type_sources;      // From a variable's name to a FormatTypeRule that a trait gives.
  CheckedFormat *checked;
} OpFormatParser;

static inline OpFormatParser *op_format_parser(FormatParser *p) { return (OpFormatParser *)p; }

// Declares the op's variables.
void op_format_parser_init(OpFormatParser *p, Arena *arena, Diagnostics *sink, const OdsOp *op,
                           FormatTrial *trial);

// Derived attributes are numbered after the properties.
static inline const OdsProperty *op_format_property(const OdsOp *op,
                                                    const FormatVariable *variable) {
  return variable->index < op->property_count
             ? &op->properties[variable->index]
             : &op->derived_attributes[variable->index - op->property_count];
}

// op_checks.c: what may stand where, and what a format must hold.
bool op_format_check_qualified(FormatParser *p, const FormatElement *argument);
bool op_format_check_custom(FormatParser *p, const FormatElement *custom);
bool op_format_check_group(FormatParser *p, const FormatElement *group);
bool op_format_check_clause_element(FormatParser *p, const FormatElement *element);
bool op_format_check(FormatParser *p, const FormatElement *format);
// Whether the generated parser can go on when the element's text is absent.
bool op_format_may_be_absent(const OdsOp *op, const FormatElement *element);

// op_ambiguity.c: neighbours that a parser could not tell apart.
bool op_format_check_lookahead(FormatParser *p, const FormatElement *format);
bool op_format_check_oilists(FormatParser *p, const FormatElement *format);

// op_broken.c: returns the first element that yields broken C++, or NULL.
const BrokenCpp *op_format_find_broken_cpp(FormatParser *p, const FormatElement *parent);

// op_types.c: type resolution. It fills in `checked`, and must start with the results.
bool op_format_resolve_results(OpFormatParser *p);
bool op_format_resolve_operand(OpFormatParser *p, size_t index);
// Its two steps. The first notes what the op's traits say, given the types that are written. The
// second then finds how one that is not written is derived; `knows_count` says whether the parser
// can tell how many values a variadic part has.
void op_format_apply_traits(OpFormatParser *p);
bool op_format_find_type_rule(const OpFormatParser *p, const FormatParts *parts, size_t index,
                              bool knows_count, FormatTypeRule *rule);

#endif
