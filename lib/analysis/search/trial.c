// Runs a trial, and traces the range of text that each step of the format writes and reads.
#include "analysis/search/trial.h"

#include "interp/step_trace.h"
#include "ir/nodes/kept_text.h"

#include <ctype.h>

// What trials reuse.
typedef struct TrialRunner {
  StepTracer tracer;
  Analysis *analysis;
  const Model *model;
  Trace *trace;
  VECTOR(size_t) open_steps; // Where each step that is under way began.
  bool is_trace_over;

  Trial trial;
  Buffer text, error;
  af_module *before, *after;
} TrialRunner;

static bool has_own_text(const af_step *step) {
  return step->kind != AF_STEP_GROUP && step->kind != AF_STEP_OILIST;
}

static void trace_step(StepTracer *tracer, const af_step *step, StepEvent event, size_t offset) {
  TrialRunner *runner = (TrialRunner *)tracer;
  const af_format *format = runner->model->format;
  Trace *trace = runner->trace;
  if ((uintptr_t)step - (uintptr_t)format->steps >= format->step_count * sizeof(*step) ||
      runner->is_trace_over)
    return;
  if (!trace->is_started)
    trace->begin = offset;
  trace->is_started = true;
  trace->end = offset;
  if (event == STEP_BEGINS) {
    VECTOR_PUSH(runner->analysis->arena, &runner->open_steps, offset);
    return;
  }
  size_t begin = runner->open_steps.items[--runner->open_steps.count];
  if (has_own_text(step))
    VECTOR_PUSH(runner->analysis->arena, &trace->ranges,
                (StepRange){step, begin, offset, runner->analysis->has_error});
  runner->is_trace_over = runner->analysis->has_error;
}

static void start_trace(TrialRunner *runner, Trace *trace) {
  runner->trace = trace;
  runner->open_steps.count = 0;
  runner->is_trace_over = false;
  runner->analysis->context->interpreter->tracer = &runner->tracer;
  analysis_forget_error(runner->analysis);
}

static void end_trace(TrialRunner *runner) {
  Analysis *analysis = runner->analysis;
  analysis->context->interpreter->tracer = NULL;
  runner->error.size = 0;
  if (analysis->has_error)
    buffer_append(&runner->error, buffer_string(&analysis->error));
  runner->trial.error = buffer_string(&runner->error);
  runner->trial.error_offset = analysis->error_offset;
}

static void trim_ranges(Trace *trace, String text) {
  for (size_t i = 0; i < trace->ranges.count; i++) {
    StepRange *range = &trace->ranges.items[i];
    // A printer that fails may not hand over all that it wrote.
    range->end = range->end < text.size ? range->end : text.size;
    range->begin = range->begin < range->end ? range->begin : range->end;
    while (range->begin < range->end && isspace((unsigned char)text.data[range->begin]))
      range->begin++;
    while (range->begin < range->end && isspace((unsigned char)text.data[range->end - 1]))
      range->end--;
  }
}

static TrialRunner *reset_runner(const Model *model) {
  Analysis *analysis = model->analysis;
  if (!analysis->runner) {
    analysis->runner = NEW(analysis->arena, TrialRunner);
    *analysis->runner = (TrialRunner){
        {trace_step}, analysis, .text.arena = analysis->arena, .error.arena = analysis->arena};
  }
  TrialRunner *runner = analysis->runner;
  af_module_free(runner->before);
  af_module_free(runner->after);
  runner->before = runner->after = NULL;
  runner->model = model;
  runner->text.size = 0;
  Trial *trial = &runner->trial;
  *trial = (Trial){.printed.ranges = trial->printed.ranges, .parsed.ranges = trial->parsed.ranges};
  trial->printed.ranges.count = trial->parsed.ranges.count = 0;
  return runner;
}

// Test modules are shallow enough that this much tells any two values apart.
static bool is_same_value(const af_value *a, const af_value *b) {
  return a->type == b->type && a->kind == b->kind && a->index == b->index &&
         value_block(a)->position == value_block(b)->position &&
         (a->kind != VALUE_RESULT || result_op(a)->position == result_op(b)->position);
}

static bool are_same_values(af_values a, af_values b) {
  for (size_t i = 0; i < a.count && i < b.count; i++)
    if (!is_same_value(a.items[i], b.items[i]))
      return false;
  return a.count == b.count;
}

static bool is_same_op(const af_op *a, const af_op *b);

static bool is_same_block(const af_block *a, const af_block *b) {
  const af_op *x = a->first_op;
  const af_op *y = b->first_op;
  for (; x && y && is_same_op(x, y); x = x->next)
    y = y->next;
  return !x && !y && are_same_values(af_block_arguments(a), af_block_arguments(b));
}

bool is_same_region(const af_region *a, const af_region *b) {
  const af_block *x = a->first_block;
  const af_block *y = b->first_block;
  for (; x && y && is_same_block(x, y); x = x->next)
    y = y->next;
  return !x && !y;
}

