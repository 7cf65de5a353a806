// The op front end's rules: what may stand in a directive or a group, and what a format must hold.
#include "format/op_parser.h"

static bool is_native_property(const OdsOp *op, const FormatElement *element) {
  return element->kind == AF_STEP_PROPERTY && op_format_property(op, element->variable)->is_native;
}

bool op_format_may_be_absent(const OdsOp *op, const FormatElement *element) {
  if (!element->variable)
    return element->kind == AF_STEP_WHITESPACE || element->kind == AF_STEP_ATTR_DICT;
  if (!element->variable->is_optional || !is_native_property(op, element))
    return element->variable->is_optional;
  const Record *property = op_format_property(op, element->variable)->constraint->record;
  return record_string(property, "optionalParser").size != 0;
}

// Reports that a variable's declaration does not suit the place where it is used.
static bool refuse_variable(FormatParser *p, const FormatElement *use, const char *message) {
  format_error(p, use->source, "%s", message);
  format_note_declaration(p, use->variable);
  return false;
}

static bool check_variable_length(FormatParser *p, const FormatElement *use, const char *place) {
  return use->variable->is_optional ||
         refuse_variable(p, use,
                         string_format(p->arena, "only variable length %s can be used within %s",
                                       use->kind == AF_STEP_OPERAND ? "operands" : "results",
                                       place));
}

bool op_format_check_qualified(FormatParser *p, const FormatElement *argument) {
  bool is_attribute =
      argument->kind == AF_STEP_PROPERTY && !is_native_property(op_format_parser(p)->op, argument);
  if (is_attribute || argument->kind == AF_STEP_TYPE)
    return true;
  format_error(p, argument->source,
               "'qualified' directive expects an attribute or a `type` directive");
  if (argument->kind == AF_STEP_OPERAND)
    format_note(p, NOWHERE, "did you mean 'type(%.*s)'?", STRING_ARGS(argument->source));
  return false;
}

bool op_format_check_custom(FormatParser *p, const FormatElement *custom) {
  FOR_EACH_CHILD (argument, custom) {
    af_step_kind kind = argument->kind;
    if (kind == AF_STEP_OPERANDS || kind == AF_STEP_REGIONS || kind == AF_STEP_SUCCESSORS)
      return format_error(p, argument->source,
                          "only variables and types may be used as parameters to a custom "
                          "directive");
    if (kind == AF_STEP_TYPE && !argument->first->variable)
      return format_error(p, argument->first->source,
                          "type directives within a custom directive may only refer to variables");
  }
  return true;
}

static bool check_anchor_property(FormatParser *p, const FormatElement *use) {
  const OdsOp *op = op_format_parser(p)->op;
  if (op_format_may_be_absent(op, use))
    return true;
  return refuse_variable(
      p, use,
      is_native_property(op, use)
          ? "only properties with default values that can be optionally parsed (have the `let "
            "optionalParser = ...` field defined) can be used to anchor an optional group"
          : "only optional or default-valued attributes can be used to anchor an optional group");
}

static bool check_group_element(FormatParser *p, const FormatElement *element, bool is_anchor) {
  switch (element->kind) {
  case AF_STEP_PROPERTY:
    return !is_anchor || check_anchor_property(p, element);
  case AF_STEP_OPERAND:
  case AF_STEP_RESULT:
    return check_variable_length(p, element, "an optional group");
  case AF_STEP_REGION:
    return true;
  case AF_STEP_TYPE:
  case AF_STEP_FUNCTIONAL_TYPE:
    FOR_EACH_CHILD (argument, element)
      if (!check_group_element(p, argument, false))
        return false;
    return true;
  case AF_STEP_CUSTOM:
    // When the directive is the anchor, so is each thing that it binds.
    FOR_EACH_CHILD (argument, element)
      if (is_anchor && argument->kind != AF_STEP_REF && !check_group_element(p, argument, true))
        return false;
    return true;
  case AF_STEP_LITERAL:
  case AF_STEP_WHITESPACE:
  case AF_STEP_GROUP:
    return !is_anchor ||
           format_error(p, element->source,
                        "only variables and types can be used to anchor an optional group");
  default:
    return format_error(p, element->source,
                        "only literals, types, and variables can be used within an optional group");
  }
}

