// Op formats that pass all of mlir-tblgen's checks, but for which it generates broken C++.
// There is no behaviour to reproduce, so such an op gets a warning and has generic form only.
#include "format/op_parser.h"

#include <ctype.h>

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

// A clause's keyword becomes part of the name of a C++ variable.
static bool is_cpp_name(const FormatElement *literal) {
  String text = literal->text;
  return literal->kind == AF_STEP_LITERAL && (isalpha(text.data[0]) || text.data[0] == '_') &&
         !memchr(text.data, '.', text.size);
}

// Returns what is wrong with `element` itself, or NULL.
static const char *find_fault(const OdsOp *op, const FormatElement *element) {
  if (format_is_anchor(element) && !can_be_tested(element))
    return "this anchor binds nothing that can be absent";
  if (element->kind == AF_STEP_PROPERTY && element->variable->index >= op->property_count)
    return "a derived attribute cannot be parsed";
  if (element->kind == AF_STEP_REF) {
    const FormatElement *target = element->first;
    if (target->kind == AF_STEP_TYPE)
      target = target->first;
    if (!target->variable && target->kind != AF_STEP_ATTR_DICT)
      return "'ref' can pass only a variable, its type, or 'attr-dict'";
  }
  if (element->kind == AF_STEP_OILIST)
    FOR_EACH_CHILD (clause, element)
      if (!is_cpp_name(clause->first))
        return "each clause of an oilist must start with a keyword that is a C++ identifier";
  return NULL;
}

bool op_format_warn_if_broken(FormatParser *p, const FormatElement *parent) {
  FOR_EACH_CHILD (element, parent) {
    const char *fault = find_fault(op_format_parser(p)->op, element);
    if (fault) {
      Span span = format_span(p->record, element->source);
      report_warning(p->sink, span, "mlir-tblgen generates broken C++ for this format: %s", fault);
      format_note_def(p->sink, p->record, span);
    }
    if (fault || op_format_warn_if_broken(p, element))
      return true;
  }
  return false;
}
