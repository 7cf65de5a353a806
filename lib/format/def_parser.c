// The front end for attributes and types: parameters, `params` and `struct`, and their rules.
#include "format/format.h"
#include "format/report.h"

typedef struct DefFormatParser {
  FormatParser core;
  const OdsDef *def;
} DefFormatParser;

static bool is_self_type(FormatParser *p, const FormatVariable *parameter) {
  return ((DefFormatParser *)p)->def->parameters[parameter->index].is_self_type;
}

static void report_unknown_variable(FormatParser *p, String source, String name) {
  format_error(p, source, "%s has no parameter named '%.*s'", record_name(p->record).data,
               STRING_ARGS(name));
}

static bool use_variable(FormatParser *p, const FormatElement *use, FormatContext context) {
  FormatVariable *parameter = use->variable;
  const char *name = parameter->name.data;
  if (context == IN_REF)
    return parameter->binding.data || is_self_type(p, parameter) ||
           format_error(p, use->source, "parameter '%s' must be bound before it is referenced",
                        name);
  if (parameter->binding.data)
    return format_error_rebound(p, use->source, parameter->binding,
                                string_format(p->arena, "duplicate parameter '%s'", name));
  parameter->binding = use->source;
  return true;
}

// params ::= `params`
static bool parse_params(FormatParser *p, FormatElement *params, FormatContext context) {
  (void)context;
  for (size_t i = 0; i < p->variables.count; i++) {
    FormatVariable *parameter = p->variables.items[i];
    if (parameter->binding.data)
      return format_error_rebound(p, params->source, parameter->binding,
                                  string_format(p->arena,
                                                "`params` captures duplicate parameter: %s",
                                                parameter->name.data));
    if (is_self_type(p, parameter))
      continue;
    parameter->binding = params->source;
    format_add_child(params, format_new_element(p, AF_STEP_PARAMETER, params->source));
    params->last->variable = parameter;
  }
  return true;
}

// struct-member ::= parameter | custom
// The first may also be `params`.
static bool parse_member(FormatParser *p, FormatElement *directive) {
  bool is_first = !directive->first;
  String start = p->token.text;
  FormatElement *member = format_parse_element(p, IN_STRUCT);
  if (member && (is_first || member->kind != AF_STEP_PARAMS))
    return format_add_child(directive, member);
  return format_error(p, start,
                      is_first
                          ? "`struct` argument list expected a parameter or directive"
                          : "expected a parameter or `custom` directive in `struct` argument list");
}

static bool check_member(FormatParser *p, const FormatElement *member) {
  if (member->kind != AF_STEP_CUSTOM)
    return true;
  if (member->first->next)
    return format_error(p, member->first->next->source,
                        "`struct` can only contain `custom` directives with a single argument");
  return member->first->variable ||
         format_error(p, member->first->source,
                      "a `custom` directive nested within a `struct` must be passed a parameter");
}

// Whether the parameter is an EnumAttr, or one of the classes that wrap one.
static bool is_enum_attribute(const OdsParameter *parameter) {
  const Record *record = parameter->record;
  for (size_t i = 0; record && i < record_field_count(record); i++)
    if (record_is_a(td_def(record_field_at(record, i)), "EnumAttr"))
      return true;
  return record_is_a(record, "EnumAttr");
}

static void mark_bare_enums(const OdsDef *def, FormatElement *directive) {
  for (FormatElement *member = directive->first; member; member = member->next)
    if (member->kind == AF_STEP_PARAMETER && !(member->flags & AF_STEP_QUALIFIED) &&
        is_enum_attribute(&def->parameters[member->variable->index]))
      member->flags |= AF_STEP_BARE_ENUM;
}

// struct ::= `struct` `(` (`params` | struct-member (`,` struct-member)*) `)`
static bool parse_struct(FormatParser *p, FormatElement *directive, FormatContext context) {
  (void)context;
  if (!format_expect(p, '(', "expected '(' before `struct` argument list") ||
      !parse_member(p, directive))
    return false;
  const FormatElement *first = directive->first;
  if (first->kind == AF_STEP_PARAMS) {
    directive->first = first->first;
    directive->last = first->last;
  } else {
    while (format_consume(p, ','))
      if (!parse_member(p, directive))
        return false;
  }
  if (!format_expect(p, ')', "expected ')' at the end of an argument list"))
    return false;
  FOR_EACH_CHILD (member, directive)
    if (!check_member(p, member))
      return false;
  const OdsDef *def = ((DefFormatParser *)p)->def;
  if (mlir_has(def->dialect->mlir_version, MLIR_BARE_STRUCT_ENUMS))
    mark_bare_enums(def, directive);
  return true;
}

static bool check_qualified(FormatParser *p, const FormatElement *argument) {
  return argument->variable ||
         format_error(p, argument->source, "`qualified` argument list expected a variable");
}

