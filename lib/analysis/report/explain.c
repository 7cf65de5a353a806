// The words of a warning: what is printed, what reading it back does, and what to change.
#include "analysis/search/blame.h"

#include "analysis/report/witness.h"
#include "asm/parse/lexer.h"
#include "schema/enums.h"
#include "schema/steps.h"

enum { QUOTE_LENGTH = 160 };

typedef struct Story {
  Arena *arena;
  const Model *model;
  const Choice *instance;
  const Trial *trial;
  Blame blame;
  const char *culprit, *victim; // As a message names them.
  const char *cause, *repair;
} Story;

#define SAY(story, ...) string_format((story)->arena, __VA_ARGS__)

static const char *variable_name(const Model *model, const af_step *step) {
  for (size_t k = 0; k < model->setting_knob; k++) {
    const Knob *knob = model_knob(model, k);
    if (knob->variable == step->kind && knob->index == step->index)
      return knob->name;
  }
  return "";
}

static const char *element_text(const Story *story, const af_step *step) {
  static const char *const directives[AF_STEP_STRUCT + 1] = {
      [AF_STEP_OPERANDS] = "operands",   [AF_STEP_RESULTS] = "results",
      [AF_STEP_REGIONS] = "regions",     [AF_STEP_SUCCESSORS] = "successors",
      [AF_STEP_ATTR_DICT] = "attr-dict", [AF_STEP_PROP_DICT] = "prop-dict",
      [AF_STEP_PARAMS] = "params",       [AF_STEP_FUNCTIONAL_TYPE] = "functional-type",
      [AF_STEP_STRUCT] = "struct",
  };
  if (step->kind == AF_STEP_TYPE)
    return SAY(story, "type(%s)", element_text(story, step + 1));
  if (step->kind == AF_STEP_CUSTOM)
    return SAY(story, "custom<%s>", step->text);
  if (step->flags & AF_STEP_WITH_KEYWORD)
    return "attr-dict-with-keyword";
  return directives[step->kind] ? directives[step->kind]
                                : SAY(story, "$%s", variable_name(story->model, step));
}

static const char *element_name(const Story *story, const af_step *step) {
  return step->kind == AF_STEP_LITERAL ? SAY(story, "`%s`", step->text)
                                       : SAY(story, "'%s'", element_text(story, step));
}

static const char *knob_name(Arena *arena, const Knob *knob) {
  if (knob->kind == KNOB_NOTE)
    return "a discardable attribute";
  if (*knob->name)
    return string_format(arena, "'$%s'", knob->name);
  return knob->variable == AF_STEP_RESULT ? "its result" : "its unnamed part";
}

const char *one_line(Arena *arena, String text) {
  return string_excerpt(arena, text, QUOTE_LENGTH);
}

static const char *value_text(Arena *arena, const Model *model, const Knob *knob, Choice value) {
  const af_codec *codec = variable_codec(model, knob->variable, knob->index);
  if (!codec || !codec->enumeration)
    return one_line(arena, string_from(af_attribute_text(model->analysis->context, value)));
  Buffer text = {.arena = arena};
  enum_append_text(&text, codec->enumeration, codec_integer(codec, value));
  return text.size ? buffer_string(&text).data : "0";
}

const char *describe_choice(Arena *arena, const Model *model, size_t index, Choice choice) {
  static const char *const amounts[] = {"without", "with", "with two of", "with three of",
                                        "with four of"};
  const Knob *knob = model_knob(model, index);
  const char *name = knob_name(arena, knob);
  if (knob->kind == KNOB_COUNT)
    return string_format(arena, "%s %s", amounts[((const Length *)choice)->total], name);
  if (knob->kind == KNOB_BODY)
    return string_format(arena, "with %s in %s", ((const Body *)choice)->label, name);
  if (knob->kind != KNOB_VALUE || af_attribute_kind_of(choice) <= AF_ATTRIBUTE_UNIT)
    return string_format(arena, "%s %s", amounts[choice != NULL], name);
  return string_format(arena, "with %s = %s", name, value_text(arena, model, knob, choice));
}

