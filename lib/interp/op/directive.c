// The arguments of a custom directive, as its hook sees them.
#include "interp/op/directive.h"

#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "interp/codec/codec.h"
#include "interp/op/format.h"
#include "schema/steps.h"
#include "snippet/run/run.h"

static const af_step no_argument = {.kind = AF_STEP_WHITESPACE};

static const af_step *argument_as_written(const af_directive *directive, size_t argument) {
  FOR_EACH_STEP (step, steps_inside(directive->step))
    if (!argument--)
      return step;
  return &no_argument;
}

// For reading, a `ref` is what it refers to.
static const af_step *readable(const af_directive *directive, size_t argument) {
  const af_step *step = argument_as_written(directive, argument);
  return step->kind == AF_STEP_REF ? step + 1 : step;
}

static bool names_operands(const af_step *step) {
  return step->kind == AF_STEP_OPERAND || step->kind == AF_STEP_OPERANDS;
}

static bool names_regions(const af_step *step) {
  return step->kind == AF_STEP_REGION || step->kind == AF_STEP_REGIONS;
}

static bool names_successors(const af_step *step) {
  return step->kind == AF_STEP_SUCCESSOR || step->kind == AF_STEP_SUCCESSORS;
}

static size_t parsed_size(const OpParse *parse, const af_step *step) {
  if (step->kind == AF_STEP_TYPE)
    return parsed_values(parse, step + 1)->types.count;
  if (names_operands(step))
    return parsed_values(parse, step)->operands.count;
  if (names_regions(step))
    return parsed_regions(parse, step)->count;
  return names_successors(step) ? parsed_successors(parse, step)->count : 0;
}

size_t af_directive_argument_count(const af_directive *directive) {
  size_t count = 0;
  FOR_EACH_STEP (step, steps_inside(directive->step))
    count++;
  return count;
}

size_t af_directive_size(const af_directive *directive, size_t argument) {
  const af_step *step = readable(directive, argument);
  if (directive->parse)
    return parsed_size(directive->parse, step);
  if (directive->given)
    return step == &no_argument ? 0 : directive->given[argument].count;
  if (!directive->op)
    return 0;
  if (names_regions(step) || names_successors(step))
    return op_step_range(directive->op, step).count;
  return op_step_values(directive->op, step->kind == AF_STEP_TYPE ? step + 1 : step).count;
}

const af_attribute *af_directive_groups(const af_directive *directive, size_t argument) {
  const af_step *step = readable(directive, argument);
  step += step->kind == AF_STEP_TYPE;
  if (step->kind != AF_STEP_OPERAND || directive->given)
    return NULL;
  if (directive->parse) {
    const af_integer_list *sizes = &parsed_values(directive->parse, step)->group_sizes;
    return segment_sizes_attribute(directive->context, sizes->items, sizes->count);
  }
  const af_part_schema *operand = &directive->op->kind->schema->operands[step->index];
  return operand->arity == AF_VARIADIC_OF_VARIADIC ? op_slots(directive->op)[operand->segments]
                                                   : NULL;
}

af_values af_directive_values(const af_directive *directive, size_t argument) {
  const af_step *step = readable(directive, argument);
  if (directive->given && step->kind == AF_STEP_OPERAND)
    return (af_values){(const af_value *const *)directive->given[argument].items,
                       directive->given[argument].count};
  return directive->op && !directive->given
             ? op_step_values(directive->op, step + (step->kind == AF_STEP_TYPE))
             : (af_values){0};
}

const af_type *af_directive_type(const af_directive *directive, size_t argument, size_t index) {
  const af_step *step = readable(directive, argument);
  if (step->kind != AF_STEP_TYPE || index >= af_directive_size(directive, argument))
    return NULL;
  if (directive->given)
    return directive->given[argument].items[index];
  return directive->parse ? parsed_values(directive->parse, step + 1)->types.items[index]
                          : op_step_values(directive->op, step + 1).items[index]->type;
}

// Returns the inherent and discardable attributes of an op, or those that a state has so far.
static const af_attribute *all_attributes(const af_directive *directive) {
  af_context *context = directive->context;
  ArenaMark mark = arena_mark(context->scratch);
  VECTOR(af_named_attribute) all = {0};
  const af_op *op = directive->op;
  size_t count = op ? 0 : directive->parse->state->attributes.count;
  for (size_t i = 0; i < count; i++) {
    const af_op_state *state = directive->parse->state;
    VECTOR_PUSH(
        context->scratch, &all,
        (af_named_attribute){state->attributes.items[i].name, state->attributes.items[i].value});
  }
  const af_named_attribute *entries = af_attribute_entries(op ? op->attributes : NULL, &count);
  for (size_t i = 0; i < count; i++)
    VECTOR_PUSH(context->scratch, &all, entries[i]);
  for (size_t i = 0; op && i < op->slot_count; i++)
    if (op_slots(op)[i] && op->kind->schema->properties[i].kind != AF_PROPERTY_NATIVE)
      VECTOR_PUSH(context->scratch, &all,
                  (af_named_attribute){op->kind->slot_names[i], op_slots(op)[i]});
  const af_attribute *dictionary = entries_sort(all.items, all.count)
                                       ? NULL
                                       : attribute_dictionary(context, all.items, all.count);
  arena_rewind(context->scratch, mark);
  return dictionary;
}

