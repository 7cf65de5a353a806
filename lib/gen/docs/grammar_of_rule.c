// From the steps of a rule of a syntax file to a grammar. What has no text is dropped, and so is a
// branch that then looks like an earlier one.
#include "gen/docs/grammar_builder.h"

#include "interp/rules/things.h"

typedef struct RuleBuilder {
  Builder *builder;
  const af_rule *rule;
  const char *value_name;
} RuleBuilder;

static Grammar *step_grammar(const RuleBuilder *r, const af_step *step);

static const af_variable *variable_at(const RuleBuilder *r, const af_step *use) {
  return &r->rule->variables[use->index];
}

// Returns the name with no `$`, such as "lhs" or "type(arg(body))".
static const char *name_at(const RuleBuilder *r, const af_step *use) {
  const af_variable *named = variable_at(r, use);
  if (r->value_name && named->kind == AF_VARIABLE_PARAMETER)
    return r->value_name;
  Buffer name = {.arena = r->builder->arena};
  for (const char *c = named->name; *c; c++)
    if (*c != '$')
      buffer_append_char(&name, *c);
  return buffer_string(&name).data;
}

static Grammar *data_grammar(const RuleBuilder *r, const af_step *use) {
  Builder *b = r->builder;
  const af_variable *data = variable_at(r, use);
  const af_codec *codec = syntax_codec(data, use->flags);
  const char *name = name_at(r, use);
  if (codec->rule)
    return grammar_of_value(b, codec, name);
  if (use->flags & AF_STEP_AS_TYPE)
    return variable(b, "type(", name, ")");
  if (codec->kind == AF_CODEC_UNIT)
    return sequence(b);
  if (data->kind == AF_VARIABLE_PROPERTY && !(use->flags & AF_STEP_ITEM)) {
    const af_property_schema *property = &b->op->properties[data->index];
    if (property->flags & AF_PROPERTY_SYMBOL_NAME)
      return variable(b, "@", name, "");
    codec = property->codec;
  }
  bool is_attribute = codec->kind == AF_CODEC_UNKNOWN || (use->flags & AF_STEP_QUALIFIED);
  return is_attribute ? variable(b, "", name, "") : grammar_of_value(b, codec, name);
}

static Grammar *item_grammar(const RuleBuilder *r, const af_step *use) {
  Builder *b = r->builder;
  const char *name = name_at(r, use);
  switch (variable_at(r, use)->sort) {
  case AF_SORT_VALUE:
    return variable(b, "%", name, "");
  case AF_SORT_TYPE:
    return string_starts_with(string_from(name), "type(") ? variable(b, "", name, "")
                                                          : variable(b, "type(", name, ")");
  case AF_SORT_REGION:
    return variable(b, "region(", name, ")");
  case AF_SORT_SUCCESSOR:
    return variable(b, "^", name, "");
  default:
    return data_grammar(r, use);
  }
}

static Grammar *use_grammar(const RuleBuilder *r, const af_step *use) {
  Grammar *item = item_grammar(r, use);
  return is_whole_list(variable_at(r, use), use->flags)
             ? optional_if(r->builder, !(use->flags & AF_STEP_ANCHOR),
                           repeat(r->builder, item, ","))
             : item;
}

static Grammar *keyword_grammar(const RuleBuilder *r, const af_step *use) {
  const af_codec *codec = use_codec(variable_at(r, use), use->flags);
  return codec->kind == AF_CODEC_ENUM
             ? grammar_of_value(
                   r->builder,
                   &(af_codec){.kind = AF_CODEC_ENUM, .enumeration = codec->enumeration},
                   name_at(r, use))
             : variable(r->builder, "keyword(", name_at(r, use), ")");
}

static Grammar *sequence_grammar(const RuleBuilder *r, Steps steps) {
  Grammar *all = sequence(r->builder);
  FOR_EACH_STEP (step, steps)
    add(r->builder, all, step_grammar(r, step));
  return all;
}

static const Grammar *unwrapped(const Grammar *grammar) {
  return grammar->kind == GRAMMAR_SEQUENCE && grammar->items.count == 1 ? grammar->items.items[0]
                                                                        : grammar;
}

static bool look_alike(const Grammar *a, const Grammar *b) {
  if (a->kind != b->kind || a->items.count != b->items.count ||
      strcmp(a->text ? a->text : "", b->text ? b->text : "") != 0)
    return false;
  for (size_t i = 0; i < a->items.count; i++)
    if (!look_alike(a->items.items[i], b->items.items[i]))
      return false;
  return true;
}

