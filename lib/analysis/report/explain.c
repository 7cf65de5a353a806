// The words of a warning: what is printed, what reading it back does, and what to change.
#include "analysis/report/explanation.h"

#include "analysis/report/witness.h"
#include "asm/parse/lexer.h"
#include "schema/enums.h"
#include "schema/steps.h"
#include "snippet/run/run.h"

enum { QUOTE_LENGTH = 160 };

static const char *variable_name(const Model *model, const af_step *step) {
  for (size_t k = 0; k < model->placement_factor; k++) {
    const Factor *factor = model_factor(model, k);
    if (factor->variable == step->kind && factor->index == step->index)
      return factor->name;
  }
  return "";
}

static const char *element_text(const Explanation *e, const af_step *step) {
  static const char *const directives[AF_STEP_STRUCT + 1] = {
      [AF_STEP_OPERANDS] = "operands",   [AF_STEP_RESULTS] = "results",
      [AF_STEP_REGIONS] = "regions",     [AF_STEP_SUCCESSORS] = "successors",
      [AF_STEP_ATTR_DICT] = "attr-dict", [AF_STEP_PROP_DICT] = "prop-dict",
      [AF_STEP_PARAMS] = "params",       [AF_STEP_FUNCTIONAL_TYPE] = "functional-type",
      [AF_STEP_STRUCT] = "struct",
  };
  if (step->kind == AF_STEP_TYPE)
    return PHRASE(e, "type(%s)", element_text(e, step + 1));
  if (step->kind == AF_STEP_CUSTOM)
    return PHRASE(e, "custom<%s>", step->text);
  if (step->flags & AF_STEP_WITH_KEYWORD)
    return "attr-dict-with-keyword";
  return directives[step->kind] ? directives[step->kind]
                                : PHRASE(e, "$%s", variable_name(e->model, step));
}

static const char *element_name(const Explanation *e, const af_step *step) {
  if (e->model->rule)
    return rule_step_name(e, step);
  return step->kind == AF_STEP_LITERAL ? PHRASE(e, "`%s`", step->text)
                                       : PHRASE(e, "'%s'", element_text(e, step));
}

static const char *factor_name(Arena *arena, const Factor *factor) {
  if (factor->kind == FACTOR_DISCARDABLE)
    return "a discardable attribute";
  if (*factor->name)
    return string_format(arena, "'$%s'", factor->name);
  return factor->variable == AF_STEP_RESULT ? "its result" : "its unnamed part";
}

const char *one_line(Arena *arena, String text) {
  return string_excerpt(arena, text, QUOTE_LENGTH);
}

static const char *value_text(Arena *arena, const Model *model, const Factor *factor,
                              Choice value) {
  const af_codec *codec = variable_codec(model, factor->variable, factor->index);
  if (!codec || !codec->enumeration)
    return one_line(arena, string_from(af_attribute_text(model->analysis->context, value)));
  Buffer text = {.arena = arena};
  enum_append_text(&text, codec->enumeration, codec_integer(codec, value));
  return text.size ? buffer_string(&text).data : "0";
}

const char *describe_choice(Arena *arena, const Model *model, size_t index, Choice choice) {
  static const char *const amounts[] = {"without", "with", "with two of", "with three of",
                                        "with four of"};
  const Factor *factor = model_factor(model, index);
  const char *name = factor_name(arena, factor);
  if (factor->kind == FACTOR_COUNT)
    return string_format(arena, "%s %s", amounts[((const Length *)choice)->total], name);
  if (factor->kind == FACTOR_BODY)
    return string_format(arena, "with %s in %s", ((const Body *)choice)->label, name);
  if (factor->kind != FACTOR_VALUE || af_attribute_kind_of(choice) <= AF_ATTRIBUTE_UNIT)
    return string_format(arena, "%s %s", amounts[choice != NULL], name);
  return string_format(arena, "with %s = %s", name, value_text(arena, model, factor, choice));
}

const char *blamed_token(const Explanation *e) {
  String text = e->trial->text;
  Token token;
  lex_token(text.data + e->blame.offset, text.data + text.size, &token);
  return one_line(e->arena, token.end > token.begin ? token_text(token) : AF_STRING(""));
}

static const af_codec *culprit_codec(const Explanation *e) {
  const af_step *step = e->blame.culprit;
  return step ? variable_codec(e->model, step->kind, step->index) : NULL;
}

