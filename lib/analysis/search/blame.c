// Compares the ranges of text that each step wrote and read, or else the IR before and after.
#include "analysis/search/blame.h"

#include "analysis/instances/solver.h"
#include "asm/parse/lexer.h"
#include "asmform/hooks.h"
#include "ir/nodes/attribute.h"
#include "schema/steps.h"

#include <ctype.h>

static bool has_text(const StepRange *range) { return range && range->end > range->begin; }

static const StepRange *find_range(const Trace *trace, const af_step *step) {
  for (size_t i = trace->ranges.count; i--;)
    if (trace->ranges.items[i].step == step)
      return &trace->ranges.items[i];
  return NULL;
}

static size_t skip_blanks(String text, size_t offset) {
  while (offset < text.size && isspace((unsigned char)text.data[offset]))
    offset++;
  return offset;
}

// Returns the innermost step that wrote the text at `offset`, or NULL.
static const af_step *writer_of(const Trial *trial, size_t offset) {
  for (size_t i = 0; i < trial->printed.ranges.count; i++) {
    const StepRange *range = &trial->printed.ranges.items[i];
    if (range->begin <= offset && offset < range->end)
      return range->step;
  }
  return NULL;
}

// Whether a token that starts in [begin, end) goes on past `end`.
static bool is_glued(String text, size_t begin, size_t end) {
  Token token = {.end = text.data + begin};
  while (token.end < text.data + end)
    if (lex_token(token.end, text.data + text.size, &token) || token.kind == AF_TOKEN_END)
      return false;
  return token.begin < text.data + end && token.end > text.data + end;
}

// Whether the step writes nothing for some value that is neither empty nor absent.
static bool has_blank_values(const Model *model, const af_step *step) {
  const af_codec *codec = variable_codec(model, step->kind, step->index);
  return codec && ((codec->flags & AF_CODEC_BARE) || (codec->enumeration && model->kind));
}

// Whether the step's parser demands text, though its printer may write none.
static bool demands_text(const Model *model, const af_step *step) {
  if (step->kind == AF_STEP_TYPE) {
    const af_part_schema *part = step_value(model->kind->schema, step + 1);
    return !part || part->arity == AF_VARIADIC;
  }
  return step->kind == AF_STEP_PARAMETER &&
         variable_codec(model, step->kind, step->index)->kind != AF_CODEC_OPTIONAL;
}

// `culprit` has read the text at `offset`, which is not its own.
static Blame blame_overrun(const Trial *trial, const af_step *culprit, size_t offset,
                           Warning within) {
  offset = skip_blanks(trial->text, offset);
  if (offset >= trial->printed.end)
    return (Blame){WARNING_AMBIGUOUS_END, culprit, .offset = offset};
  if (within == WARNING_GREEDY_VALUE && trial->text.data[offset] == ',')
    within = WARNING_GREEDY_LIST;
  return (Blame){within, culprit, writer_of(trial, offset), .offset = offset};
}

static bool blame_range(const Model *model, const Trial *trial, const StepRange *read,
                        Blame *blame) {
  const af_step *step = read->step;
  const StepRange *written = find_range(&trial->printed, step);
  size_t start = skip_blanks(trial->text, read->begin);
  // The lexer is a token ahead, so its errors come while the step before is still under way.
  size_t next = skip_blanks(trial->text, read->end);
  if (read->has_failed && writer_of(trial, next) &&
      lex_token(trial->text.data + next, trial->text.data + trial->text.size, &(Token){0})) {
    *blame = (Blame){WARNING_UNREADABLE_VALUE, writer_of(trial, next), .offset = next};
    return true;
  }
  if (!has_text(written)) {
    if (!has_text(read) && has_blank_values(model, step))
      *blame = (Blame){WARNING_UNREADABLE_VALUE, step, .offset = start};
    else if (demands_text(model, step) || !has_text(read))
      *blame = (Blame){WARNING_EMPTY_LIST, step, .offset = start};
    else
      *blame = blame_overrun(trial, step, start, WARNING_AMBIGUOUS_OPTIONAL);
    return has_text(read) || read->has_failed;
  }
  if (has_text(read) && read->begin >= written->end) {
    *blame = blame_overrun(trial, step, start, WARNING_AMBIGUOUS_OPTIONAL);
    return true;
  }
  // An oilist looks for each of its keywords, whichever is next.
  if (!read->has_failed && (has_text(read) ? read->end == written->end : start != written->begin))
    return false;
  if (is_glued(trial->text, written->begin, written->end))
    *blame =
        (Blame){WARNING_GLUED_TOKENS, step, writer_of(trial, written->end), .offset = written->end};
  else if (read->end > written->end ||
           (read->end == written->end && trial->error_offset != SIZE_MAX &&
            trial->error_offset > written->end && step->kind == AF_STEP_OPERAND))
    *blame = blame_overrun(trial, step, written->end, WARNING_GREEDY_VALUE);
  else
    *blame = (Blame){WARNING_UNREADABLE_VALUE, step, .offset = start,
                     .is_overlooked = !has_text(read) && !read->has_failed};
  return true;
}

