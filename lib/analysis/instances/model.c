// Makes the factors of an op, attribute or type from its schema.
#include "analysis/instances/model.h"

#include "asm/parse/lexer.h"
#include "interp/rules/rules.h"
#include "ir/ops/operation.h"

enum {
  PART_LIMIT = 128,
  STEP_LIMIT = 1024,
  PLAIN_CASE_LIMIT = 16,
  PLAIN_VALUES = 2,
  TERMINATOR_CHOICES = 2
};

const Length plain_lengths[LONGEST_LIST + 1] = {
    {.total = 0}, {.total = 1}, {.total = 2}, {.total = 3}, {.total = 4}};
static const Length grouped_lengths[] = {
    {0, 0, {0}}, {1, 1, {1}}, {3, 2, {2, 1}}, {0, 1, {0}}, {1, 2, {0, 1}}, {1, 2, {1, 0}},
};

typedef enum BodyKind { BODY_NONE, BODY_ENDED, BODY_OPEN } BodyKind;
static const Body bodies[] = {
    [BODY_NONE] = {"no block", 0, NO_ARGUMENT, false, false, false},
    [BODY_ENDED] = {"one block", 1, NO_ARGUMENT, false, true, false},
    [BODY_OPEN] = {"one op", 1, NO_ARGUMENT, true, false, false},
    {"two ops", 1, NO_ARGUMENT, true, true, false},
    {"a block argument", 1, ONE_INTEGER, false, true, false},
    {"two blocks", 2, NO_ARGUMENT, false, true, false},
    {"an empty block", 1, NO_ARGUMENT, false, false, false},
    {"an empty block with an argument", 1, ONE_INTEGER, false, false, false},
};
// A rule that names the arguments of a region may ask for certain types.
static const Body bodies_for_rules[] = {
    {"an index argument", 1, ONE_INDEX, false, true, false},
    {"an argument for each operand", 1, LIKE_OPERANDS, false, true, false},
};

// These are no choices of their own. The solver takes one when it lengthens a list.
static const Body loop_bodies[] = {
    {"an argument for each operand in a list", 1, NO_ARGUMENT, false, true, true},
    {"a block argument, and one for each operand in a list", 1, ONE_INTEGER, false, true, true},
    {"an index argument, and one for each operand in a list", 1, ONE_INDEX, false, true, true},
};

const Body *body_carrying_lists(const Body *body) {
  for (size_t i = 0; body->block_count && i < COUNT_OF(loop_bodies); i++)
    if (loop_bodies[i].arguments == body->arguments)
      return &loop_bodies[i];
  return body;
}

// The factor is valid until the next is added.
static Factor *add_factor(Model *model, FactorKind kind, af_step_kind variable, size_t index,
                          const char *name) {
  size_t place = model->factors.count;
  bool has_count = kind == FACTOR_TYPE || kind == FACTOR_LAST_TYPE || kind == FACTOR_BODY;
  VECTOR_PUSH(
      model->analysis->arena, &model->factors,
      (Factor){kind, variable, (uint32_t)index, name, .plain_count = 1,
               .count_factor = has_count ? VECTOR_LAST(&model->factors).count_factor : place});
  return &VECTOR_LAST(&model->factors);
}

static void add_choice(const Model *model, Factor *factor, Choice choice) {
  choices_add(model->analysis->arena, &factor->choices, choice);
}

static void lacks_values(Model *model, bool is_required, const char *name,
                         const af_constraint *constraint, const af_codec *codec) {
  const char **reason = is_required ? &model->obstacle : &model->gap;
  const char *what = constraint && constraint->summary ? constraint->summary : "";
  if (!*what)
    what = codec && codec->cpp_name ? codec->cpp_name : name;
  if (!*reason)
    *reason = string_format(model->analysis->results, "no value is known to be '%s'", what);
}