// Returns the first parameter that `element` binds and that is optional, or is not, as asked.
static const FormatElement *find_parameter(const FormatElement *element, bool optional) {
  if (element->variable)
    return element->variable->is_optional == optional ? element : NULL;
  if (element->kind == AF_STEP_REF || element->kind == AF_STEP_GROUP)
    return NULL;
  FOR_EACH_CHILD (child, element) {
    const FormatElement *found = find_parameter(child, optional);
    if (found)
      return found;
  }
  return NULL;
}

static bool check_group_element(FormatParser *p, const FormatElement *element) {
  static const char *const messages[] = {
      [AF_STEP_PARAMETER] = "parameters in an optional group must be optional",
      [AF_STEP_PARAMS] =
          "`params` directive allowed in optional group only if all parameters are optional",
      [AF_STEP_STRUCT] =
          "`struct` is only allowed in an optional group if all captured parameters are optional",
      [AF_STEP_CUSTOM] =
          "`custom` is only allowed in an optional group if all captured parameters are optional",
  };
  const FormatElement *required = find_parameter(element, false);
  if (!required)
    return true;
  format_error(p, required->source, "%s", messages[element->kind]);
  format_note_declaration(p, required->variable);
  return false;
}

static bool check_anchor(FormatParser *p, const FormatElement *anchor) {
  if (anchor->kind == AF_STEP_CUSTOM)
    return find_parameter(anchor, true) ||
           format_error(p, anchor->source,
                        "`custom` directive with no bound parameters cannot be used as optional "
                        "group anchor");
  return anchor->variable || anchor->kind == AF_STEP_PARAMS || anchor->kind == AF_STEP_STRUCT ||
         format_error(p, anchor->source, "optional group anchor must be a parameter or directive");
}

static bool check_group(FormatParser *p, const FormatElement *group) {
  const FormatElement *anchor = format_group_anchor(group);
  FOR_EACH_CHILD (branch, group) {
    FOR_EACH_CHILD (element, branch)
      if (!check_group_element(p, element))
        return false;
    if (branch == group->first && !check_anchor(p, anchor))
      return false;
  }
  return true;
}

static bool check_coverage(FormatParser *p, const FormatVariable *parameter) {
  if (parameter->is_optional)
    return true;
  if (is_self_type(p, parameter))
    return !parameter->binding.data ||
           format_error(p, parameter->binding, "unexpected self type parameter in assembly format");
  if (parameter->binding.data)
    return true;
  const char *name = parameter->name.data;
  format_error(p, format_end(p), "format is missing reference to parameter: %s", name);
  format_note(p, NOWHERE, "add '$%s' to the format, or give the parameter a default value", name);
  return false;
}

static bool check_format(FormatParser *p, const FormatElement *format) {
  for (size_t i = 0; i < p->variables.count; i++)
    if (!check_coverage(p, p->variables.items[i]))
      return false;
  FOR_EACH_CHILD (element, format)
    if (element->kind == AF_STEP_STRUCT && format_is_literal(element->next, ",") &&
        find_parameter(element, true))
      return format_error(p, element->next->source,
                          "`struct` directive with optional parameters cannot be followed by a "
                          "comma literal");
  return true;
}

static const FormatDirective directives[] = {
    {"params", AF_STEP_PARAMS, IN_TOP_LEVEL | IN_STRUCT, parse_params,
     "`params` can only be used at the top-level context or within a `struct` directive"},
    {"struct", AF_STEP_STRUCT, IN_TOP_LEVEL, parse_struct,
     "`struct` can only be used at the top-level context"},
    {0},
};

static const FormatFrontEnd front_end = {
    .lex = format_lex,
    .directives = directives,
    .report_unknown_variable = report_unknown_variable,
    .use_variable = use_variable,
    .check_qualified = check_qualified,
    .check_group = check_group,
    .check_format = check_format,
};

const CheckedFormat *format_check_def(Arena *arena, Diagnostics *sink, const OdsDef *def,
                                      FormatTrial *trial) {
  DefFormatParser p = {.def = def};
  format_parser_init(&p.core, arena, sink, &front_end, def->record, trial);
  FormatVariable *variables = NEW_ARRAY(arena, FormatVariable, def->parameter_count);
  for (uint32_t i = 0; i < def->parameter_count; i++) {
    const OdsParameter *parameter = &def->parameters[i];
    variables[i] = (FormatVariable){.kind = AF_STEP_PARAMETER,
                                    .index = i,
                                    .is_optional = parameter->default_value != NULL,
                                    .name = string_from(parameter->name),
                                    .declaration = parameter->name_value};
    format_declare(&p.core, &variables[i]);
  }
  CheckedFormat *checked = NEW(arena, CheckedFormat);
  checked->elements = format_parse(&p.core);
  return checked->elements ? checked : NULL;
}
