// The start and the end of lowering a rule, and what is reported if it does not fit.
#include "format/rules/lowering.h"

#include "format/rules/parser.h"
#include "schema/steps.h"

// What is wrong with a call of a stock rule is wrong in the user's file, so that is its place.
static const RuleScope *leave_stock_rules(const RuleScope *scope, String *at) {
  for (; scope->record->is_stock && scope->caller; scope = scope->caller)
    *at = scope->call->source;
  return scope;
}

bool rule_misfit(RuleLowering *l, const RuleScope *scope, String at, const char *format, ...) {
  if (l->misfit)
    return false;
  Buffer message = {.arena = l->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&message, format, arguments);
  va_end(arguments);
  l->misfit = buffer_string(&message).data;
  scope = leave_stock_rules(scope, &at);
  l->misfit_span = syntax_span(scope->record, at);
  if (scope->caller && scope->call->source.data)
    l->call_span = syntax_span(scope->caller->record, scope->call->source);
  return false;
}

size_t rule_open(RuleLowering *l, const RuleScope *scope, String at, af_step step) {
  scope = leave_stock_rules(scope, &at);
  VECTOR_PUSH(l->arena, &l->steps, step);
  VECTOR_PUSH(l->arena, &l->sources, (RuleSource){scope->record, at});
  return l->steps.count - 1;
}

bool rule_close(RuleLowering *l, size_t step, bool ok) {
  l->steps.items[step].nested = (uint32_t)(l->steps.count - step - 1);
  return ok;
}

static RuleLowering start(const RuleSubject *subject) {
  RuleLowering l = {
      .subject = subject, .lowering = subject->lowering, .arena = subject->lowering->ods->arena};
  for (size_t i = 0; i < COUNT_OF(l.packs); i++)
    l.packs[i] = NO_VARIABLE;
  return l;
}

// Steps that are set aside, so that others can go before them.
typedef struct HeldSteps {
  const af_step *steps;
  const RuleSource *sources;
  size_t count;
} HeldSteps;

static HeldSteps set_aside(RuleLowering *l) {
  HeldSteps held = {l->steps.items, l->sources.items, l->steps.count};
  memset(&l->steps, 0, sizeof l->steps);
  memset(&l->sources, 0, sizeof l->sources);
  return held;
}

static void put_back(RuleLowering *l, HeldSteps held) {
  for (size_t i = 0; i < held.count; i++) {
    VECTOR_PUSH(l->arena, &l->steps, held.steps[i]);
    VECTOR_PUSH(l->arena, &l->sources, held.sources[i]);
  }
}

// Puts all the steps so far inside a PACK of the definition's parts of one kind.
static void wrap_in_pack(RuleLowering *l, const RuleScope *scope, af_variable_kind kind) {
  HeldSteps inside = set_aside(l);
  String at = scope->record->subject;
  size_t pack = rule_open(l, scope, at, (af_step){.kind = AF_STEP_PACK});
  rule_declare(l, scope, at, l->packs[kind]);
  for (size_t i = 0; i < rule_part_count(l, kind); i++)
    rule_declare(l, scope, at, rule_part(l, kind, i));
  size_t branch = rule_open(l, scope, at, (af_step){.kind = AF_STEP_BRANCH});
  put_back(l, inside);
  rule_close(l, branch, true);
  rule_close(l, pack, true);
}

static void report_misfit(const RuleLowering *l, SyntaxRecord *record) {
  Diagnostics *sink = l->subject->sink;
  if (record->file->is_shipped || record->has_warned)
    return;
  record->has_warned = true;
  report_warning(sink, l->misfit_span, "this does not fit '%s': %s", l->subject->name, l->misfit);
  if (l->hint)
    report_note(sink, (Span){0}, "%s", l->hint);
  if (l->call_span.source)
    report_note(sink, l->call_span, "the rule is called here");
}

static const char *describe_misfit(const RuleLowering *l) {
  af_place place = l->misfit_span.source ? source_place(l->misfit_span.source, l->misfit_span.begin)
                                         : (af_place){0};
  return string_format(l->lowering->arena, "%.*s:%zu:%zu: %s", STRING_ARGS(place.file), place.line,
                       place.column, l->misfit);
}

static const af_rule *finish(RuleLowering *l, const RuleScope *scope) {
  Arena *arena = l->lowering->arena;
  af_rule *rule = NEW(arena, af_rule);
  rule->name = lower_text(l->lowering, l->subject->name);
  rule->dialect = lower_text(l->lowering, l->subject->dialect->name);
  rule->flags = l->flags | (scope->record->file->is_shipped ? AF_RULE_SHIPPED : 0);
  if (l->misfit) {
    report_misfit(l, scope->record);
    rule->misfit = describe_misfit(l);
    return rule;
  }
  for (af_variable_kind kind = 0; kind < COUNT_OF(l->packs); kind++)
    if (l->packs[kind] != NO_VARIABLE)
      wrap_in_pack(l, scope, kind);
  af_variable *variables = NEW_ARRAY(arena, af_variable, l->variables.count);
  for (size_t i = 0; i < l->variables.count; i++)
    variables[i] = l->variables.items[i].variable;
  rule->variables = l->variables.count ? variables : NULL;
  rule->variable_count = l->variables.count;
  rule->steps =
      l->steps.count ? arena_copy(arena, l->steps.items, l->steps.count * sizeof(af_step)) : NULL;
  rule->step_count = l->steps.count;
  pointer_map_set(l->arena, l->subject->sources, rule, l->sources.items);
  return rule;
}