static const char *token_at(const Story *story, size_t offset) {
  String text = story->trial->text;
  Token token;
  lex_token(text.data + offset, text.data + text.size, &token);
  return one_line(story->arena, token.end > token.begin ? token_text(token) : AF_STRING(""));
}

static const af_codec *culprit_codec(const Story *story) {
  const af_step *step = story->blame.culprit;
  return step ? variable_codec(story->model, step->kind, step->index) : NULL;
}

// Returns the innermost step of that kind around the culprit, or NULL.
static const af_step *enclosing(const Story *story, af_step_kind kind) {
  const af_step *step = story->blame.culprit;
  for (const af_step *outer = step; step && outer != story->model->format->steps;) {
    outer--;
    if (outer->kind == kind && step_next(outer) > step)
      return outer;
  }
  return NULL;
}

static const char *group_for(const Story *story) {
  const af_step *step = story->blame.culprit;
  if (step && step->kind == AF_STEP_TYPE && step[1].kind <= AF_STEP_RESULT)
    return SAY(story, "(`:` %s^)?", element_text(story, step));
  if (!step || step->kind > AF_STEP_PARAMETER || step->kind == AF_STEP_LITERAL)
    return "(`keyword` ...^)?";
  const char *name = variable_name(story->model, step);
  return SAY(story, "(`%s` $%s^)?", name, name);
}

static void tell_crash(Story *story) {
  story->cause = SAY(story, "the generated printer writes %s even if it is absent", story->culprit);
  story->repair = SAY(story, "make it the anchor of an optional group: %s", group_for(story));
}

static void tell_empty_list(Story *story) {
  story->cause = SAY(story, "%s has written nothing, but is read regardless", story->culprit);
  story->repair = SAY(story, "make it the anchor of an optional group: %s", group_for(story));
}

static void tell_glued_tokens(Story *story) {
  story->cause = SAY(story, "%s and %s run together as one token", story->culprit,
                     story->blame.victim ? story->victim : "the name before it");
  story->repair = "remove the `` between them, or put punctuation there";
}

static void tell_greedy_list(Story *story) {
  story->cause = SAY(story, "%s takes the comma after it for its own", story->culprit);
  const af_codec *codec = culprit_codec(story);
  if (enclosing(story, AF_STEP_STRUCT) || enclosing(story, AF_STEP_PARAMS))
    story->repair =
        SAY(story, "put %s last, or write the list out and enclose it in brackets", story->culprit);
  else if (codec && codec->kind != AF_CODEC_LIST)
    story->repair = SAY(story, "enclose %s in brackets, or follow it with something other than `,`",
                        story->culprit);
  else
    story->repair = SAY(story, "put %s last, or enclose it in brackets", story->culprit);
}

static void tell_ambiguous_optional(Story *story) {
  const af_step *culprit = story->blame.culprit;
  story->cause =
      culprit->kind == AF_STEP_LITERAL
          ? SAY(story, "a later %s is taken for the start of the optional part", story->culprit)
          : SAY(story, "%s is absent, but takes the `%s` that follows", story->culprit,
                token_at(story, story->blame.offset));
  if (culprit->kind == AF_STEP_ATTR_DICT && !(culprit->flags & AF_STEP_WITH_KEYWORD))
    story->repair = "use 'attr-dict-with-keyword', or move 'attr-dict' further on";
  else if (story->blame.victim && story->blame.victim->kind == AF_STEP_ATTR_DICT &&
           !(story->blame.victim->flags & AF_STEP_WITH_KEYWORD))
    story->repair = "use 'attr-dict-with-keyword'";
  else if (culprit->kind == AF_STEP_LITERAL)
    story->repair = "start the optional part with a keyword that nothing after it starts with";
  else if (culprit->kind == AF_STEP_PROP_DICT)
    story->repair = SAY(story, "put a keyword between it and %s", story->victim);
  else
    story->repair = SAY(story, "start it with a keyword of its own, as in %s", group_for(story));
}