// Returns the innermost step of that kind around the culprit, or NULL.
static const af_step *enclosing(const Explanation *e, af_step_kind kind) {
  const af_step *step = e->blame.culprit;
  for (const af_step *outer = step; step && outer != e->model->format->steps;) {
    outer--;
    if (outer->kind == kind && step_next(outer) > step)
      return outer;
  }
  return NULL;
}

static const char *group_for(const Explanation *e) {
  const af_step *step = e->blame.culprit;
  if (step && step->kind == AF_STEP_TYPE && step[1].kind <= AF_STEP_RESULT)
    return PHRASE(e, "(`:` %s^)?", element_text(e, step));
  if (!step || step->kind > AF_STEP_PARAMETER || step->kind == AF_STEP_LITERAL)
    return "(`keyword` ...^)?";
  const char *name = variable_name(e->model, step);
  return PHRASE(e, "(`%s` $%s^)?", name, name);
}

static bool contains(const af_step *outer, const af_step *step) {
  return outer <= step && step < step_next(outer);
}

static bool is_anchor_of(const af_step *group, const af_step *step) {
  const af_step *anchor = group ? step_group(group).anchor : NULL;
  return anchor && step && (contains(anchor, step) || contains(step, anchor));
}

static bool is_required_parameter(const Explanation *e, const af_step *step) {
  return step && step->kind == AF_STEP_PARAMETER &&
         !(e->model->def->kind.schema->parameters[step->index].flags & AF_PARAMETER_OPTIONAL);
}

// Says how to write the culprit only when it has a value. That depends on what the format has
// tried.
static const char *advise_anchoring(const Explanation *e) {
  const af_step *culprit = e->blame.culprit;
  const af_step *group = enclosing(e, AF_STEP_GROUP);
  bool is_listed = enclosing(e, AF_STEP_STRUCT) || enclosing(e, AF_STEP_PARAMS);
  if (is_required_parameter(e, culprit) && culprit_codec(e)->kind == AF_CODEC_LIST)
    return is_listed ? "declare it as OptionalArrayRefParameter, which is left out if it is empty"
                     : PHRASE(e,
                              "declare it as OptionalArrayRefParameter, and make it the anchor of "
                              "an optional group: %s",
                              group_for(e));
  if (is_listed)
    return PHRASE(e, "write the parameters out, with this one in an optional group: %s",
                  group_for(e));
  if (!group)
    return PHRASE(e, "make it the anchor of an optional group: %s", group_for(e));
  if (!is_anchor_of(group, culprit))
    return PHRASE(e, "take it out of the group of %s, and give it one of its own: %s",
                  element_name(e, step_group(group).anchor), group_for(e));
  if (steps_first_parsed(step_group(group).then_steps)->kind != AF_STEP_LITERAL)
    return PHRASE(e, "start its group with a literal, so that the parser can tell it is absent: %s",
                  group_for(e));
  return "give it a custom directive that can read and write an empty value";
}

static void explain_crash(Explanation *e) {
  e->cause = PHRASE(e, "the generated printer writes %s even if it is absent", e->culprit);
  e->repair = advise_anchoring(e);
}

static void explain_empty_list(Explanation *e) {
  e->cause = PHRASE(e, "%s has written nothing, but is read regardless", e->culprit);
  e->repair = advise_anchoring(e);
}

// Whether a `` comes right before the step.
static bool follows_glue(const Explanation *e, const af_step *step) {
  return step && step != e->model->format->steps && step[-1].kind == AF_STEP_WHITESPACE &&
         !*step[-1].text;
}

static void explain_glued_tokens(Explanation *e) {
  e->cause = PHRASE(e, "%s and %s run together as one token", e->culprit,
                    e->blame.victim ? e->victim : "the name before it");
  const af_step *culprit = e->blame.culprit;
  bool has_glue = follows_glue(e, e->blame.victim ? e->blame.victim : culprit);
  for (const af_step *step = culprit; step && e->blame.victim && step < e->blame.victim; step++)
    has_glue |= follows_glue(e, step);
  e->repair = has_glue ? "remove the `` between them, or put punctuation there"
                       : "put ` ` between them, which prints a space";
}

static void explain_greedy_list(Explanation *e) {
  e->cause = PHRASE(e, "%s takes the comma after it for its own", e->culprit);
  const af_codec *codec = culprit_codec(e);
  const af_step *list = enclosing(e, AF_STEP_STRUCT);
  list = list ? list : enclosing(e, AF_STEP_PARAMS);
  if (list && step_next(e->blame.culprit) != step_next(list))
    e->repair =
        PHRASE(e, "put %s last, or write the list out and enclose it in brackets", e->culprit);
  else if (list || (codec && codec->kind != AF_CODEC_LIST))
    e->repair =
        PHRASE(e, "enclose %s in brackets, or follow it with something other than `,`", e->culprit);
  else
    e->repair = PHRASE(e, "put %s last, or enclose it in brackets", e->culprit);
}