static void add_count(Model *model, af_step_kind variable, size_t index, const af_part_schema *part,
                      bool can_have_any) {
  static const size_t longest[] = {
      [AF_SINGLE] = 1, [AF_OPTIONAL] = 1, [AF_VARIADIC] = LONGEST_LIST};
  Arena *arena = model->analysis->arena;
  Factor *factor = add_factor(model, FACTOR_COUNT, variable, index, part->name);
  if (!can_have_any)
    VECTOR_PUSH(arena, &factor->domain, &plain_lengths[part->arity == AF_SINGLE]);
  else if (part->arity == AF_VARIADIC_OF_VARIADIC)
    for (size_t i = 0; i < COUNT_OF(grouped_lengths); i++)
      VECTOR_PUSH(arena, &factor->domain, &grouped_lengths[i]);
  else
    for (size_t i = part->arity == AF_SINGLE; i <= longest[part->arity]; i++)
      VECTOR_PUSH(arena, &factor->domain, &plain_lengths[i]);
  factor->choices = factor->domain;
  if (part->arity == AF_VARIADIC && can_have_any)
    factor->choices.count = 3;
  factor->plain_count = factor->choices.count < 3 ? factor->choices.count : 3;
  factor->is_optional = factor->choices.count > 1;
}

static bool starts_with_word(const char *text, const char *word) {
  size_t length = strlen(word);
  return !strncmp(text, word, length) && !text_is_keyword((String){text, length + 1});
}

// Adds the values that start with one of the format's own keywords, as `index` or `unit` may.
static void add_lookalikes(const Model *model, Factor *factor) {
  af_context *context = model->analysis->context;
  for (size_t i = 0; i < model->format->step_count; i++) {
    const af_step *step = &model->format->steps[i];
    Token token = {0};
    if (step->kind == AF_STEP_LITERAL)
      lex_token(step->text, step->text + strlen(step->text), &token);
    for (size_t j = 0; token.keyword > KEYWORD_RESERVED && j < factor->domain.count; j++) {
      const Node *value = factor->domain.items[j];
      if (value && starts_with_word(value->family == NODE_TYPE
                                        ? af_type_text(context, factor->domain.items[j])
                                        : af_attribute_text(context, factor->domain.items[j]),
                                    step->text)) {
        add_choice(model, factor, value);
        break;
      }
    }
  }
}

static void add_domain(const Model *model, Factor *factor, const Domain *domain) {
  factor->domain = domain->all;
  for (size_t i = 0; i < domain->distinct.count; i++)
    add_choice(model, factor, domain->distinct.items[i]);
  add_lookalikes(model, factor);
}

static void add_value_part(Model *model, af_step_kind variable, size_t index,
                           const af_part_schema *part) {
  const Domain *types = domain_of_types(model->analysis, part->constraint, part->type_class);
  bool has_placeholders = !types->all.count;
  if (has_placeholders) {
    types = domain_of_placeholders(model->analysis, part->constraint, part->type_class, true);
    lacks_values(model, part->arity == AF_SINGLE && !types->all.count, part->name, part->constraint,
                 NULL);
  }
  add_count(model, variable, index, part, types->all.count != 0);
  Factor *factor = add_factor(model, FACTOR_TYPE, variable, index, part->name);
  factor->constraint = part->constraint;
  factor->has_placeholders = has_placeholders;
  add_domain(model, factor, types);
  // Two that are spelt alike still show whether the parser assumes one of them.
  if (types->all.count > 1)
    add_choice(model, factor, types->all.items[1]);
  factor = add_factor(model, FACTOR_LAST_TYPE, variable, index, part->name);
  factor->constraint = part->constraint;
  add_choice(model, factor, NULL);
  if (part->arity >= AF_VARIADIC && types->all.count > 1)
    add_choice(model, factor, types->all.items[1]);
  factor->domain = factor->choices;
}

// Whether the format can leave the region out.
static bool is_anchor(const af_format *format, size_t region) {
  for (size_t i = 0; i < format->step_count; i++) {
    const af_step *step = &format->steps[i];
    if (step->kind == AF_STEP_OILIST)
      for (size_t j = 1; j <= step->nested; j++)
        if (step[j].kind == AF_STEP_REGION && step[j].index == region)
          return true;
    if (step->kind == AF_STEP_REGION && step->index == region && (step->flags & AF_STEP_ANCHOR))
      return true;
  }
  return false;
}

