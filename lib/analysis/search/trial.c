#include "analysis/search/trial.h"

#include "interp/step_trace.h"

#include <ctype.h>

// What trials reuse.
typedef struct Bench {
  StepTracer tracer;
  Analysis *analysis;
  const Model *model;
  Trace *trace;
  VECTOR(size_t) open_steps; // Where each step that is under way began.
  bool is_trace_over;

  Trial trial;
  Buffer text, error;
  af_module *before, *after;
} Bench;

static bool has_own_text(const af_step *step) {
  return step->kind != AF_STEP_GROUP && step->kind != AF_STEP_OILIST;
}

static void trace_step(StepTracer *tracer, const af_step *step, StepEvent event, size_t offset) {
  Bench *bench = (Bench *)tracer;
  const af_format *format = bench->model->format;
  Trace *trace = bench->trace;
  if ((uintptr_t)step - (uintptr_t)format->steps >= format->step_count * sizeof(*step) ||
      bench->is_trace_over)
    return;
  if (!trace->is_started)
    trace->begin = offset;
  trace->is_started = true;
  trace->end = offset;
  if (event == STEP_BEGINS) {
    VECTOR_PUSH(bench->analysis->arena, &bench->open_steps, offset);
    return;
  }
  size_t begin = bench->open_steps.items[--bench->open_steps.count];
  if (has_own_text(step))
    VECTOR_PUSH(bench->analysis->arena, &trace->strokes,
                (Stroke){step, begin, offset, bench->analysis->has_error});
  bench->is_trace_over = bench->analysis->has_error;
}

static void start_trace(Bench *bench, Trace *trace) {
  bench->trace = trace;
  bench->open_steps.count = 0;
  bench->is_trace_over = false;
  bench->analysis->context->interpreter->tracer = &bench->tracer;
  analysis_forget_error(bench->analysis);
}

static void end_trace(Bench *bench) {
  Analysis *analysis = bench->analysis;
  analysis->context->interpreter->tracer = NULL;
  bench->error.size = 0;
  if (analysis->has_error)
    buffer_append(&bench->error, buffer_string(&analysis->error));
  bench->trial.error = buffer_string(&bench->error);
  bench->trial.error_offset = analysis->error_offset;
}

static void trim_strokes(Trace *trace, String text) {
  for (size_t i = 0; i < trace->strokes.count; i++) {
    Stroke *stroke = &trace->strokes.items[i];
    // A printer that fails may not hand over all that it wrote.
    stroke->end = stroke->end < text.size ? stroke->end : text.size;
    stroke->begin = stroke->begin < stroke->end ? stroke->begin : stroke->end;
    while (stroke->begin < stroke->end && isspace((unsigned char)text.data[stroke->begin]))
      stroke->begin++;
    while (stroke->begin < stroke->end && isspace((unsigned char)text.data[stroke->end - 1]))
      stroke->end--;
  }
}

static Bench *clear_bench(const Model *model) {
  Analysis *analysis = model->analysis;
  if (!analysis->bench) {
    analysis->bench = NEW(analysis->arena, Bench);
    *analysis->bench = (Bench){
        {trace_step}, analysis, .text.arena = analysis->arena, .error.arena = analysis->arena};
  }
  Bench *bench = analysis->bench;
  af_module_free(bench->before);
  af_module_free(bench->after);
  bench->before = bench->after = NULL;
  bench->model = model;
  bench->text.size = 0;
  Trial *trial = &bench->trial;
  *trial =
      (Trial){.printed.strokes = trial->printed.strokes, .parsed.strokes = trial->parsed.strokes};
  trial->printed.strokes.count = trial->parsed.strokes.count = 0;
  return bench;
}

// Scenes are shallow enough that this much tells any two values apart.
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

// Prints and reads `bench->before`, which is valid. Leaves the comparison to the caller.
static Outcome print_and_read(Bench *bench, const Setting *setting) {
  Trial *trial = &bench->trial;
  af_print_options options = {.flags =
                                  setting->follower == FOLLOWER_LOCATION ? AF_PRINT_DEBUG_INFO : 0};
  trial->before = find_subject(bench->model, bench->before);
  start_trace(bench, &trial->printed);
  bool is_written =
      af_write_op(af_module_root(bench->before), &options, buffer_writer(&bench->text));
  // If it failed while aliases were being collected, no step has been traced.
  if (!is_written && !trial->printed.is_started) {
    options.flags |= AF_PRINT_LOCAL_SCOPE;
    start_trace(bench, &trial->printed);
    af_write_op(af_module_root(bench->before), &options, buffer_writer(&bench->text));
  }
  end_trace(bench);
  trial->text = buffer_string(&bench->text);
  trim_strokes(&trial->printed, trial->text);
  if (!is_written)
    return OUTCOME_CRASHES;

  start_trace(bench, &trial->parsed);
  bench->after = af_parse_module_with(bench->analysis->context,
                                      (af_source){"", trial->text.data, trial->text.size},
                                      &(af_parse_options){.flags = AF_PARSE_UNVERIFIED});
  end_trace(bench);
  trim_strokes(&trial->parsed, trial->text);
  if (!bench->after)
    return OUTCOME_REJECTED;
  trial->after = find_subject(bench->model, bench->after);
  return OUTCOME_CHANGED;
}

const Trial *trial_run(const Model *model, const Choice *instance) {
  // Building a scene may need values, and finding those runs trials.
  af_module *module = scene_build(model, instance).module;
  Bench *bench = clear_bench(model);
  bench->before = module;
  if (!module || !af_verify_op(af_module_root(module)))
    return &bench->trial;
  bench->trial.outcome = print_and_read(bench, instance[model->setting_knob]);
  if (bench->after && is_same_op(af_module_root(module), af_module_root(bench->after)))
    bench->trial.outcome = OUTCOME_SOUND;
  return &bench->trial;
}

String write_text(Arena *arena, const af_op *op, unsigned print_flags) {
  Buffer text = {.arena = arena};
  bool is_written =
      af_write_op(op, &(af_print_options){.flags = print_flags}, buffer_writer(&text));
  return is_written ? buffer_string(&text) : (String){0};
}

const Trial *trial_run_witness(const Model *model, const Setting *setting, String witness) {
  Bench *bench = clear_bench(model);
  bench->before =
      af_parse_module(bench->analysis->context, (af_source){"", witness.data, witness.size});
  if (!bench->before)
    return &bench->trial;
  bench->trial.outcome = print_and_read(bench, setting);
  Arena *arena = bench->before->arena;
  if (bench->after &&
      string_equal(write_text(arena, af_module_root(bench->before), AF_PRINT_GENERIC),
                   write_text(arena, af_module_root(bench->after), AF_PRINT_GENERIC)))
    bench->trial.outcome = OUTCOME_SOUND;
  return &bench->trial;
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
