// Lowers the elements of a rule that arrange others, and those that state a condition.
#include "format/rules/lowering.h"

#include "format/rules/parser.h"
#include "support/depth.h"

static void add_literal(RuleLowering *l, const RuleScope *scope, String at, String text) {
  bool is_newline = string_is(text, "\\n");
  bool is_space = is_newline || !text.size || string_is(text, " ");
  rule_open(
      l, scope, at,
      (af_step){.kind = is_space ? AF_STEP_WHITESPACE : AF_STEP_LITERAL,
                .text = lower_text(l->lowering, is_newline ? "\n" : string_copy(l->arena, text))});
}

static bool lower_literal(RuleLowering *l, const RuleScope *scope, const RuleElement *literal) {
  const char *fault = rule_literal_fault(literal->text);
  if (fault)
    return rule_misfit(l, scope, literal->source, "%s", fault);
  add_literal(l, scope, literal->source, literal->text);
  return true;
}

static bool declares_locals(const RuleElement *element) {
  return rule_is_directive(element, "let") || rule_is_directive(element, "match");
}

bool lower_branch(RuleLowering *l, const RuleScope *scope, const RuleElement *first) {
  String at = first ? first->source : scope->record->subject;
  size_t branch = rule_open(l, scope, at, (af_step){.kind = AF_STEP_BRANCH});
  bool ok = true;
  for (const RuleElement *element = first; ok && element; element = element->next) {
    ok = lower_element(l, scope, element);
    if (declares_locals(element))
      break;
  }
  return rule_close(l, branch, ok);
}

// `alternative` is a SEQUENCE, or a CHOICE that needs a branch around it.
static bool lower_nested(RuleLowering *l, const RuleScope *scope, const RuleElement *alternative) {
  RuleScope nested = *scope;
  nested.is_nested = true;
  if (alternative->kind == RULE_SEQUENCE)
    return lower_branch(l, &nested, alternative->first);
  size_t branch = rule_open(l, scope, alternative->source, (af_step){.kind = AF_STEP_BRANCH});
  return rule_close(l, branch, lower_element(l, &nested, alternative));
}

static bool lower_alternatives(RuleLowering *l, const RuleScope *scope, const RuleElement *choice) {
  if (choice->kind != RULE_CHOICE)
    return lower_nested(l, scope, choice);
  FOR_EACH_ELEMENT (alternative, choice)
    if (!lower_nested(l, scope, alternative))
      return false;
  return true;
}

static bool lower_choice(RuleLowering *l, const RuleScope *scope, const RuleElement *choice) {
  size_t step = rule_open(l, scope, choice->source, (af_step){.kind = AF_STEP_CHOICE});
  return rule_close(l, step, lower_alternatives(l, scope, choice));
}

// A parameter stands for its argument, which is lowered where it was written.
static bool lower_unmarked(RuleLowering *l, const RuleScope *scope, const RuleElement *written) {
  const RuleScope *home = scope;
  const RuleElement *element = rule_follow(&home, written);
  RuleScope here = *home;
  here.is_nested = scope->is_nested;
  switch (element->kind) {
  case RULE_LITERAL:
    return lower_literal(l, &here, element);
  case RULE_SEQUENCE:
    return lower_branch(l, &here, element->first);
  case RULE_CHOICE:
    return lower_choice(l, &here, element);
  case RULE_DIRECTIVE:
    if (element->directive->lower)
      return element->directive->lower(l, &here, element);
    return lower_use(l, scope, written);
  default:
    return lower_use(l, scope, written);
  }
}

bool lower_element(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  if (l->depth == DEPTH_LIMIT || l->steps.count > RULE_STEP_LIMIT ||
      l->variables.count > NO_VARIABLE / 2)
    return rule_misfit(
        l, scope, element->source,
        "with the rules that it calls, it is past the limit of %d levels or %d steps", DEPTH_LIMIT,
        RULE_STEP_LIMIT);
  size_t first = l->steps.count;
  l->depth++;
  bool ok = lower_unmarked(l, scope, element);
  l->depth--;
  if (ok)
    l->steps.items[first].flags |= element->flags & AF_STEP_ANCHOR;
  return ok;
}