static void add_region(Model *model, size_t index, const af_part_schema *part) {
  add_count(model, AF_STEP_REGION, index, part, true);
  Factor *factor = add_factor(model, FACTOR_BODY, AF_STEP_REGION, index, part->name);
  factor->is_optional = part->arity == AF_SINGLE && is_anchor(model->format, index);
  if (factor->is_optional)
    add_choice(model, factor, &bodies[BODY_NONE]);
  add_choice(model, factor,
             &bodies[model->kind->traits & OP_NO_TERMINATOR ? BODY_OPEN : BODY_ENDED]);
  factor->plain_count = factor->choices.count;
  for (size_t i = 0; i < COUNT_OF(bodies); i++)
    add_choice(model, factor, &bodies[i]);
  for (size_t i = 0; model->rule && i < COUNT_OF(bodies_for_rules); i++)
    add_choice(model, factor, &bodies_for_rules[i]);
  factor->domain = factor->choices;
}

static bool is_enum(const af_codec *codec, const Domain *domain) {
  const af_attribute *first = domain->all.count ? domain->all.items[0] : NULL;
  const DefKind *def = first ? attribute_def(first) : NULL;
  return codec->enumeration || (def && def->schema->parameter_count == 1 &&
                                def->schema->parameters[0].codec->enumeration);
}

static bool has_elements(const Model *model, const af_codec *codec, CodecUse use) {
  return domain_of_codec(model->analysis, codec->element, NULL, use)->all.count;
}

static bool is_named(const af_format *format, const Factor *factor) {
  for (size_t i = 0; format->rule && i < format->rule->variable_count; i++)
    if (variable_names_factor(&format->rule->variables[i], factor))
      return true;
  for (size_t i = 0; i < format->step_count; i++)
    if (format->steps[i].kind == factor->variable && format->steps[i].index == factor->index)
      return true;
  return false;
}

static void remove_choice(Factor *factor, Choice choice) {
  size_t kept = 0;
  for (size_t i = 0; i < factor->choices.count; i++)
    if (factor->choices.items[i] != choice)
      factor->choices.items[kept++] = factor->choices.items[i];
  factor->choices.count = kept;
  factor->plain_count = factor->plain_count < kept ? factor->plain_count : kept;
}

// Adds the values of a property or parameter, after any choices that mean "absent" or "default".
static void add_values(Model *model, Factor *factor, const af_codec *codec, CodecUse use) {
  const Domain *domain = domain_of_codec(model->analysis, codec, factor->constraint, use);
  size_t omissions = factor->choices.count;
  bool is_lacking = !domain->all.count || (codec->element && !has_elements(model, codec, use));
  factor->has_placeholders = !domain->all.count && model->kind && codec->kind == AF_CODEC_ATTRIBUTE;
  if (factor->has_placeholders)
    domain = domain_of_placeholders(model->analysis, factor->constraint, codec->value_class, false);
  // A dictionary writes any attribute in full, so there one is as good as another.
  if (factor->has_placeholders && domain->all.count && !is_named(model->format, factor))
    is_lacking = false;
  if (is_lacking)
    lacks_values(model, !omissions && !domain->all.count, factor->name, factor->constraint, codec);
  add_domain(model, factor, domain);
  factor->is_optional = omissions && factor->choices.count > 1;
  size_t plain = omissions + (is_enum(codec, domain) ? PLAIN_CASE_LIMIT : PLAIN_VALUES - omissions);
  factor->plain_count = plain < factor->choices.count ? plain : factor->choices.count;
}

static void lacks_default(Model *model) {
  if (!model->gap)
    model->gap = "a default value is C++ that cannot be run";
}

static bool holds_group_sizes(const af_op_schema *op, size_t property) {
  for (size_t i = 0; i < op->operand_count; i++)
    if (op->operands[i].arity == AF_VARIADIC_OF_VARIADIC && op->operands[i].segments == property)
      return true;
  return false;
}

// A symbol's name is never empty and has no type, though no constraint says so.
static void remove_unfit_names(Factor *factor) {
  for (size_t i = factor->choices.count; i--;) {
    const af_attribute *name = factor->choices.items[i];
    if (name && (!af_attribute_string(name).size ||
                 af_type_kind_of(af_attribute_type(name)) != AF_TYPE_NONE))
      remove_choice(factor, name);
  }
}

