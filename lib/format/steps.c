// Lowering a checked format to the steps and type rules of its schema.
#include "format/steps.h"

typedef struct StepWriter {
  const StepLowering *to;
  const Record *scope;
  af_step *steps;
  String *sources;
  size_t count;
} StepWriter;

static size_t count_descendants(const FormatElement *element) {
  size_t count = 0;
  FOR_EACH_CHILD (child, element)
    count += 1 + count_descendants(child);
  return count;
}

static void write_children(StepWriter *writer, const FormatElement *parent) {
  FOR_EACH_CHILD (element, parent) {
    size_t position = writer->count++;
    af_step *step = &writer->steps[position];
    *step = (af_step){.kind = element->kind, .flags = element->flags};
    if (element->variable)
      step->index = element->variable->index;
    if (element->text.data)
      step->text = string_copy(writer->to->schema_arena, element->text);
    if (element->kind == AF_STEP_STRING)
      step->snippet = lower_snippet(writer->to->lowering, writer->scope, element->text);
    writer->sources[position] = element->source;
    write_children(writer, element);
    step->nested = (uint32_t)(writer->count - position - 1);
  }
}

static const String *lower_steps(const StepLowering *to, const Record *scope,
                                 const CheckedFormat *checked, af_format *format) {
  size_t count = count_descendants(checked->elements);
  StepWriter writer = {.to = to,
                       .scope = scope,
                       .steps = NEW_ARRAY(to->schema_arena, af_step, count),
                       .sources = NEW_ARRAY(to->source_arena, String, count)};
  write_children(&writer, checked->elements);
  format->steps = count ? writer.steps : NULL;
  format->step_count = count;
  return writer.sources;
}

static af_type_holder holder_of(const FormatVariable *variable) {
  if (!variable)
    return AF_HOLDER_NONE;
  if (variable->kind == AF_STEP_PROPERTY)
    return AF_HOLDER_PROPERTY;
  return variable->kind == AF_STEP_OPERAND ? AF_HOLDER_OPERAND : AF_HOLDER_RESULT;
}

const String *format_lower_op(const StepLowering *lowering, const OdsOp *op,
                              const CheckedFormat *format, af_op_schema *schema) {
  size_t count = format->type_rules.count;
  af_type_rule *rules = NEW_ARRAY(lowering->schema_arena, af_type_rule, count);
  for (size_t i = 0; i < count; i++) {
    const FormatTypeRule *rule = &format->type_rules.items[i];
    rules[i] = (af_type_rule){
        .target = holder_of(rule->target),
        .target_index = rule->target->index,
        .source = holder_of(rule->source),
        .source_index = rule->source ? rule->source->index : 0,
        .snippet =
            rule->code.size ? lower_snippet(lowering->lowering, op->record, rule->code) : NULL,
    };
  }
  schema->type_rules = count ? rules : NULL;
  schema->type_rule_count = count;
  if (format->infers_results)
    schema->flags |= AF_OP_PARSER_INFERS;
  return lower_steps(lowering, op->record, format, &schema->format);
}

const String *format_lower_def(const StepLowering *lowering, const OdsDef *def,
                               const CheckedFormat *format, af_def_schema *schema) {
  return lower_steps(lowering, def->record, format, &schema->format);
}
