// From the steps of a format to a grammar rule. The rule is what the parser takes; white space,
// which only the printer heeds, is dropped.
#include "gen/docs/grammar_builder.h"

#include "schema/enums.h"
#include "schema/steps.h"

// An enum with more cases is shown by its name.
enum { SHOWN_CASE_LIMIT = 8 };

static Grammar *step_grammar(Builder *b, const af_step *step);

static bool is_present(const Builder *b, const af_step *step) {
  const af_step *present = b->present;
  if (present && present->kind == AF_STEP_TYPE)
    present++;
  return present && present->kind == step->kind && present->index == step->index;
}

// The declared parts that a step stands for: one, or with `operands` and the like, all of a kind.
typedef struct Parts {
  const af_part_schema *items;
  size_t count;
} Parts;

static Parts parts_of(const af_op_schema *op, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_OPERANDS:
    return (Parts){op->operands, op->operand_count};
  case AF_STEP_RESULTS:
    return (Parts){op->results, op->result_count};
  case AF_STEP_REGIONS:
    return (Parts){op->regions, op->region_count};
  case AF_STEP_SUCCESSORS:
    return (Parts){op->successors, op->successor_count};
  case AF_STEP_REGION:
    return (Parts){&op->regions[step->index], 1};
  case AF_STEP_SUCCESSOR:
    return (Parts){&op->successors[step->index], 1};
  default:
    return (Parts){step_value(op, step), 1};
  }
}

// The operands, types, regions or successors that a step stands for, each shown between two marks.
static Grammar *part_grammar(Builder *b, const af_step *step, const char *before,
                             const char *after) {
  Parts parts = parts_of(b->op, step);
  if (!parts.count)
    return sequence(b);
  const char *name = gen_variable_name(b->subject, step);
  Grammar *item =
      variable(b, before, name ? name : gen_step_text(b->arena, b->subject, step), after);
  af_arity arity = parts.count == 1 ? parts.items[0].arity : AF_VARIADIC;
  if (arity == AF_VARIADIC_OF_VARIADIC && name)
    item = enclosed(b, "(", optional_if(b, true, repeat(b, item, ",")), ")");
  if (arity == AF_VARIADIC || arity == AF_VARIADIC_OF_VARIADIC)
    item = repeat(b, item, ",");
  bool is_required = is_present(b, step);
  for (size_t i = 0; i < parts.count; i++)
    is_required |= parts.items[i].arity == AF_SINGLE;
  return optional_if(b, !is_required, item);
}

// functional-type ::= `(` types `)` `->` (type | `(` types `)`)
Grammar *grammar_of_function_type(Builder *b, const Grammar *inputs, const Grammar *results) {
  Grammar *type = enclosed(b, "(", inputs, ")");
  add(b, type, token(b, "->"));
  if (results->kind == GRAMMAR_VARIABLE)
    return add(b, type, results);
  const Grammar *one = results;
  while (one->items.count)
    one = one->items.items[0];
  Grammar *list = enclosed(b, "(", results, ")");
  if (one->kind != GRAMMAR_VARIABLE)
    return add(b, type, list);
  return add(b, type, add(b, add(b, leaf(b, GRAMMAR_CHOICE, NULL), one), list));
}

static Grammar *enum_grammar(Builder *b, const af_codec *codec, const char *name) {
  const af_enum_schema *enumeration = codec->enumeration;
  bool is_bits = enumeration->flags & AF_ENUM_BITS;
  // Several bits are then written as one string.
  bool is_quoted =
      is_bits && (codec->kind != AF_CODEC_ENUM || (enumeration->flags & AF_ENUM_QUOTED));
  if (!enumeration->case_count || enumeration->case_count > SHOWN_CASE_LIMIT || is_quoted)
    return variable(b, "", name, "");
  Grammar *cases = leaf(b, GRAMMAR_CHOICE, NULL);
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *item = &enumeration->cases[i];
    const char *quote = enum_case_is_keyword(item) ? "" : "\"";
    add(b, cases, token(b, string_format(b->arena, "%s%s%s", quote, item->keyword, quote)));
  }
  return is_bits ? repeat(b, cases, strchr(enumeration->separator, '|') ? "|" : ",") : cases;
}

Grammar *grammar_of_value(Builder *b, const af_codec *codec, const char *name) {
  if (rule_fits(codec->rule))
    return grammar_of_rule(b, codec->rule, name);
  if (codec->kind == AF_CODEC_UNKNOWN || (codec->flags & AF_CODEC_HAND_WRITTEN))
    return leaf(b, GRAMMAR_HOOK, name);
  if (codec->kind == AF_CODEC_LIST) {
    Grammar *list = repeat(b, grammar_of_value(b, codec->element, name), ",");
    return b->op ? enclosed(b, "[", optional_if(b, true, list), "]") : list;
  }
  if (!codec->enumeration)
    return variable(b, "", name, "");
  Grammar *cases = enum_grammar(b, codec, name);
  if (!codec->mnemonic)
    return cases;
  return add(b, add(b, sequence(b), token(b, codec->mnemonic)), enclosed(b, "<", cases, ">"));
}