bool op_format_check_group(FormatParser *p, const FormatElement *group) {
  // mlir-tblgen does not hold an anchor in the else branch to the rules for anchors.
  FOR_EACH_CHILD (branch, group)
    FOR_EACH_CHILD (element, branch)
      if (!check_group_element(p, element, branch == group->first && format_is_anchor(element)))
        return false;
  return true;
}

bool op_format_check_clause_element(FormatParser *p, const FormatElement *element) {
  switch (element->kind) {
  case AF_STEP_PROPERTY:
    return element->variable->is_optional ||
           refuse_variable(p, element,
                           is_native_property(op_format_parser(p)->op, element)
                               ? "only default-valued or optional properties can be used in an "
                                 "olist parsing group"
                               : "only optional attributes can be used in an oilist parsing group");
  case AF_STEP_OPERAND:
  case AF_STEP_RESULT:
    return check_variable_length(p, element, "an oilist parsing group");
  case AF_STEP_SUCCESSOR:
    return format_error(p, element->source,
                        "only literals, types, and variables can be used within an oilist group");
  case AF_STEP_TYPE:
  case AF_STEP_REF:
  case AF_STEP_OILIST: // Its clauses have been checked.
    return true;
  default:
    FOR_EACH_CHILD (child, element)
      if (!op_format_check_clause_element(p, child))
        return false;
    return true;
  }
}

static bool check_present(FormatParser *p, const FormatParts *parts, size_t index) {
  const FormatVariable *variable = &parts->variables[index];
  if (parts->binding.data || variable->binding.data)
    return true;
  const char *name = variable->name.data;
  format_error(p, format_end(p), "%s #%zu, named '%s', not found", parts->noun, index, name);
  if (*name)
    format_note(p, NOWHERE, "suggest adding a '$%s' directive to the custom assembly format", name);
  else
    format_note(p, NOWHERE, "give it a name, or bind all of them with '%ss'", parts->noun);
  return false;
}

static bool check_all_present(FormatParser *p, const FormatParts *parts) {
  for (size_t i = 0; i < parts->count; i++)
    if (!check_present(p, parts, i))
      return false;
  return true;
}

// The parser counts the groups of a variadic of variadics itself.
static bool is_segment_sizes(const OdsOp *op, size_t property) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (op->operands[i].arity == AF_VARIADIC_OF_VARIADIC && op->operands[i].segments == property)
      return true;
  return false;
}

static bool check_strict(OpFormatParser *p) {
  const OdsOp *op = p->op;
  for (size_t i = 0; op->dialect->is_strict && !p->prop_dict.data && i < op->property_count; i++) {
    const OdsProperty *property = &op->properties[i];
    const FormatVariable *variable = format_find_variable(&p->core, string_from(property->name));
    if (variable->binding.data || !property->name_value || is_segment_sizes(op, i))
      continue;
    format_error(
        &p->core, p->attr_dict,
        "strict properties in assembly format requires prop-dict unless all inherent "
        "attributes and properties are bound in the custom assembly format; missing %s '%s'",
        property->is_native ? "property" : "attribute", property->name);
    format_note_declaration(&p->core, variable);
    return false;
  }
  return true;
}

bool op_format_check(FormatParser *core, const FormatElement *format) {
  OpFormatParser *p = op_format_parser(core);
  if (!p->attr_dict.data) {
    format_error(core, format_end(core),
                 "'attr-dict' directive not found in custom assembly format");
    format_note(core, NOWHERE, "add 'attr-dict' where the op's other attributes are to be written");
    return false;
  }
  if (!op_format_check_lookahead(core, format) || !op_format_resolve_results(p))
    return false;
  for (size_t i = 0; i < p->operands.count; i++)
    if (!check_present(core, &p->operands, i) || !op_format_resolve_operand(p, i))
      return false;
  return check_all_present(core, &p->regions) && check_all_present(core, &p->successors) &&
         op_format_check_oilists(core, format) && check_strict(p);
}
