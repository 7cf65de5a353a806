// Reads text by a rule: its choices, loops and scopes.
#include "asm/parse/op_parser.h"
#include "interp/rules/reader.h"
#include "interp/rules/starts.h"
#include "interp/step_depth.h"
#include "interp/step_trace.h"

static af_match read_steps(Reader *r, Steps steps);
static af_match read_step(Reader *r, const af_step *step);

static af_match match_of(bool ok) { return ok ? AF_PRESENT : AF_FAILED; }

static bool has_failed(const Reader *r) {
  return r->run.context->diagnostics.error_count != r->error_count;
}

// Reads a branch that there is an alternative to. It is absent if it starts with a hook that is.
static af_match read_optional(Reader *r, const af_step *branch) {
  r->optional_start = af_parser_position(r->parser);
  r->last_read = NULL;
  af_match match = branch->nested ? read_steps(r, steps_inside(branch)) : AF_PRESENT;
  r->optional_start = NULL;
  return match;
}

// Returns the branch that the next tokens fit best, or NULL. `passed` has a flag for each step of
// the branches; those that are set are not tried.
static const af_step *choose(Reader *r, Steps branches, const bool *passed, int *score) {
  const af_step *best = NULL, *near_miss = NULL;
  int near_score = 0;
  FOR_EACH_STEP (branch, branches) {
    if (passed && passed[branch - branches.begin])
      continue;
    Outlook outlook = reader_look(r, branch, NULL, NULL);
    if (outlook.fits && (!best || outlook.score > *score)) {
      best = branch;
      *score = outlook.score;
    } else if (!outlook.fits && outlook.score > near_score) {
      near_miss = branch;
      near_score = outlook.score;
    }
  }
  if (near_miss) {
    r->near_miss = near_miss;
    r->near_miss_is_separator = false;
    r->near_miss_position = af_parser_position(r->parser);
  }
  return best;
}

bool reader_follow_near_miss(Reader *r) {
  const af_step *branch = r->near_miss;
  if (!branch || r->near_miss_position != af_parser_position(r->parser))
    return false;
  r->near_miss = NULL;
  // What failed to follow a loop's separator is its body, which is the next step.
  if (read_step(r, branch) != AF_FAILED &&
      (!r->near_miss_is_separator || read_step(r, step_next(branch)) != AF_FAILED))
    af_parser_error(r->parser, r->near_miss_position, "this is not valid here");
  return true;
}

static void pass_over(Reader *r, const af_step *step) {
  if (r->passed_position != af_parser_position(r->parser))
    r->passed_count = 0;
  r->passed_position = af_parser_position(r->parser);
  if (r->passed_count < MOST_PASSED_STEPS)
    r->passed[r->passed_count++] = step;
}

// Tests that expect MLIR's diagnostics expect no notes of ours, so AF_NO_WARNINGS leaves them out.
static bool wants_notes(const Reader *r) {
  return has_failed(r) && !(r->run.context->flags & AF_NO_WARNINGS);
}

// After an error at the next token, notes what else it could have been.
static af_match note_alternatives(Reader *r) {
  if (r->passed_position != af_parser_position(r->parser) || !wants_notes(r))
    return AF_FAILED;
  Buffer expected = {.arena = r->run.arena};
  for (size_t i = 0; i < r->passed_count; i++)
    reader_look(r, r->passed[i], NULL, &expected);
  if (expected.size)
    parser_note(r->parser, r->passed_position, "%s may also come here",
                buffer_string(&expected).data);
  r->passed_position = NULL;
  return AF_FAILED;
}

static af_match report_no_branch(Reader *r, const af_step *choice) {
  if (has_failed(r) || reader_follow_near_miss(r))
    return AF_FAILED;
  Buffer expected = {.arena = r->run.arena};
  reader_look(r, choice, NULL, &expected);
  const char *call = rule_undefined_call(r->run.context, r->run.arena, choice, 1 + choice->nested);
  if (expected.size)
    af_parser_error(r->parser, NULL, "expected %s", buffer_string(&expected).data);
  else
    af_parser_error(r->parser, NULL, "none of the forms that can follow applies here");
  if (call && wants_notes(r))
    parser_note(r->parser, af_parser_position(r->parser), "%s", call);
  return note_alternatives(r);
}