static Grammar *property_grammar(Builder *b, const af_step *step) {
  const af_property_schema *property = &b->op->properties[step->index];
  Grammar *value = property->flags & AF_PROPERTY_SYMBOL_NAME
                       ? variable(b, "@", property->name, "")
                       : grammar_of_value(b, property->codec, property->name);
  return optional_if(b, (property->flags & AF_PROPERTY_OPTIONAL) && !is_present(b, step), value);
}

static const af_parameter_schema *parameter_of(const Builder *b, const af_step *step) {
  return &b->subject->definition.def->parameters[step->index];
}

// params ::= value (`,` value)*
static Grammar *params_grammar(Builder *b, const af_step *list) {
  Grammar *all = sequence(b);
  FOR_EACH_STEP (step, steps_inside(list)) {
    const af_parameter_schema *parameter = parameter_of(b, step);
    Grammar *item = step == list + 1 ? sequence(b) : add(b, sequence(b), token(b, ","));
    add(b, item, grammar_of_value(b, parameter->codec, parameter->name));
    add(b, all, optional_if(b, parameter->flags & AF_PARAMETER_OPTIONAL, item));
  }
  return all;
}

// struct ::= name `=` value (`,` name `=` value)*
static Grammar *struct_grammar(Builder *b, const af_step *list) {
  Grammar *entries = leaf(b, GRAMMAR_CHOICE, NULL);
  bool may_be_empty = list != b->present;
  FOR_EACH_STEP (step, steps_inside(list)) {
    const af_parameter_schema *parameter = parameter_of(b, step + (step->kind == AF_STEP_CUSTOM));
    may_be_empty &= (parameter->flags & AF_PARAMETER_OPTIONAL) != 0;
    Grammar *entry = add(b, add(b, sequence(b), token(b, parameter->name)), token(b, "="));
    add(b, entries,
        add(b, entry,
            step->kind == AF_STEP_CUSTOM ? step_grammar(b, step)
                                         : grammar_of_value(b, parameter->codec, parameter->name)));
  }
  if (!entries->items.count)
    return sequence(b);
  if (entries->items.count == 1)
    return optional_if(b, may_be_empty, add(b, sequence(b), entries->items.items[0]));
  return optional_if(b, may_be_empty, repeat(b, entries, ","));
}

// A unit that is the reason for a branch, and does not start it, is not written.
static Grammar *branch_grammar(Builder *b, Steps steps, const af_step *present) {
  Builder inner = *b;
  inner.present = present;
  Grammar *branch = sequence(b);
  FOR_EACH_STEP (step, steps) {
    bool is_silent = step == present && step != steps.begin && step->kind == AF_STEP_PROPERTY &&
                     (b->op->properties[step->index].flags & AF_PROPERTY_UNIT);
    if (!is_silent)
      add(b, branch, step_grammar(&inner, step));
  }
  return branch;
}

static Grammar *group_grammar(Builder *b, const af_step *step) {
  Group group = step_group(step);
  Grammar *first = branch_grammar(b, group.then_steps, group.inverted ? NULL : group.anchor);
  Grammar *second = branch_grammar(b, group.else_steps, group.inverted ? group.anchor : NULL);
  if (is_empty(second))
    return optional_if(b, true, first);
  return add(b, add(b, leaf(b, GRAMMAR_CHOICE, NULL), first), second);
}

static Grammar *oilist_grammar(Builder *b, const af_step *list) {
  Grammar *clauses = leaf(b, GRAMMAR_CHOICE, NULL);
  FOR_EACH_STEP (clause, steps_inside(list)) {
    const af_step *present = NULL;
    FOR_EACH_STEP (step, steps_inside(clause))
      present = !present && gen_variable_name(b->subject, step) ? step : present;
    bool is_flag = clause->nested == 2;
    bool is_unit = present && present->kind == AF_STEP_PROPERTY &&
                   (b->op->properties[present->index].flags & AF_PROPERTY_UNIT);
    add(b, clauses, branch_grammar(b, steps_inside(clause), is_unit && !is_flag ? NULL : present));
  }
  return optional_if(b, true, clauses->items.count > 1 ? repeat(b, clauses, list->text) : clauses);
}

