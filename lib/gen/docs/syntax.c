// From the steps of a format to a grammar rule. The rule is what the parser takes; white space,
// which only the printer heeds, is dropped.
#include "gen/docs/syntax.h"

#include "schema/enums.h"
#include "schema/steps.h"

// An enum with more cases is shown by its name.
enum { SHOWN_CASE_LIMIT = 8 };

typedef struct Builder {
  Arena *arena;
  const GenSubject *subject;
  const af_op_schema *op;
  // What the enclosing group or clause exists for, and so is known to be there.
  const af_step *present;
} Builder;

static Syntax *step_syntax(Builder *b, const af_step *step);

static Syntax *leaf(Builder *b, SyntaxKind kind, const char *text) {
  Syntax *syntax = NEW(b->arena, Syntax);
  syntax->kind = kind;
  syntax->text = text;
  return syntax;
}

static Syntax *token(Builder *b, const char *text) { return leaf(b, SYNTAX_TOKEN, text); }

static Syntax *add(Builder *b, Syntax *parent, const Syntax *item) {
  if (parent->kind == SYNTAX_SEQUENCE && item->kind == SYNTAX_SEQUENCE)
    for (size_t i = 0; i < item->items.count; i++)
      VECTOR_PUSH(b->arena, &parent->items, item->items.items[i]);
  else if (item->kind == SYNTAX_SEQUENCE && item->items.count == 1)
    VECTOR_PUSH(b->arena, &parent->items, item->items.items[0]);
  else
    VECTOR_PUSH(b->arena, &parent->items, item);
  return parent;
}

static Syntax *sequence(Builder *b) { return leaf(b, SYNTAX_SEQUENCE, NULL); }

static bool is_empty(const Syntax *syntax) {
  return syntax->kind == SYNTAX_SEQUENCE && !syntax->items.count;
}

static Syntax *optional_if(Builder *b, bool is_optional, Syntax *item) {
  return is_optional && !is_empty(item) ? add(b, leaf(b, SYNTAX_OPTIONAL, NULL), item) : item;
}

static Syntax *repeat(Builder *b, const Syntax *item, const char *separator) {
  return add(b, leaf(b, SYNTAX_REPEAT, separator), item);
}

static Syntax *enclosed(Builder *b, const char *open, const Syntax *item, const char *close) {
  return add(b, add(b, add(b, sequence(b), token(b, open)), item), token(b, close));
}

static Syntax *variable(Builder *b, const char *before, const char *name, const char *after) {
  return leaf(b, SYNTAX_VARIABLE, string_format(b->arena, "%s%s%s", before, name, after));
}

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
static Syntax *part_syntax(Builder *b, const af_step *step, const char *before, const char *after) {
  Parts parts = parts_of(b->op, step);
  if (!parts.count)
    return sequence(b);
  const char *name = gen_variable_name(b->subject, step);
  Syntax *item =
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
static Syntax *functional_type_syntax(Builder *b, const af_step *step) {
  Syntax *type = enclosed(b, "(", part_syntax(b, step + 1, "type(", ")"), ")");
  add(b, type, token(b, "->"));
  Syntax *results = part_syntax(b, step + 2, "type(", ")");
  if (results->kind == SYNTAX_VARIABLE)
    return add(b, type, results);
  const Syntax *one = results;
  while (one->items.count)
    one = one->items.items[0];
  Syntax *list = enclosed(b, "(", results, ")");
  if (one->kind != SYNTAX_VARIABLE)
    return add(b, type, list);
  return add(b, type, add(b, add(b, leaf(b, SYNTAX_CHOICE, NULL), one), list));
}

static Syntax *enum_syntax(Builder *b, const af_codec *codec, const char *name) {
  const af_enum_schema *enumeration = codec->enumeration;
  bool is_bits = enumeration->flags & AF_ENUM_BITS;
  // Several bits are then written as one string.
  bool is_quoted =
      is_bits && (codec->kind != AF_CODEC_ENUM || (enumeration->flags & AF_ENUM_QUOTED));
  if (!enumeration->case_count || enumeration->case_count > SHOWN_CASE_LIMIT || is_quoted)
    return variable(b, "", name, "");
  Syntax *cases = leaf(b, SYNTAX_CHOICE, NULL);
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *item = &enumeration->cases[i];
    const char *quote = enum_case_is_keyword(item) ? "" : "\"";
    add(b, cases, token(b, string_format(b->arena, "%s%s%s", quote, item->keyword, quote)));
  }
  return is_bits ? repeat(b, cases, strchr(enumeration->separator, '|') ? "|" : ",") : cases;
}