static void explain_ambiguous_optional(Explanation *e) {
  const af_step *culprit = e->blame.culprit;
  e->cause =
      culprit->kind == AF_STEP_LITERAL
          ? PHRASE(e, "a later %s is taken for the start of the optional part", e->culprit)
          : PHRASE(e, "%s is absent, but takes the `%s` that follows", e->culprit, blamed_token(e));
  if (culprit->kind == AF_STEP_ATTR_DICT && !(culprit->flags & AF_STEP_WITH_KEYWORD))
    e->repair = "use 'attr-dict-with-keyword', or move 'attr-dict' further on";
  else if (e->blame.victim && e->blame.victim->kind == AF_STEP_ATTR_DICT &&
           !(e->blame.victim->flags & AF_STEP_WITH_KEYWORD))
    e->repair = "use 'attr-dict-with-keyword'";
  else if (culprit->kind == AF_STEP_LITERAL)
    e->repair = "start the optional part with a keyword that nothing after it starts with";
  else if (culprit->kind == AF_STEP_PROP_DICT)
    e->repair = PHRASE(e, "put a keyword between it and %s", e->victim);
  else
    e->repair = PHRASE(e, "start it with a keyword of its own, as in %s", group_for(e));
}

static void explain_unreadable_value(Explanation *e) {
  const af_codec *codec = culprit_codec(e);
  const af_step *culprit = e->blame.culprit;
  e->cause = PHRASE(e, "%s cannot read what it wrote", e->culprit);
  e->repair = "give it a custom directive, or a parser and a printer that agree";
  if (e->blame.is_overlooked) {
    e->cause = PHRASE(e, "%s is optional, and does not take `%s` for its start", e->culprit,
                      blamed_token(e));
    e->repair = PHRASE(e, "start it with a keyword, as in %s", group_for(e));
  } else if (!e->trial->parsed.is_started && !codec) {
    e->cause = "MLIR cannot find where it ends";
    e->repair = "balance the brackets in every branch of the format";
  } else if (culprit && culprit->kind == AF_STEP_PROP_DICT) {
    e->repair = "name each operand, result type and required property in the format, so that "
                "'prop-dict' need not hold it";
  } else if (codec && (codec->flags & AF_CODEC_BARE)) {
    e->repair = "use StringRefParameter, which writes the quotes";
  } else if (codec && codec->kind == AF_CODEC_INTEGER && codec->width == 8) {
    e->repair = "use a wider integer: C++ writes one of 8 bits as a character";
  } else if (codec && codec->enumeration) {
    e->repair = "give each value of the enum a case of its own that is a keyword";
  }
}

const char *lost_part(const Explanation *e) {
  return e->blame.factor ? factor_name(e->arena, e->blame.factor) : "a value";
}

// Whether any of the steps has been printed.
static bool was_printed(const Explanation *e, const af_step *first, const af_step *end) {
  for (size_t i = 0; i < e->trial->printed.ranges.count; i++) {
    const af_step *step = e->trial->printed.ranges.items[i].step;
    if (first <= step && step < end)
      return true;
  }
  return false;
}

// Returns the outermost group that did not print its branch with the culprit in it, or NULL.
static const af_step *find_skipping_group(const Explanation *e) {
  const af_step *culprit = e->blame.culprit;
  for (const af_step *group = e->model->format->steps; culprit && group < culprit; group++) {
    if (group->kind != AF_STEP_GROUP || !contains(group, culprit))
      continue;
    const af_step *branch = contains(group + 1, culprit) ? group + 1 : step_next(group + 1);
    if (!was_printed(e, branch, step_next(branch)))
      return group;
  }
  return NULL;
}

static const char *advise_regrouping(const Explanation *e, const af_step *skipping) {
  const af_step *culprit = e->blame.culprit;
  if (is_anchor_of(skipping, culprit))
    return "its group takes this value for absent; write it outside the group";
  const char *anchor = element_name(e, step_group(skipping).anchor);
  const af_step *own = enclosing(e, AF_STEP_GROUP);
  if (is_anchor_of(own, culprit))
    return PHRASE(e, "it is written only if %s says so; move its group out of the group of %s",
                  anchor, anchor);
  return PHRASE(e, "it is written only if %s says so; give it a group of its own", anchor);
}

