// Runs snippets, and converts their results for those who ask.
#include "snippet/run/datum.h"

#include "support/depth.h"

SnippetState *snippet_state_create(af_context *context) {
  SnippetState *state = NEW(context->arena, SnippetState);
  state->arena = arena_create(&context->heap);
  state->constants = arena_create(&context->heap);
  return context->interpreter->snippets = state;
}

bool run_enter_hook(Run *run) {
  SnippetState *state = snippet_state(run->context);
  if (state->nesting >= SNIPPET_NESTING_LIMIT || !run_spend(run, 1))
    return false;
  state->nesting++;
  state->work = run->work;
  state->depth = run->depth;
  return true;
}

void run_leave_hook(Run *run) {
  SnippetState *state = snippet_state(run->context);
  state->nesting--;
  run->work = state->work;
  state->work = state->depth = 0;
}

// Constants in MLIR's syntax. One that does not parse is reported nowhere, and is a crash.

static Datum parse_constant(Call call, bool is_type) {
  af_context *context = call.run->context;
  SnippetState *state = snippet_state(context);
  String text;
  if (!datum_text(call.arguments[0], &text))
    return datum_misfit(call.arguments[0]);
  const void *node = string_map_get(&state->parsed[is_type], text);
  if (node)
    return datum_built(node);
  if (state->nesting >= SNIPPET_NESTING_LIMIT || !run_spend(call.run, text.size))
    return datum_unknown();
  af_source source = {"constant", text.data, text.size};
  Diagnostics outer = context->diagnostics;
  context->diagnostics.handler = (af_diagnostic_handler){0};
  state->nesting++;
  node = is_type ? (const void *)af_type_from_text(context, source)
                 : af_attribute_from_text(context, source, NULL);
  state->nesting--;
  outer.message = context->diagnostics.message;
  context->diagnostics = outer;
  if (!node)
    return datum_crash();
  text.data = string_copy(context->arena, text);
  string_map_set(context->arena, &state->parsed[is_type], text, node);
  return datum_built(node);
}

Datum snippet_call_parse_type(Call call) { return parse_constant(call, true); }
Datum snippet_call_parse_attribute(Call call) { return parse_constant(call, false); }

// Entry points.

static inline Run run_inside(const Run *outer, const Program *program, const Subject *subject) {
  size_t count = program->slot_count;
  return (Run){.context = outer->context,
               .arena = outer->arena,
               .subject = subject,
               .slots = count ? NEW_ARRAY(outer->arena, Datum, count) : NULL,
               .slot_count = count,
               .work = outer->work,
               .depth = outer->depth + 1};
}

Datum run_program(Run *run, const Program *program, const Subject *subject) {
  if (!program || run->depth >= DEPTH_LIMIT)
    return datum_unknown();
  Run inner = run_inside(run, program, subject);
  Datum result = program->instructions->evaluate(&inner, program->instructions);
  run->work = run->depth ? inner.work : 0;
  return result;
}

Datum run_snippet(Run *run, const af_snippet *snippet, const Subject *subject) {
  return run_program(run, program_of(run->context, snippet), subject);
}

static Truth test_program(af_context *context, const Program *program, const Subject *subject) {
  if (!program)
    return TRUTH_UNKNOWN;
  Run outer = run_begin(context, snippet_state(context)->arena);
  ArenaMark mark = arena_mark(outer.arena);
  Run run = run_inside(&outer, program, subject);
  Datum result = program->instructions->evaluate(&run, program->instructions);
  arena_rewind(outer.arena, mark);
  Condition holds = condition_of(&result);
  return holds == CONDITION_TRUE      ? TRUTH_TRUE
         : holds == CONDITION_UNKNOWN ? TRUTH_UNKNOWN
                                      : TRUTH_FALSE;
}

Truth snippet_test(af_context *context, const af_snippet *predicate, Subject self) {
  return predicate ? test_program(context, program_of(context, predicate), &self) : TRUTH_TRUE;
}

uint32_t snippet_sure_kinds(af_context *context, const af_snippet *predicate, NodeFamily family) {
  const Program *program = program_of(context, predicate);
  return program ? program->sure_kinds[family] : 0;
}

// A test of the kind alone is not remembered, as the answers for many constants would crowd out the
// others.
static Truth test_node(af_context *context, const af_snippet *predicate, const Node *node,
                       Answer *answer) {
  const Program *program = program_of(context, predicate);
  if (program && (program->sure_kinds[node->family] >> node->kind & 1))
    return TRUTH_TRUE;
  Subject self = {.type = node->family == NODE_TYPE ? (const af_type *)node : NULL,
                  .attribute = node->family == NODE_TYPE ? NULL : (const af_attribute *)node};
  Truth truth = test_program(context, program, &self);
  if (!(node->flags & NODE_MUTABLE))
    *answer = (Answer){predicate, node, .value = truth};
  return truth;
}

