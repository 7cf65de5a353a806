// Makes the program of a snippet when it is first run.
//
// ODS writes a constraint out in full wherever another uses it, so predicates are long, much alike,
// and mostly about types that an input never has. So a long operand that `&&`, `||` or `?:` may
// pass over is a program of its own, which is made when it is reached. Equal snippets share their
// program.
#include "snippet/run/datum.h"

enum { LONG_OPERAND = 24 }; // In nodes.

static Datum run_operand(Run *run, const Instruction *operand) {
  return operand->target->evaluate(run, operand->target);
}

static Datum reach_operand(Run *run, const Instruction *instruction) {
  const Program *program = program_of(run->context, instruction->postponed);
  if (!program)
    return datum_unknown();
  Instruction *operand = (Instruction *)instruction; // A program belongs to its worker.
  operand->target = program->instructions;
  operand->evaluate = run_operand;
  return run_operand(run, operand);
}

static void count_slot(Program *program, const af_snippet *node) {
  if (node->kind == AF_SNIPPET_VARIABLE && program->slot_count <= (size_t)node->number)
    program->slot_count = (size_t)node->number + 1;
}

// The operand will use the slots of the run that reaches it. All its variables count as free.
static void postpone(Program *program, const af_snippet *operand, Instruction *instruction) {
  int16_t lowest = NO_SLOT;
  for (const af_snippet *node = operand; node != operand + snippet_length(operand); node++) {
    int16_t slot = slot_read_by(node);
    lowest = (int16_t)(slot < lowest ? slot : lowest);
    count_slot(program, node);
  }
  *instruction =
      (Instruction){.evaluate = reach_operand, .lowest_free_slot = lowest, .postponed = operand};
}

static bool may_pass_over_operands(const af_snippet *node) {
  return node->kind == AF_SNIPPET_CALL && node->nested > LONG_OPERAND &&
         (text_equal(node->text, "&&") || text_equal(node->text, "||") ||
          text_equal(node->text, "?:"));
}

// Returns how many instructions the node takes, and writes them unless `program` is NULL. A
// recursion must find its function in the same program, so that is `kept_whole`.
static size_t lay_out(af_context *context, Program *program, size_t place, const af_snippet *node,
                      bool kept_whole) {
  kept_whole |= node->kind == AF_SNIPPET_FUNCTION;
  bool may_postpone = !kept_whole && may_pass_over_operands(node);
  size_t length = 1;
  for (const af_snippet *held = node + 1; held < node + snippet_length(node);
       held += snippet_length(held)) {
    if (!may_postpone || held == node + 1 || snippet_length(held) < LONG_OPERAND) {
      length += lay_out(context, program, place + length, held, kept_whole);
      continue;
    }
    if (program)
      postpone(program, held, &program->instructions[place + length]);
    length++;
  }
  if (program) {
    instruction_init(context, &program->instructions[place], node, length - 1);
    count_slot(program, node);
  }
  return length;
}

static Program *program_create(af_context *context, const af_snippet *snippet) {
  size_t length = lay_out(context, NULL, 0, snippet, false);
  Program *program = arena_allocate(context->arena, sizeof(Program) + length * sizeof(Instruction));
  *program = (Program){0};
  lay_out(context, program, 0, snippet, false);
  class_test_sure_kinds(program->instructions, program->sure_kinds);
  return program;
}

// A schema holds each text once, so its equal snippets have the same bytes.
static Program *find_or_create(af_context *context, SnippetState *state,
                               const af_snippet *snippet) {
  String bytes = {(const char *)snippet, snippet_length(snippet) * sizeof *snippet};
  Program *program = string_map_get(&state->programs_by_bytes, bytes);
  if (!program) {
    state->nesting++;
    program = program_create(context, snippet);
    state->nesting--;
    string_map_set(context->arena, &state->programs_by_bytes, bytes, program);
  }
  pointer_map_set(context->arena, &state->programs, snippet, program);
  return program;
}

const Program *program_of(af_context *context, const af_snippet *snippet) {
  SnippetState *state = snippet_state(context);
  const Program *program = pointer_map_get(&state->programs, snippet);
  return program || state->nesting >= SNIPPET_NESTING_LIMIT
             ? program
             : find_or_create(context, state, snippet);
}