static af_match read_choice(Reader *r, const af_step *choice) {
  const af_step *obvious = reader_obvious_branch(r, choice);
  if (obvious)
    return read_optional(r, obvious);
  Steps branches = steps_inside(choice);
  bool *passed = NULL;
  for (;;) {
    int score = 0;
    const af_step *branch = choose(r, branches, passed, &score);
    if (!branch || has_failed(r))
      return report_no_branch(r, choice);
    af_match match = read_optional(r, branch);
    if (match != AF_ABSENT)
      return match;
    passed = passed ? passed : NEW_ARRAY(r->run.arena, bool, choice->nested);
    passed[branch - branches.begin] = true;
  }
}

// Returns the clause that comes after the separator, or NULL.
static const af_step *choose_later_clause(Reader *r, const af_step *separator, Steps clauses) {
  const af_step *best = NULL;
  int score = 0;
  FOR_EACH_STEP (clause, clauses) {
    Outlook outlook = reader_look(r, separator, clause, NULL);
    if (outlook.fits && outlook.score > score) {
      best = clause;
      score = outlook.score;
    }
  }
  return best;
}

static const char *clause_name(const af_step *clause) {
  for (const af_step *step = clause; step != step_next(clause); step++)
    if (step->kind == AF_STEP_LITERAL)
      return step->text;
  return "this";
}

static af_match read_oilist(Reader *r, const af_step *oilist) {
  const af_step *separator = oilist + 1;
  Steps clauses = {step_next(separator), step_next(oilist)};
  bool *seen = NEW_ARRAY(r->run.arena, bool, oilist->nested);
  for (bool is_first = true;; is_first = false) {
    if (!is_first && separator->nested) {
      if (!choose_later_clause(r, separator, clauses))
        break;
      if (read_step(r, separator) == AF_FAILED)
        return AF_FAILED;
    }
    int score = 0;
    const af_step *clause = choose(r, clauses, NULL, &score);
    if (!clause || !score)
      break;
    if (seen[clause - clauses.begin])
      return match_of(af_parser_error(r->parser, NULL, "`%s` clause can appear at most once",
                                      clause_name(clause)));
    seen[clause - clauses.begin] = true;
    af_match match = read_optional(r, clause);
    if (match == AF_FAILED)
      return match;
    if (match == AF_ABSENT)
      break;
  }
  FOR_EACH_STEP (clause, clauses)
    if ((clause->flags & AF_STEP_REQUIRED) && !seen[clause - clauses.begin])
      return match_of(!reader_follow_near_miss(r) &&
                      af_parser_error(r->parser, NULL, "struct is missing required parameter: %s",
                                      clause_name(clause)));
  return AF_PRESENT;
}

void reader_start_round(Reader *r, const af_step *each, size_t round) {
  if (step_facts(r->rule, each)->has_index)
    reader_declare_value(r, each->index, datum_integer((int64_t)round));
}

static void mark_lists(Reader *r, Steps lists) {
  FOR_EACH_STEP (list, lists)
    if (list->flags & AF_STEP_ITEM)
      reader_cell(r, list)->mark = reader_cell(r, list)->items.count;
}

static bool has_another_round(Reader *r, const af_step *each, Loop loop, size_t round) {
  bool is_separated = round && loop.separator->nested;
  const af_step *first = is_separated ? loop.separator : loop.body;
  if (step_facts(r->rule, loop.body)->first != ALL_TOKENS &&
      reader_obviously_starts(r, first, each))
    return true;
  Outlook outlook = is_separated ? reader_look(r, loop.separator, loop.body, NULL)
                                 : reader_look(r, loop.body, NULL, NULL);
  if (!outlook.fits && outlook.score) {
    r->near_miss = first;
    r->near_miss_is_separator = is_separated;
    r->near_miss_position = af_parser_position(r->parser);
  }
  if (round && !(outlook.fits && outlook.score))
    pass_over(r, first);
  return outlook.fits && outlook.score;
}

// A variable that is no list can hold what one round gives it, but not what another does.
static bool check_singles(Reader *r, Steps lists, const unsigned *gifts, af_position round_start) {
  FOR_EACH_STEP (list, lists) {
    const ReadCell *cell = reader_cell(r, list);
    unsigned before = gifts[list - lists.begin];
    if (!(cell->variable->flags & AF_VARIABLE_LIST) && before && cell->gift_count != before)
      return af_parser_error(r->parser, round_start, "'%s' is given twice", cell->variable->name);
  }
  return true;
}

static const unsigned *count_gifts(Reader *r, const af_step *lists) {
  unsigned *gifts = NEW_ARRAY(r->run.arena, unsigned, lists->nested);
  for (size_t i = 0; i < lists->nested; i++)
    gifts[i] = reader_cell(r, lists + 1 + i)->gift_count;
  return gifts;
}

