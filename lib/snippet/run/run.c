// Runs snippets: looks their names up once for each context, then walks their nodes.
#include "snippet/run/datum.h"

#include "support/depth.h"
#include "support/float_text.h"

enum {
  SNIPPET_NESTING_LIMIT = 64, // Binding a def, or parsing a constant, runs snippets in turn.
  INLINE_ARGUMENTS = 4,
};

typedef struct Program {
  size_t slot_count;
  bool is_constant;    // It does not look at its subject,
  const af_type *type; // so this is its value, once it is known to be a type.
  Instruction instructions[];
} Program;

typedef struct SnippetState {
  PointerMap programs; // From an af_snippet.
  PointerMap calls;    // From the text of a name, to the last Instruction that looked it up.
  Arena *arena;        // For runs.
  unsigned nesting;
  size_t work;                   // Of the run that has called a hook, while that hook runs.
  unsigned depth;                // Likewise.
  VECTOR(const af_type *) types; // The last SnippetTypes.
  StringMap parsed[2];           // The text of an attribute, or of a type, to its node.
} SnippetState;

// Evaluating.

DatumKind evaluate_all(Run *run, const Instruction *first, Datum *values, size_t count) {
  DatumKind worst = DATUM_NULL;
  for (size_t i = 0; i < count; i++, first = next_sibling(first)) {
    values[i] = evaluate(run, first);
    if (values[i].kind == DATUM_CRASH)
      return DATUM_CRASH;
    if (values[i].kind == DATUM_UNKNOWN)
      worst = DATUM_UNKNOWN;
  }
  return worst;
}

static Datum call_function(Run *run, const Instruction *call) {
  size_t count = call->argument_count;
  Datum few[INLINE_ARGUMENTS];
  Datum *arguments = count <= INLINE_ARGUMENTS ? few : NEW_ARRAY(run->arena, Datum, count);
  DatumKind worst = evaluate_all(run, call + 1, arguments, count);
  if (worst != DATUM_NULL)
    return (Datum){.kind = (uint8_t)worst};
  // An interface's getter, such as ShapedType's getShape(), reaches the one that ODS generates.
  const char *name = call->node.text;
  Datum parameter;
  if (count == 1 && datum_def(arguments[0]) && strncmp(name, ".get", strlen(".get")) == 0 &&
      datum_parameter(run, arguments[0], name + strlen(".get"), &parameter))
    return parameter;
  Call made = {run, name, arguments, count};
  Datum result = call->function ? call->function(made) : datum_unknown();
  return result.kind == DATUM_UNKNOWN ? call_hook(made, call->hook) : result;
}

static Datum self_of(Run *run) {
  const Subject *self = run->subject;
  if (self->codec)
    return datum_decode(run, self->codec, self->is_parameter ? IN_PARAMETER : IN_PROPERTY,
                        self->attribute);
  if (self->type)
    return datum_type(self->type);
  if (self->attribute)
    return datum_attribute(self->attribute);
  if (self->region)
    return datum_handle(DATUM_REGION, self->region);
  if (self->successor)
    return datum_handle(DATUM_BLOCK, self->successor);
  return datum_handle(DATUM_OP, self->op);
}

static Datum parameter_of(Run *run, const Instruction *instruction) {
  Datum owner = evaluate(run, instruction + 1), parameter;
  return datum_parameter(run, owner, instruction->node.text, &parameter) ? parameter
                                                                         : datum_misfit(owner);
}

static Datum member_of(Run *run, const Instruction *member) {
  if (!member->node.nested)
    return op_member_datum(run, run->subject->op, &member->node);
  Datum op = evaluate(run, member + 1);
  return op.kind == DATUM_OP ? op_member_datum(run, op.op, &member->node) : datum_misfit(op);
}