// Whether the step's text can hold any byte, and so hide the end of the attribute or type.
static bool writes_raw_bytes(const Model *model, const af_step *step) {
  const af_codec *codec = variable_codec(model, step->kind, step->index);
  codec = codec && codec->element ? codec->element : codec;
  return codec &&
         ((codec->flags & AF_CODEC_BARE) || (codec->kind == AF_CODEC_INTEGER && codec->width == 8));
}

static bool blame_text(const Model *model, const Trial *trial, Blame *blame) {
  for (size_t i = 0; i < trial->parsed.ranges.count; i++)
    if (blame_range(model, trial, &trial->parsed.ranges.items[i], blame))
      return true;
  size_t begin = trial->printed.begin;
  if (trial->printed.is_started && is_glued(trial->text, begin - 1, begin)) {
    *blame = (Blame){WARNING_GLUED_TOKENS, writer_of(trial, begin), .offset = begin};
    return true;
  }
  for (size_t i = 0; !trial->parsed.is_started && i < trial->printed.ranges.count; i++) {
    const StepRange *written = &trial->printed.ranges.items[i];
    if (has_text(written) && writes_raw_bytes(model, written->step)) {
      *blame = (Blame){WARNING_UNREADABLE_VALUE, written->step, .offset = written->begin};
      return true;
    }
  }
  for (size_t i = 0; i < trial->printed.ranges.count; i++) {
    const StepRange *written = &trial->printed.ranges.items[i];
    if (model->def && !has_text(written) && demands_text(model, written->step) &&
        trial->outcome == OUTCOME_REJECTED && !trial->error.size) {
      *blame = (Blame){WARNING_EMPTY_LIST, written->step, .offset = written->begin};
      return true;
    }
    if (has_text(written) && !find_range(&trial->parsed, written->step)) {
      *blame = (Blame){WARNING_UNREADABLE_VALUE, written->step, .offset = written->begin};
      return true;
    }
  }
  return false;
}

// Returns the next range of a trace that has text or has failed, or NULL.
static const StepRange *next_range(const Trace *trace, size_t *index) {
  while (*index < trace->ranges.count) {
    const StepRange *range = &trace->ranges.items[(*index)++];
    if (has_text(range) || range->has_failed)
      return range;
  }
  return NULL;
}

// Returns the loop whose separator holds the step, or NULL.
static const af_step *separated_loop(const Model *model, const af_step *step) {
  for (const af_step *loop = model->rule->steps; loop < step; loop++)
    if (loop->kind == AF_STEP_EACH && step < step_next(loop + 1))
      return loop;
  return NULL;
}

// The parser has reached `read` where the printer had reached `written`, which may be NULL.
static Blame blame_other_way(const Model *model, const Trial *trial, const StepRange *written,
                             const StepRange *read) {
  const af_step *loop = separated_loop(model, read->step);
  size_t start = skip_blanks(trial->text, read->begin);
  if (loop)
    return blame_overrun(trial, loop, start, WARNING_GREEDY_VALUE);
  if (has_text(read))
    return blame_overrun(trial, read->step, start, WARNING_AMBIGUOUS_OPTIONAL);
  if (!written || find_range(&trial->printed, read->step))
    return (Blame){WARNING_UNREADABLE_VALUE, read->step, .offset = start};
  return (Blame){WARNING_UNREADABLE_VALUE, written->step, .offset = start, .is_overlooked = true};
}

