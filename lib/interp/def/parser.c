// Runs the format of an attribute or type as the parser that ODS generates would.
#include "asm/parse/parser.h"
#include "interp/bind/plan.h"
#include "interp/codec/codec.h"
#include "interp/codec/enum_syntax.h"
#include "interp/def/defs.h"
#include "interp/op/directive.h"
#include "interp/rules/rules.h"
#include "interp/step_depth.h"
#include "interp/step_trace.h"
#include "schema/steps.h"

typedef struct DefParse {
  af_parser *parser;
  const DefBinding *def;
  const af_def_schema *schema;
  const af_attribute **values;
} DefParse;

static bool parse_steps(DefParse *parse, Steps steps);

// Returns the parameter of an entry in a struct, which is one or a directive around one.
static const af_step *entry_parameter(const af_step *entry) {
  return entry->kind == AF_STEP_CUSTOM ? entry + 1 : entry;
}

static const af_parameter_schema *parameter_of(const DefParse *parse, const af_step *entry) {
  return &parse->schema->parameters[entry_parameter(entry)->index];
}

static bool is_optional(const DefParse *parse, const af_step *entry) {
  return parameter_of(parse, entry)->flags & AF_PARAMETER_OPTIONAL;
}

static bool all_optional(const DefParse *parse, Steps entries) {
  FOR_EACH_STEP (entry, entries)
    if (!is_optional(parse, entry))
      return false;
  return true;
}

static bool any_optional(const DefParse *parse, Steps entries) {
  FOR_EACH_STEP (entry, entries)
    if (is_optional(parse, entry))
      return true;
  return false;
}

static bool parse_parameter(DefParse *parse, const af_step *step) {
  const af_parameter_schema *parameter = parameter_of(parse, step);
  const af_attribute **value = &parse->values[step->index];
  return (step->flags & AF_STEP_BARE_ENUM
              ? parse_bare_enum(parse->parser, parameter->codec, parameter->name, false, value) ==
                    AF_PRESENT
              : codec_parse_parameter(parse->parser, parameter->codec, value)) ||
         af_parser_error(parse->parser, NULL,
                         "failed to parse %s parameter '%s' which is to be a `%s`",
                         parse->schema->def_name, parameter->name, parameter->codec->cpp_name);
}

static af_match parse_custom(DefParse *parse, const af_step *step) {
  const StepPlan *plan = step_plan(&parse->def->format, step);
  if (plan->rule)
    return rule_parse_parameters(parse->parser, plan->rule, parse->def, parse->values, false);
  af_position start = af_parser_position(parse->parser);
  af_match match = directive_parse(parse->parser, plan->hook,
                                   (af_directive){.step = step, .parameters = parse->values});
  FOR_EACH_STEP (argument, steps_inside(step)) {
    if (match == AF_PRESENT && argument->kind == AF_STEP_PARAMETER &&
        !is_optional(parse, argument) && !parse->values[argument->index]) {
      af_parser_error(parse->parser, start, "custom parser failed to parse parameter '%s'",
                      parameter_of(parse, argument)->name);
      return AF_FAILED;
    }
  }
  return match;
}

// params ::= parameter (`,` parameter)*
// No comma is looked for after an optional parameter that has its default value.
static bool parse_params(DefParse *parse, Steps parameters) {
  FOR_EACH_STEP (step, parameters) {
    if (!parse_steps(parse, (Steps){step, step_next(step)}))
      return false;
    Steps rest = {step_next(step), parameters.end};
    const af_attribute *value = parse->values[step->index];
    if (rest.begin == rest.end ||
        (is_optional(parse, step) && value == parse->def->defaults[step->index].value))
      continue;
    if (!all_optional(parse, rest)) {
      if (!af_expect(parse->parser, AF_TOKEN_COMMA))
        return false;
    } else if (!af_consume(parse->parser, AF_TOKEN_COMMA)) {
      break;
    }
  }
  return true;
}

// The entries of a struct that have not been read yet.
typedef struct PendingEntries {
  const af_step **entries;
  const char **keys;
  size_t count;
} PendingEntries;

// entry ::= key `=` value
static bool parse_entry(DefParse *parse, PendingEntries *pending) {
  af_parser *parser = parse->parser;
  size_t index;
  if (!af_parse_optional_keyword_of(parser, pending->keys, pending->count, &index)) {
    String key;
    if (!af_parse_keyword(parser, &key))
      return af_parser_error(parser, NULL, "expected a parameter name in struct");
    return af_expect(parser, AF_TOKEN_EQUAL) &&
           af_parser_error(parser, NULL, "duplicate or unknown struct parameter name: %.*s",
                           STRING_ARGS(key));
  }
  const af_step *entry = pending->entries[index];
  for (pending->count--; index < pending->count; index++) {
    pending->entries[index] = pending->entries[index + 1];
    pending->keys[index] = pending->keys[index + 1];
  }
  return af_expect(parser, AF_TOKEN_EQUAL) && parse_steps(parse, (Steps){entry, step_next(entry)});
}