static Syntax *value_syntax(Builder *b, const af_codec *codec, const char *name) {
  if (codec->kind == AF_CODEC_UNKNOWN)
    return leaf(b, SYNTAX_HOOK, name);
  if (codec->kind == AF_CODEC_LIST) {
    Syntax *list = repeat(b, value_syntax(b, codec->element, name), ",");
    return b->op ? enclosed(b, "[", optional_if(b, true, list), "]") : list;
  }
  if (!codec->enumeration)
    return variable(b, "", name, "");
  Syntax *cases = enum_syntax(b, codec, name);
  if (!codec->mnemonic)
    return cases;
  return add(b, add(b, sequence(b), token(b, codec->mnemonic)), enclosed(b, "<", cases, ">"));
}

static Syntax *property_syntax(Builder *b, const af_step *step) {
  const af_property_schema *property = &b->op->properties[step->index];
  Syntax *value = property->flags & AF_PROPERTY_SYMBOL_NAME
                      ? variable(b, "@", property->name, "")
                      : value_syntax(b, property->codec, property->name);
  return optional_if(b, (property->flags & AF_PROPERTY_OPTIONAL) && !is_present(b, step), value);
}

static const af_parameter_schema *parameter_of(const Builder *b, const af_step *step) {
  return &b->subject->definition.def->parameters[step->index];
}

// params ::= value (`,` value)*
static Syntax *params_syntax(Builder *b, const af_step *list) {
  Syntax *all = sequence(b);
  FOR_EACH_STEP (step, steps_inside(list)) {
    const af_parameter_schema *parameter = parameter_of(b, step);
    Syntax *item = step == list + 1 ? sequence(b) : add(b, sequence(b), token(b, ","));
    add(b, item, value_syntax(b, parameter->codec, parameter->name));
    add(b, all, optional_if(b, parameter->flags & AF_PARAMETER_OPTIONAL, item));
  }
  return all;
}

// struct ::= name `=` value (`,` name `=` value)*
static Syntax *struct_syntax(Builder *b, const af_step *list) {
  Syntax *entries = leaf(b, SYNTAX_CHOICE, NULL);
  bool is_optional = list != b->present;
  FOR_EACH_STEP (step, steps_inside(list)) {
    const af_parameter_schema *parameter = parameter_of(b, step + (step->kind == AF_STEP_CUSTOM));
    is_optional &= (parameter->flags & AF_PARAMETER_OPTIONAL) != 0;
    Syntax *entry = add(b, add(b, sequence(b), token(b, parameter->name)), token(b, "="));
    add(b, entries,
        add(b, entry,
            step->kind == AF_STEP_CUSTOM ? step_syntax(b, step)
                                         : value_syntax(b, parameter->codec, parameter->name)));
  }
  if (!entries->items.count)
    return sequence(b);
  if (entries->items.count == 1)
    return optional_if(b, is_optional, add(b, sequence(b), entries->items.items[0]));
  return optional_if(b, is_optional, repeat(b, entries, ","));
}

// A unit that is the reason for a branch, and does not start it, is not written.
static Syntax *branch_syntax(Builder *b, Steps steps, const af_step *present) {
  Builder inner = *b;
  inner.present = present;
  Syntax *branch = sequence(b);
  FOR_EACH_STEP (step, steps) {
    bool is_silent = step == present && step != steps.begin && step->kind == AF_STEP_PROPERTY &&
                     (b->op->properties[step->index].flags & AF_PROPERTY_UNIT);
    if (!is_silent)
      add(b, branch, step_syntax(&inner, step));
  }
  return branch;
}

static Syntax *group_syntax(Builder *b, const af_step *step) {
  Group group = step_group(step);
  Syntax *first = branch_syntax(b, group.then_steps, group.inverted ? NULL : group.anchor);
  Syntax *second = branch_syntax(b, group.else_steps, group.inverted ? group.anchor : NULL);
  if (is_empty(second))
    return optional_if(b, true, first);
  return add(b, add(b, leaf(b, SYNTAX_CHOICE, NULL), first), second);
}

static Syntax *oilist_syntax(Builder *b, const af_step *list) {
  Syntax *clauses = leaf(b, SYNTAX_CHOICE, NULL);
  FOR_EACH_STEP (clause, steps_inside(list)) {
    const af_step *present = NULL;
    FOR_EACH_STEP (step, steps_inside(clause))
      present = !present && gen_variable_name(b->subject, step) ? step : present;
    bool is_flag = clause->nested == 2;
    bool is_unit = present && present->kind == AF_STEP_PROPERTY &&
                   (b->op->properties[present->index].flags & AF_PROPERTY_UNIT);
    add(b, clauses, branch_syntax(b, steps_inside(clause), is_unit && !is_flag ? NULL : present));
  }
  return optional_if(b, true, clauses->items.count > 1 ? repeat(b, clauses, NULL) : clauses);
}

