// Lowers the elements of a rule that read and write one thing.
#include "format/rules/lowering.h"

#include "schema/codecs.h"

// Returns the codec of what this use of the variable reads, or NULL if that is not data.
static const af_codec *codec_at(const RuleLowering *l, Target target) {
  const af_variable *variable = rule_variable(l, target.variable);
  if (variable->sort != AF_SORT_DATA)
    return NULL;
  const af_codec *codec = codec_unwrapped(variable->codec);
  return rule_as_taken(l, target).flags & AF_STEP_ITEM ? codec_unwrapped(codec_of_items(codec))
                                                       : codec;
}

// A local that is read as an attribute is one in expressions too.
static void settle_local(RuleLowering *l, Target target) {
  static const af_codec attribute = {.kind = AF_CODEC_ATTRIBUTE};
  af_variable *variable = rule_variable(l, target.variable);
  if (variable->kind == AF_VARIABLE_LOCAL && variable->sort == AF_SORT_DATA &&
      variable->codec->kind == AF_CODEC_UNKNOWN && !variable->codec->rule &&
      !(target.flags & AF_STEP_AS_TYPE))
    variable->codec = &attribute;
}

// A list of data has no syntax but that of its items.
static bool is_plain_list(const RuleLowering *l, Target target) {
  const af_variable *variable = rule_variable(l, target.variable);
  const af_codec *codec = codec_at(l, target);
  return codec && !(rule_as_taken(l, target).flags & AF_STEP_ITEM) &&
         !(target.flags & AF_STEP_QUALIFIED && codec->flags & (AF_CODEC_DENSE | AF_CODEC_TENSOR)) &&
         codec->kind == AF_CODEC_LIST && !variable->codec->rule &&
         (variable->kind != AF_VARIABLE_PROPERTY || target.flags & AF_STEP_AS_TYPE);
}

static bool lower_as_each(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  RuleElement item = *element;
  item.flags = 0;
  item.next = NULL;
  RuleElement body = {.kind = RULE_SEQUENCE, .source = element->source, .first = &item};
  RuleElement each = {.kind = RULE_DIRECTIVE, .source = element->source, .first = &body};
  return lower_each(l, scope, &each);
}

// As in a format, an optional variable that stands in no group may be left out.
static bool lower_as_optional(RuleLowering *l, const RuleScope *scope, String at, Target target) {
  size_t choice = rule_open(l, scope, at, (af_step){.kind = AF_STEP_CHOICE});
  size_t present = rule_open(l, scope, at, (af_step){.kind = AF_STEP_BRANCH});
  if (rule_variable(l, target.variable)->kind == AF_VARIABLE_PARAMETER)
    target.flags |= AF_STEP_ANCHOR;
  bool ok = rule_close(l, present, rule_take(l, scope, at, target));
  rule_open(l, scope, at, (af_step){.kind = AF_STEP_BRANCH});
  return rule_close(l, choice, ok);
}

static bool lower_given_dictionary(RuleLowering *l, const RuleScope *scope, String at,
                                   const af_step *given) {
  l->has_prop_dict |= given->kind == AF_STEP_PROP_DICT;
  rule_open(l, scope, at,
            (af_step){.kind = given->kind, .flags = given->flags & AF_STEP_WITH_KEYWORD});
  return true;
}

bool lower_use(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  const RuleScope *home = scope;
  const af_step *given = rule_follow(&home, element)->argument;
  if (given && (given->kind == AF_STEP_ATTR_DICT || given->kind == AF_STEP_PROP_DICT))
    return lower_given_dictionary(l, scope, element->source, given);
  Target target;
  if (!resolve_target(l, scope, element, &target))
    return false;
  const af_variable *variable = rule_variable(l, target.variable);
  if (variable->kind == AF_VARIABLE_RESULT || target.variable == l->packs[AF_VARIABLE_RESULT])
    return rule_misfit(l, scope, element->source, "a result is not written; its 'type' may be");
  if (variable->kind == AF_VARIABLE_ARGUMENT)
    target.flags |= AF_STEP_ITEM;
  settle_local(l, target);
  if (is_plain_list(l, target))
    return lower_as_each(l, scope, element);
  const af_codec *codec = codec_at(l, target);
  bool is_single = variable->sort == AF_SORT_DATA || !(variable->flags & AF_VARIABLE_LIST);
  if (!scope->is_nested && (variable->flags & AF_VARIABLE_OPTIONAL) && is_single &&
      !(codec && codec->kind == AF_CODEC_UNIT) && !(target.flags & AF_STEP_ITEM))
    return lower_as_optional(l, scope, element->source, target);
  return rule_take(l, scope, element->source, target);
}

#define CODEC(kind) (1u << AF_CODEC_##kind)

