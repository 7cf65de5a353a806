// Pairs the steps that a CHECK line hides with the steps of the new format that printed nothing.
#include "rewrite/splice/optional_parts.h"

#include "ir/nodes/kept_text.h"
#include "schema/steps.h"
#include "source/lexemes.h"

// They count as one part. No real part can have this name.
#define DISCARDABLE_ATTRIBUTES "attr-dict"

static bool is_dictionary(const af_step *step) {
  return step->kind == AF_STEP_ATTR_DICT || step->kind == AF_STEP_PROP_DICT;
}

static void add_parts_in_dictionary(Arena *arena, const af_op *op, PartNames *parts) {
  VECTOR_PUSH(arena, parts, AF_STRING(DISCARDABLE_ATTRIBUTES));
  for (size_t i = 0; i < op->slot_count; i++)
    if (!op->kind->binding->properties[i].in_format)
      VECTOR_PUSH(arena, parts, string_from(op->kind->schema->properties[i].name));
}

// Returns NULL unless the step stands for one part.
static const char *part_of_op(const af_op_schema *schema, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_OPERAND:
  case AF_STEP_RESULT:
    return step_value(schema, step)->name;
  case AF_STEP_PROPERTY:
    return schema->properties[step->index].name;
  case AF_STEP_REGION:
    return schema->regions[step->index].name;
  case AF_STEP_SUCCESSOR:
    return schema->successors[step->index].name;
  default:
    return NULL;
  }
}

static const char *part_of_def(const af_def_schema *schema, const af_step *step) {
  return step->kind == AF_STEP_PARAMETER ? schema->parameters[step->index].name : NULL;
}

// The steps of a type within the op count for none.
static PartNames parts_of(Arena *arena, const NamedIr *ir, const af_step *step) {
  const DefKind *def = ir->op ? NULL : node_declared_def(ir->node);
  const af_op_schema *op = ir->op ? ir->op->kind->schema : NULL;
  const af_format *format = op ? &op->format : def ? &def->schema->format : NULL;
  PartNames parts = {0};
  if (!format || (uintptr_t)step - (uintptr_t)format->steps >= format->step_count * sizeof(*step))
    return parts;
  for (const af_step *inner = step; inner < step_next(step); inner++) {
    const char *name = op ? part_of_op(op, inner) : part_of_def(def->schema, inner);
    if (name)
      VECTOR_PUSH(arena, &parts, string_from(name));
    else if (op && is_dictionary(inner))
      add_parts_in_dictionary(arena, ir->op, &parts);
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
              (StepSpan){step, offset, offset, parts_of(trace->arena, trace->ir, step)});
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

static void add_to_set(Arena *arena, StringMap *set, PartNames parts) {
  for (size_t i = 0; i < parts.count; i++)
    string_map_set(arena, set, parts.items[i], set);
}

// Whether one of the parts is in `set` and not in `except`, which may be NULL.
static bool has_any(PartNames parts, const StringMap *set, const StringMap *except) {
  for (size_t i = 0; i < parts.count; i++)
    if (string_map_get(set, parts.items[i]) && !(except && string_map_get(except, parts.items[i])))
      return true;
  return false;
}

// A part that enters a dictionary may come after the entries that the line hides.
static void add_places_before_new_entries(Arena *arena, String text, StepSpan span,
                                          const StringMap *old_entries, Offsets *places) {
  StringMap entries = {0};
  add_to_set(arena, &entries, span.parts);
  Lexemes lexemes = lexemes_read(arena, (String){text.data + span.begin, span.end - span.begin});
  for (size_t i = 0; i + 1 < lexemes.count; i++) {
    String key = lexeme_text(&lexemes, i + 1);
    if (lexemes.items[i].kind == AF_TOKEN_COMMA && string_map_get(&entries, key) &&
        !string_map_get(old_entries, key))
      VECTOR_PUSH(arena, places, span.begin + lexemes.items[i].begin);
  }
}

Offsets find_open_places(const PrintTrace *old, OffsetRanges hidden, const PrintTrace *current,
                         String new_text) {
  StringMap hidden_parts = {0}, old_entries = {0};
  for (size_t i = 0; i < old->spans.count; i++) {
    StepSpan span = old->spans.items[i];
    if (is_hidden(span, hidden))
      add_to_set(old->arena, &hidden_parts, span.parts);
    // The entries of a dictionary whose start is shown are where the line has them.
    if (is_dictionary(span.step) && !has_hidden_start(span, hidden))
      add_to_set(old->arena, &old_entries, span.parts);
  }
  Offsets places = {0};
  for (size_t i = 0; i < current->spans.count; i++) {
    StepSpan span = current->spans.items[i];
    if (!has_any(span.parts, &hidden_parts, NULL))
      continue;
    bool is_empty = !string_trim((String){new_text.data + span.begin, span.end - span.begin}).size;
    if (is_empty || span.step->kind == AF_STEP_OILIST) {
      VECTOR_PUSH(current->arena, &places, span.begin);
      VECTOR_PUSH(current->arena, &places, span.end);
    } else if (is_dictionary(span.step) && has_any(span.parts, &hidden_parts, &old_entries)) {
      add_entry_places(current->arena, new_text, span, &places);
    } else if (is_dictionary(span.step)) {
      add_places_before_new_entries(current->arena, new_text, span, &old_entries, &places);
    }
  }
  return places;
}

bool parts_leave_dictionary(const PrintTrace *old, const PrintTrace *current) {
  StringMap old_entries = {0};
  for (size_t i = 0; i < old->spans.count; i++)
    if (is_dictionary(old->spans.items[i].step))
      add_to_set(old->arena, &old_entries, old->spans.items[i].parts);
  for (size_t i = 0; i < current->spans.count; i++) {
    StepSpan span = current->spans.items[i];
    if (!is_dictionary(span.step) && has_any(span.parts, &old_entries, NULL))
      return true;
  }
  return false;
}