static bool lower_separator(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                            const char *usual) {
  if (element->separator)
    return lower_branch(l, scope, element->separator->first);
  size_t branch = rule_open(l, scope, element->source, (af_step){.kind = AF_STEP_BRANCH});
  if (usual)
    add_literal(l, scope, element->source, string_from(usual));
  return rule_close(l, branch, true);
}

// Whether any of the steps from `first` on may read a token.
static bool may_read(const RuleLowering *l, size_t first) {
  for (size_t i = first; i < l->steps.count; i++) {
    const af_step *step = &l->steps.items[i];
    switch (step->kind) {
    case AF_STEP_SET:
    case AF_STEP_IF:
    case AF_STEP_DROP:
    case AF_STEP_IMPLIED:
    case AF_STEP_EXPRESSION:
      i += step->nested;
      break;
    case AF_STEP_LET:
    case AF_STEP_MATCH:
    case AF_STEP_PACK:
      while (l->steps.items[i + 1].kind != AF_STEP_BRANCH)
        i++;
      break;
    case AF_STEP_BRANCH:
    case AF_STEP_CHOICE:
    case AF_STEP_WHITESPACE:
    case AF_STEP_INDENT:
      break;
    default:
      return true;
    }
  }
  return false;
}

// Inside a loop, a list that the loop's own body takes from stands for its current item.
static void settle_mentions(RuleLowering *l, const RuleLoop *loop) {
  for (size_t i = 0; i < loop->mentions.count; i++) {
    af_step *mention = &l->steps.items[loop->mentions.items[i]];
    for (size_t k = 0; k < loop->lists.count; k++)
      if (loop->lists.items[k].variable == mention->index)
        mention->flags |= loop->lists.items[k].flags & AF_STEP_ITEM;
    if (loop->outer && !(mention->flags & AF_STEP_ITEM))
      VECTOR_PUSH(l->arena, &loop->outer->mentions, loop->mentions.items[i]);
  }
}

static bool lower_loop_body(RuleLowering *l, const RuleScope *scope, const RuleElement *each,
                            size_t step) {
  RuleLoop loop = {.outer = l->loop};
  l->loop = &loop;
  l->loop_depth++;
  static const af_codec counter = {.kind = AF_CODEC_INTEGER, .width = 64};
  RuleName index = {.name = AF_STRING("_index"), .outer = scope->names};
  index.variable = rule_add_local(l, index.name, AF_SORT_DATA, &counter);
  l->steps.items[step].index = index.variable;
  RuleScope inside = *scope;
  inside.names = &index;
  bool ok = lower_nested(l, &inside, each->first);
  l->loop_depth--;
  l->loop = loop.outer;
  settle_mentions(l, &loop);

  size_t lists = rule_open(l, scope, each->source, (af_step){.kind = AF_STEP_BRANCH});
  for (size_t i = 0; i < loop.lists.count; i++)
    rule_open(l, scope, each->source,
              (af_step){.kind = AF_STEP_VARIABLE,
                        .index = loop.lists.items[i].variable,
                        .flags = loop.lists.items[i].flags});
  return rule_close(l, lists, ok) &&
         (loop.lists.count || each->count ||
          rule_misfit(l, scope, each->source, "this 'each' goes through no list"));
}

static bool lower_count(RuleLowering *l, const RuleScope *scope, const RuleElement *count) {
  const RuleScope *home = scope;
  if (rule_follow(&home, count)->kind == RULE_EXPRESSION)
    return lower_value(l, scope, count);
  Target target;
  if (!resolve_target(l, scope, count, &target))
    return false;
  return rule_variable(l, target.variable)->sort == AF_SORT_DATA
             ? rule_take(l, scope, count->source, target)
             : rule_misfit(l, scope, count->source, "a count must be an integer");
}

