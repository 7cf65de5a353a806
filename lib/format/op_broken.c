// Ops that pass all of mlir-tblgen's checks, but for which it generates broken C++. If the format
// is at fault there is no behaviour to reproduce, so the op has generic form only.
#include "format/op_parser.h"

#include "schema/steps.h"

// Whether the generated printer has a test for the presence of this anchor.
static bool can_be_tested(const FormatElement *anchor) {
  bool binds = false;
  switch (anchor->kind) {
  case AF_STEP_REGION:
    return true;
  case AF_STEP_OPERAND:
  case AF_STEP_RESULT:
  case AF_STEP_PROPERTY:
    return anchor->variable->is_optional;
  case AF_STEP_TYPE:
  case AF_STEP_FUNCTIONAL_TYPE:
    return can_be_tested(anchor->first);
  case AF_STEP_CUSTOM:
    FOR_EACH_CHILD (argument, anchor) {
      if (argument->kind != AF_STEP_REF && !can_be_tested(argument))
        return false;
      binds |= argument->kind != AF_STEP_REF;
    }
    return binds;
  default:
    return false;
  }
}

// Each clause's keyword becomes part of the name of a C++ variable.
static const char *find_keyword_fault(FormatParser *p, const FormatElement *oilist) {
  StringMap keywords = {0};
  FOR_EACH_CHILD (clause, oilist) {
    String text = clause->first->text;
    if (clause->first->kind != AF_STEP_LITERAL ||
        !literal_is_keyword(string_copy(p->arena, text)) || memchr(text.data, '.', text.size))
      return "each clause of an oilist must start with a keyword that is a C++ identifier";
    if (string_map_get(&keywords, text))
      return "two clauses of an oilist have the same keyword";
    string_map_set(p->arena, &keywords, text, clause);
  }
  return NULL;
}

static const char *find_oilist_fault(FormatParser *p, const FormatElement *oilist) {
  FOR_EACH_CHILD (clause, oilist)
    FOR_EACH_CHILD (element, clause)
      if (element->kind == AF_STEP_REGION)
        return "a clause of an oilist cannot test whether a region is there";
  return find_keyword_fault(p, oilist);
}

// The printer dereferences the value of an optional enum, but one with a default is no optional.
static bool is_optional_enum_with_default(const OdsProperty *property) {
  return !property->is_native && property->enumeration && property->is_optional &&
         property->default_value;
}

// For an anchor in the else branch, the printer tests `!value != default`.
static bool cannot_be_negated(const OdsOp *op, const FormatElement *group) {
  const FormatElement *anchor = NULL;
  if (group->first->next)
    FOR_EACH_CHILD (element, group->first->next)
      anchor = format_is_anchor(element) ? element : anchor;
  if (!anchor || anchor->kind != AF_STEP_PROPERTY || anchor->variable->index >= op->property_count)
    return false;
  const OdsProperty *property = &op->properties[anchor->variable->index];
  if (!property->is_native)
    return property->default_value && !property->is_optional;
  String type = string_trim(record_string(property->constraint->record, "interfaceType"));
  return !string_is(type, "bool") && !string_is(type, "int") && !string_is(type, "unsigned") &&
         !string_ends_with(type, "_t");
}

// Returns what is wrong with `element` itself, or NULL.
static const char *find_fault(FormatParser *p, const FormatElement *parent,
                              const FormatElement *element) {
  const OdsOp *op = op_format_parser(p)->op;
  if (format_is_anchor(element) && !can_be_tested(element))
    return "this anchor binds nothing that can be absent";
  if (element->kind == AF_STEP_PROPERTY && element->variable->index >= op->property_count)
    return "a derived attribute cannot be parsed";
  if (element->kind == AF_STEP_PROPERTY && parent->kind != AF_STEP_CUSTOM &&
      parent->kind != AF_STEP_REF &&
      is_optional_enum_with_default(&op->properties[element->variable->index]))
    return "an enum that is written as a keyword cannot be both optional and default-valued";
  if (element->kind == AF_STEP_GROUP && cannot_be_negated(op, element))
    return "the anchor of an else branch cannot be compared with its default";
  if (element->kind == AF_STEP_REF) {
    const FormatElement *target = element->first;
    if (target->kind == AF_STEP_TYPE)
      target = target->first;
    if (!target->variable && target->kind != AF_STEP_ATTR_DICT)
      return "'ref' can pass only a variable, its type, or 'attr-dict'";
  }
  return element->kind == AF_STEP_OILIST ? find_oilist_fault(p, element) : NULL;
}

static const BrokenCpp *broken_cpp(Arena *arena, Span span, const char *part, const char *fault) {
  BrokenCpp *broken = NEW(arena, BrokenCpp);
  *broken = (BrokenCpp){span, part,
                        string_format(arena, "mlir-tblgen generates broken C++ for %s", fault)};
  return broken;
}

const BrokenCpp *op_format_find_broken_cpp(FormatParser *p, const FormatElement *parent) {
  FOR_EACH_CHILD (element, parent) {
    const char *fault = find_fault(p, parent, element);
    const BrokenCpp *broken =
        fault ? broken_cpp(p->arena, format_span(p->record, element->source), "format",
                           string_format(p->arena, "this format: %s", fault))
              : op_format_find_broken_cpp(p, element);
    if (broken)
      return broken;
  }
  return NULL;
}

const BrokenCpp *find_broken_default(Arena *arena, const OdsOp *op) {
  for (size_t i = 0; i < op->property_count; i++) {
    const OdsProperty *property = &op->properties[i];
    if (property->is_native || !property->default_value ||
        string_trim(record_string(property->constraint->record, "constBuilderCall")).size)
      continue;
    Span span = td_string_span(property->name_value, 0, strlen(property->name));
    return broken_cpp(arena, span.source ? span : record_span(op->record), "arguments",
                      string_format(arena, "the default of '%s': '%s' has no 'constBuilderCall'",
                                    property->name, record_name(property->base).data));
  }
  return NULL;
}