Grammar *grammar_of_dictionary(Builder *b, const af_step *step) {
  Grammar *dictionary = sequence(b);
  if (step->flags & AF_STEP_WITH_KEYWORD)
    add(b, dictionary, token(b, "attributes"));
  add(b, dictionary, variable(b, "", gen_step_text(b->arena, b->subject, step), ""));
  return optional_if(b, true, dictionary);
}

static Grammar *step_grammar(Builder *b, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return token(b, step->text);
  case AF_STEP_OPERAND:
  case AF_STEP_OPERANDS:
    return part_grammar(b, step, "%", "");
  case AF_STEP_REGION:
  case AF_STEP_REGIONS:
    return part_grammar(b, step, "region(", ")");
  case AF_STEP_SUCCESSOR:
  case AF_STEP_SUCCESSORS:
    return part_grammar(b, step, "^", "");
  case AF_STEP_TYPE:
    return part_grammar(b, step + 1, "type(", ")");
  case AF_STEP_FUNCTIONAL_TYPE:
    return grammar_of_function_type(b, part_grammar(b, step + 1, "type(", ")"),
                                    part_grammar(b, step + 2, "type(", ")"));
  case AF_STEP_PROPERTY:
    return property_grammar(b, step);
  case AF_STEP_PARAMETER:
    return grammar_of_value(b, parameter_of(b, step)->codec, parameter_of(b, step)->name);
  case AF_STEP_ATTR_DICT:
  case AF_STEP_PROP_DICT:
    return grammar_of_dictionary(b, step);
  case AF_STEP_GROUP:
    return group_grammar(b, step);
  case AF_STEP_OILIST:
    return oilist_grammar(b, step);
  case AF_STEP_CUSTOM:
    if (rule_fits(step->rule))
      return grammar_of_rule(b, step->rule, NULL);
    return leaf(b, GRAMMAR_HOOK, string_format(b->arena, "custom<%s>", step->text));
  case AF_STEP_PARAMS:
    return params_grammar(b, step);
  case AF_STEP_STRUCT:
    return struct_grammar(b, step);
  default:
    return sequence(b);
  }
}

// generic-op ::= string `(` operands `)` successors? prop-dict? regions? attr-dict? `:` type
static Grammar *generic_grammar(Builder *b) {
  static const af_step type[] = {{.kind = AF_STEP_FUNCTIONAL_TYPE, .nested = 2},
                                 {.kind = AF_STEP_OPERANDS},
                                 {.kind = AF_STEP_RESULTS}};
  static const af_step successors = {.kind = AF_STEP_SUCCESSORS};
  static const af_step regions = {.kind = AF_STEP_REGIONS};
  Grammar *op = add(b, sequence(b), token(b, string_format(b->arena, "\"%s\"", b->op->name)));
  add(b, op, enclosed(b, "(", step_grammar(b, &type[1]), ")"));
  if (b->op->successor_count)
    add(b, op, enclosed(b, "[", step_grammar(b, &successors), "]"));
  if (b->op->property_count)
    add(b, op, step_grammar(b, &(af_step){.kind = AF_STEP_PROP_DICT}));
  if (b->op->region_count)
    add(b, op, enclosed(b, "(", step_grammar(b, &regions), ")"));
  add(b, op, step_grammar(b, &(af_step){.kind = AF_STEP_ATTR_DICT}));
  return add(b, add(b, op, token(b, ":")), step_grammar(b, type));
}

static bool shows_cpp(const Grammar *grammar) {
  for (size_t i = 0; i < grammar->items.count; i++)
    if (shows_cpp(grammar->items.items[i]))
      return true;
  return grammar->kind == GRAMMAR_HOOK;
}

const Grammar *grammar_of(Arena *arena, const GenSubject *subject) {
  Builder b = {.arena = arena, .subject = subject, .op = subject->definition.op};
  const af_format *format = subject->format;
  if (b.op && format->syntax == AF_SYNTAX_NONE && !rule_fits(format->rule))
    return generic_grammar(&b);
  bool has_name = b.op || subject->definition.def->mnemonic;
  const Grammar *rest = has_name && format->syntax != AF_SYNTAX_HAND_WRITTEN
                            ? branch_grammar(&b, steps_of_format(format), NULL)
                            : leaf(&b, GRAMMAR_HOOK, "hand-written");
  if (rule_fits(format->rule) && (format->syntax == AF_SYNTAX_NONE || shows_cpp(rest)))
    rest = grammar_of_rule(&b, format->rule, NULL);
  const char *start =
      has_name ? subject->name
               : string_format(arena, "%c%s.", subject->name[0], subject->definition.dialect->name);
  return add(&b, add(&b, sequence(&b), token(&b, start)), rest);
}