static Blame blame_other_text(const Trial *trial, const StepRange *written, const StepRange *read) {
  if (is_glued(trial->text, written->begin, written->end))
    return (Blame){WARNING_GLUED_TOKENS, written->step, writer_of(trial, written->end),
                   .offset = written->end};
  if (read->end > written->end)
    return blame_overrun(trial, read->step, written->end, WARNING_GREEDY_VALUE);
  return (Blame){WARNING_UNREADABLE_VALUE, written->step, .offset = written->begin};
}

// A step of a rule may run many times, so the ways of the printer and the parser are walked side by
// side, to where they part.
static bool blame_rule_text(const Model *model, const Trial *trial, Blame *blame) {
  for (size_t i = 0, k = 0;;) {
    const StepRange *written = next_range(&trial->printed, &i);
    const StepRange *read = next_range(&trial->parsed, &k);
    if (!written && !read)
      return false;
    if (written && !trial->parsed.is_started &&
        is_glued(trial->text, written->begin - 1, written->begin))
      *blame = (Blame){WARNING_GLUED_TOKENS, written->step, .offset = written->begin};
    else if (written && !read)
      *blame = (Blame){WARNING_UNREADABLE_VALUE, written->step, .offset = written->begin,
                       .is_overlooked = true};
    else if (!written || written->step != read->step)
      *blame = blame_other_way(model, trial, written, read);
    else if (read->has_failed || read->end != written->end)
      *blame = blame_other_text(trial, written, read);
    else
      continue;
    return true;
  }
}

static Blame blame_factor(Warning warning, const Model *model, size_t index) {
  const Factor *factor = model_factor(model, index);
  return (Blame){warning,
                 factor->step ? factor->step : model_factor(model, factor->count_factor)->step,
                 .factor = factor};
}

static bool has_compatible_shapes(const Model *model, const Choice *instance) {
  for (size_t i = 0; i < model->region_factors; i++) {
    bool is_type =
        model_factor(model, i)->kind != FACTOR_COUNT && factor_is_live(model, instance, i);
    const af_type *loose = is_type ? loosened_type(model->analysis->context, instance[i]) : NULL;
    for (size_t j = 0; loose && j < model->region_factors; j++)
      if (instance[j] == loose && factor_is_live(model, instance, j))
        return true;
  }
  return false;
}

// The parser gave some part another type than it had, or the wrong number of them.
static Blame blame_types(const Model *model, const Choice *instance) {
  Warning warning =
      has_compatible_shapes(model, instance) ? WARNING_COMPATIBLE_SHAPES : WARNING_LOST_TYPE;
  Instance derived = instance_copy(model->analysis->arena, model, instance);
  derive_types(model, derived, SIZE_MAX);
  for (size_t k = 0; k < model->region_factors; k++)
    if (derived[k] != instance[k] && factor_is_live(model, instance, k))
      return blame_factor(warning, model, k);
  for (size_t k = 0; k < model->region_factors; k++)
    if (model->base[k] != instance[k] && factor_is_live(model, instance, k))
      return blame_factor(warning, model, k);
  return (Blame){.warning = warning};
}

static Warning warning_for_value(const af_attribute *before, const af_attribute *after,
                                 const af_attribute *usual) {
  if (!after && before == usual)
    return WARNING_DROPPED_DEFAULT;
  if (af_attribute_kind_of(before) == AF_ATTRIBUTE_STRING &&
      af_attribute_kind_of(after) == AF_ATTRIBUTE_STRING &&
      string_equal(af_attribute_string(before), af_attribute_string(after)))
    return WARNING_TYPED_STRING;
  return WARNING_DROPPED_DATA;
}

static bool has_no_ops(const af_region *region) {
  return region->block_count < 2 && !af_block_first_op(region->first_block) &&
         !af_block_arguments(region->first_block).count;
}