static void tell_unreadable_value(Story *story) {
  const af_codec *codec = culprit_codec(story);
  const af_step *culprit = story->blame.culprit;
  story->cause = SAY(story, "%s cannot read what it wrote", story->culprit);
  story->repair = "give it a custom directive, or a parser and a printer that agree";
  if (story->blame.is_overlooked) {
    story->cause = SAY(story, "%s is optional, and does not take `%s` for its start",
                       story->culprit, token_at(story, story->blame.offset));
    story->repair = SAY(story, "start it with a keyword, as in %s", group_for(story));
  } else if (!story->trial->parsed.is_started) {
    story->cause = "MLIR cannot find where it ends";
    story->repair = "balance the brackets in every branch of the format";
  } else if (culprit && culprit->kind == AF_STEP_PROP_DICT) {
    story->repair = "name each operand, result type and required property in the format, so that "
                    "'prop-dict' need not hold it";
  } else if (codec && (codec->flags & AF_CODEC_BARE)) {
    story->repair = "use StringRefParameter, which writes the quotes";
  } else if (codec && codec->kind == AF_CODEC_INTEGER && codec->width == 8) {
    story->repair = "use a wider integer: C++ writes one of 8 bits as a character";
  } else if (codec && codec->enumeration) {
    story->repair = "give each value of the enum a case of its own that is a keyword";
  }
}

static const char *lost_part(const Story *story) {
  return story->blame.knob ? knob_name(story->arena, story->blame.knob) : "a value";
}

static void tell_dropped_data(Story *story) {
  const Knob *knob = story->blame.knob;
  const af_step *group = enclosing(story, AF_STEP_GROUP);
  bool is_written = false;
  for (size_t i = 0; i < story->trial->printed.strokes.count; i++)
    is_written |= story->trial->printed.strokes.items[i].step == story->blame.culprit;
  story->cause = SAY(story, "%s %s", lost_part(story), is_written ? "has changed" : "is lost");
  if (!story->blame.culprit)
    story->repair = SAY(story, "name %s in the format%s", lost_part(story),
                        story->model->kind ? ", or add 'prop-dict'" : "");
  else if (group && !is_written)
    story->repair = SAY(story, "it is written only if %s says so; give it a group of its own",
                        element_name(story, step_group(group).anchor));
  else if (!is_written && enclosing(story, AF_STEP_OILIST))
    story->repair = "a clause is not written for the sake of a type; use an optional group";
  else if (group && steps_first_parsed(step_group(group).then_steps) == story->blame.culprit &&
           knob->kind == KNOB_VALUE)
    story->repair = SAY(
        story, "at the start of a group it is read as any attribute; put a keyword first, as in %s",
        group_for(story));
  else if (knob->kind == KNOB_BODY && story->model->terminator)
    story->repair = "an implicit terminator is left out even if it has properties; make them "
                    "attributes, or write the terminator out";
  else
    story->repair = "write it in a way that tells all of its values apart";
}

static void tell_ambiguous_end(Story *story) {
  const Setting *setting = story->instance[story->model->setting_knob];
  bool is_literal = story->blame.culprit->kind == AF_STEP_LITERAL;
  story->cause =
      SAY(story, "if %s follows, %s takes its `%s`", setting->label,
          is_literal ? "the optional part" : story->culprit, token_at(story, story->blame.offset));
  if (story->model->def)
    story->repair = "enclose the format in `<` and `>`";
  else if (is_literal)
    story->repair = "choose another keyword, or end the format with something that is required";
  else
    story->repair = SAY(story, "start it with a keyword, as in %s, or enclose it in brackets",
                        group_for(story));
}

static void tell_greedy_value(Story *story) {
  story->cause = SAY(story, "%s goes on into the `%s` that follows", story->culprit,
                     token_at(story, story->blame.offset));
  story->repair =
      SAY(story, "put a keyword or a comma between %s and %s", story->culprit, story->victim);
}

static void tell_lost_type(Story *story) {
  story->cause =
      SAY(story, "the parser works out other types for %s than it had", lost_part(story));
  story->repair = "write its type in the format, or add a constraint that allows only the type "
                  "that the parser assumes";
}

