// Reads text by a rule: its choices, loops and scopes.
#include "interp/rules/reader.h"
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
  af_match match = read_step(r, branch);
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

// Fails with the error of the branch that came closest, if one began here.
static bool follow_near_miss(Reader *r) {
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

static af_match report_no_branch(Reader *r, const af_step *choice) {
  if (has_failed(r) || follow_near_miss(r))
    return AF_FAILED;
  Buffer expected = {.arena = r->run.arena};
  reader_look(r, choice, NULL, &expected);
  if (expected.size)
    af_parser_error(r->parser, NULL, "expected %s", buffer_string(&expected).data);
  else
    af_parser_error(r->parser, NULL, "none of the forms that can follow applies here");
  return AF_FAILED;
}

static af_match read_choice(Reader *r, const af_step *choice) {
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
      return match_of(!follow_near_miss(r) &&
                      af_parser_error(r->parser, NULL, "struct is missing required parameter: %s",
                                      clause_name(clause)));
  return AF_PRESENT;
}

void reader_start_round(Reader *r, const af_step *each, size_t round) {
  ReadCell *index = reader_declare(r, each->index);
  index->datum = datum_integer((int64_t)round);
  index->has_datum = true;
}

static void mark_lists(Reader *r, Steps lists) {
  FOR_EACH_STEP (list, lists)
    if (list->flags & AF_STEP_ITEM)
      reader_cell(r, list)->mark = reader_cell(r, list)->pieces.count;
}

static bool has_another_round(Reader *r, Loop loop, size_t round) {
  bool is_separated = round && loop.separator->nested;
  Outlook outlook = is_separated ? reader_look(r, loop.separator, loop.body, NULL)
                                 : reader_look(r, loop.body, NULL, NULL);
  if (!outlook.fits && outlook.score) {
    r->near_miss = is_separated ? loop.separator : loop.body;
    r->near_miss_is_separator = is_separated;
    r->near_miss_position = af_parser_position(r->parser);
  }
  return outlook.fits && outlook.score;
}

// `wanted` is SIZE_MAX if the text alone says when the loop ends.
static bool read_rounds(Reader *r, const af_step *each, size_t wanted, size_t *round) {
  Loop loop = step_loop(each);
  for (*round = 0; *round < wanted; ++*round) {
    reader_start_round(r, each, *round);
    mark_lists(r, steps_inside(loop.lists));
    if (wanted == SIZE_MAX && !has_another_round(r, loop, *round))
      break;
    af_position start = af_parser_position(r->parser);
    if (*round && read_step(r, loop.separator) == AF_FAILED)
      return false;
    af_match match = read_optional(r, loop.body);
    if (match == AF_FAILED)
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
    Share *share = NEW(r->run.arena, Share);
    *share = (Share){pack, i, pack->members.items[i]->shares};
    pack->members.items[i]->shares = share;
  }
}

static af_match read_scope(Reader *r, const af_step *step) {
  reader_declare_locals(r, step);
  if (step->kind == AF_STEP_PACK)
    share_pack(r, reader_cell(r, step + 1));
  else if (step->kind == AF_STEP_MATCH)
    reader_defer(r, step + 1, step);
  return read_step(r, step_scope(step));
}

static bool check_condition(Reader *r, const af_step *step) {
  if (step->flags & AF_STEP_PRINTER_ONLY)
    return true;
  Datum holds = datum_condition(reader_evaluate(r, step + 1));
  if (holds.kind == DATUM_INTEGER && holds.integer)
    return true;
  const af_step *message = step_next(step + 1);
  String text = AF_STRING("what comes before this does not meet the condition of its rule");
  if (message != step_next(step))
    datum_text(reader_evaluate(r, message), &text);
  return !has_failed(r) && af_parser_error(r->parser, NULL, "%.*s", STRING_ARGS(text));
}

static af_match read_leaf(Reader *r, const af_step *step) {
  trace_parser(r->parser, step, STEP_BEGINS);
  af_match match = reader_read_leaf(r, step);
  trace_parser(r->parser, step, STEP_ENDS);
  return match;
}

static af_match read_step(Reader *r, const af_step *step) {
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
    reader_defer(r, step + 1, step + 2);
    return AF_PRESENT;
  case AF_STEP_IF:
    return match_of(check_condition(r, step));
  default:
    if (r->near_miss && r->near_miss_position == af_parser_position(r->parser) &&
        !reader_look(r, step, NULL, NULL).fits && follow_near_miss(r))
      return AF_FAILED;
    return read_leaf(r, step);
  }
}

static af_match read_steps(Reader *r, Steps steps) {
  if (!parser_enter_steps(r->parser))
    return AF_FAILED;
  af_match match = AF_PRESENT;
  for (const af_step *step = steps.begin; match == AF_PRESENT && step != steps.end;
       step = step_next(step)) {
    match = read_step(r, step);
    if (match == AF_ABSENT && af_parser_position(r->parser) != r->optional_start)
      match = AF_PRESENT;
  }
  parser_leave_steps(r->parser);
  return match;
}

af_match reader_run(Reader *r, bool is_optional) {
  const af_rule *rule = r->rule->rule;
  Steps steps = {rule->steps, rule->step_count ? rule->steps + rule->step_count : NULL};
  if (is_optional && (!steps.begin || !reader_look(r, steps.begin, NULL, NULL).score))
    return AF_ABSENT;
  r->optional_start = is_optional ? af_parser_position(r->parser) : NULL;
  af_match match = read_steps(r, steps);
  // What is left of a type or attribute would be reported with no word on what was expected.
  if (match == AF_PRESENT && !r->op && af_peek(r->parser) == AF_TOKEN_LESS && follow_near_miss(r))
    return AF_FAILED;
  r->is_finished = true;
  return match;
}