Truth snippet_test_node(af_context *context, const af_snippet *predicate, const Node *node) {
  if (!predicate)
    return TRUTH_TRUE;
  Answer *answer = answer_place(snippet_state(context), predicate, node);
  return answer->question == predicate && answer->node == node
             ? (Truth)answer->value
             : test_node(context, predicate, node, answer);
}

typedef struct Evaluation {
  Run run;
  ArenaMark mark;
  Datum result; // Valid until finish().
} Evaluation;

static Evaluation start(af_context *context, const Program *program, const Subject *subject) {
  Arena *arena = snippet_state(context)->arena;
  Evaluation evaluation = {.run = run_begin(context, arena), .mark = arena_mark(arena)};
  evaluation.result = run_program(&evaluation.run, program, subject);
  return evaluation;
}

// A result that is not what the caller asked for is a misfit.
static Truth finish(Evaluation *evaluation, bool fits) {
  arena_rewind(evaluation->run.arena, evaluation->mark);
  if (fits)
    return TRUTH_TRUE;
  return datum_misfit(evaluation->result).kind == DATUM_CRASH ? TRUTH_FALSE : TRUTH_UNKNOWN;
}

Truth snippet_build_types(af_context *context, const af_snippet *snippet, Subject self,
                          SnippetTypes *types) {
  const Program *program = program_of(context, snippet);
  const Datum *constant = program ? instruction_constant(program->instructions) : NULL;
  if (constant && constant->kind == DATUM_TYPE) {
    *types = (SnippetTypes){&constant->type, 1, false};
    return TRUTH_TRUE;
  }
  Evaluation evaluation = start(context, program, &self);
  Datum result = evaluation.result;
  bool is_range = result.kind == DATUM_LIST;
  size_t count = is_range ? result.list.count : 1;
  SnippetState *state = snippet_state(context);
  state->types.count = 0;
  for (size_t i = 0; i < count; i++) {
    const af_type *type = datum_as_type(is_range ? list_at(result, i) : result);
    if (!type)
      return finish(&evaluation, false);
    VECTOR_PUSH(context->arena, &state->types, type);
  }
  *types = (SnippetTypes){state->types.items, count, is_range};
  return finish(&evaluation, true);
}

Truth snippet_build_type(af_context *context, const af_snippet *snippet, Subject self,
                         const af_type **type) {
  SnippetTypes types;
  Truth truth = snippet_build_types(context, snippet, self, &types);
  if (truth != TRUTH_TRUE)
    return truth;
  if (types.count != 1)
    return TRUTH_FALSE;
  *type = types.items[0];
  return TRUTH_TRUE;
}

Truth snippet_build_value(af_context *context, const af_snippet *snippet, const af_codec *codec,
                          const af_attribute **value) {
  Evaluation evaluation = start(context, program_of(context, snippet), &(Subject){0});
  return finish(&evaluation, datum_encode(&evaluation.run, codec, evaluation.result, value));
}

typedef struct MethodCall {
  const af_datum *arguments;
  size_t count;
} MethodCall;

static Datum method_argument(Run *run, void *user, size_t index) {
  const MethodCall *call = user;
  return index + 1 < call->count ? datum_import(run, call->arguments[index + 1]) : datum_unknown();
}

af_datum snippet_run_method(af_context *context, const af_snippet *body, const af_datum *arguments,
                            size_t count) {
  MethodCall call = {arguments, count};
  Subject subject = {.type = arguments->type,
                     .attribute = arguments->attribute,
                     .op = arguments->op,
                     .input = method_argument,
                     .user = &call};
  SnippetState *state = snippet_state(context);
  ArenaMark mark = arena_mark(state->arena);
  Run run = run_begin(context, state->arena);
  run.work = state->work;
  run.depth = state->depth;
  af_datum result = datum_export(&run, context->scratch, run_snippet(&run, body, &subject));
  state->work = run.depth ? run.work : 0;
  state->depth = run.depth;
  arena_rewind(state->arena, mark);
  return result;
}

const DefBinding *snippet_foreign_def(af_context *context, const char *cpp_name) {
  Instruction named = {
      .node = {.kind = AF_SNIPPET_CLASS, .text = cpp_name, .number = AF_CLASS_IS_FOREIGN}};
  class_resolve(context, &named);
  return named.def;
}
