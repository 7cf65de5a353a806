// Runs a trial on each instance worth one. Of those that fail for the same reason, the first is
// shrunk, and reported only if its witness fails again when it is read from text.
#include "analysis/search/search.h"

#include "analysis/instances/companions.h"
#include "analysis/instances/solver.h"
#include "analysis/report/definitions.h"
#include "analysis/report/witness.h"
#include "analysis/search/blame.h"
#include "analysis/search/explore.h"
#include "interp/rules/things.h"
#include "ir/nodes/attribute.h"
#include "schema/steps.h"

enum { FAULT_LIMIT = 8, PROOF_ATTEMPTS = 3, SPELT_ATTEMPTS = 12, SHRINK_BUDGET = 8 };

// Trials that fail for one reason.
typedef struct FailureGroup {
  Blame blame;
  unsigned attempts;
  bool is_proved;
  const char *doubt; // Why it is not proved.
  Fault fault;
} FailureGroup;

typedef struct Search {
  Model *model;
  Analysis *analysis;
  VECTOR(FailureGroup) groups;
  Instance smallest, guess;
  PointerMap tried;
  bool *was_printed; // For each step of the model's format, whether some trial has written it.
} Search;

// Some faults have one cause and one repair, however many elements show them.
static bool is_same_reason(Blame a, Blame b) {
  if (a.warning != b.warning)
    return false;
  if (a.warning == WARNING_GLUED_TOKENS && (a.culprit == b.victim || a.victim == b.culprit))
    return true;
  return a.warning == WARNING_EMPTY_REGION || a.warning == WARNING_COMPATIBLE_SHAPES ||
         a.warning == WARNING_TYPED_STRING || a.warning == WARNING_LOST_TYPE ||
         (a.culprit == b.culprit && (a.culprit || a.factor == b.factor));
}

static bool has_failed(const Trial *trial) { return trial->outcome > OUTCOME_SOUND; }

static bool fails_alike(const Search *search, const Choice *instance, Blame blame) {
  const Trial *trial = trial_run(search->model, instance);
  return has_failed(trial) && is_same_reason(blame, blame_trial(search->model, instance, trial));
}

// How far the instance is from the base. A factor's later choices count for more.
static size_t size_of(const Model *model, const Choice *instance) {
  size_t size = 0;
  for (size_t k = 0; k < model->factors.count; k++) {
    if (instance[k] == model->base[k])
      continue;
    Choices choices = model_factor(model, k)->choices;
    size++;
    for (size_t rank = 0; rank < choices.count; rank++) {
      size++;
      if (choices.items[rank] == instance[k])
        break;
    }
  }
  return size;
}

static bool shrink_to(Search *search, size_t factor, Choice choice, Blame blame) {
  const Model *model = search->model;
  instance_assign(model, search->guess, search->smallest);
  if (!instance_set(model, search->guess, factor, choice, SHRINK_BUDGET) ||
      size_of(model, search->guess) >= size_of(model, search->smallest) ||
      !fails_alike(search, search->guess, blame))
    return false;
  instance_assign(model, search->smallest, search->guess);
  return true;
}

static bool shrink_factor(Search *search, size_t factor, Blame blame) {
  const Model *model = search->model;
  Choice current = search->smallest[factor];
  if (current == model->base[factor])
    return false;
  Choices choices = model_factor(model, factor)->choices;
  bool has_shrunk = shrink_to(search, factor, model->base[factor], blame);
  for (size_t i = 0; !has_shrunk && i < choices.count && choices.items[i] != current; i++)
    has_shrunk = choices.items[i] != model->base[factor] &&
                 shrink_to(search, factor, choices.items[i], blame);
  return has_shrunk;
}

static void shrink(Search *search, Blame blame) {
  for (bool has_shrunk = true; has_shrunk;) {
    has_shrunk = false;
    for (size_t k = search->model->factors.count; k--;)
      has_shrunk |= shrink_factor(search, k, blame);
  }
}

