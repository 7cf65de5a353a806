// Runs snippets: looks their names up once for each context, then walks their nodes.
#include "snippet/run/datum.h"

#include "support/float_text.h"

enum {
  SNIPPET_ITERATION_LIMIT = 1 << 22, // Calls of lambdas by all_of() and its like, in one run.
  SNIPPET_NESTING_LIMIT = 64,        // Binding a def runs the snippets of its defaults.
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
  Arena *arena;        // For runs.
  unsigned nesting;
  VECTOR(const af_type *) types; // The last SnippetTypes.
} SnippetState;

static Datum evaluate(Run *run, const Instruction *instruction);

static const Instruction *next_sibling(const Instruction *instruction) {
  return instruction + snippet_length(&instruction->node);
}

// Forms.

// `&&` stops at a false operand, and `||` at a true one. So does either after an unknown operand,
// since the answer is the same whichever that was.
static Datum logical(Run *run, const Instruction *call, bool stops_at) {
  bool is_known = true;
  for (const Instruction *i = call + 1; i < next_sibling(call); i = next_sibling(i)) {
    Datum operand = datum_condition(evaluate(run, i));
    if (operand.kind == DATUM_CRASH)
      return is_known ? operand : datum_unknown();
    if (operand.kind == DATUM_UNKNOWN)
      is_known = false;
    else if (operand.integer == stops_at)
      return operand;
  }
  return is_known ? datum_integer(!stops_at) : datum_unknown();
}

static Datum conjunction(Run *run, const Instruction *call) { return logical(run, call, false); }
static Datum disjunction(Run *run, const Instruction *call) { return logical(run, call, true); }

static Datum choice(Run *run, const Instruction *call) {
  Datum condition = datum_condition(evaluate(run, call + 1));
  if (!datum_is_known(condition))
    return condition;
  const Instruction *if_true = next_sibling(call + 1);
  return evaluate(run, condition.integer ? if_true : next_sibling(if_true));
}

static Datum call_lambda(Run *run, const Instruction *lambda, const Datum *arguments,
                         size_t count) {
  if (lambda->node.kind != AF_SNIPPET_LAMBDA)
    return datum_unknown();
  // Parameters past the last one that is used have no slot.
  for (size_t i = 0; i < count && (size_t)lambda->node.number + i < run->slot_count; i++)
    run->slots[(size_t)lambda->node.number + i] = arguments[i];
  return evaluate(run, lambda + 1);
}

// Returns the worst kind among them: a crash, unknown, or else DATUM_NULL.
static DatumKind evaluate_all(Run *run, const Instruction *first, Datum *values, size_t count) {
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

static Datum apply(Run *run, const Instruction *call) {
  size_t count = call->argument_count - 1;
  Datum *arguments = arena_allocate(run->arena, count * sizeof(Datum));
  if (evaluate_all(run, next_sibling(call + 1), arguments, count) == DATUM_CRASH)
    return datum_crash();
  return call_lambda(run, call + 1, arguments, count);
}

static Datum call_on_element(Run *run, const Instruction *call, Datum list, size_t index) {
  Datum element = list_at(list, index);
  return call_lambda(run, next_sibling(call + 1), &element, 1);
}

// Whether the lambda gives `wanted` for some element.
static Datum search(Run *run, const Instruction *call, bool wanted) {
  Datum list = datum_as_list(run, evaluate(run, call + 1));
  if (!datum_is_known(list))
    return list;
  bool is_known = true;
  for (size_t i = 0; i < list.list.count; i++) {
    if (++run->iterations > SNIPPET_ITERATION_LIMIT)
      return datum_unknown();
    ArenaMark mark = arena_mark(run->arena);
    Datum answer = datum_condition(call_on_element(run, call, list, i));
    arena_rewind(run->arena, mark);
    if (answer.kind == DATUM_CRASH)
      return is_known ? answer : datum_unknown();
    if (answer.kind == DATUM_UNKNOWN)
      is_known = false;
    else if (answer.integer == wanted)
      return datum_integer(true);
  }
  return is_known ? datum_integer(false) : datum_unknown();
}

static Datum opposite(Datum answer) {
  return datum_is_known(answer) ? datum_integer(!answer.integer) : answer;
}

static Datum any_of(Run *run, const Instruction *call) { return search(run, call, true); }
static Datum none_of(Run *run, const Instruction *call) {
  return opposite(search(run, call, true));
}
static Datum all_of(Run *run, const Instruction *call) {
  return opposite(search(run, call, false));
}

static Datum map_range(Run *run, const Instruction *call) {
  Datum list = datum_as_list(run, evaluate(run, call + 1));
  if (!datum_is_known(list))
    return list;
  if ((run->iterations += list.list.count) > SNIPPET_ITERATION_LIMIT)
    return datum_unknown();
  Datum *items = NEW_ARRAY(run->arena, Datum, list.list.count);
  for (size_t i = 0; i < list.list.count; i++)
    if (!datum_is_known(items[i] = call_on_element(run, call, list, i)))
      return items[i];
  return datum_list(LIST_DATA, items, list.list.count);
}

// Evaluating.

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
  return call->function((Call){run, name, arguments, count});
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

static Datum evaluate(Run *run, const Instruction *instruction) {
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
    if (instruction->form)
      return instruction->form(run, instruction);
    return instruction->function ? call_function(run, instruction) : datum_unknown();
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
    return op_member_datum(run, node);
  default:
    return datum_unknown();
  }
}

// Looking names up.

static void resolve_call(Instruction *call) {
#define FORM(name, least, most, implementation) {name, least, most, implementation, NULL},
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
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    if (rows[i].least <= call->argument_count && call->argument_count <= rows[i].most &&
        strcmp(rows[i].name, call->node.text) == 0) {
      call->form = rows[i].form;
      call->function = rows[i].function;
      return;
    }
  }
}

static void resolve(af_context *context, Program *program, Instruction *instruction) {
  const af_snippet *node = &instruction->node;
  switch (node->kind) {
  case AF_SNIPPET_FLOAT:
    instruction->real = float_parse(string_from(node->text));
    break;
  case AF_SNIPPET_CALL:
    for (const Instruction *i = instruction + 1; i < next_sibling(instruction); i = next_sibling(i))
      instruction->argument_count++;
    resolve_call(instruction);
    program->is_constant &= instruction->function != snippet_call_op;
    break;
  case AF_SNIPPET_VARIABLE:
    if (program->slot_count <= (size_t)node->number)
      program->slot_count = (size_t)node->number + 1;
    break;
  case AF_SNIPPET_CLASS:
  case AF_SNIPPET_TYPE_DEF:
  case AF_SNIPPET_ATTRIBUTE_DEF:
    class_resolve(context, instruction);
    break;
  case AF_SNIPPET_SELF:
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
  if (!context->registry->snippets) {
    SnippetState *state = NEW(context->arena, SnippetState);
    state->arena = arena_create(&context->heap);
    context->registry->snippets = state;
  }
  return context->registry->snippets;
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

// Entry points.

typedef struct Evaluation {
  Run run;
  ArenaMark mark;
  Datum result; // Valid until finish().
} Evaluation;

static Evaluation start(af_context *context, const Program *program, const Subject *subject) {
  Arena *arena = state_of(context)->arena;
  Evaluation evaluation = {.run = {.context = context, .arena = arena, .subject = subject},
                           .mark = arena_mark(arena)};
  if (program) {
    evaluation.run.slot_count = program->slot_count;
    if (program->slot_count)
      evaluation.run.slots = NEW_ARRAY(arena, Datum, program->slot_count);
    evaluation.result = evaluate(&evaluation.run, program->instructions);
  }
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