static Grammar *choice_grammar(const RuleBuilder *r, Steps branches) {
  Builder *b = r->builder;
  Grammar *choice = leaf(b, GRAMMAR_CHOICE, NULL);
  bool may_be_empty = false;
  FOR_EACH_STEP (step, branches) {
    const Grammar *branch = unwrapped(step_grammar(r, step));
    bool is_new = !is_empty(branch);
    may_be_empty |= !is_new;
    for (size_t i = 0; is_new && i < choice->items.count; i++)
      is_new = !look_alike(branch, choice->items.items[i]);
    if (is_new)
      add(b, choice, branch);
  }
  if (choice->items.count < 2)
    choice = choice->items.count ? add(b, sequence(b), choice->items.items[0]) : sequence(b);
  return optional_if(b, may_be_empty, choice);
}

// Returns NULL if the separator is only white space.
static const char *separator_text(const RuleBuilder *r, const af_step *separator) {
  Buffer text = {.arena = r->builder->arena};
  FOR_EACH_STEP (step, steps_inside(separator))
    if (step->kind == AF_STEP_LITERAL)
      buffer_format(&text, "%s%s", text.size ? " " : "", step->text);
  return text.size ? buffer_string(&text).data : NULL;
}

static Grammar *loop_grammar(const RuleBuilder *r, const af_step *each) {
  Loop loop = step_loop(each);
  Grammar *body = step_grammar(r, loop.body);
  if (is_empty(body))
    return body;
  return optional_if(r->builder, !(each->flags & AF_STEP_ANCHOR),
                     repeat(r->builder, body, separator_text(r, loop.separator)));
}

static Grammar *oilist_grammar(const RuleBuilder *r, const af_step *oilist) {
  Steps clauses = {step_next(oilist + 1), step_next(oilist)};
  bool is_required = oilist->flags & AF_STEP_ANCHOR;
  FOR_EACH_STEP (clause, clauses)
    is_required |= (clause->flags & AF_STEP_REQUIRED) != 0;
  Grammar *all = choice_grammar(r, clauses);
  if (!is_empty(all) && step_next(clauses.begin) != clauses.end)
    all = repeat(r->builder, all, separator_text(r, oilist + 1));
  return optional_if(r->builder, !is_required, all);
}

static Grammar *leaf_grammar(const RuleBuilder *r, const af_step *step) {
  static const struct {
    af_step_kind kind;
    const char *before, *after;
    bool is_optional;
  } leaves[] = {
      {AF_STEP_INTEGER, "int(", ")", false},    {AF_STEP_FLOAT, "float(", ")", false},
      {AF_STEP_QUOTED, "string(", ")", false},  {AF_STEP_SYMBOL, "@", "", false},
      {AF_STEP_TYPED, "", "", false},           {AF_STEP_UNPREFIXED, "unprefixed(", ")", false},
      {AF_STEP_DICTIONARY, "dict(", ")", true}, {AF_STEP_LOCATION, "loc(", ")", true},
  };
  if (step->kind == AF_STEP_SYMBOL && (step->flags & AF_STEP_NAME))
    return variable(r->builder, "ssa-name(", name_at(r, step + 1), ")");
  for (size_t i = 0; i < COUNT_OF(leaves); i++)
    if (leaves[i].kind == step->kind)
      return optional_if(
          r->builder, leaves[i].is_optional,
          variable(r->builder, leaves[i].before, name_at(r, step + 1), leaves[i].after));
  return sequence(r->builder);
}

static Grammar *step_grammar(const RuleBuilder *r, const af_step *step) {
  Builder *b = r->builder;
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return token(b, step->text);
  case AF_STEP_VARIABLE:
    return use_grammar(r, step);
  case AF_STEP_BODY:
    return use_grammar(r, step + 1);
  case AF_STEP_KEYWORD:
    return keyword_grammar(r, step + 1);
  case AF_STEP_BRANCH:
  case AF_STEP_INDENT:
    return sequence_grammar(r, steps_inside(step));
  case AF_STEP_LET:
  case AF_STEP_MATCH:
  case AF_STEP_PACK:
    return step_grammar(r, step_scope(step));
  case AF_STEP_CHOICE:
    return choice_grammar(r, steps_inside(step));
  case AF_STEP_EACH:
    return loop_grammar(r, step);
  case AF_STEP_OILIST:
    return oilist_grammar(r, step);
  case AF_STEP_FUNCTIONAL_TYPE:
    return grammar_of_function_type(b, use_grammar(r, step + 1), use_grammar(r, step + 2));
  case AF_STEP_ATTR_DICT:
  case AF_STEP_PROP_DICT:
    return grammar_of_dictionary(b, step);
  case AF_STEP_CUSTOM:
    return leaf(b, GRAMMAR_HOOK, string_format(b->arena, "custom<%s>", step->text));
  default:
    return leaf_grammar(r, step);
  }
}

Grammar *grammar_of_rule(Builder *b, const af_rule *rule, const char *name) {
  af_format steps = {.steps = rule->steps, .step_count = rule->step_count};
  return sequence_grammar(&(RuleBuilder){b, rule, name}, steps_of_format(&steps));
}