static bool uses_directive(const af_format *format) {
  for (size_t i = 0; i < format->step_count; i++)
    if (format->steps[i].kind == AF_STEP_CUSTOM)
      return true;
  return false;
}

// Returns the rule that writes a step of a format, or NULL.
static const af_rule *rule_of_step(const Model *model, const af_step *step) {
  const FormatBinding *format = model->kind ? &model->kind->binding->format : &model->def->format;
  if (step->kind == AF_STEP_CUSTOM)
    return step_plan(format, step)->rule ? step->rule : NULL;
  const af_codec *codec = variable_codec(model, step->kind, step->index);
  while (codec && !codec->rule)
    codec = codec->element;
  return codec ? codec->rule : NULL;
}

// Returns the least trusted origin among the rules that may have a part in the fault.
static RuleOrigin origin_of_fault(const Model *model, Blame blame) {
  const LoadedFile *loaded = model->analysis->loaded;
  RuleOrigin least = rule_origin(loaded, model->rule);
  for (size_t i = 0; !model->rule && i < model->format->step_count; i++) {
    const af_step *step = &model->format->steps[i];
    RuleOrigin origin = rule_origin(loaded, rule_of_step(model, step));
    if ((!blame.culprit || blame.culprit == step) && origin > least)
      least = origin;
  }
  return least;
}

static bool is_simplest(const Model *model, const Choice *instance) {
  return memcmp((const void *)instance, (const void *)model->base,
                model->factors.count * sizeof(Choice)) == 0;
}

// Returns why the trial's instance may be no valid one at all, or NULL.
static const char *find_doubt(const Model *model, const Choice *instance, const Trial *trial,
                              const char *verifier) {
  Arena *arena = model->analysis->results;
  if (instance_has_placeholder(model, instance))
    return "a fault depends on a value that may not be valid";
  if (model->kind && has_undecided_rule(model, trial->before))
    return "its types depend on C++ that cannot be run";
  const af_constraint *constraint = undecided_constraint(model, trial->before);
  if (constraint)
    return string_format(arena, "a fault depends on the constraint '%s', which cannot be run",
                         constraint->summary);
  // Hand-written code counts on its verifier to rule out what it cannot print. That is no excuse if
  // even the simplest instance cannot be read.
  if (uses_directive(model->format) && verifier &&
      !(is_simplest(model, instance) && trial->outcome == OUTCOME_REJECTED))
    return "a fault depends on what a C++ verifier lets a custom directive see";
  return NULL;
}

// Returns the value that the instance reads back as, if that prints as the same `text`.
static const Node *find_twin(const Model *model, const Trial *trial, String text) {
  if (!model->def || !trial->after)
    return NULL;
  Trial reread = {.before = trial->after};
  return string_equal(instance_text(model->analysis->arena, model, &reread), text)
             ? carried_value(model, trial->after)
             : NULL;
}

// An APInt is read with as few bits as hold it, which its users expect.
static bool changes_only_width(const Model *model, const Trial *trial, const Fault *fault) {
  const af_step *step = fault->culprit;
  const af_codec *codec = step ? variable_codec(model, step->kind, step->index) : NULL;
  return trial->outcome == OUTCOME_CHANGED && codec && codec->kind == AF_CODEC_INTEGER &&
         !codec->width;
}