static Syntax *dictionary_syntax(Builder *b, const af_step *step) {
  Syntax *dictionary = sequence(b);
  if (step->flags & AF_STEP_WITH_KEYWORD)
    add(b, dictionary, token(b, "attributes"));
  add(b, dictionary, variable(b, "", gen_step_text(b->arena, b->subject, step), ""));
  return optional_if(b, true, dictionary);
}

static Syntax *step_syntax(Builder *b, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
    return token(b, step->text);
  case AF_STEP_OPERAND:
  case AF_STEP_OPERANDS:
    return part_syntax(b, step, "%", "");
  case AF_STEP_REGION:
  case AF_STEP_REGIONS:
    return part_syntax(b, step, "region(", ")");
  case AF_STEP_SUCCESSOR:
  case AF_STEP_SUCCESSORS:
    return part_syntax(b, step, "^", "");
  case AF_STEP_TYPE:
    return part_syntax(b, step + 1, "type(", ")");
  case AF_STEP_FUNCTIONAL_TYPE:
    return functional_type_syntax(b, step);
  case AF_STEP_PROPERTY:
    return property_syntax(b, step);
  case AF_STEP_PARAMETER:
    return value_syntax(b, parameter_of(b, step)->codec, parameter_of(b, step)->name);
  case AF_STEP_ATTR_DICT:
  case AF_STEP_PROP_DICT:
    return dictionary_syntax(b, step);
  case AF_STEP_GROUP:
    return group_syntax(b, step);
  case AF_STEP_OILIST:
    return oilist_syntax(b, step);
  case AF_STEP_CUSTOM:
    return leaf(b, SYNTAX_HOOK, string_format(b->arena, "custom<%s>", step->text));
  case AF_STEP_PARAMS:
    return params_syntax(b, step);
  case AF_STEP_STRUCT:
    return struct_syntax(b, step);
  default:
    return sequence(b);
  }
}

// generic-op ::= string `(` operands `)` successors? prop-dict? regions? attr-dict? `:` type
static Syntax *generic_syntax(Builder *b) {
  static const af_step type[] = {{.kind = AF_STEP_FUNCTIONAL_TYPE, .nested = 2},
                                 {.kind = AF_STEP_OPERANDS},
                                 {.kind = AF_STEP_RESULTS}};
  static const af_step successors = {.kind = AF_STEP_SUCCESSORS};
  static const af_step regions = {.kind = AF_STEP_REGIONS};
  Syntax *op = add(b, sequence(b), token(b, string_format(b->arena, "\"%s\"", b->op->name)));
  add(b, op, enclosed(b, "(", step_syntax(b, &type[1]), ")"));
  if (b->op->successor_count)
    add(b, op, enclosed(b, "[", step_syntax(b, &successors), "]"));
  if (b->op->property_count)
    add(b, op, step_syntax(b, &(af_step){.kind = AF_STEP_PROP_DICT}));
  if (b->op->region_count)
    add(b, op, enclosed(b, "(", step_syntax(b, &regions), ")"));
  add(b, op, step_syntax(b, &(af_step){.kind = AF_STEP_ATTR_DICT}));
  return add(b, add(b, op, token(b, ":")), step_syntax(b, type));
}

const Syntax *syntax_of(Arena *arena, const GenSubject *subject) {
  Builder b = {.arena = arena, .subject = subject, .op = subject->definition.op};
  if (b.op && subject->format->syntax == AF_SYNTAX_NONE)
    return generic_syntax(&b);
  Syntax *rule = sequence(&b);
  if (!b.op && !subject->definition.def->mnemonic) {
    const char *dialect = subject->definition.dialect->name;
    add(&b, rule, token(&b, string_format(arena, "%c%s.", subject->name[0], dialect)));
    return add(&b, rule, leaf(&b, SYNTAX_HOOK, "hand-written"));
  }
  add(&b, rule, token(&b, subject->name));
  if (subject->format->syntax == AF_SYNTAX_HAND_WRITTEN)
    return add(&b, rule, leaf(&b, SYNTAX_HOOK, "hand-written"));
  return add(&b, rule, branch_syntax(&b, steps_of_format(subject->format), NULL));
}
