// Pairs the steps that a CHECK line hides with the steps of the new format that printed nothing.
#include "rewrite/splice/optional_parts.h"

#include "ir/nodes/kept_text.h"
#include "schema/steps.h"
#include "source/lexemes.h"

#define DISCARDABLE_ATTRIBUTES UINT64_C(1)

static PartSet part_named(const char *name) {
  return UINT64_C(2) << hash_string(string_from(name)) % 63;
}

static bool is_dictionary(const af_step *step) {
  return step->kind == AF_STEP_ATTR_DICT || step->kind == AF_STEP_PROP_DICT;
}

static PartSet parts_in_dictionary(const af_op *op) {
  PartSet parts = DISCARDABLE_ATTRIBUTES;
  for (size_t i = 0; i < op->slot_count; i++)
    if (!op->kind->binding->properties[i].in_format)
      parts |= part_named(op->kind->schema->properties[i].name);
  return parts;
}

static PartSet part_of_op(const af_op *op, const af_step *step) {
  const af_op_schema *schema = op->kind->schema;
  switch (step->kind) {
  case AF_STEP_OPERAND:
  case AF_STEP_RESULT:
    return part_named(step_value(schema, step)->name);
  case AF_STEP_PROPERTY:
    return part_named(schema->properties[step->index].name);
  case AF_STEP_REGION:
    return part_named(schema->regions[step->index].name);
  case AF_STEP_SUCCESSOR:
    return part_named(schema->successors[step->index].name);
  default:
    return is_dictionary(step) ? parts_in_dictionary(op) : 0;
  }
}

// The steps of a type within the op count for none.
static PartSet parts_of(const NamedIr *ir, const af_step *step) {
  const DefKind *def = ir->op ? NULL : node_declared_def(ir->node);
  const af_op_schema *op = ir->op ? ir->op->kind->schema : NULL;
  const af_format *format = op ? &op->format : def ? &def->schema->format : NULL;
  if (!format || (uintptr_t)step - (uintptr_t)format->steps >= format->step_count * sizeof(*step))
    return 0;
  PartSet parts = 0;
  for (const af_step *inner = step; inner < step_next(step); inner++) {
    if (op)
      parts |= part_of_op(ir->op, inner);
    else if (inner->kind == AF_STEP_PARAMETER)
      parts |= part_named(def->schema->parameters[inner->index].name);
  }
  return parts;
}

static void on_step(StepTracer *tracer, const af_step *step, StepEvent event, size_t offset) {
  PrintTrace *trace = (PrintTrace *)tracer;
  if (event == STEP_ENDS) {
    trace->spans.items[trace->open.items[--trace->open.count]].end = offset;
    return;
  }
  VECTOR_PUSH(trace->arena, &trace->open, trace->spans.count);
  VECTOR_PUSH(trace->arena, &trace->spans,
              (StepSpan){step, offset, offset, parts_of(trace->ir, step)});
}

void print_trace_start(PrintTrace *trace, Arena *arena, af_context *context, const NamedIr *ir) {
  *trace = (PrintTrace){{on_step}, arena, .ir = ir};
  context->interpreter->tracer = &trace->tracer;
}

void print_trace_stop(af_context *context) { context->interpreter->tracer = NULL; }

// A step that printed nothing is hidden by a stretch that touches it. Any other must overlap one.
static bool is_hidden(StepSpan span, OffsetRanges hidden) {
  for (size_t i = 0; i < hidden.count; i++) {
    OffsetRange range = hidden.items[i];
    bool is_empty = span.end - span.begin <= 1;
    if (is_empty ? range.begin <= span.end && span.begin <= range.end
                 : range.begin < span.end && span.begin + 1 < range.end)
      return true;
  }
  return false;
}

// A step starts with its space, if it prints anything.
static bool has_hidden_start(StepSpan span, OffsetRanges hidden) {
  if (span.end - span.begin > 2)
    span.end = span.begin + 2;
  return is_hidden(span, hidden);
}

// An entry may come before or after each of those that are there.
static void add_entry_places(Arena *arena, String text, StepSpan span, Offsets *places) {
  Lexemes lexemes = lexemes_read(arena, (String){text.data + span.begin, span.end - span.begin});
  size_t brace = 0;
  while (brace < lexemes.count && lexemes.items[brace].kind != AF_TOKEN_LEFT_BRACE)
    brace++;
  for (size_t i = brace + 1; i < lexemes.count; i = lexeme_skip(&lexemes, i))
    if (i == brace + 1 || lexemes.items[i].kind == AF_TOKEN_COMMA ||
        lexemes.items[i].kind == AF_TOKEN_RIGHT_BRACE)
      VECTOR_PUSH(arena, places, span.begin + lexemes.items[i].begin);
}

Offsets find_open_places(const PrintTrace *old, OffsetRanges hidden, const PrintTrace *current,
                         String new_text) {
  PartSet hidden_parts = 0, old_entries = 0;
  for (size_t i = 0; i < old->spans.count; i++) {
    StepSpan span = old->spans.items[i];
    hidden_parts |= is_hidden(span, hidden) ? span.parts : 0;
    // The entries of a dictionary whose start is shown are where the line has them.
    old_entries |= is_dictionary(span.step) && !has_hidden_start(span, hidden) ? span.parts : 0;
  }
  Offsets places = {0};
  for (size_t i = 0; i < current->spans.count; i++) {
    StepSpan span = current->spans.items[i];
    if (!(span.parts & hidden_parts))
      continue;
    bool is_empty = !string_trim((String){new_text.data + span.begin, span.end - span.begin}).size;
    if (is_empty || span.step->kind == AF_STEP_OILIST) {
      VECTOR_PUSH(current->arena, &places, span.begin);
      VECTOR_PUSH(current->arena, &places, span.end);
    } else if (is_dictionary(span.step) && (span.parts & hidden_parts & ~old_entries)) {
      add_entry_places(current->arena, new_text, span, &places);
    }
  }
  return places;
}