static Datum evaluate_by_kind(Run *run, const Instruction *instruction) {
  const af_snippet *node = &instruction->node;
  switch (node->kind) {
  case AF_SNIPPET_INTEGER:
    return datum_integer(node->number);
  case AF_SNIPPET_FLOAT:
    return datum_float(instruction->real);
  case AF_SNIPPET_STRING:
    return datum_string(string_from(node->text));
  case AF_SNIPPET_SELF:
    return self_of(run);
  case AF_SNIPPET_CALL:
  case AF_SNIPPET_EXTERNAL:
    return (instruction->form ? instruction->form : call_function)(run, instruction);
  case AF_SNIPPET_FUNCTION:
    return snippet_form_apply(run, instruction);
  case AF_SNIPPET_RECURSION:
    return evaluate_recursion(run, instruction);
  case AF_SNIPPET_INPUT:
    return run->subject->input ? run->subject->input(run, run->subject->user, (size_t)node->number)
                               : datum_unknown();
  case AF_SNIPPET_VARIABLE:
    return run->slots[node->number];
  case AF_SNIPPET_CLASS:
  case AF_SNIPPET_TYPE_DEF:
  case AF_SNIPPET_ATTRIBUTE_DEF:
  case AF_SNIPPET_TRAIT:
    return datum_handle(DATUM_CLASS, instruction);
  case AF_SNIPPET_PARAMETER:
    return parameter_of(run, instruction);
  case AF_SNIPPET_OPERAND:
  case AF_SNIPPET_RESULT:
  case AF_SNIPPET_PROPERTY:
  case AF_SNIPPET_REGION:
    return member_of(run, instruction);
  default:
    return datum_unknown();
  }
}

Datum evaluate(Run *run, const Instruction *instruction) {
  run->depth++;
  Datum value = evaluate_by_kind(run, instruction);
  run->depth--;
  return value;
}

// Looking names up.