static void explain_dropped_data(Explanation *e) {
  const Factor *factor = e->blame.factor;
  const af_step *group = enclosing(e, AF_STEP_GROUP);
  const af_step *skipping = find_skipping_group(e);
  bool is_written =
      e->blame.culprit && was_printed(e, e->blame.culprit, step_next(e->blame.culprit));
  e->cause = PHRASE(e, "%s %s", lost_part(e), is_written ? "has changed" : "is lost");
  if (!e->blame.culprit)
    e->repair = PHRASE(e, "name %s in the format%s", lost_part(e),
                       e->model->kind ? ", or add 'prop-dict'" : "");
  else if (skipping)
    e->repair = advise_regrouping(e, skipping);
  else if (!is_written && enclosing(e, AF_STEP_OILIST))
    e->repair = "a clause is not written for the sake of a type; use an optional group";
  else if (group && steps_first_parsed(step_group(group).then_steps) == e->blame.culprit &&
           factor->kind == FACTOR_VALUE)
    e->repair = PHRASE(
        e, "at the start of a group it is read as any attribute; put a keyword first, as in %s",
        group_for(e));
  else if (factor->kind == FACTOR_BODY && e->model->terminator)
    e->repair = "an implicit terminator is left out even if it has properties; make them "
                "attributes, or write the terminator out";
  else
    e->repair = "write it in a way that tells all of its values apart";
}

static void explain_ambiguous_end(Explanation *e) {
  const Placement *placement = e->instance[e->model->placement_factor];
  bool is_literal = e->blame.culprit->kind == AF_STEP_LITERAL;
  e->cause = PHRASE(e, "if %s follows, %s takes its `%s`", placement->label,
                    is_literal ? "the optional part" : e->culprit, blamed_token(e));
  const af_step *first = steps_first_parsed(steps_of_format(e->model->format));
  if (e->model->def && first->kind == AF_STEP_LITERAL && strcmp(first->text, "<") == 0)
    e->repair = PHRASE(e, "move %s inside the `<` and `>`", e->culprit);
  else if (e->model->def)
    e->repair = "enclose the format in `<` and `>`";
  else if (is_literal)
    e->repair = "choose another keyword, or end the format with something that is required";
  else
    e->repair =
        PHRASE(e, "start it with a keyword, as in %s, or enclose it in brackets", group_for(e));
}

static void explain_greedy_value(Explanation *e) {
  e->cause = PHRASE(e, "%s goes on into the `%s` that follows", e->culprit, blamed_token(e));
  e->repair = PHRASE(e, "put a keyword or a comma between %s and %s", e->culprit, e->victim);
}

static void explain_lost_type(Explanation *e) {
  e->cause = PHRASE(e, "the parser works out other types for %s than it had", lost_part(e));
  const Factor *factor = e->blame.factor;
  if (factor && factor->kind != FACTOR_COUNT && factor->step && find_skipping_group(e))
    e->repair = advise_regrouping(e, find_skipping_group(e));
  else if (factor && factor->kind != FACTOR_COUNT && factor->step)
    e->repair = "add a constraint that allows only the types that the parser assumes";
  else
    e->repair = "write its type in the format, or add a constraint that allows only the type "
                "that the parser assumes";
}

static void explain_dropped_default(Explanation *e) {
  e->cause = PHRASE(e, "%s, which was set to its default, is absent", lost_part(e));
  e->repair = "use DefaultValuedAttr, which is never absent, or OptionalAttr, which has no default";
}

static bool allows_no_block(const Explanation *e) {
  const af_constraint *constraint =
      e->model->kind->schema->regions[e->blame.factor->index].constraint;
  af_region empty = {0};
  return !constraint || snippet_test(e->model->analysis->context, constraint->predicate,
                                     (Subject){.region = &empty}) != TRUTH_FALSE;
}

static void explain_empty_region(Explanation *e) {
  const Body *body = e->instance[e->blame.factor - e->model->factors.items];
  e->cause = PHRASE(e, "%s, which had %s, has %s", lost_part(e), body->label,
                    body->block_count ? "none" : "one");
  const af_op_schema *op = e->model->kind->schema;
  if (schema_find_trait(op->traits, op->trait_count, "SingleBlock") && body->block_count)
    e->repair = "write the region outside any optional group, or allow it no empty block";
  else if (schema_find_trait(op->traits, op->trait_count, "SingleBlock"))
    e->repair = "declare the region as SizedRegion<1>";
  else if (!allows_no_block(e))
    e->repair = "add the SingleBlock trait";
  else
    e->repair = "declare the region as SizedRegion<1>, on an op with the SingleBlock trait";
}