bool lower_each(RuleLowering *l, const RuleScope *scope, const RuleElement *each) {
  size_t step = rule_open(l, scope, each->source, (af_step){.kind = AF_STEP_EACH});
  if (!lower_separator(l, scope, each, ","))
    return false;
  size_t body = l->steps.count;
  if (!lower_loop_body(l, scope, each, step))
    return false;
  size_t end = l->steps.count;
  l->steps.count = body + 1 + l->steps.items[body].nested;
  bool reads = may_read(l, body);
  l->steps.count = end;
  if (!reads)
    return rule_misfit(l, scope, each->source, "this 'each' reads no text, so it would never end");
  return rule_close(l, step, !each->count || lower_count(l, scope, each->count));
}

bool lower_indent(RuleLowering *l, const RuleScope *scope, const RuleElement *indent) {
  size_t step = rule_open(l, scope, indent->source, (af_step){.kind = AF_STEP_INDENT});
  return rule_close(l, step, lower_element(l, scope, indent->first));
}

bool lower_oilist(RuleLowering *l, const RuleScope *scope, const RuleElement *oilist) {
  size_t step = rule_open(l, scope, oilist->source, (af_step){.kind = AF_STEP_OILIST});
  return rule_close(l, step,
                    lower_separator(l, scope, oilist, NULL) &&
                        lower_alternatives(l, scope, oilist->first));
}

// entry ::= key `=` member, whose key is the name of the first variable in it.
static bool lower_entry(RuleLowering *l, const RuleScope *scope, const RuleElement *member) {
  const RuleElement *key = member;
  while (key->kind != RULE_VARIABLE && key->kind != RULE_WORD && key->first)
    key = key->first;
  Target target;
  if (key->kind != RULE_VARIABLE)
    return rule_misfit(l, scope, member->source, "a member of 'struct' needs a variable");
  if (!resolve_target(l, scope, key, &target))
    return false;
  bool is_optional = rule_variable(l, target.variable)->flags & AF_VARIABLE_OPTIONAL;
  size_t clause = rule_open(l, scope, member->source,
                            (af_step){.kind = AF_STEP_BRANCH,
                                      .flags = is_optional || (member->flags & AF_STEP_ANCHOR)
                                                   ? AF_STEP_ANCHOR
                                                   : AF_STEP_REQUIRED});
  add_literal(l, scope, key->source, key->text);
  add_literal(l, scope, key->source, AF_STRING("="));
  RuleScope nested = *scope;
  nested.is_nested = true;
  RuleElement alone = *member;
  alone.next = NULL;
  return rule_close(l, clause, lower_element(l, &nested, &alone));
}

bool lower_struct(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  size_t step = rule_open(l, scope, element->source, (af_step){.kind = AF_STEP_OILIST});
  lower_separator(l, scope, element, ",");
  FOR_EACH_ELEMENT (member, element)
    if (!lower_entry(l, scope, member))
      return false;
  return rule_close(l, step, true);
}

bool lower_condition(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  size_t step = rule_open(l, scope, element->source,
                          (af_step){.kind = AF_STEP_IF, .flags = element->directive->flags});
  FOR_EACH_ELEMENT (value, element)
    if (!lower_value(l, scope, value))
      return false;
  return rule_close(l, step, true);
}

bool lower_set(RuleLowering *l, const RuleScope *scope, const RuleElement *set) {
  size_t step = rule_open(l, scope, set->source, (af_step){.kind = AF_STEP_SET});
  Target target;
  return rule_close(l, step,
                    resolve_target(l, scope, set->first, &target) &&
                        rule_take(l, scope, set->first->source, target) &&
                        lower_value(l, scope, set->last));
}
