// Makes the nodes of a snippet into instructions: each gets the function that evaluates it, and
// what it names.
#include "snippet/run/datum.h"

#include "support/float_text.h"

enum {
  INLINE_ARGUMENTS = 4,
  MOST_CONSTANT_WORK = 1024,
  LONG_LAMBDA = 12, // In nodes.
};

// Calls.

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

static Datum call_with(Run *run, const Instruction *call, const Datum *arguments) {
  Call made = {run, call->node.text, arguments, call->argument_count};
  Datum result = call->function ? call->function(made) : datum_unknown();
  return result.kind == DATUM_UNKNOWN ? call_hook(made, call->hook) : result;
}

static Datum call_function(Run *run, const Instruction *call) {
  size_t count = call->argument_count;
  Datum few[INLINE_ARGUMENTS];
  Datum *arguments = count <= INLINE_ARGUMENTS ? few : NEW_ARRAY(run->arena, Datum, count);
  DatumKind worst = evaluate_all(run, call + 1, arguments, count);
  return worst == DATUM_NULL ? call_with(run, call, arguments) : (Datum){.kind = (uint8_t)worst};
}

// An interface's getter, such as ShapedType's getShape(), reaches the one that ODS generates.
static Datum call_unary(Run *run, const Instruction *call) {
  Datum argument = evaluate(run, call + 1), parameter;
  if (!datum_is_known(argument))
    return (Datum){.kind = argument.kind};
  if (call->is_getter && datum_def(argument) &&
      datum_parameter(run, argument, call->node.text + strlen(".get"), &parameter))
    return parameter;
  return call_with(run, call, &argument);
}

static Datum constant_value(Run *run, const Instruction *call) {
  (void)run;
  return *call->constant;
}

const Datum *instruction_constant(const Instruction *instruction) {
  return instruction->evaluate == constant_value ? instruction->constant : NULL;
}

// If the value proves to be small, it is worked out again in memory that lasts.
static Datum first_value(Run *run, const Instruction *instruction) {
  Instruction *call = (Instruction *)instruction; // A program belongs to its worker.
  SnippetForm *form = call->evaluate = call->evaluate_once;
  size_t work = run->work;
  Datum value = form(run, call);
  Run lasting = *run;
  lasting.arena = run->context->interpreter->snippets->constants;
  if (!datum_is_known(value) || run->work - work > MOST_CONSTANT_WORK ||
      run->arena == lasting.arena)
    return value;
  Datum kept = form(&lasting, call);
  if (datum_is_known(kept)) {
    call->constant = arena_copy(lasting.arena, &kept, sizeof kept);
    call->evaluate = constant_value;
  }
  return value;
}

// Other nodes.

static Datum unknown_value(Run *run, const Instruction *unknown) {
  (void)run, (void)unknown;
  return datum_unknown();
}

static Datum integer_value(Run *run, const Instruction *literal) {
  (void)run;
  return datum_integer(literal->node.number);
}

static Datum float_value(Run *run, const Instruction *literal) {
  (void)run;
  return datum_float(literal->real);
}

static Datum string_value(Run *run, const Instruction *literal) {
  (void)run;
  return datum_string(string_from(literal->node.text));
}

static Datum class_value(Run *run, const Instruction *named) {
  (void)run;
  return datum_handle(DATUM_CLASS, named);
}

static Datum variable_value(Run *run, const Instruction *variable) {
  return run->slots[variable->node.number];
}

static Datum input_value(Run *run, const Instruction *input) {
  const Subject *subject = run->subject;
  return subject->input ? subject->input(run, subject->user, (size_t)input->node.number)
                        : datum_unknown();
}

static Datum self_value(Run *run, const Instruction *instruction) {
  (void)instruction;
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

static Datum parameter_value(Run *run, const Instruction *instruction) {
  Datum owner = evaluate(run, instruction + 1), parameter;
  return datum_parameter(run, owner, instruction->node.text, &parameter) ? parameter
                                                                         : datum_misfit(owner);
}

static Datum member_value(Run *run, const Instruction *member) {
  if (!member->node.nested)
    return op_member_datum(run, run->subject->op, &member->node);
  Datum op = evaluate(run, member + 1);
  return op.kind == DATUM_OP ? op_member_datum(run, op.op, &member->node) : datum_misfit(op);
}

static SnippetForm *const evaluators[] = {
    [AF_SNIPPET_UNKNOWN] = unknown_value,
    [AF_SNIPPET_INTEGER] = integer_value,
    [AF_SNIPPET_FLOAT] = float_value,
    [AF_SNIPPET_STRING] = string_value,
    [AF_SNIPPET_SELF] = self_value,
    [AF_SNIPPET_CALL] = call_function,
    [AF_SNIPPET_LAMBDA] = unknown_value,
    [AF_SNIPPET_VARIABLE] = variable_value,
    [AF_SNIPPET_CLASS] = class_value,
    [AF_SNIPPET_TYPE_DEF] = class_value,
    [AF_SNIPPET_ATTRIBUTE_DEF] = class_value,
    [AF_SNIPPET_TRAIT] = class_value,
    [AF_SNIPPET_PARAMETER] = parameter_value,
    [AF_SNIPPET_OPERAND] = member_value,
    [AF_SNIPPET_RESULT] = member_value,
    [AF_SNIPPET_PROPERTY] = member_value,
    [AF_SNIPPET_REGION] = member_value,
    [AF_SNIPPET_INPUT] = input_value,
    [AF_SNIPPET_FUNCTION] = snippet_form_apply,
    [AF_SNIPPET_RECURSION] = evaluate_recursion,
    [AF_SNIPPET_EXTERNAL] = call_function,
};

static SnippetForm *evaluator_of(af_snippet_kind kind) {
  return (size_t)kind < COUNT_OF(evaluators) ? evaluators[kind] : unknown_value;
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
        text_equal(rows[i].name, name)) {
      call->evaluate = rows[i].form ? rows[i].form : call->evaluate;
      call->function = rows[i].function;
      return;
    }
  }
}