static void look_up_call(Instruction *call) {
#define FORM(name, least, most, implementation)                                                    \
  {name, least, most, snippet_form_##implementation, NULL},
#define FUNCTION(name, least, most, implementation)                                                \
  {name, least, most, NULL, snippet_call_##implementation},
  static const struct {
    const char *name;
    size_t least, most;
    SnippetForm *form;
    SnippetFunction *function;
  } rows[] = {SNIPPET_FORMS(FORM) SNIPPET_FUNCTIONS(FUNCTION)};
#undef FORM
#undef FUNCTION
  const char *name = call->node.text;
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    if (rows[i].least <= call->argument_count && call->argument_count <= rows[i].most &&
        strcmp(rows[i].name, name) == 0) {
      call->form = rows[i].form;
      call->function = rows[i].function;
      return;
    }
  }
}

// A schema holds each text once, and its constraints repeat a few names thousands of times.
static void resolve_call(af_context *context, Instruction *call) {
  PointerMap *calls = &context->interpreter->snippets->calls;
  const Instruction *earlier = pointer_map_get(calls, call->node.text);
  if (earlier && earlier->argument_count == call->argument_count) {
    call->form = earlier->form;
    call->function = earlier->function;
    return;
  }
  look_up_call(call);
  pointer_map_set(context->arena, calls, call->node.text, call);
}

static void resolve(af_context *context, Program *program, Instruction *instruction) {
  const af_snippet *node = &instruction->node;
  for (const Instruction *i = instruction + 1; i < next_sibling(instruction); i = next_sibling(i))
    instruction->argument_count++;
  switch (node->kind) {
  case AF_SNIPPET_FLOAT:
    instruction->real = float_parse(string_from(node->text));
    break;
  case AF_SNIPPET_CALL:
    resolve_call(context, instruction);
    program->is_constant &= instruction->function != snippet_call_op;
    break;
  case AF_SNIPPET_EXTERNAL:
    instruction->hook = snippet_find_hook(context->registry, node->text);
    break;
  case AF_SNIPPET_FUNCTION:
    for (Instruction *i = instruction + 1; i < next_sibling(instruction + 1); i++)
      if (i->node.kind == AF_SNIPPET_RECURSION && i->node.number == node->number)
        i->target = instruction;
    break;
  case AF_SNIPPET_VARIABLE:
    if (program->slot_count <= (size_t)node->number)
      program->slot_count = (size_t)node->number + 1;
    break;
  case AF_SNIPPET_CLASS:
  case AF_SNIPPET_TYPE_DEF:
  case AF_SNIPPET_ATTRIBUTE_DEF:
  case AF_SNIPPET_TRAIT:
    class_resolve(context, instruction);
    break;
  case AF_SNIPPET_SELF:
  case AF_SNIPPET_INPUT:
  case AF_SNIPPET_OPERAND:
  case AF_SNIPPET_RESULT:
  case AF_SNIPPET_PROPERTY:
  case AF_SNIPPET_REGION:
    program->is_constant = false;
    break;
  default:
    break;
  }
}

static SnippetState *state_of(af_context *context) {
  if (!context->interpreter->snippets) {
    SnippetState *state = NEW(context->arena, SnippetState);
    state->arena = arena_create(&context->heap);
    context->interpreter->snippets = state;
  }
  return context->interpreter->snippets;
}

// Returns NULL past the nesting limit.
static Program *program_of(af_context *context, const af_snippet *snippet) {
  SnippetState *state = state_of(context);
  Program *program = pointer_map_get(&state->programs, snippet);
  if (program || state->nesting >= SNIPPET_NESTING_LIMIT)
    return program;
  size_t length = snippet_length(snippet);
  program =
      arena_allocate_zeroed(context->arena, 1, sizeof(Program) + length * sizeof(Instruction));
  program->is_constant = true;
  for (size_t i = 0; i < length; i++)
    program->instructions[i].node = snippet[i];
  state->nesting++;
  for (size_t i = 0; i < length; i++)
    resolve(context, program, &program->instructions[i]);
  state->nesting--;
  pointer_map_set(context->arena, &state->programs, snippet, program);
  return program;
}

bool run_enter_hook(Run *run) {
  SnippetState *state = state_of(run->context);
  if (state->nesting >= SNIPPET_NESTING_LIMIT || !run_spend(run, 1))
    return false;
  state->nesting++;
  state->work = run->work;
  state->depth = run->depth;
  return true;
}

void run_leave_hook(Run *run) {
  SnippetState *state = state_of(run->context);
  state->nesting--;
  run->work = state->work;
  state->work = state->depth = 0;
}

// Constants in MLIR's syntax. One that does not parse is reported nowhere, and is a crash.

static Datum parse_constant(Call call, bool is_type) {
  af_context *context = call.run->context;
  SnippetState *state = state_of(context);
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

static Datum run_program(Run *run, const Program *program, const Subject *subject) {
  if (!program || run->depth >= DEPTH_LIMIT)
    return datum_unknown();
  Run inner = *run;
  inner.subject = subject;
  inner.slot_count = program->slot_count;
  inner.slots = program->slot_count ? NEW_ARRAY(run->arena, Datum, program->slot_count) : NULL;
  Datum result = evaluate(&inner, program->instructions);
  run->work = run->depth ? inner.work : 0;
  return result;
}

Datum run_snippet(Run *run, const af_snippet *snippet, const Subject *subject) {
  return run_program(run, program_of(run->context, snippet), subject);
}

typedef struct Evaluation {
  Run run;
  ArenaMark mark;
  Datum result; // Valid until finish().
} Evaluation;

static Evaluation start(af_context *context, const Program *program, const Subject *subject) {
  Arena *arena = state_of(context)->arena;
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

Truth snippet_test(af_context *context, const af_snippet *predicate, Subject self) {
  if (!predicate)
    return TRUTH_TRUE;
  Evaluation evaluation = start(context, program_of(context, predicate), &self);
  Datum answer = evaluation.result = datum_condition(evaluation.result);
  Truth truth = finish(&evaluation, datum_is_known(answer));
  return truth == TRUTH_TRUE && !answer.integer ? TRUTH_FALSE : truth;
}

Truth snippet_build_types(af_context *context, const af_snippet *snippet, Subject self,
                          SnippetTypes *types) {
  Program *program = program_of(context, snippet);
  if (program && program->type) {
    *types = (SnippetTypes){&program->type, 1, false};
    return TRUTH_TRUE;
  }
  Evaluation evaluation = start(context, program, &self);
  Datum result = evaluation.result;
  bool is_range = result.kind == DATUM_LIST;
  size_t count = is_range ? result.list.count : 1;
  SnippetState *state = state_of(context);
  state->types.count = 0;
  for (size_t i = 0; i < count; i++) {
    const af_type *type = datum_as_type(is_range ? list_at(result, i) : result);
    if (!type)
      return finish(&evaluation, false);
    VECTOR_PUSH(context->arena, &state->types, type);
  }
  if (!is_range && program->is_constant)
    program->type = result.type;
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
  SnippetState *state = state_of(context);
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