// struct ::= entry (`,` entry)*
static bool parse_struct(DefParse *parse, const af_step *step) {
  af_parser *parser = parse->parser;
  Steps entries = steps_inside(step);
  PendingEntries pending = {NEW_ARRAY(parser->scratch, const af_step *, step->nested),
                            NEW_ARRAY(parser->scratch, const char *, step->nested), 0};
  FOR_EACH_STEP (entry, entries) {
    pending.entries[pending.count] = entry;
    pending.keys[pending.count++] = parameter_of(parse, entry)->name;
  }
  if (all_optional(parse, entries) && af_peek(parser) != AF_TOKEN_KEYWORD) {
    for (size_t i = 0; i < pending.count; i++)
      parser_expects(parser, EXPECT_KEYWORD, pending.keys[i]);
    return true;
  }
  bool is_counted = !any_optional(parse, entries);
  do {
    if (!parse_entry(parse, &pending))
      return false;
  } while ((pending.count || !is_counted) && af_consume(parser, AF_TOKEN_COMMA));
  if (is_counted && pending.count)
    return af_expect(parser, AF_TOKEN_COMMA);
  for (size_t i = 0; i < pending.count; i++)
    if (!is_optional(parse, pending.entries[i]))
      return af_parser_error(parser, NULL, "struct is missing required parameter: %s",
                             pending.keys[i]);
  return true;
}

// Whether the parameter's value converts to `true` in C++.
static bool is_truthy(const DefParse *parse, const af_step *step) {
  const af_attribute *value = parse->values[step->index];
  af_codec_kind kind = parameter_of(parse, step)->codec->kind;
  return value &&
         ((kind != AF_CODEC_INTEGER && kind != AF_CODEC_BOOL) || af_attribute_integer(value));
}

// Reads the first element of a group, and says whether the group is there.
static af_match parse_guard(DefParse *parse, const af_step *step) {
  if (step->kind == AF_STEP_LITERAL)
    return consume_literal(parse->parser, &parse->def->format, step) ? AF_PRESENT : AF_ABSENT;
  const RuleBinding *rule = step_plan(&parse->def->format, step)->rule;
  if (rule)
    return rule_parse_parameters(parse->parser, rule, parse->def, parse->values, true);
  if (step->kind == AF_STEP_CUSTOM) {
    // The generated parser has this test backwards: it takes the else branch after a match.
    af_match match = parse_custom(parse, step);
    if (match == AF_FAILED)
      return match;
    return match == AF_PRESENT ? AF_ABSENT : AF_PRESENT;
  }
  if (!parse_parameter(parse, step))
    return AF_FAILED;
  return is_truthy(parse, step) ? AF_PRESENT : AF_ABSENT;
}

static bool parse_group(DefParse *parse, const af_step *step) {
  Group group = step_group(step);
  const af_step *first = steps_first_parsed(group.then_steps);
  trace_parser(parse->parser, first, STEP_BEGINS);
  af_match match = parse_guard(parse, first);
  trace_parser(parse->parser, first, STEP_ENDS);
  return match != AF_FAILED &&
         parse_steps(parse, group_after_guard(group, first, match == AF_PRESENT));
}

static bool parse_step(DefParse *parse, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return expect_literal(parse->parser, &parse->def->format, step);
  case AF_STEP_PARAMETER:
    return parse_parameter(parse, step);
  case AF_STEP_PARAMS:
    return parse_params(parse, steps_inside(step));
  case AF_STEP_STRUCT:
    return parse_struct(parse, step);
  case AF_STEP_CUSTOM:
    return parse_custom(parse, step) != AF_FAILED;
  case AF_STEP_GROUP:
    return parse_group(parse, step);
  default:
    return true;
  }
}

static bool parse_steps(DefParse *parse, Steps steps) {
  if (!parser_enter_steps(parse->parser))
    return false;
  bool ok = true;
  for (const af_step *step = steps.begin; ok && step != steps.end; step = step_next(step)) {
    trace_parser(parse->parser, step, STEP_BEGINS);
    ok = parse_step(parse, step);
    trace_parser(parse->parser, step, STEP_ENDS);
  }
  parser_leave_steps(parse->parser);
  return ok;
}

static bool take_self_type(DefParse *parse, const af_type *type) {
  af_context *context = parse->parser->context;
  for (size_t i = 0; type && i < parse->schema->parameter_count; i++) {
    const af_parameter_schema *parameter = &parse->schema->parameters[i];
    if (!(parameter->flags & AF_PARAMETER_SELF_TYPE))
      continue;
    if (class_includes(context, parameter->codec->value_class, type, NULL) == TRUTH_FALSE)
      return af_parser_error(parse->parser, NULL, "invalid kind of type specified");
    parse->values[i] = af_make_type_attribute(context, type);
  }
  return true;
}

const Node *def_run_parser(af_parser *parser, const DefBinding *def, const af_type *type) {
  const af_def_schema *schema = def->kind.schema;
  af_position start = af_parser_position(parser);
  DefParse parse = {parser, def, schema,
                    NEW_ARRAY(parser->scratch, const af_attribute *, schema->parameter_count)};
  const RuleBinding *rule = def->format.rule;
  if (!take_self_type(&parse, type) ||
      (rule ? rule_parse_parameters(parser, rule, def, parse.values, false) == AF_FAILED
            : !parse_steps(&parse, steps_of_format(&schema->format))))
    return NULL;
  const Node *node = def_make(parser->context, def, parse.values, parser, start);
  return node && schema->simplification ? rule_simplify(parser->context, def, node) : node;
}
