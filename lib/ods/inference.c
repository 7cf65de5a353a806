// Works out whether ODS generates an op's inferReturnTypes(), and what that function does.
//
// A result's type is known if it is buildable, or if a trait ties it to an argument or to a result
// whose type is known.
#include "ods/reader.h"

typedef VECTOR(OdsInference) Inferences;

typedef struct Solver {
  Arena *scratch;
  const OdsOp *op;
  bool *known;         // For each result.
  Inferences *waiting; // For each result, the rules that have it as their source.
  Inferences solved;
} Solver;

static bool is_known(const Solver *solver, OdsHolder holder) {
  return holder.kind != AF_HOLDER_RESULT || solver->known[holder.index];
}

static void add_rule(Solver *solver, OdsInference rule) {
  if (solver->known[rule.result])
    return;
  if (is_known(solver, rule.source)) {
    solver->known[rule.result] = true;
    VECTOR_PUSH(solver->scratch, &solver->solved, rule);
  } else {
    VECTOR_PUSH(solver->scratch, &solver->waiting[rule.source.index], rule);
  }
}

static void add_types_match_with(Solver *solver, const Record *trait) {
  OdsHolder source = ods_find_holder(solver->op, record_string(trait, "lhs"));
  OdsHolder target = ods_find_holder(solver->op, record_string(trait, "rhs"));
  if (target.kind == AF_HOLDER_RESULT && source.kind != AF_HOLDER_NONE)
    add_rule(solver,
             (OdsInference){target.index, source, record_string(trait, "transformer").data});
}

// The last known name is the source. With none, the results wait for each other in a ring.
static void add_all_types_match(Solver *solver, const Record *trait) {
  const TdValue *names = record_field(trait, "values");
  OdsHolder known = {0}, previous = {0};
  for (size_t i = 0; i < td_count(names); i++) {
    OdsHolder holder = ods_find_holder(solver->op, td_string(td_item(names, i)));
    if (holder.kind != AF_HOLDER_NONE)
      *(is_known(solver, holder) ? &known : &previous) = holder;
  }
  for (size_t i = 0; i < td_count(names); i++) {
    OdsHolder holder = ods_find_holder(solver->op, td_string(td_item(names, i)));
    if (is_known(solver, holder))
      continue;
    add_rule(solver, (OdsInference){holder.index, known.kind ? known : previous, NULL});
    previous = holder;
  }
}

static void solve_from_first_operand(Solver *solver) {
  const OdsOp *op = solver->op;
  size_t operand = 0;
  while (operand < op->operand_count && op->operands[operand].arity != AF_SINGLE)
    operand++;
  for (size_t i = 0; operand < op->operand_count && i < op->result_count; i++)
    add_rule(solver, (OdsInference){i, {AF_HOLDER_OPERAND, operand}, NULL});
}

static void solve_from_traits(Solver *solver) {
  const OdsOp *op = solver->op;
  for (size_t i = 0; i < op->result_count; i++)
    if (op->results[i].constraint->builder_call)
      add_rule(solver,
               (OdsInference){.result = i, .code = op->results[i].constraint->builder_call});
  for (size_t i = 0; i < op->traits.count; i++) {
    const Record *trait = op->traits.items[i].record;
    if (record_is_a(trait, "TypesMatchWith"))
      add_types_match_with(solver, trait);
    else if (record_is_a(trait, "AllTypesMatch"))
      add_all_types_match(solver, trait);
  }
  for (size_t i = 0; i < solver->solved.count; i++) {
    Inferences waiting = solver->waiting[solver->solved.items[i].result];
    for (size_t j = 0; j < waiting.count; j++)
      add_rule(solver, waiting.items[j]);
  }
}

static bool lists_trait(OdsTraits traits, const Record *record) {
  for (size_t i = 0; i < traits.count; i++)
    if (traits.items[i].record == record)
      return true;
  return false;
}

static OdsTraits with_trait(Arena *arena, OdsTraits traits, const OdsTrait *trait) {
  OdsTrait *items = NEW_ARRAY(arena, OdsTrait, traits.count + 1);
  memcpy(items, traits.items, traits.count * sizeof *items);
  items[traits.count] = *trait;
  return (OdsTraits){items, traits.count + 1};
}

void ods_infer_results(OdsReader *reader, OdsOp *op) {
  // Nothing is inferred unless the file includes the interface.
  const Record *interface =
      records_find_def(reader->ods->records, AF_STRING("InferTypeOpInterface"));
  if (!interface || !op->result_count)
    return;
  for (size_t i = 0; i < op->result_count; i++)
    if (op->results[i].arity != AF_SINGLE)
      return;

  Solver solver = {reader->scratch,
                   op,
                   NEW_ARRAY(reader->scratch, bool, op->result_count),
                   NEW_ARRAY(reader->scratch, Inferences, op->result_count),
                   {0}};
  if (ods_find_trait(op->traits, "SameOperandsAndResultType"))
    solve_from_first_operand(&solver);
  else if (!lists_trait(op->traits, interface)) // An op that lists it implements it by hand.
    solve_from_traits(&solver);
  if (solver.solved.count < op->result_count)
    return;

  op->inference_count = op->result_count;
  op->inference =
      arena_copy(reader->arena, solver.solved.items, op->result_count * sizeof(OdsInference));
  if (!ods_find_trait(op->traits, "InferTypeOpInterface"))
    op->traits = with_trait(reader->arena, op->traits, ods_trait(reader->ods, interface));
}