const af_rule *rule_lower_format(const RuleSubject *subject, SyntaxRecord *record) {
  RuleLowering l = start(subject);
  const RuleElement *tree = syntax_tree(l.arena, subject->sink, record);
  if (!tree)
    return NULL;
  RuleScope scope = {.record = record};
  bool fits = lower_element(&l, &scope, tree);
  // The types that go without saying are set first, since a region's arguments may need them.
  HeldSteps text = set_aside(&l);
  size_t branch = rule_open(&l, &scope, record->subject, (af_step){.kind = AF_STEP_BRANCH});
  if (fits)
    (subject->op ? rule_complete_op : rule_complete_def)(&l, &scope);
  put_back(&l, text);
  rule_close(&l, branch, true);
  return finish(&l, &scope);
}

const af_rule *rule_lower_directive(const RuleSubject *subject, SyntaxRecord *record,
                                    const af_step *custom) {
  RuleLowering l = start(subject);
  if (!syntax_tree(l.arena, subject->sink, record))
    return NULL;
  l.is_directive = true;
  RuleScope scope = {.record = record};
  RuleElement call = {.kind = RULE_DIRECTIVE};
  FOR_EACH_STEP (step, steps_inside(custom)) {
    rule_add_child(&call, rule_new_element(l.arena, RULE_ARGUMENT, record->subject));
    call.last->argument = step;
    l.has_attr_dict |= step->kind == AF_STEP_ATTR_DICT;
    Target target;
    if (step->kind != AF_STEP_REF && step->kind != AF_STEP_STRING &&
        step->kind != AF_STEP_ATTR_DICT && step->kind != AF_STEP_PROP_DICT &&
        resolve_target(&l, &scope, call.last, &target))
      l.variables.items[target.variable].is_given = true;
  }
  if (lower_called_rule(&l, &scope, &call, record))
    rule_complete_directive(&l, &scope);
  return finish(&l, &scope);
}

static const RuleElement *expression_of(const RuleLowering *l, const SyntaxRecord *record) {
  return rule_scan_expression(l->arena, record_string(record->record, "assemblyFormat"));
}

static bool is_number_or_string(const af_snippet *value) {
  return value && (value->kind == AF_SNIPPET_INTEGER || value->kind == AF_SNIPPET_FLOAT ||
                   value->kind == AF_SNIPPET_STRING);
}

const af_rule *rule_lower_value(const RuleSubject *subject, SyntaxRecord *record) {
  RuleLowering l = start(subject);
  RuleScope scope = {.record = record};
  const RuleElement *expression = expression_of(&l, record);
  if (lower_value(&l, &scope, expression) && record_is_a(record->record, "ResultTypes") &&
      is_number_or_string(l.steps.items[0].snippet))
    rule_misfit(&l, &scope, expression->text, "expected a type or a list of types");
  return finish(&l, &scope);
}

static bool lower_names(RuleLowering *l, const RuleScope *scope) {
  String text = string_trim(record_string(scope->record->record, "values"));
  const RuleElement *named = rule_scan_expression(l->arena, text)->first;
  Target target;
  if (!named || named->source.size != text.size)
    return rule_misfit(l, scope, text, "expected '$result', 'results' or 'arg($region)'");
  if (rule_is_directive(named, "results") && rule_part_count(l, AF_VARIABLE_RESULT) == 1)
    target = (Target){rule_part(l, AF_VARIABLE_RESULT, 0), 0};
  else if (!resolve_target(l, scope, named, &target))
    return false;
  af_variable_kind kind = rule_variable(l, target.variable)->kind;
  if (kind != AF_VARIABLE_RESULT && kind != AF_VARIABLE_ARGUMENT &&
      target.variable != l->packs[AF_VARIABLE_RESULT])
    return rule_misfit(l, scope, text, "only results and the arguments of regions have names");
  size_t set = rule_open(l, scope, text, (af_step){.kind = AF_STEP_SET});
  rule_mention(l, scope, text, target);
  return rule_close(l, set, lower_value(l, scope, expression_of(l, scope->record)));
}

static bool lower_check(RuleLowering *l, const RuleScope *scope) {
  const Record *record = scope->record->record;
  uint32_t flags = record_bit(record, "namesOp") ? AF_STEP_QUALIFIED : 0;
  size_t check =
      rule_open(l, scope, scope->record->subject, (af_step){.kind = AF_STEP_IF, .flags = flags});
  const RuleElement *message = rule_scan_template(l->arena, record_string(record, "message"));
  return rule_close(l, check,
                    lower_value(l, scope, expression_of(l, scope->record)) &&
                        lower_value(l, scope, message));
}

// Makes one rule of several records.
static const af_rule *lower_records(const RuleSubject *subject, SyntaxRecord *const *records,
                                    size_t count,
                                    bool (*lower)(RuleLowering *, const RuleScope *)) {
  RuleLowering l = start(subject);
  RuleScope scope = {0};
  for (size_t i = 0; i < count && !l.misfit; i++) {
    scope.record = records[i];
    lower(&l, &scope);
  }
  return finish(&l, &scope);
}

const af_rule *rule_lower_names(const RuleSubject *subject, SyntaxRecord *const *records,
                                size_t count) {
  return lower_records(subject, records, count, lower_names);
}

const af_rule *rule_lower_checks(const RuleSubject *subject, SyntaxRecord *const *records,
                                 size_t count) {
  return lower_records(subject, records, count, lower_check);
}