static void add_property(Model *model, size_t index) {
  const af_property_schema *property = &model->kind->schema->properties[index];
  Factor *factor = add_factor(model, FACTOR_VALUE, AF_STEP_PROPERTY, index, property->name);
  if (property->kind > AF_PROPERTY_NATIVE || holds_group_sizes(model->kind->schema, index))
    return;
  Default usual = model->kind->binding->defaults[index];
  bool has_default = property->flags & AF_PROPERTY_HAS_DEFAULT;
  bool is_optional = property->flags & AF_PROPERTY_OPTIONAL;
  if (has_default && !usual.known)
    lacks_default(model);
  if (is_optional || (has_default && usual.known))
    add_choice(model, factor, is_optional ? NULL : usual.value);
  factor->constraint = property->constraint;
  add_values(model, factor, property->codec, IN_PROPERTY);
  if (property->flags & AF_PROPERTY_SYMBOL_NAME)
    remove_unfit_names(factor);
  if (!is_optional || !has_default || !usual.value)
    return;
  // The second choice must make an optional part appear, which the default value does not.
  remove_choice(factor, usual.value);
  add_choice(model, factor, usual.value);
}

static void add_terminator(Model *model) {
  const char *name = model->kind->binding->implicit_terminator;
  Model *terminator = name ? model_of_op(model->analysis, name) : NULL;
  Factor *factor = add_factor(model, FACTOR_TERMINATOR, AF_STEP_REGIONS, 0, "");
  if (!name)
    return;
  if (!terminator || !terminator->first || terminator->obstacle) {
    model->obstacle = "its implicit terminator cannot be built";
    return;
  }
  model->terminator = terminator;
  add_choice(model, factor, (Choice)terminator->first);
  for (size_t k = 0; k < terminator->terminator_factor; k++) {
    const Factor *varied = model_factor(terminator, k);
    if (varied->choices.count < TERMINATOR_CHOICES || varied->count_factor != k)
      continue;
    Instance variant = instance_copy(model->analysis->arena, terminator, terminator->first);
    variant[k] = varied->choices.items[1];
    add_choice(model, factor, (Choice)variant);
  }
  factor->domain = factor->choices;
}

static void add_op_factors(Model *model) {
  const af_op_schema *op = model->kind->schema;
  af_context *context = model->analysis->context;
  for (size_t i = 0; i < op->operand_count; i++)
    add_value_part(model, AF_STEP_OPERAND, i, &op->operands[i]);
  model->result_factors = model->factors.count;
  for (size_t i = 0; i < op->result_count; i++)
    add_value_part(model, AF_STEP_RESULT, i, &op->results[i]);
  model->region_factors = model->factors.count;
  for (size_t i = 0; i < op->region_count; i++)
    add_region(model, i, &op->regions[i]);
  model->successor_factors = model->factors.count;
  for (size_t i = 0; i < op->successor_count; i++)
    add_count(model, AF_STEP_SUCCESSOR, i, &op->successors[i], true);
  model->property_factors = model->factors.count;
  for (size_t i = 0; i < op->property_count; i++)
    add_property(model, i);

  model->discardable_factor = model->factors.count;
  Factor *note = add_factor(model, FACTOR_DISCARDABLE, AF_STEP_ATTR_DICT, 0, "note");
  add_choice(model, note, NULL);
  add_choice(model, note, attribute_integer(context, type_integer(context, 64, AF_SIGNLESS), 1));
  note->is_optional = true;
  note->plain_count = 2;
  model->terminator_factor = model->factors.count;
  add_terminator(model);
}

static void add_parameters(Model *model) {
  const af_def_schema *schema = model->def->kind.schema;
  for (size_t i = 0; i < schema->parameter_count; i++) {
    const af_parameter_schema *parameter = &schema->parameters[i];
    Factor *factor = add_factor(model, FACTOR_VALUE, AF_STEP_PARAMETER, i, parameter->name);
    factor->constraint = parameter->constraint;
    bool is_self_type = parameter->flags & AF_PARAMETER_SELF_TYPE;
    if ((parameter->flags & AF_PARAMETER_OPTIONAL) && !model->def->defaults[i].known)
      lacks_default(model);
    else if ((parameter->flags & AF_PARAMETER_OPTIONAL) &&
             (model->def->defaults[i].value || !is_self_type))
      add_choice(model, factor, model->def->defaults[i].value);
    add_values(model, factor, parameter->codec, IN_PARAMETER);
  }
}

static void finish(Model *model) {
  Arena *arena = model->analysis->arena;
  model->placement_factor = model->factors.count;
  add_factor(model, FACTOR_PLACEMENT, AF_STEP_BRANCH, 0, "")->choices = model_placements(model);
  Instance first = NEW_ARRAY(arena, Choice, model->factors.count);
  for (size_t k = 0; k < model->factors.count; k++)
    first[k] =
        model_factor(model, k)->choices.count ? model_factor(model, k)->choices.items[0] : NULL;
  model->first = first;
  model_place_factors(model);
}