// A schema holds each text once, and its constraints repeat a few names thousands of times.
static void look_up(af_context *context, Instruction *instruction) {
  PointerMap *names = &context->interpreter->snippets->names;
  af_snippet node = instruction->node;
  const Instruction *earlier = pointer_map_get(names, node.text);
  if (earlier && earlier->node.kind == node.kind && earlier->node.number == node.number &&
      earlier->argument_count == instruction->argument_count) {
    *instruction = *earlier;
    instruction->node = node;
    return;
  }
  if (node.kind == AF_SNIPPET_CALL)
    look_up_call(instruction);
  else
    class_resolve(context, instruction);
  if (node.kind == AF_SNIPPET_CALL || instruction->builtin)
    pointer_map_set(context->arena, names, node.text,
                    arena_copy(context->arena, instruction, sizeof *instruction));
}

static void resolve(af_context *context, Instruction *instruction) {
  const af_snippet *node = &instruction->node;
  switch (node->kind) {
  case AF_SNIPPET_FLOAT:
    instruction->real = float_parse(string_from(node->text));
    break;
  case AF_SNIPPET_EXTERNAL:
    instruction->hook = snippet_find_hook(context->registry, node->text);
    break;
  case AF_SNIPPET_FUNCTION:
    for (Instruction *i = instruction + 1; i < next_sibling(instruction + 1); i++)
      if (i->node.kind == AF_SNIPPET_RECURSION && i->node.number == node->number && !i->target)
        i->target = instruction;
    break;
  case AF_SNIPPET_CALL:
  case AF_SNIPPET_CLASS:
  case AF_SNIPPET_TYPE_DEF:
  case AF_SNIPPET_ATTRIBUTE_DEF:
  case AF_SNIPPET_TRAIT:
    look_up(context, instruction);
    break;
  default:
    break;
  }
}

// Choosing quicker ways.

bool snippet_node_reads_subject(const af_snippet *node) {
  if (node->kind == AF_SNIPPET_CALL)
    return text_equal(node->text, "op") || text_equal(node->text, "shouldPrintDebugInfo");
  SnippetForm *form = evaluator_of(node->kind);
  return form == self_value || form == member_value;
}

int16_t slot_read_by(const af_snippet *node) {
  if (node->kind == AF_SNIPPET_VARIABLE)
    return (int16_t)(node->number < NO_SLOT ? node->number : -1);
  bool looks_outside = snippet_node_reads_subject(node) || node->kind == AF_SNIPPET_INPUT ||
                       node->kind == AF_SNIPPET_RECURSION;
  return looks_outside ? -1 : NO_SLOT;
}

// Some functions have a form that evaluates its own arguments, if those are of the usual sort.
static SnippetForm *form_of_function(const Instruction *call) {
  if (call->function == snippet_call_negation)
    return evaluate_negation;
  if (call->argument_count != 2)
    return call->argument_count == 1 ? call_unary : call_function;
  SnippetForm *second = next_sibling(call + 1)->evaluate;
  if (call->function == snippet_call_isa && second == class_value)
    return evaluate_class_test;
  if (call->function == snippet_call_cast && second == class_value)
    return evaluate_cast;
  return call->function == snippet_call_equal && second == integer_value ? evaluate_equals_literal
                                                                         : call_function;
}

static void specialise(Instruction *call) {
  const Instruction *first = call + 1;
  if (call->evaluate == call_function) {
    call->evaluate = form_of_function(call);
    call->is_getter = string_starts_with(string_from(call->node.text), ".get");
  } else if (call->evaluate == snippet_form_apply && call->argument_count == 2) {
    bool is_closed = first->node.kind == AF_SNIPPET_LAMBDA && first->lowest_free_slot == NO_SLOT;
    call->evaluate = is_closed && first->is_long ? apply_closed_lambda : apply_to_one;
  }
  if (call->node.kind == AF_SNIPPET_CALL && call->lowest_free_slot == NO_SLOT) {
    call->evaluate_once = call->evaluate;
    call->evaluate = first_value;
  }
}

void instruction_init(af_context *context, Instruction *instruction, const af_snippet *node,
                      size_t nested) {
  *instruction = (Instruction){.node = {node->kind, (uint32_t)nested, node->text, node->number},
                               .evaluate = evaluator_of(node->kind)};
  int16_t lowest = slot_read_by(node);
  for (const Instruction *held = instruction + 1; held < next_sibling(instruction);
       held = next_sibling(held)) {
    instruction->argument_count++;
    lowest = (int16_t)(held->lowest_free_slot < lowest ? held->lowest_free_slot : lowest);
  }
  resolve(context, instruction);
  bool binds_all = node->kind == AF_SNIPPET_LAMBDA && lowest >= node->number;
  instruction->lowest_free_slot = (int16_t)(binds_all ? NO_SLOT : lowest);
  instruction->is_long = node->nested >= LONG_LAMBDA;
  specialise(instruction);
}
