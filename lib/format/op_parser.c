// The op front end: an op's variables, and the directives that bind them.
#include "format/op_parser.h"

// Returns the parts that a variable, or a directive such as `operands`, stands for.
static FormatParts *parts_of(FormatParser *core, af_step_kind kind) {
  OpFormatParser *p = op_format_parser(core);
  switch (kind) {
  case AF_STEP_OPERAND:
  case AF_STEP_OPERANDS:
    return &p->operands;
  case AF_STEP_RESULT:
  case AF_STEP_RESULTS:
    return &p->results;
  case AF_STEP_REGION:
  case AF_STEP_REGIONS:
    return &p->regions;
  default:
    return &p->successors;
  }
}

static String either(String first, String second) { return first.data ? first : second; }

// Returns a place where one of the parts, or its type, is bound by name. It has no data if none is.
static String any_binding(const FormatParts *parts, bool of_type) {
  String found = NOWHERE;
  for (size_t i = 0; i < parts->count && !found.data; i++)
    found = of_type ? parts->variables[i].type_binding : parts->variables[i].binding;
  return found;
}

// `whole` is the directive that has bound all variables of this kind, if any has.
static bool bind_variable(FormatParser *p, const FormatElement *use, FormatContext context,
                          const char *noun, String whole) {
  FormatVariable *variable = use->variable;
  if (context == IN_REF)
    return variable->binding.data ||
           format_error(p, use->source, "%s '%s' must be bound before it is referenced", noun,
                        variable->name.data);
  String first = either(variable->binding, whole);
  if (first.data)
    return format_error_rebound(
        p, use->source, first,
        string_format(p->arena, "%s '%s' is already bound", noun, variable->name.data));
  variable->binding = use->source;
  return true;
}

static bool use_property(FormatParser *p, const FormatElement *use, FormatContext context) {
  bool is_native = op_format_property(op_format_parser(p)->op, use->variable)->is_native;
  if (context == IN_TYPE)
    return format_error(p, use->source, "%s cannot be used as children to a `type` directive",
                        is_native ? "properties" : "attributes");
  return bind_variable(p, use, context, is_native ? "property" : "attribute", NOWHERE);
}

static bool use_variable(FormatParser *p, const FormatElement *use, FormatContext context) {
  if (use->kind == AF_STEP_PROPERTY)
    return use_property(p, use, context);
  const FormatParts *parts = parts_of(p, use->kind);
  if (context == IN_TYPE)
    return use->kind == AF_STEP_OPERAND || use->kind == AF_STEP_RESULT ||
           format_error(p, use->source,
                        "%ss can only be used at the top level or in a ref directive", parts->noun);
  if (use->kind != AF_STEP_RESULT)
    return bind_variable(p, use, context, parts->noun, parts->binding);
  format_error(p, use->source,
               "result variables can can only be used as a child to a 'type' directive");
  format_note(p, NOWHERE, "did you mean 'type(%.*s)'?", STRING_ARGS(use->source));
  return false;
}

static void report_unknown_variable(FormatParser *p, String source, String name) {
  (void)name;
  format_error(p, source,
               "expected variable to refer to an argument, region, result, or successor");
}

static bool bind_dictionary(FormatParser *p, const FormatElement *directive, String *binding,
                            const char *message) {
  if (binding->data)
    return format_error_rebound(p, directive->source, *binding, message);
  *binding = directive->source;
  return true;
}

// attr-dict ::= `attr-dict` | `attr-dict-with-keyword`
static bool parse_attr_dict(FormatParser *p, FormatElement *directive, FormatContext context) {
  String *binding = &op_format_parser(p)->attr_dict;
  if (!string_is(directive->source, "attr-dict"))
    directive->flags |= AF_STEP_WITH_KEYWORD;
  if (context == IN_REF)
    return binding->data ||
           format_error(p, directive->source,
                        "'ref' of 'attr-dict' is not bound by a prior 'attr-dict' directive");
  return bind_dictionary(p, directive, binding, "'attr-dict' directive has already been seen");
}

// prop-dict ::= `prop-dict`
static bool parse_prop_dict(FormatParser *p, FormatElement *directive, FormatContext context) {
  if (context == IN_REF)
    return format_error(p, directive->source, "'ref' of 'prop-dict' unsupported");
  return bind_dictionary(p, directive, &op_format_parser(p)->prop_dict,
                         "'prop-dict' directive has already been seen");
}

// all-parts ::= `operands` | `results` | `regions` | `successors`
static bool parse_all_parts(FormatParser *p, FormatElement *directive, FormatContext context) {
  FormatParts *parts = parts_of(p, directive->kind);
  if (context == IN_TYPE)
    return true;
  if (context == IN_REF)
    return parts->binding.data ||
           format_error(p, directive->source,
                        "'ref' of '%ss' is not bound by a prior '%ss' directive", parts->noun,
                        parts->noun);
  String first = either(parts->binding, any_binding(parts, false));
  if (first.data)
    return format_error_rebound(
        p, directive->source, first,
        string_format(p->arena, "'%ss' directive creates overlap in format", parts->noun));
  parts->binding = directive->source;
  return true;
}