static void explain_compatible_shapes(Explanation *e) {
  e->cause = PHRASE(e, "%s is given an equal type, though it had one that is only compatible",
                    lost_part(e));
  e->repair = "add AllTypesMatch, which demands equal types, or write each type in the format";
}

static void explain_typed_string(Explanation *e) {
  e->cause = PHRASE(e, "the string %s has lost its type", lost_part(e));
  e->repair = "if your strings can have a type, leave it to 'attr-dict'";
}

static void (*const explainers[WARNING_COUNT])(Explanation *) = {
    [WARNING_PRINTER_CRASH] = explain_crash,
    [WARNING_EMPTY_LIST] = explain_empty_list,
    [WARNING_GLUED_TOKENS] = explain_glued_tokens,
    [WARNING_GREEDY_LIST] = explain_greedy_list,
    [WARNING_AMBIGUOUS_OPTIONAL] = explain_ambiguous_optional,
    [WARNING_UNREADABLE_VALUE] = explain_unreadable_value,
    [WARNING_DROPPED_DATA] = explain_dropped_data,
    [WARNING_AMBIGUOUS_END] = explain_ambiguous_end,
    [WARNING_GREEDY_VALUE] = explain_greedy_value,
    [WARNING_LOST_TYPE] = explain_lost_type,
    [WARNING_DROPPED_DEFAULT] = explain_dropped_default,
    [WARNING_EMPTY_REGION] = explain_empty_region,
    [WARNING_COMPATIBLE_SHAPES] = explain_compatible_shapes,
    [WARNING_TYPED_STRING] = explain_typed_string,
};

// Returns the parser's error without the op's name in front.
static const char *bare_error(const Explanation *e) {
  String error = e->trial->error;
  if (string_starts_with(error, "custom op '")) {
    const char *end = strstr(error.data, "' ");
    error = end ? string_between(end + 2, error.data + error.size) : error;
  }
  return one_line(e->arena, error);
}

static const char *account_of(const Explanation *e) {
  if (e->trial->outcome == OUTCOME_CRASHES)
    return e->cause;
  const char *text = one_line(e->arena, instance_text(e->arena, e->model, e->trial));
  const char *account = PHRASE(e, "it prints `%s`; reading that back, %s", text, e->cause);
  return e->trial->outcome == OUTCOME_REJECTED && e->trial->error.size
             ? PHRASE(e, "%s: %s", account, bare_error(e))
             : account;
}

static const char *symptom_of(const Explanation *e) {
  if (e->trial->outcome == OUTCOME_CRASHES)
    return "can crash its printer";
  if (e->trial->outcome == OUTCOME_REJECTED)
    return "prints text that its parser rejects";
  if (e->model->kind)
    return "prints text that reads back as a different op";
  return e->model->def->kind.is_type ? "prints text that reads back as a different type"
                                     : "prints text that reads back as a different attribute";
}

Fault explain_blame(const Model *model, const Choice *instance, const Trial *trial, Blame blame) {
  Explanation e = {model->analysis->results, model, instance, trial, .blame = blame};
  e.culprit = blame.culprit ? element_name(&e, blame.culprit) : "the format";
  e.victim = blame.victim ? element_name(&e, blame.victim) : "what follows";
  if (!model->rule || !explain_rule_fault(&e))
    explainers[blame.warning](&e);
  // No change to the format mends a directive that disagrees with itself.
  if (blame.culprit && blame.culprit->kind == AF_STEP_CUSTOM && !blame.victim &&
      !blame.culprit->rule && blame.warning != WARNING_AMBIGUOUS_END && !find_skipping_group(&e))
    e.repair =
        PHRASE(&e, "make the parser and the printer of %s agree, or rule this out in a verifier",
               e.culprit);
  return (Fault){
      .warning = blame.warning,
      .symptom = symptom_of(&e),
      .account = account_of(&e),
      .repair = e.repair,
      .culprit = blame.culprit,
      .variable = blame.factor ? blame.factor->name : NULL,
      .victim = blame.victim,
      .victim_note = PHRASE(&e, "%s collides with %s", e.culprit, e.victim),
  };
}