static bool is_same_op(const af_op *a, const af_op *b) {
  if (a->kind != b->kind || a->attributes != b->attributes || a->slot_count != b->slot_count ||
      a->region_count != b->region_count || a->successor_count != b->successor_count ||
      !are_same_values(af_op_operands(a), af_op_operands(b)) ||
      !are_same_values(af_op_results(a), af_op_results(b)) ||
      memcmp((void *)op_slots(a), (void *)op_slots(b), a->slot_count * sizeof(void *)) != 0)
    return false;
  for (size_t i = 0; i < a->successor_count; i++)
    if (op_successors(a)[i]->position != op_successors(b)[i]->position)
      return false;
  for (size_t i = 0; i < a->region_count; i++)
    if (!is_same_region(op_regions(a)[i], op_regions(b)[i]))
      return false;
  return true;
}

typedef struct Finder {
  const OpKind *kind; // NULL finds the first op that is not registered.
  const af_op *found;
} Finder;

static af_walk visit_op(void *user, const af_op *op) {
  Finder *finder = user;
  if (finder->kind ? op->kind != finder->kind : op->kind->schema != NULL)
    return AF_WALK_ENTER;
  finder->found = op;
  return AF_WALK_STOP;
}

static const af_op *find_subject(const Model *model, const af_module *module) {
  Finder finder = {model->kind, NULL};
  af_op_walk(af_module_root(module), visit_op, &finder);
  return finder.found;
}

// Prints and reads `runner->before`, which is valid. Leaves the comparison to the caller.
static Outcome print_and_read(TrialRunner *runner, const Placement *placement) {
  Trial *trial = &runner->trial;
  af_print_options options = {
      .flags = placement->follower == FOLLOWER_LOCATION ? AF_PRINT_DEBUG_INFO : 0};
  trial->before = find_subject(runner->model, runner->before);
  const Interpreter *interpreter = runner->analysis->context->interpreter;
  size_t unwritable_count = interpreter->unwritable_count;
  start_trace(runner, &trial->printed);
  bool is_written =
      af_write_op(af_module_root(runner->before), &options, buffer_writer(&runner->text));
  // If it failed while aliases were being collected, no step has been traced.
  if (!is_written && !trial->printed.is_started) {
    options.flags |= AF_PRINT_LOCAL_SCOPE;
    start_trace(runner, &trial->printed);
    af_write_op(af_module_root(runner->before), &options, buffer_writer(&runner->text));
  }
  end_trace(runner);
  trial->text = buffer_string(&runner->text);
  trim_ranges(&trial->printed, trial->text);
  // The values of a type or attribute are those that its rules can write.
  if (!is_written)
    return interpreter->unwritable_count == unwritable_count ? OUTCOME_CRASHES : OUTCOME_INVALID;

  start_trace(runner, &trial->parsed);
  runner->after = af_parse_module_with(runner->analysis->context,
                                       (af_source){"", trial->text.data, trial->text.size},
                                       &(af_parse_options){.flags = AF_PARSE_UNVERIFIED});
  end_trace(runner);
  trim_ranges(&trial->parsed, trial->text);
  if (!runner->after)
    return OUTCOME_REJECTED;
  trial->after = find_subject(runner->model, runner->after);
  // A def whose parameter only C++ can read is kept as text where its generated parser would fail.
  if (runner->model->def && trial->after &&
      node_is_kept_text(carried_value(runner->model, trial->after))) {
    trial->after = NULL;
    return OUTCOME_REJECTED;
  }
  return OUTCOME_CHANGED;
}

const Trial *trial_run(const Model *model, const Choice *instance) {
  // Building a test module may need values, and finding those runs trials.
  af_module *module = test_module_build(model, instance).module;
  TrialRunner *runner = reset_runner(model);
  runner->before = module;
  if (!module || !af_verify_op(af_module_root(module)))
    return &runner->trial;
  runner->trial.outcome = print_and_read(runner, instance[model->placement_factor]);
  if (runner->after && is_same_op(af_module_root(module), af_module_root(runner->after)))
    runner->trial.outcome = OUTCOME_SOUND;
  return &runner->trial;
}

String write_text(Arena *arena, const af_op *op, unsigned print_flags) {
  Buffer text = {.arena = arena};
  bool is_written =
      af_write_op(op, &(af_print_options){.flags = print_flags}, buffer_writer(&text));
  return is_written ? buffer_string(&text) : (String){0};
}

const Trial *trial_run_witness(const Model *model, const Placement *placement, String witness) {
  TrialRunner *runner = reset_runner(model);
  runner->before =
      af_parse_module(runner->analysis->context, (af_source){"", witness.data, witness.size});
  if (!runner->before)
    return &runner->trial;
  runner->trial.outcome = print_and_read(runner, placement);
  Arena *arena = runner->before->arena;
  if (runner->after &&
      string_equal(write_text(arena, af_module_root(runner->before), AF_PRINT_GENERIC),
                   write_text(arena, af_module_root(runner->after), AF_PRINT_GENERIC)))
    runner->trial.outcome = OUTCOME_SOUND;
  return &runner->trial;
}

bool trial_clears_surroundings(const Model *model, const Choice *instance) {
  if (!model->kind)
    return true;
  OpKind *kind = (OpKind *)model->kind; // The context is ours alone.
  uint32_t traits = kind->traits;
  kind->traits &= ~(uint32_t)OP_CUSTOM_PRINTER;
  bool is_sound = trial_run(model, instance)->outcome == OUTCOME_SOUND;
  kind->traits = traits;
  return is_sound;
}