static bool bind_type(FormatParser *p, const FormatElement *argument, bool is_reference) {
  FormatParts *parts = parts_of(p, argument->kind);
  FormatVariable *variable = argument->variable;
  String *binding = variable ? &variable->type_binding : &parts->type_binding;
  String first = either(*binding, parts->type_binding);
  if (is_reference && !first.data)
    return format_error(p, argument->source,
                        "'ref' of 'type(%.*s)' is not bound by a prior 'type' directive",
                        STRING_ARGS(argument->source));
  if (!is_reference && !variable)
    first = either(first, any_binding(parts, true));
  if (!is_reference && first.data)
    return format_error_rebound(
        p, argument->source, first,
        variable ? string_format(p->arena, "'type' of '%s' is already bound", variable->name.data)
                 : string_format(p->arena, "'%ss' 'type' is already bound", parts->noun));
  // Even a `ref` lets this variable's type be the source of others.
  *binding = either(*binding, argument->source);
  return true;
}

// type-argument ::= operand | result | `operands` | `results`
static bool parse_type_argument(FormatParser *p, FormatElement *directive, bool is_reference) {
  return format_add_child(directive, format_parse_element(p, IN_TYPE)) &&
         bind_type(p, directive->last, is_reference);
}

// type ::= `type` `(` type-argument `)`
static bool parse_type(FormatParser *p, FormatElement *directive, FormatContext context) {
  return format_open_arguments(p) && parse_type_argument(p, directive, context == IN_REF) &&
         format_close_arguments(p);
}

// functional-type ::= `functional-type` `(` type-argument `,` type-argument `)`
static bool parse_functional_type(FormatParser *p, FormatElement *directive,
                                  FormatContext context) {
  (void)context;
  return format_open_arguments(p) && parse_type_argument(p, directive, false) &&
         format_expect(p, ',', "expected ',' after inputs argument") &&
         parse_type_argument(p, directive, false) && format_close_arguments(p);
}

// clause ::= literal element*
static bool parse_clause(FormatParser *p, FormatElement *oilist, FormatContext context) {
  FormatElement *clause = format_new_element(p, AF_STEP_BRANCH, p->token.text);
  if (!format_add_child(clause, format_parse_literal(p, context)))
    return false;
  while (!format_at(p, '|') && !format_at(p, ')'))
    if (!format_add_child(clause, format_parse_element(p, context)) ||
        !op_format_check_clause_element(p, clause->last))
      return false;
  format_finish_element(p, clause);
  return format_add_child(oilist, clause);
}

static bool require(FormatParser *p, String at, MlirFeature feature) {
  unsigned version = op_format_parser(p)->op->dialect->mlir_version;
  return mlir_has(version, feature) ||
         format_error(p, at, "%s", mlir_lack(p->arena, version, feature));
}

// separator ::= `<` literal `>`
static bool parse_separator(FormatParser *p, FormatElement *oilist, FormatContext context) {
  const FormatElement *literal =
      require(p, format_take(p), MLIR_OILIST_SEPARATOR) ? format_parse_literal(p, context) : NULL;
  if (!literal)
    return false;
  oilist->text = literal->text;
  return literal->kind == AF_STEP_LITERAL
             ? format_expect(p, '>', "expected '>' after oilist separator")
             : format_error(p, literal->source,
                            "oilist separator must be a non-whitespace literal");
}

// oilist ::= `oilist` separator? `(` clause (`|` clause)* `)`
static bool parse_oilist(FormatParser *p, FormatElement *oilist, FormatContext context) {
  if (format_at(p, '<') && !parse_separator(p, oilist, context))
    return false;
  if (!format_expect(p, '(', "expected '(' before oilist argument list"))
    return false;
  do {
    if (!parse_clause(p, oilist, context))
      return false;
  } while (format_consume(p, '|'));
  return format_close_arguments(p);
}

// enum ::= `enum` `(` attribute `)`
// It has no node of its own: the directive becomes its argument, with a flag.
static bool parse_enum(FormatParser *p, FormatElement *directive, FormatContext context) {
  String source = directive->source;
  const FormatElement *argument =
      require(p, source, MLIR_ENUM_DIRECTIVE) && format_open_arguments(p)
          ? format_parse_element(p, context)
          : NULL;
  if (!argument)
    return false;
  const OdsProperty *property =
      argument->kind == AF_STEP_PROPERTY && !argument->flags
          ? op_format_property(op_format_parser(p)->op, argument->variable)
          : NULL;
  if (!property || property->is_native ||
      !(property->enumeration || record_is_a(property->base, "EnumAttr")))
    return format_error(p, argument->source, "'enum' directive expects an enum attribute");
  *directive = *argument;
  directive->source = source;
  directive->flags |= AF_STEP_BARE_ENUM;
  return format_close_arguments(p);
}