static bool blame_regions(const Model *model, const Trial *trial, Blame *blame) {
  size_t parts = model->kind->schema->region_count;
  for (size_t i = 0; i < trial->before->region_count; i++) {
    const af_region *before = op_regions(trial->before)[i];
    const af_region *after = af_op_region(trial->after, i);
    if (after && is_same_region(before, after))
      continue;
    *blame = blame_factor(
        after && has_no_ops(before) ? WARNING_EMPTY_REGION : WARNING_DROPPED_DATA, model,
        model->region_factors + (i < parts ? i : parts - 1) * REGION_FACTORS + PART_BODY);
    return true;
  }
  return false;
}

static Blame blame_change(const Model *model, const Choice *instance, const Trial *trial) {
  const af_op *before = trial->before;
  const af_op *after = trial->after;
  for (size_t k = 0; k < model->region_factors; k += PART_FACTORS) {
    size_t index = model_factor(model, k)->index;
    if ((k < model->result_factors ? af_op_operand_range : af_op_result_range)(after, index)
            .count != instance_count(instance, k))
      return blame_factor(WARNING_DROPPED_DATA, model, k);
  }
  for (size_t i = 0; i < before->slot_count; i++)
    if (op_slots(before)[i] != op_slots(after)[i])
      return blame_factor(warning_for_value(op_slots(before)[i], op_slots(after)[i],
                                            model->kind->binding->defaults[i].value),
                          model, model->property_factors + i);
  Blame blame;
  if (blame_regions(model, trial, &blame))
    return blame;
  if (before->successor_count != after->successor_count)
    return blame_factor(WARNING_DROPPED_DATA, model, model->property_factors - 1);
  if (before->attributes != after->attributes)
    return blame_factor(WARNING_DROPPED_DATA, model, model->discardable_factor);
  return blame_types(model, instance);
}

static Blame blame_parameters(const Model *model, const Choice *instance, const Trial *trial) {
  const Node *after = trial->after ? carried_value(model, trial->after) : NULL;
  for (size_t k = 0; after && k < model->placement_factor && k < after->child_count; k++)
    if (node_child(after, k) != instance[k])
      return blame_factor(WARNING_DROPPED_DATA, model, k);
  return (Blame){.warning = WARNING_UNREADABLE_VALUE};
}

// Branches may start alike, so the parser's other way need not be what changed the factor.
static bool is_harmless_detour(const Model *model, Blame way, const Factor *changed) {
  if (way.warning != WARNING_AMBIGUOUS_OPTIONAL || !way.victim || !changed || !changed->step)
    return false;
  const af_step *choice = way.culprit < way.victim ? way.culprit : way.victim;
  const af_step *last = way.culprit < way.victim ? way.victim : way.culprit;
  while (choice != model->rule->steps && step_next(choice) <= last)
    choice--;
  for (const af_step *step = choice; step != step_next(choice); step++)
    if (step->kind == AF_STEP_VARIABLE &&
        variable_names_factor(&model->rule->variables[step->index], changed))
      return false;
  return choice->kind == AF_STEP_CHOICE;
}

static Blame blame_rule(const Model *model, const Choice *instance, const Trial *trial) {
  Blame way = {.warning = WARNING_UNREADABLE_VALUE};
  bool has_parted = blame_rule_text(model, trial, &way);
  if (!trial->after)
    return way;
  Blame change = (model->def ? blame_parameters : blame_change)(model, instance, trial);
  return has_parted && !is_harmless_detour(model, way, change.factor) ? way : change;
}

Blame blame_trial(const Model *model, const Choice *instance, const Trial *trial) {
  if (trial->outcome == OUTCOME_CRASHES) {
    Blame blame = {.warning = WARNING_PRINTER_CRASH};
    if (trial->printed.ranges.count)
      blame.culprit = VECTOR_LAST(&trial->printed.ranges).step;
    return blame;
  }
  if (model->rule)
    return blame_rule(model, instance, trial);
  Blame blame;
  if (blame_text(model, trial, &blame))
    return blame;
  if (model->def)
    return blame_parameters(model, instance, trial);
  if (trial->after)
    return blame_change(model, instance, trial);
  for (size_t k = 0; k < model->region_factors; k++) {
    const Factor *factor = model_factor(model, k);
    if (factor->step && instance_count(instance, factor->count_factor) &&
        !find_range(&trial->printed, factor->step))
      return blame_factor(WARNING_DROPPED_DATA, model, k);
  }
  return blame_types(model, instance);
}