// Returns why the fault cannot be shown, or NULL. It gets a witness, unless it needs a value of an
// attribute or type that no text is read as, and so only C++ can build.
static const char *add_witness(const Model *model, const Choice *instance, const Trial *trial,
                               Fault *fault) {
  Arena *scratch = model->analysis->arena;
  Arena *arena = model->analysis->results;
  const Placement *placement = instance[model->placement_factor];
  String text = model->def ? instance_text(scratch, model, trial) : AF_STRING("");
  const Node *twin = find_twin(model, trial, text);
  bool is_about_width = changes_only_width(model, trial, fault);
  String file = write_witness(scratch, model, instance, twin);
  if (!file.data && is_about_width)
    return "the width of an APInt is not written";
  if (!file.data)
    return model->def ? NULL : "a fault is in an op that has no generic form";
  if (!has_failed(trial_run_witness(model, placement, file)))
    return "a fault does not show in printed IR";

  Buffer witness = {.arena = arena};
  buffer_format(&witness, "// %s %s [-W%s].\n",
                model->kind ? model->kind->schema->def_name : model->def->kind.schema->def_name,
                fault->symptom, warning_name(fault->warning));
  buffer_format(&witness, "// To see it, print this file with --allow-unregistered-dialect%s%s.\n",
                placement->follower == FOLLOWER_LOCATION ? " --mlir-print-debuginfo" : "",
                fault->warning == WARNING_PRINTER_CRASH ? "" : ", and read the result back");
  if (fault->caveat)
    buffer_format(&witness, "// Note that %s.\n", fault->caveat);
  if (twin)
    buffer_append_text(
        &witness,
        "// Two values print as the same text, so the two distinct locations become one.\n");
  buffer_append(&witness, file);
  fault->witness = buffer_string(&witness);
  fault->needs_locations = placement->follower == FOLLOWER_LOCATION;
  return NULL;
}

// Describes the fault of the smallest instance. Returns why it is not proved, or NULL.
static const char *prove(const Search *search, FailureGroup *group) {
  const Model *model = search->model;
  const Choice *instance = search->smallest;
  if (!trial_clears_surroundings(model, instance))
    return "an op around or inside it does not round-trip";
  const Trial *trial = trial_run(model, instance);
  const char *verifier = unseen_verifier(search->analysis->arena, model, trial->before);
  Blame blame = blame_trial(model, instance, trial);
  const char *doubt = find_doubt(model, instance, trial, verifier);
  RuleOrigin origin = origin_of_fault(model, blame);
  if (doubt || origin == FROM_PACK)
    return doubt ? doubt : "a fault depends on the rule of a pack";
  Fault fault = explain_blame(model, instance, trial, blame);
  if (verifier)
    fault.caveat = string_format(search->analysis->results,
                                 "%s, which cannot be run here, may rule this out", verifier);
  doubt = add_witness(model, instance, trial, &fault);
  // Only a witness can show that the C++ has the fault, and not just our description of it.
  if (!doubt && !fault.witness.size && origin == FROM_BUILT_IN_DIALECT)
    doubt = "a fault of a rule that asmform ships has no witness";
  if (!doubt && (!group->is_proved || fault.witness.size))
    group->fault = fault;
  return doubt;
}

static FailureGroup *group_for(Search *search, Blame blame) {
  for (size_t i = 0; i < search->groups.count; i++)
    if (is_same_reason(search->groups.items[i].blame, blame))
      return &search->groups.items[i];
  VECTOR_PUSH(search->analysis->arena, &search->groups, (FailureGroup){.blame = blame});
  return &VECTOR_LAST(&search->groups);
}

static bool is_new(Search *search, const Choice *instance) {
  size_t size = search->model->factors.count * sizeof(Choice);
  const void *key = (const void *)(uintptr_t)hash_bytes((const void *)instance, size, 0);
  if (pointer_map_get(&search->tried, key))
    return false;
  pointer_map_set(search->analysis->arena, &search->tried, key, search);
  return true;
}

static bool has_no_entries(const af_attribute *value) {
  const Node *node = &value->node;
  for (size_t i = 0; attribute_kind(value) == AF_ATTRIBUTE_ARRAY && i < node->child_count; i++)
    if (!is_empty_dictionary(node_child(node, i)))
      return false;
  return attribute_kind(value) == AF_ATTRIBUTE_ARRAY || is_empty_dictionary(value);
}