// Adds the factors, unless there would be too many.
static void fill(Model *model, size_t part_count, void (*add_factors)(Model *)) {
  Analysis *analysis = model->analysis;
  if (part_count > PART_LIMIT || (!model->rule && model->format->step_count > STEP_LIMIT)) {
    model->obstacle = "it is past the limit on parts or elements";
  } else if (analysis->model_depth >= MODEL_DEPTH_LIMIT) {
    model->obstacle = "the defs that it needs are nested past the limit";
  } else {
    analysis->model_depth++;
    add_factors(model);
    analysis->model_depth--;
    finish(model);
  }
}

static Model *new_model(Analysis *analysis, const void *schema, const af_format *format) {
  Model *model = NEW(analysis->arena, Model);
  model->analysis = analysis;
  model->format = format;
  pointer_map_set(analysis->arena, &analysis->models, schema, model);
  return model;
}

static void follow_rule(Model *model, const FormatBinding *binding) {
  if (!binding->rule || binding->missing)
    return;
  model->rule = binding->rule->rule;
  af_format format = {AF_SYNTAX_HAND_WRITTEN, model->rule->steps, model->rule->step_count,
                      model->rule};
  model->format = arena_copy(model->analysis->arena, &format, sizeof format);
}

Model *model_of_op(Analysis *analysis, const char *name) {
  const OpKind *kind = op_kind_named(analysis->context, string_from(name));
  Model *model = kind->schema ? pointer_map_get(&analysis->models, kind->schema) : NULL;
  if (model || !kind->schema)
    return model;
  model = new_model(analysis, kind->schema, &kind->schema->format);
  model->kind = kind;
  follow_rule(model, &kind->binding->format);
  const af_op_schema *op = kind->schema;
  fill(model,
       op->operand_count + op->result_count + op->region_count + op->successor_count +
           op->property_count,
       add_op_factors);
  return model;
}

Model *model_of(Analysis *analysis, const SummarySubject *subject) {
  if (subject->op)
    return model_of_op(analysis, subject->op->name);
  Model *model = pointer_map_get(&analysis->models, subject->def);
  if (model)
    return model;
  model = new_model(analysis, subject->def, &subject->def->format);
  const DefBinding *def = registry_find_def(analysis->context, subject->dialect->name,
                                            subject->def->class_name, subject->is_type);
  bool is_struct = subject->def->flags & AF_DEF_STRUCT;
  if (def->kind.schema != subject->def ||
      !(subject->def->mnemonic || def->format.rule || is_struct)) {
    model->obstacle = "only its dialect's own C++ reads it";
  } else if (def->format.missing && !is_struct) {
    model->obstacle = string_format(analysis->results, "it needs %s", def->format.missing);
  } else {
    model->def = def;
    follow_rule(model, &def->format);
    fill(model, subject->def->parameter_count, add_parameters);
  }
  return model;
}

bool factor_is_live(const Model *model, const Choice *instance, size_t index) {
  const Factor *factor = model_factor(model, index);
  return factor->count_factor == index ||
         instance_count(instance, factor->count_factor) > (factor->kind == FACTOR_LAST_TYPE);
}

bool instance_has_placeholder(const Model *model, const Choice *instance) {
  for (size_t k = 0; k < model->placement_factor; k++)
    if (model_factor(model, k)->has_placeholders && instance[k] &&
        factor_is_live(model, instance, k))
      return true;
  const Model *terminator = model->terminator;
  for (size_t k = 0; terminator && k < terminator->placement_factor; k++) {
    const Choice *last = (const Choice *)instance[model->terminator_factor];
    if (model_factor(terminator, k)->has_placeholders && last[k] &&
        factor_is_live(terminator, last, k))
      return true;
  }
  return model->parent && instance_has_placeholder(model->parent, model->parent->base);
}

const af_codec *variable_codec(const Model *model, af_step_kind kind, size_t index) {
  if (kind == AF_STEP_PARAMETER)
    return model->def->kind.schema->parameters[index].codec;
  return kind == AF_STEP_PROPERTY ? model->kind->schema->properties[index].codec : NULL;
}