// `wanted` is SIZE_MAX if the text alone says when the loop ends.
static bool read_rounds(Reader *r, const af_step *each, size_t wanted, size_t *round) {
  Loop loop = step_loop(each);
  bool has_singles = step_facts(r->rule, each)->has_singles;
  for (*round = 0; *round < wanted; ++*round) {
    reader_start_round(r, each, *round);
    mark_lists(r, steps_inside(loop.lists));
    if (wanted == SIZE_MAX && !has_another_round(r, each, loop, *round))
      break;
    af_position start = af_parser_position(r->parser);
    if (*round && read_step(r, loop.separator) == AF_FAILED)
      return false;
    af_position body_start = af_parser_position(r->parser);
    const unsigned *gifts = *round && has_singles ? count_gifts(r, loop.lists) : NULL;
    af_match match = read_optional(r, loop.body);
    if (match == AF_FAILED ||
        (gifts && !check_singles(r, steps_inside(loop.lists), gifts, body_start)))
      return false;
    if (match == AF_ABSENT)
      af_parser_restore(r->parser, start);
    if (af_parser_position(r->parser) == start && wanted == SIZE_MAX)
      break;
  }
  return !has_failed(r);
}

static bool find_count(Reader *r, const af_step *count, size_t *wanted) {
  *wanted = SIZE_MAX;
  if (!count || count->kind == AF_STEP_VARIABLE)
    return true;
  Datum datum = reader_evaluate(r, count);
  *wanted = (size_t)datum.integer;
  return (datum.kind == DATUM_INTEGER && *wanted <= SNIPPET_REPEAT_LIMIT) ||
         (!has_failed(r) &&
          af_parser_error(r->parser, NULL, "cannot work out how many items are to follow"));
}

static bool give_count(Reader *r, const af_step *count, size_t rounds) {
  const void *item;
  return datum_item(&r->run, step_variable(r->rule, count), count->flags,
                    datum_integer((int64_t)rounds), &item)
             ? reader_give(r, count, item)
             : af_parser_error(r->parser, NULL, "'%s' cannot hold a count",
                               step_variable(r->rule, count)->name);
}

static af_match read_each(Reader *r, const af_step *each) {
  Loop loop = step_loop(each);
  size_t wanted, rounds = 0;
  if (!find_count(r, loop.count, &wanted))
    return AF_FAILED;
  size_t *marks = NEW_ARRAY(r->run.arena, size_t, loop.lists->nested);
  FOR_EACH_STEP (list, steps_inside(loop.lists)) {
    ReadCell *cell = reader_cell(r, list);
    marks[list - loop.lists - 1] = cell->mark;
    cell->has_items |= (list->flags & AF_STEP_ITEM) != 0;
    cell->loop_count += (list->flags & AF_STEP_ITEM) != 0;
  }
  bool ok = read_rounds(r, each, wanted, &rounds);
  FOR_EACH_STEP (list, steps_inside(loop.lists)) {
    ReadCell *cell = reader_cell(r, list);
    cell->mark = marks[list - loop.lists - 1];
    cell->loop_count -= (list->flags & AF_STEP_ITEM) != 0;
  }
  return match_of(ok && (wanted != SIZE_MAX || !loop.count || give_count(r, loop.count, rounds)));
}

static void share_pack(Reader *r, ReadCell *pack) {
  for (size_t i = 0; i < pack->members.count; i++) {
    ReadCell *member = pack->members.items[i];
    Share *share = arena_allocate(r->run.arena, sizeof *share);
    *share = (Share){pack, i, member->shares};
    member->shares = share;
    member->datum = member->names = NULL;
  }
}

static af_match read_scope(Reader *r, const af_step *step) {
  reader_declare_locals(r, step);
  if (step->kind == AF_STEP_PACK)
    share_pack(r, reader_cell(r, step + 1));
  else if (step->kind == AF_STEP_MATCH)
    reader_defer(r, step + 1, step, true);
  return read_step(r, step_scope(step));
}

static bool check_condition(Reader *r, const af_step *step) {
  if (step->flags & AF_STEP_PRINTER_ONLY)
    return true;
  Datum holds = datum_condition(reader_evaluate(r, step + 1));
  if (holds.kind == DATUM_INTEGER && holds.integer)
    return true;
  const af_step *message = step_next(step + 1);
  String text = AF_STRING("this does not meet the condition of its rule");
  const char *call = reader_undefined_call(r, step + 1, holds);
  if (call)
    text = string_from(string_format(r->run.arena, "cannot check this: %s", call));
  else if (message != step_next(step))
    datum_text(reader_evaluate(r, message), &text);
  return !has_failed(r) && !reader_follow_near_miss(r) &&
         af_parser_error(r->parser, r->last_read, "%.*s", STRING_ARGS(text));
}