// `dict` says that an empty dictionary means the same as none, as MLIR's functions have it.
static bool loses_nothing(const Model *model, const Choice *instance, Blame blame) {
  const Factor *factor = blame.factor;
  if (!model->rule || !factor || factor->kind != FACTOR_VALUE)
    return false;
  const af_attribute *value = instance[factor - model->factors.items];
  for (size_t i = 0; value && i < model->rule->step_count; i++) {
    const af_step *step = &model->rule->steps[i];
    if (step->kind == AF_STEP_DICTIONARY &&
        variable_names_factor(&model->rule->variables[step[1].index], factor))
      return has_no_entries(value);
  }
  return false;
}

static void investigate(Search *search, const Choice *instance, Blame blame) {
  const Model *model = search->model;
  if (loses_nothing(model, instance, blame))
    return;
  FailureGroup *group = group_for(search, blame);
  // The smallest instance of a def may have no spelling, where a larger one has.
  unsigned limit = model->def ? SPELT_ATTEMPTS : PROOF_ATTEMPTS;
  if (group->fault.witness.size || group->attempts >= limit)
    return;
  instance_assign(model, search->smallest, instance);
  if (!group->attempts++)
    shrink(search, blame);
  const char *doubt = prove(search, group);
  group->is_proved |= !doubt;
  group->doubt = group->doubt ? group->doubt : doubt;
}

static bool try_instance(void *user, const Choice *instance) {
  Search *search = user;
  const Model *model = search->model;
  const Trial *trial = is_new(search, instance) ? trial_run(model, instance) : NULL;
  for (size_t i = 0; trial && i < trial->printed.ranges.count; i++)
    search->was_printed[trial->printed.ranges.items[i].step - model->format->steps] = true;
  if (trial && has_failed(trial))
    investigate(search, instance, blame_trial(model, instance, trial));
  else if (trial)
    return trial->outcome == OUTCOME_SOUND;
  return false;
}

static bool always_writes(const af_step *step) {
  return step->kind == AF_STEP_LITERAL || step->kind == AF_STEP_VARIABLE ||
         step->kind == AF_STEP_FUNCTIONAL_TYPE || step->kind == AF_STEP_CUSTOM ||
         (step->kind >= AF_STEP_INTEGER && step->kind <= AF_STEP_UNPREFIXED) ||
         step->kind == AF_STEP_BODY;
}

// Only text is traced, so a branch that has none counts as taken.
static bool is_untaken(const Search *search, const af_step *branch) {
  bool has_text = false;
  FOR_EACH_STEP (step, steps_inside(branch))
    has_text |= always_writes(step);
  for (const af_step *step = branch + 1; step != step_next(branch); step++) {
    if (search->was_printed[step - search->model->format->steps])
      return false;
    has_text |= step->kind == AF_STEP_LITERAL;
  }
  return has_text;
}

static bool has_untaken_branch(const Search *search) {
  const af_rule *rule = search->model->rule;
  for (size_t i = 0; rule && i < rule->step_count; i++) {
    const af_step *step = &rule->steps[i];
    if (step->kind != AF_STEP_CHOICE && step->kind != AF_STEP_OILIST)
      continue;
    Steps branches = steps_inside(step);
    if (step->kind == AF_STEP_OILIST)
      branches.begin = step_next(branches.begin); // The first is its separator.
    FOR_EACH_STEP (branch, branches)
      if (is_untaken(search, branch))
        return true;
  }
  return false;
}