// What each leaf takes. All that take data also take an attribute of no particular kind.
static const struct {
  af_step_kind kind;
  af_sort sort;
  unsigned codecs;
  const char *noun;
} leaves[] = {
    {AF_STEP_INTEGER, AF_SORT_DATA, CODEC(INTEGER) | CODEC(ENUM) | CODEC(BOOL), "an integer"},
    {AF_STEP_FLOAT, AF_SORT_DATA, CODEC(FLOAT), "a float"},
    {AF_STEP_KEYWORD, AF_SORT_DATA, CODEC(STRING) | CODEC(ENUM), "a string or an enum"},
    {AF_STEP_QUOTED, AF_SORT_DATA, CODEC(STRING) | CODEC(ENUM), "a string or an enum"},
    {AF_STEP_SYMBOL, AF_SORT_DATA, CODEC(STRING), "a string or a symbol reference"},
    {AF_STEP_TYPED, AF_SORT_DATA, CODEC(INTEGER) | CODEC(FLOAT), "an attribute"},
    {AF_STEP_UNPREFIXED, AF_SORT_DATA, CODEC(TYPE), "a type or an attribute"},
    {AF_STEP_UNPREFIXED, AF_SORT_TYPE, 0, NULL},
    {AF_STEP_DICTIONARY, AF_SORT_DATA, 0, "a dictionary"},
    {AF_STEP_LOCATION, AF_SORT_DATA, 0, "a location, or 'arg' of a region"},
    {AF_STEP_BODY, AF_SORT_REGION, 0, "a region"},
    {AF_STEP_IMPLIED, AF_SORT_REGION, 0, "a region"},
};

static bool check_leaf(RuleLowering *l, const RuleScope *scope, const RuleElement *leaf,
                       Target target) {
  const af_variable *variable = rule_variable(l, target.variable);
  const af_codec *codec = codec_at(l, target);
  const char *noun = NULL;
  for (size_t i = 0; i < COUNT_OF(leaves); i++) {
    if (leaves[i].kind != leaf->directive->kind)
      continue;
    noun = noun ? noun : leaves[i].noun;
    if (leaves[i].sort == variable->sort &&
        (!codec || ((leaves[i].codecs | CODEC(UNKNOWN) | CODEC(ATTRIBUTE)) >> codec->kind & 1)))
      return true;
  }
  if (noun && codec && codec->kind == AF_CODEC_LIST)
    l->hint = "it is a list: go through it with each(...)";
  return !noun || rule_misfit(l, scope, leaf->first->source, "'%s' takes %s, which '%s' is not",
                              leaf->directive->name, noun, variable->name);
}

bool lower_leaf(RuleLowering *l, const RuleScope *scope, const RuleElement *leaf) {
  af_step_kind kind = leaf->directive->kind;
  const RuleElement *second = leaf->first->next;
  af_step step = {.kind = kind,
                  .flags = (leaf->flags & ~(uint32_t)AF_STEP_ANCHOR) | leaf->directive->flags};
  if (second && second->kind == RULE_WORD)
    step.text = lower_text(l->lowering, string_copy(l->arena, second->text));
  else if (kind == AF_STEP_UNPREFIXED)
    step.text = lower_text(l->lowering, l->subject->dialect->name);
  size_t index = rule_open(l, scope, leaf->source, step);
  Target target;
  if (!resolve_target(l, scope, leaf->first, &target))
    return false;
  af_variable *variable = rule_variable(l, target.variable);
  if (kind == AF_STEP_LOCATION && variable->sort == AF_SORT_VALUE &&
      variable->kind != AF_VARIABLE_OPERAND && variable->kind != AF_VARIABLE_RESULT) {
    rule_declare(l, scope, leaf->first->source, target.variable);
    return rule_close(l, index, true);
  }
  if (kind == AF_STEP_DICTIONARY && (rule_as_taken(l, target).flags & AF_STEP_ITEM))
    variable->flags |= AF_VARIABLE_SPARSE;
  if (kind == AF_STEP_TYPED)
    settle_local(l, target);
  return rule_close(l, index,
                    check_leaf(l, scope, leaf, target) &&
                        rule_take(l, scope, leaf->first->source, target) &&
                        (!second || second->kind == RULE_WORD || lower_value(l, scope, second)));
}

bool lower_dictionary(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  const RuleDirective *row = element->directive;
  if (!l->subject->op)
    return rule_misfit(l, scope, element->source, "only an op has '%s'", row->name);
  if (l->is_directive && !(row->kind == AF_STEP_ATTR_DICT && l->has_attr_dict))
    return rule_misfit(l, scope, element->source, "the format does not pass '%s' to the rule",
                       row->name);
  *(row->kind == AF_STEP_ATTR_DICT ? &l->has_attr_dict : &l->has_prop_dict) = true;
  uint32_t flags = (element->flags & ~(uint32_t)AF_STEP_ANCHOR) | row->flags;
  rule_open(l, scope, element->source, (af_step){.kind = row->kind, .flags = flags});
  return true;
}

bool lower_functional_type(RuleLowering *l, const RuleScope *scope, const RuleElement *element) {
  size_t step = rule_open(l, scope, element->source, (af_step){.kind = AF_STEP_FUNCTIONAL_TYPE});
  FOR_EACH_ELEMENT (argument, element) {
    RuleElement type = {.source = argument->source, .first = (RuleElement *)argument};
    Target target;
    if (!resolve_type(l, scope, &type, &target))
      return false;
    if (rule_variable(l, target.variable)->sort != AF_SORT_TYPE ||
        (rule_as_taken(l, target).flags & AF_STEP_ITEM))
      return rule_misfit(l, scope, argument->source,
                         "'functional-type' takes all the types of operands, results or arguments");
    if (!rule_take(l, scope, argument->source, target))
      return false;
  }
  return rule_close(l, step, true);
}