// Nothing follows the last step of the rule's usual way, so a type that is set there need not wait.
static bool may_set_at_once(const Reader *r, const af_step *set) {
  const RuleBinding *rule = r->rule;
  return rule->sequence.count && rule->last_step == set && !has_failed(r) &&
         reader_awaits_single(r, set + 1) && singles_suffice(rule->rule, r->singles, set + 2);
}

static af_match read_set(Reader *r, const af_step *set) {
  if (may_set_at_once(r, set)) {
    r->run.work = 0;
    Datum type = singles_evaluate(&r->run, r->rule->rule, r->singles, &(Subject){0}, set + 2);
    if (has_failed(r))
      return AF_FAILED;
    if (type.kind == DATUM_TYPE) {
      r->singles[set[1].index] = type.type;
      return AF_PRESENT;
    }
  }
  reader_defer(r, set + 1, set + 2, set->flags & AF_STEP_REQUIRED);
  return AF_PRESENT;
}

static af_match read_leaf(Reader *r, const af_step *step) {
  if (r->near_miss && r->near_miss_position == af_parser_position(r->parser) &&
      !reader_look(r, step, NULL, NULL).fits && reader_follow_near_miss(r))
    return AF_FAILED;
  trace_parser(r->parser, step, STEP_BEGINS);
  af_match match = step->kind == AF_STEP_LITERAL ? match_of(reader_read_literal(r, step))
                                                 : reader_read_leaf(r, step);
  trace_parser(r->parser, step, STEP_ENDS);
  return match == AF_FAILED ? note_alternatives(r) : match;
}

static inline af_match read_step(Reader *r, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_WHITESPACE:
  case AF_STEP_DROP:
    return AF_PRESENT;
  case AF_STEP_BRANCH:
  case AF_STEP_INDENT:
    return read_steps(r, steps_inside(step));
  case AF_STEP_CHOICE:
    return read_choice(r, step);
  case AF_STEP_OILIST:
    return read_oilist(r, step);
  case AF_STEP_EACH:
    return read_each(r, step);
  case AF_STEP_LET:
  case AF_STEP_MATCH:
  case AF_STEP_PACK:
    return read_scope(r, step);
  case AF_STEP_SET:
    return read_set(r, step);
  case AF_STEP_IF:
    return match_of(check_condition(r, step));
  default:
    return read_leaf(r, step);
  }
}

static af_match read_steps(Reader *r, Steps steps) {
  af_parser *parser = r->parser;
  if (!parser_enter_steps(parser))
    return AF_FAILED;
  af_match match = AF_PRESENT;
  for (const af_step *step = steps.begin; match == AF_PRESENT && step != steps.end;
       step = step_next(step)) {
    af_position start = af_parser_position(parser), last_read = r->last_read;
    match = read_step(r, step);
    bool has_read = af_parser_position(parser) != start;
    // A list with no items counts as read, so that a condition on it points at where they would be.
    r->last_read = has_read || step->kind == AF_STEP_EACH ? start : last_read;
    if (!has_read && step_facts(r->rule, step)->first)
      pass_over(r, step);
    if (match == AF_ABSENT && af_parser_position(parser) != r->optional_start)
      match = AF_PRESENT;
  }
  parser_leave_steps(parser);
  return match;
}

// Whether what follows the rule's text is the rest of it. That would be reported as an unknown op,
// or with no word on what was expected.
static bool has_text_left(Reader *r) {
  if (!r->op)
    return af_peek(r->parser) == AF_TOKEN_LESS;
  return r->rule == r->op->op->format.rule && parser_at_stray_word(r->parser);
}

af_match reader_run(Reader *r, bool is_optional) {
  Steps steps = steps_of_rule(r->rule->rule);
  if (is_optional && (!steps.begin || !reader_look(r, steps.begin, NULL, NULL).score))
    return AF_ABSENT;
  r->optional_start = is_optional ? af_parser_position(r->parser) : NULL;
  af_match match = read_steps(r, steps);
  if (match == AF_PRESENT && r->near_miss_position == af_parser_position(r->parser) &&
      has_text_left(r) && reader_follow_near_miss(r))
    return AF_FAILED;
  r->is_finished = true;
  return match;
}