static Verdict conclude(const Search *search) {
  Model *model = search->model;
  Fault *faults = NEW_ARRAY(search->analysis->results, Fault, FAULT_LIMIT);
  Verdict verdict = {faults, 0, model->gap, .was_exercised = true};
  for (Warning warning = 0; warning < WARNING_COUNT; warning++)
    for (size_t i = 0; i < search->groups.count; i++) {
      const FailureGroup *group = &search->groups.items[i];
      if (group->blame.warning != warning)
        continue;
      if (group->is_proved && verdict.fault_count < FAULT_LIMIT)
        faults[verdict.fault_count++] = group->fault;
      else if (!group->is_proved && !verdict.why_not_searched)
        verdict.why_not_searched = group->doubt;
    }
  if (!verdict.why_not_searched && has_untaken_branch(search))
    verdict.why_not_searched = "no instance took some branch of its rule";
  return verdict;
}

static Verdict search_subject(Analysis *analysis, const SummarySubject *subject) {
  const af_format *format = subject->op ? &subject->op->format : &subject->def->format;
  bool has_searched_rule = format->rule && rule_origin(analysis->loaded, format->rule) != FROM_PACK;
  if (format->syntax == AF_SYNTAX_HAND_WRITTEN && !has_searched_rule)
    return (Verdict){.why_not_searched = "its format is hand-written"};
  if (format->syntax == AF_SYNTAX_NONE && !has_searched_rule)
    return (Verdict){0};
  const char *obstacle = subject_obstacle(analysis, subject);
  if (obstacle)
    return (Verdict){.why_not_searched = obstacle};
  Model *model = model_of(analysis, subject);
  if (model->kind ? model->kind->binding->hooks.parse != NULL
                  : format->syntax == AF_SYNTAX_HAND_WRITTEN && !model->rule)
    return (Verdict){.why_not_searched = "a hook stands in for its format"};
  if (rule_origin(analysis->loaded, model->rule) == FROM_PACK)
    return (Verdict){.why_not_searched = "the rule of a pack stands in for its format"};
  Search search = {model, analysis,
                   .smallest = NEW_ARRAY(analysis->arena, Choice, model->factors.count),
                   .guess = NEW_ARRAY(analysis->arena, Choice, model->factors.count),
                   .was_printed = NEW_ARRAY(analysis->arena, bool, model->format->step_count)};
  explore(model, try_instance, &search);
  return conclude(&search);
}

static const af_step *same_step(const af_step *step, const af_op_schema *from,
                                const af_op_schema *to) {
  return step ? to->format.steps + (step - from->format.steps) : NULL;
}

// Replaces the verdict on an op if its dialect's file of types lets the search go further.
static void search_with_companions(Analysis *analysis, const SummarySubject *subject,
                                   Verdict *verdict) {
  SummarySubject same;
  Analysis *extended = analysis_with_companions(analysis, subject, &same);
  const Verdict *better = extended ? analysis_search(extended, &same) : NULL;
  if (!better || !better->was_exercised || better->fault_count < verdict->fault_count)
    return;
  Fault *faults =
      arena_copy(analysis->results, better->faults, better->fault_count * sizeof(Fault));
  for (size_t i = 0; i < better->fault_count; i++) {
    faults[i].culprit = same_step(faults[i].culprit, same.op, subject->op);
    faults[i].victim = same_step(faults[i].victim, same.op, subject->op);
    faults[i].variable =
        faults[i].variable ? string_copy(analysis->results, string_from(faults[i].variable)) : NULL;
  }
  *verdict = *better;
  verdict->faults = faults;
}

const Verdict *analysis_search(Analysis *analysis, const SummarySubject *subject) {
  analysis_enter(analysis);
  const void *key = subject->op ? (const void *)subject->op : subject->def;
  Verdict *verdict = pointer_map_get(&analysis->verdicts, key);
  if (!verdict) {
    verdict = NEW(analysis->results, Verdict);
    *verdict = search_subject(analysis, subject);
    if (verdict->why_not_searched && subject->op &&
        subject->op->format.syntax == AF_SYNTAX_DECLARATIVE && !subject->op->format.rule)
      search_with_companions(analysis, subject, verdict);
    pointer_map_set(analysis->arena, &analysis->verdicts, key, verdict);
  }
  return verdict;
}