enum { OUTSIDE_TYPE = IN_ANY & ~IN_TYPE };

static const FormatDirective directives[] = {
    {"attr-dict", AF_STEP_ATTR_DICT, OUTSIDE_TYPE, parse_attr_dict,
     "'attr-dict' directive can only be used as a top-level directive"},
    {"attr-dict-with-keyword", AF_STEP_ATTR_DICT, OUTSIDE_TYPE, parse_attr_dict,
     "'attr-dict' directive can only be used as a top-level directive"},
    {"enum", AF_STEP_PROPERTY, IN_TOP_LEVEL, parse_enum,
     "'enum' is only valid as a top-level directive"},
    {"functional-type", AF_STEP_FUNCTIONAL_TYPE, IN_TOP_LEVEL, parse_functional_type,
     "'functional-type' is only valid as a top-level directive"},
    // Away from the top level, it is the first literal that is refused.
    {"oilist", AF_STEP_OILIST, IN_ANY, parse_oilist, NULL},
    {"operands", AF_STEP_OPERANDS, IN_ANY, parse_all_parts, NULL},
    {"prop-dict", AF_STEP_PROP_DICT, OUTSIDE_TYPE, parse_prop_dict,
     "'prop-dict' directive can only be used as a top-level directive"},
    {"regions", AF_STEP_REGIONS, OUTSIDE_TYPE, parse_all_parts,
     "'regions' is only valid as a top-level directive"},
    {"results", AF_STEP_RESULTS, IN_TYPE, parse_all_parts,
     "'results' directive can can only be used as a child to a 'type' directive"},
    {"successors", AF_STEP_SUCCESSORS, OUTSIDE_TYPE, parse_all_parts,
     "'successors' is only valid as a top-level directive"},
    {"type", AF_STEP_TYPE, OUTSIDE_TYPE, parse_type,
     "'type' cannot be used as a child of another `type`"},
    {0},
};

static const FormatFrontEnd front_end = {
    .lex = format_lex,
    .directives = directives,
    .report_unknown_variable = report_unknown_variable,
    .use_variable = use_variable,
    .check_qualified = op_format_check_qualified,
    .check_custom = op_format_check_custom,
    .check_group = op_format_check_group,
    .check_format = op_format_check,
};

static void declare_properties(FormatParser *p, const OdsOp *op) {
  size_t count = op->property_count + op->derived_attribute_count;
  FormatVariable *variables = NEW_ARRAY(p->arena, FormatVariable, count);
  for (uint32_t i = 0; i < count; i++) {
    FormatVariable *variable = &variables[i];
    *variable = (FormatVariable){.kind = AF_STEP_PROPERTY, .index = i};
    const OdsProperty *property = op_format_property(op, variable);
    variable->name = string_from(property->name);
    variable->declaration = property->name_value;
    variable->is_optional = property->is_optional || property->default_value;
    format_declare(p, variable);
  }
}

static FormatParts declare_parts(FormatParser *p, af_step_kind kind, const char *noun,
                                 const OdsPart *declared, size_t count) {
  FormatVariable *variables = NEW_ARRAY(p->arena, FormatVariable, count);
  for (uint32_t i = 0; i < count; i++) {
    variables[i] = (FormatVariable){.kind = kind,
                                    .index = i,
                                    .is_optional = declared[i].arity != AF_SINGLE,
                                    .name = string_from(declared[i].name),
                                    .declaration = declared[i].name_value};
    format_declare(p, &variables[i]);
  }
  return (FormatParts){.noun = noun, .declared = declared, .variables = variables, .count = count};
}

void op_format_parser_init(OpFormatParser *p, Arena *arena, Diagnostics *sink, const OdsOp *op,
                           FormatTrial *trial) {
  *p = (OpFormatParser){.op = op, .checked = NEW(arena, CheckedFormat)};
  FormatParser *core = &p->core;
  format_parser_init(core, arena, sink, &front_end, op->record, trial);
  declare_properties(core, op);
  p->operands = declare_parts(core, AF_STEP_OPERAND, "operand", op->operands, op->operand_count);
  p->regions = declare_parts(core, AF_STEP_REGION, "region", op->regions, op->region_count);
  p->results = declare_parts(core, AF_STEP_RESULT, "result", op->results, op->result_count);
  p->successors =
      declare_parts(core, AF_STEP_SUCCESSOR, "successor", op->successors, op->successor_count);
}

const CheckedFormat *format_check_op(Arena *arena, Diagnostics *sink, const OdsOp *op,
                                     FormatTrial *trial) {
  OpFormatParser p;
  FormatParser *core = &p.core;
  op_format_parser_init(&p, arena, sink, op, trial);
  p.checked->elements = format_parse(core);
  if (!p.checked->elements)
    return NULL;
  p.checked->broken_cpp = op_format_find_broken_cpp(core, p.checked->elements);
  return p.checked;
}