static void tell_dropped_default(Story *story) {
  story->cause = SAY(story, "%s, which was set to its default, is absent", lost_part(story));
  story->repair =
      "use DefaultValuedAttr, which is never absent, or OptionalAttr, which has no default";
}

static void tell_empty_region(Story *story) {
  const Body *body = story->instance[story->blame.knob - story->model->knobs.items];
  story->cause = SAY(story, "%s, which had %s, has %s", lost_part(story), body->label,
                     body->block_count ? "none" : "one");
  story->repair = "declare the region as SizedRegion<1>, on an op with the SingleBlock trait";
}

static void tell_compatible_shapes(Story *story) {
  story->cause = SAY(story, "%s is given an equal type, though it had one that is only compatible",
                     lost_part(story));
  story->repair = "add AllTypesMatch, which demands equal types, or write each type in the format";
}

static void tell_typed_string(Story *story) {
  story->cause = SAY(story, "the string %s has lost its type", lost_part(story));
  story->repair =
      "if your strings never have a type, pass -Wno-typed-string; or else leave it to 'attr-dict'";
}

static void (*const tellers[WARNING_COUNT])(Story *) = {
    [WARNING_PRINTER_CRASH] = tell_crash,
    [WARNING_EMPTY_LIST] = tell_empty_list,
    [WARNING_GLUED_TOKENS] = tell_glued_tokens,
    [WARNING_GREEDY_LIST] = tell_greedy_list,
    [WARNING_AMBIGUOUS_OPTIONAL] = tell_ambiguous_optional,
    [WARNING_UNREADABLE_VALUE] = tell_unreadable_value,
    [WARNING_DROPPED_DATA] = tell_dropped_data,
    [WARNING_AMBIGUOUS_END] = tell_ambiguous_end,
    [WARNING_GREEDY_VALUE] = tell_greedy_value,
    [WARNING_LOST_TYPE] = tell_lost_type,
    [WARNING_DROPPED_DEFAULT] = tell_dropped_default,
    [WARNING_EMPTY_REGION] = tell_empty_region,
    [WARNING_COMPATIBLE_SHAPES] = tell_compatible_shapes,
    [WARNING_TYPED_STRING] = tell_typed_string,
};

// Returns the parser's error without the op's name in front.
static const char *bare_error(const Story *story) {
  String error = story->trial->error;
  if (string_starts_with(error, "custom op '")) {
    const char *end = strstr(error.data, "' ");
    error = end ? string_between(end + 2, error.data + error.size) : error;
  }
  return one_line(story->arena, error);
}

static const char *account_of(const Story *story) {
  if (story->trial->outcome == OUTCOME_CRASHES)
    return story->cause;
  const char *text =
      one_line(story->arena, instance_text(story->arena, story->model, story->trial));
  const char *account = SAY(story, "it prints `%s`; reading that back, %s", text, story->cause);
  return story->trial->outcome == OUTCOME_REJECTED
             ? SAY(story, "%s: %s", account, bare_error(story))
             : account;
}

static const char *symptom_of(const Story *story) {
  if (story->trial->outcome == OUTCOME_CRASHES)
    return "can crash its printer";
  if (story->trial->outcome == OUTCOME_REJECTED)
    return "prints text that its parser rejects";
  if (story->model->kind)
    return "prints text that reads back as a different op";
  return story->model->def->kind.is_type ? "prints text that reads back as a different type"
                                         : "prints text that reads back as a different attribute";
}

Fault explain_blame(const Model *model, const Choice *instance, const Trial *trial, Blame blame) {
  Story story = {model->analysis->results, model, instance, trial, .blame = blame};
  story.culprit = blame.culprit ? element_name(&story, blame.culprit) : "the format";
  story.victim = blame.victim ? element_name(&story, blame.victim) : "what follows";
  tellers[blame.warning](&story);
  return (Fault){
      .warning = blame.warning,
      .symptom = symptom_of(&story),
      .account = account_of(&story),
      .repair = story.repair,
      .culprit = blame.culprit,
      .variable = blame.knob ? blame.knob->name : NULL,
      .victim = blame.victim,
      .victim_note = SAY(&story, "%s collides with %s", story.culprit, story.victim),
  };
}