const af_attribute *af_directive_attribute(const af_directive *directive, size_t argument) {
  const af_step *step = readable(directive, argument);
  const af_attribute *value = NULL;
  switch (step->kind) {
  case AF_STEP_PARAMETER:
    return directive->parameters[step->index];
  case AF_STEP_PROPERTY:
    return (directive->op ? op_slots(directive->op) : directive->parse->state->slots)[step->index];
  case AF_STEP_ATTR_DICT:
    return all_attributes(directive);
  case AF_STEP_PROP_DICT:
    return af_op_properties(directive->op);
  case AF_STEP_STRING:
    if (step->snippet)
      snippet_build_value(directive->context, step->snippet, NULL, &value);
    return value;
  default:
    return NULL;
  }
}

const char *af_directive_text(const af_directive *directive, size_t argument) {
  const af_step *step = readable(directive, argument);
  return step->kind == AF_STEP_STRING ? step->text : NULL;
}

af_region *af_directive_region(const af_directive *directive, size_t argument, size_t index) {
  const af_step *step = readable(directive, argument);
  if (!names_regions(step) || index >= af_directive_size(directive, argument))
    return NULL;
  if (directive->given)
    return (af_region *)directive->given[argument].items[index];
  const af_op *op = directive->op;
  return op ? op_regions(op)[op_step_range(op, step).first + index]
            : parsed_regions(directive->parse, step)->items[index];
}

af_block *af_directive_successor(const af_directive *directive, size_t argument, size_t index) {
  const af_step *step = readable(directive, argument);
  if (!names_successors(step) || index >= af_directive_size(directive, argument))
    return NULL;
  if (directive->given)
    return (af_block *)directive->given[argument].items[index];
  const af_op *op = directive->op;
  return op ? op_successors(op)[op_step_range(op, step).first + index]
            : parsed_successors(directive->parse, step)->items[index];
}

const af_op *af_directive_op(const af_directive *directive) { return directive->op; }

af_op_state *af_directive_op_state(const af_directive *directive) {
  return directive->parse ? directive->parse->state : NULL;
}

// Returns `fits`, and remembers if it did not.
static bool accept(af_directive *directive, bool fits) {
  fits &= directive->is_parsing;
  directive->misused |= !fits;
  return fits;
}

void af_directive_add_operand(af_directive *directive, size_t argument, af_operand operand) {
  const af_step *step = argument_as_written(directive, argument);
  if (accept(directive, names_operands(step) && operand.name.size))
    af_operand_list_add(directive->parse->parser, &parsed_values(directive->parse, step)->operands,
                        operand);
}

void af_directive_end_group(af_directive *directive, size_t argument) {
  const af_step *step = argument_as_written(directive, argument);
  if (!accept(directive, step->kind == AF_STEP_OPERAND))
    return;
  ParsedValues *values = parsed_values(directive->parse, step);
  size_t size = values->operands.count - values->grouped_count;
  AF_LIST_PUSH(directive->parse->parser, &values->group_sizes, (int64_t)size);
  values->grouped_count = values->operands.count;
}

void af_directive_add_type(af_directive *directive, size_t argument, const af_type *type) {
  const af_step *step = argument_as_written(directive, argument);
  if (accept(directive, step->kind == AF_STEP_TYPE && type))
    AF_LIST_PUSH(directive->parse->parser, &parsed_values(directive->parse, step + 1)->types, type);
}

void af_directive_set_attribute(af_directive *directive, size_t argument,
                                const af_attribute *attribute) {
  const af_step *step = argument_as_written(directive, argument);
  bool is_dictionary = af_attribute_kind_of(attribute) == AF_ATTRIBUTE_DICTIONARY;
  bool takes_dictionary = step->kind == AF_STEP_ATTR_DICT || step->kind == AF_STEP_PROP_DICT;
  if (!accept(directive, step->kind == AF_STEP_PARAMETER || step->kind == AF_STEP_PROPERTY ||
                             (takes_dictionary && is_dictionary)))
    return;
  if (step->kind == AF_STEP_PARAMETER)
    directive->parameters[step->index] = attribute;
  else if (step->kind == AF_STEP_PROPERTY)
    directive->parse->state->slots[step->index] = attribute;
  else if (step->kind == AF_STEP_ATTR_DICT)
    af_op_state_add_attributes(directive->parse->state, attribute);
  else
    af_op_state_set_properties(directive->parse->state, attribute);
}

af_region *af_directive_add_region(af_directive *directive, size_t argument) {
  const af_step *step = argument_as_written(directive, argument);
  if (!accept(directive, names_regions(step) && directive->parse && directive->parse->state))
    return NULL;
  af_region *region = region_create(directive->parse->state->module);
  AF_LIST_PUSH(directive->parse->parser, parsed_regions(directive->parse, step), region);
  return region;
}

void af_directive_add_successor(af_directive *directive, size_t argument, af_block *block) {
  const af_step *step = argument_as_written(directive, argument);
  if (accept(directive, names_successors(step) && block))
    AF_LIST_PUSH(directive->parse->parser, parsed_successors(directive->parse, step), block);
}

af_match directive_parse(af_parser *parser, const af_directive_hook *hook, af_directive directive) {
  directive.context = parser->context;
  directive.is_parsing = true;
  af_position start = af_parser_position(parser);
  size_t errors = parser->context->diagnostics.error_count;
  af_match match = hook->parse(parser, &directive);
  if (match != AF_FAILED && !directive.misused)
    return match;
  if (parser->context->diagnostics.error_count == errors)
    af_parser_error(parser, start, "the hook for custom<%s> %s", directive.step->text,
                    directive.misused ? "gave back what does not fit its arguments" : "failed");
  return AF_FAILED;
}

void directive_print(af_printer *printer, const af_directive_hook *hook, af_directive directive) {
  directive.context = printer->context;
  hook->print(printer, &directive);
}
