// The words for the faults of a rule. A rule says what C++ does, so the first thing to ask is
// whether the C++ has the fault too.
#include "analysis/report/explanation.h"

#include "format/rules/lower.h"

enum { QUOTE_LENGTH = 40 };

const char *rule_step_name(const Explanation *e, const af_step *step) {
  const af_rule *rule = e->model->rule;
  const RuleSource *sources = pointer_map_get(&e->model->analysis->loaded->rule_sources, rule);
  if (step->kind == AF_STEP_LITERAL)
    return PHRASE(e, "`%s`", step->text);
  return sources ? PHRASE(e, "'%s'",
                          string_excerpt(e->arena, sources[step - rule->steps].slice, QUOTE_LENGTH))
                 : "a part of its rule";
}

static void explain_crash(Explanation *e) {
  e->cause = PHRASE(e, "%s cannot write its value", e->culprit);
  e->repair = "add a print-if(...), so that the printer takes another way for such an instance";
}

static void explain_other_way(Explanation *e) {
  bool look_alike = strcmp(e->culprit, e->victim) == 0;
  e->cause = PHRASE(e, "%s takes the `%s` that %s wrote", e->culprit, blamed_token(e),
                    look_alike ? "another branch" : e->victim);
  e->repair = "start the two with different tokens, or choose between them with if(...)";
}

static void explain_unread(Explanation *e) {
  if (!e->blame.culprit) {
    e->cause = "the parser refuses what it has read";
    e->repair = "add a print-if(...), so that the printer takes another way for such an instance";
  } else if (e->blame.is_overlooked) {
    e->cause = PHRASE(e, "the parser does not take the way to %s", e->culprit);
    e->repair = "start its branch with a keyword that nothing before it takes";
  } else {
    e->cause = PHRASE(e, "%s cannot read what it wrote", e->culprit);
    e->repair = "write it with a leaf that holds only for what it can read, such as keyword(...)";
  }
}

static void explain_change(Explanation *e) {
  bool is_dropped = e->blame.culprit && e->blame.culprit->kind == AF_STEP_DROP;
  e->cause = PHRASE(e, "%s %s", lost_part(e), is_dropped ? "is lost" : "has changed");
  e->repair = is_dropped ? "if the C++ loses it too, mend that; otherwise write it in the rule"
                         : "write it in a way that tells all of its values apart";
}

static void explain_open_end(Explanation *e) {
  const Placement *placement = e->instance[e->model->placement_factor];
  e->cause =
      PHRASE(e, "if %s follows, %s takes its `%s`", placement->label, e->culprit, blamed_token(e));
  e->repair = e->model->def ? "enclose the rule in `<` and `>`"
                            : "start it with a keyword of its own, or end the rule with something "
                              "that is required";
}

static void explain_long_list(Explanation *e) {
  e->cause = PHRASE(e, "%s takes the comma of what follows for its own", e->culprit);
  e->repair = "enclose the list in brackets, or put it last";
}

bool explain_rule_fault(Explanation *e) {
  static void (*const explainers[WARNING_COUNT])(Explanation *) = {
      [WARNING_PRINTER_CRASH] = explain_crash,
      [WARNING_GREEDY_LIST] = explain_long_list,
      [WARNING_AMBIGUOUS_OPTIONAL] = explain_other_way,
      [WARNING_UNREADABLE_VALUE] = explain_unread,
      [WARNING_DROPPED_DATA] = explain_change,
      [WARNING_AMBIGUOUS_END] = explain_open_end,
      [WARNING_LOST_TYPE] = explain_change,
  };
  if (explainers[e->blame.warning])
    explainers[e->blame.warning](e);
  return explainers[e->blame.warning] != NULL;
}
