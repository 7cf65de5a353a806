// Plans the steps of a rule that stand for one thing: takes it, and checks that its text would be
// read back as the same.
#include "asm/parse/lexer.h"
#include "interp/op/directive.h"
#include "interp/rules/implied.h"
#include "interp/rules/planner.h"
#include "schema/enums.h"

static const af_variable *variable_of(const Planner *p, const af_step *use) {
  return step_variable(p->plan->rule, use);
}

// Regions.

static bool hides_terminator(const Planner *p, const af_step *step, const af_region *region) {
  const char *implicit = step->kind == AF_STEP_BODY && step->text
                             ? step->text
                             : p->plan->op->kind->binding->implicit_terminator;
  if (step->flags & AF_STEP_DROP_TERMINATOR)
    return true;
  return implicit && !(step->flags & AF_STEP_KEEP_TERMINATOR) && region_ends_plainly(region) &&
         string_is(region->first_block->last_op->kind->name, implicit) && region->block_count == 1;
}

// A region whose arguments were written before it has no label. Either all are, or none.
static bool plan_region(Planner *p, const af_step *step, const af_step *use) {
  PlanCell *cell = planner_cell(p, use);
  const af_region *region = planner_take(p, use);
  bool has_named = cell->arguments && cell->arguments->progress.cursor;
  if (!region || (has_named && !planner_is_used_up(p, cell->arguments)))
    return false;
  planner_add(p, step, region)->region_flags =
      (has_named ? AF_REGION_HIDE_ARGUMENTS : 0) |
      (hides_terminator(p, step, region) ? AF_REGION_HIDE_TERMINATORS : 0) |
      (step->flags & AF_STEP_SHOW_EMPTY_BLOCK ? AF_REGION_SHOW_EMPTY_BLOCK : 0);
  return true;
}

static bool plan_regions(Planner *p, const af_step *step, const af_step *use) {
  static const af_step comma = {.kind = AF_STEP_LITERAL, .text = ","};
  static const LiteralText comma_text = {{",", 1}, .spacing = AFTER_PUNCTUATION};
  const PlanCell *cell = planner_cell(p, use);
  if (!is_whole_list(cell->variable, use->flags))
    return plan_region(p, step, use);
  for (size_t first = cell->progress.cursor; cell->progress.cursor < cell->things.count;) {
    if (cell->progress.cursor != first)
      planner_add(p, &comma, &comma_text);
    if (!plan_region(p, step, use))
      return false;
  }
  return true;
}

static bool plan_implied(Planner *p, const af_step *step) {
  String text;
  const char *fault;
  size_t shown_count = p->shown_count;
  const af_region *region = planner_take(p, step + 1);
  p->shown_count = shown_count;
  const af_region *model = region && datum_text(planner_evaluate(p, step + 2), &text)
                               ? implied_model(p->run.context, text, &fault)
                               : NULL;
  return model && implied_matches(p->run.arena, model, region, MATCH_WITH_DEFAULTS) &&
         planner_add(p, step, model);
}

// Data.

static bool is_integer(Planner *p, const af_codec *codec, const af_attribute *value) {
  if (codec->kind == AF_CODEC_UNKNOWN || (codec->kind == AF_CODEC_INTEGER && !codec->width))
    return attribute_kind(value) == AF_ATTRIBUTE_INTEGER;
  return codec_make_integer(p->run.context, codec, codec_integer(codec, value)) == value;
}

static bool is_text(Planner *p, const af_step *leaf, const af_codec *codec,
                    const af_attribute *value) {
  Buffer spelled = {.arena = p->run.arena};
  String text = af_attribute_string(value);
  if (codec->kind == AF_CODEC_ENUM) {
    enum_append_text(&spelled, codec->enumeration, codec_integer(codec, value));
    text = buffer_string(&spelled);
  } else if (attribute_kind(value) != AF_ATTRIBUTE_STRING ||
             af_make_string(p->run.context, text) != value) {
    return false;
  }
  return leaf->kind != AF_STEP_KEYWORD || text_is_keyword(text);
}

static bool is_ssa_name(Planner *p, String name) {
  String text = string_from(string_format(p->run.arena, "%%%.*s", STRING_ARGS(name)));
  Token token;
  lex_token(text.data, text.data + text.size, &token);
  return token.kind == AF_TOKEN_PERCENT_NAME && token_text(token).size == name.size + 1;
}

static bool is_symbol(Planner *p, const af_step *leaf, const af_codec *codec,
                      const af_attribute *value) {
  if (!codec_is_symbol_reference(codec))
    return is_text(p, leaf, codec, value) && af_attribute_string(value).size;
  return attribute_kind(value) == AF_ATTRIBUTE_SYMBOL_REF && value->node.child_count == 1 &&
         af_attribute_string(value).size;
}

// A string or an unknown attribute takes the type that its parser is given, even if it had none.
static bool has_given_type(Planner *p, const af_step *leaf, const af_attribute *value) {
  const af_type *type = af_attribute_type(value);
  bool is_untyped = !type || af_type_kind_of(type) == AF_TYPE_NONE;
  bool takes_type =
      attribute_kind(value) == AF_ATTRIBUTE_STRING || attribute_kind(value) == AF_ATTRIBUTE_OPAQUE;
  return (is_untyped && !takes_type) || type == datum_as_type(planner_evaluate(p, leaf + 2));
}

static bool is_of_dialect(const af_step *leaf, const af_variable *variable, const void *item) {
  if (holds_types(variable, leaf[1].flags))
    return item_type(variable, item) && type_kind(item_type(variable, item)) == AF_TYPE_DIALECT &&
           string_is(af_type_dialect(item_type(variable, item)), leaf->text);
  return attribute_kind(item) == AF_ATTRIBUTE_DIALECT &&
         string_is(af_attribute_dialect(item), leaf->text);
}

static bool can_write(Planner *p, const af_step *leaf, const void *item) {
  const af_variable *variable = variable_of(p, leaf + 1);
  const af_codec *codec = use_codec(variable, leaf[1].flags);
  switch (leaf->kind) {
  case AF_STEP_INTEGER:
    return is_integer(p, codec, item);
  case AF_STEP_FLOAT:
    return attribute_kind(item) == AF_ATTRIBUTE_FLOAT &&
           af_attribute_type(item) ==
               type_float(p->run.context, codec->width == 32 ? FLOAT_F32 : FLOAT_F64);
  case AF_STEP_SYMBOL:
    return is_symbol(p, leaf, codec, item) &&
           (!(leaf->flags & AF_STEP_NAME) || is_ssa_name(p, af_attribute_string(item)));
  case AF_STEP_TYPED:
    return has_given_type(p, leaf, item);
  case AF_STEP_UNPREFIXED:
    return is_of_dialect(leaf, variable, item);
  case AF_STEP_LOCATION:
    return af_attribute_is_location(item);
  default:
    return is_text(p, leaf, codec, item);
  }
}

static bool plan_data(Planner *p, const af_step *use) {
  const af_codec *codec = syntax_codec(variable_of(p, use), use->flags);
  PlanCell *cell = planner_cell(p, use);
  const af_attribute *value = planner_take(p, use);
  if (codec->rule) {
    const RulePlan *plan =
        value || cell->progress.is_taken
            ? rule_plan_parameters(p->printer, rule_of_codec(p->run.context, codec), NULL, &value,
                                   NULL)
            : NULL;
    return plan && planner_add(p, use, plan);
  }
  if (!value || ((use->flags & AF_STEP_AS_TYPE) && !af_attribute_held_type(value)))
    return false;
  return codec->kind == AF_CODEC_UNIT ? attribute_kind(value) == AF_ATTRIBUTE_UNIT
                                      : planner_add(p, use, value) != NULL;
}

static Things take_list(Planner *p, const af_step *use) {
  Things things = planner_take_rest(p, planner_cell(p, use));
  p->shown_count += things.count;
  return things;
}

static bool plan_variable(Planner *p, const af_step *use) {
  const af_variable *variable = variable_of(p, use);
  if (variable->sort == AF_SORT_DATA)
    return plan_data(p, use);
  if (variable->sort == AF_SORT_REGION)
    return plan_regions(p, use, use);
  if (is_whole_list(variable, use->flags)) {
    Things things = take_list(p, use);
    if (things.count)
      planner_add(p, use, NULL)->things = things;
    return true;
  }
  const void *item = planner_take(p, use);
  return item && planner_add(p, use, item);
}

static bool plan_dictionary(Planner *p, const af_step *step) {
  size_t shown_count = p->shown_count;
  const af_attribute *dictionary = planner_take(p, step + 1);
  if (!dictionary || is_empty_dictionary(dictionary)) {
    p->shown_count = shown_count;
    return true;
  }
  return attribute_kind(dictionary) == AF_ATTRIBUTE_DICTIONARY && planner_add(p, step, dictionary);
}

// That of an argument is the location of the last one written.
static bool plan_argument_location(Planner *p, const af_step *step) {
  const PlanCell *cell = planner_cell(p, step + 1);
  return cell->progress.cursor &&
         planner_add(p, step, cell->things.items[cell->progress.cursor - 1]);
}

static bool plan_functional_type(Planner *p, const af_step *step) {
  Things inputs = take_list(p, step + 1);
  Things *results = NEW(p->run.arena, Things);
  *results = take_list(p, step + 2);
  planner_add(p, step, results)->things = inputs;
  return true;
}

// Hooks.

static bool pass_reference(Planner *p, const af_step *value, af_directive *call, size_t place) {
  static const af_codec any_data = {.kind = AF_CODEC_UNKNOWN};
  static const af_variable any = {.codec = &any_data};
  const af_variable *variable = value->kind == AF_STEP_VARIABLE ? variable_of(p, value) : &any;
  if (variable->sort == AF_SORT_DATA)
    return datum_item(&p->run, variable, value->flags, planner_evaluate(p, value),
                      (const void **)&call->parameters[place]);
  const PlanCell *cell = planner_cell(p, value);
  Things things = cell->things;
  if (value->flags & AF_STEP_ITEM)
    things = cell->mark < things.count ? (Things){things.items + cell->mark, 1} : (Things){0};
  call->given[place] = (GivenParts){things.items, things.count};
  return true;
}

static bool pass_variable(Planner *p, const af_step *use, af_directive *call, size_t place) {
  bool is_item = use->flags & AF_STEP_ITEM;
  if (variable_of(p, use)->sort == AF_SORT_DATA) {
    call->parameters[place] = planner_take(p, use);
    return call->parameters[place] || !is_item;
  }
  const PlanCell *cell = planner_cell(p, use);
  if (is_item && !planner_take(p, use))
    return false;
  Things things =
      is_item ? (Things){cell->things.items + cell->progress.cursor - 1, 1} : take_list(p, use);
  call->given[place] = (GivenParts){things.items, things.count};
  return true;
}

static bool plan_hook(Planner *p, const af_step *custom) {
  Arena *arena = p->run.arena;
  const RuleBinding *rule = p->plan->rule;
  af_directive *call = NEW(arena, af_directive);
  *call = (af_directive){.step = rule->calls[custom - rule->rule->steps],
                         .op = p->plan->op,
                         .parameters = NEW_ARRAY(arena, const af_attribute *, custom->nested),
                         .given = NEW_ARRAY(arena, GivenParts, custom->nested)};
  size_t place = 0;
  FOR_EACH_STEP (argument, steps_inside(custom)) {
    if ((argument->kind == AF_STEP_REF && !pass_reference(p, argument + 1, call, place)) ||
        (argument->kind == AF_STEP_VARIABLE && !pass_variable(p, argument, call, place)))
      return false;
    place++;
  }
  return planner_add(p, custom, call);
}

// Dictionaries.

// These return the cell of the variable that the rule binds for it, or NULL.

static PlanCell *cell_of_slot(const Planner *p, size_t slot) {
  const RuleBinding *rule = p->plan->rule;
  return rule_binds_slot(rule, slot) ? p->cells[rule->slot_variables[slot]] : NULL;
}

static PlanCell *cell_of_discardable(const Planner *p, const af_attribute *name) {
  const af_rule *rule = p->plan->rule->rule;
  for (size_t i = 0; i < rule->variable_count; i++) {
    const af_variable *variable = &rule->variables[i];
    if (variable->kind == AF_VARIABLE_DISCARDABLE && (variable->flags & AF_VARIABLE_BOUND) &&
        string_is(af_attribute_string(name), variable->name))
      return p->cells[i];
  }
  return NULL;
}

static bool is_passed(const Planner *p, af_step_kind dictionary) {
  return !p->custom || custom_passes(p->custom, dictionary);
}

// For a slot that the rule does not bind.
static bool is_left(const Planner *p, size_t slot, uint32_t flags, bool is_property) {
  const OpBinding *op = p->plan->op->kind->binding;
  const PropertyPlan *plan = &op->properties[slot];
  if (!is_passed(p, is_property ? AF_STEP_PROP_DICT : AF_STEP_ATTR_DICT) || plan->in_format)
    return false;
  if (plan->is_implied)
    return flags & AF_STEP_SHOW_SEGMENTS;
  // The parser demands a property that ODS gives no default, even if it is zero.
  const af_property_schema *property = &op->schema->properties[slot];
  if (property->kind == AF_PROPERTY_NATIVE && !(property->flags & AF_PROPERTY_HAS_DEFAULT))
    return true;
  return !(is_property || (flags & AF_STEP_HIDE_DEFAULTS)) ||
         op_slots(p->plan->op)[slot] != op->defaults[slot].value;
}

static bool is_begun(const PlanCell *cell) {
  return cell->progress.cursor || cell->progress.is_entered;
}

bool planner_gather_leftovers(Planner *p, uint32_t flags, bool has_prop_dict) {
  RulePlan *plan = p->plan;
  const af_op *op = plan->op;
  plan->attributes.count = plan->properties.count = 0;
  has_prop_dict |= op->kind->binding->has_prop_dict;
  bool is_whole = true;
  for (size_t i = 0; i < op->slot_count; i++) {
    if (!op_slots(op)[i])
      continue;
    PlanCell *cell = cell_of_slot(p, i);
    // The parser of `prop-dict` refuses what the rule names elsewhere.
    bool is_native = op->kind->schema->properties[i].kind == AF_PROPERTY_NATIVE;
    bool is_named = cell && op->kind->binding->properties[i].in_format;
    bool is_property = (has_prop_dict && !is_named) || is_native;
    if (cell ? planner_is_used_up(p, cell) : !is_left(p, i, flags, is_property))
      continue;
    is_whole &= !cell || !(is_begun(cell) || (is_native && is_named));
    VECTOR_PUSH(p->run.arena, is_property ? &plan->properties : &plan->attributes,
                (af_named_attribute){op->kind->slot_names[i], op_slots(op)[i]});
  }
  size_t count = 0;
  const af_named_attribute *entries = op->attributes && is_passed(p, AF_STEP_ATTR_DICT)
                                          ? af_attribute_entries(op->attributes, &count)
                                          : NULL;
  for (size_t i = 0; i < count; i++) {
    PlanCell *cell = cell_of_discardable(p, entries[i].name);
    if (cell && planner_is_used_up(p, cell))
      continue;
    is_whole &= !cell || !is_begun(cell);
    VECTOR_PUSH(p->run.arena, &plan->attributes, entries[i]);
  }
  if (plan->attributes.count > 1)
    entries_sort(plan->attributes.items, plan->attributes.count);
  if (plan->properties.count > 1)
    entries_sort(plan->properties.items, plan->properties.count);
  return is_whole;
}

// What a dictionary holds is known only at the end, but an anchor needs a guess now.
static bool plan_leftovers(Planner *p, const af_step *step) {
  bool is_prop_dict = step->kind == AF_STEP_PROP_DICT;
  if (step_facts(p->plan->rule, step)->is_anchored) {
    planner_gather_leftovers(p, step->flags, is_prop_dict);
    p->shown_count += is_prop_dict ? p->plan->properties.count : p->plan->attributes.count;
  }
  return planner_add(p, step, NULL);
}

bool planner_plan_leaf(Planner *p, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_LITERAL:
  case AF_STEP_WHITESPACE:
    return planner_add(p, step, &step_facts(p->plan->rule, step)->literal);
  case AF_STEP_VARIABLE:
    return plan_variable(p, step);
  case AF_STEP_BODY:
    return plan_regions(p, step, step + 1);
  case AF_STEP_IMPLIED:
    return plan_implied(p, step);
  case AF_STEP_FUNCTIONAL_TYPE:
    return plan_functional_type(p, step);
  case AF_STEP_DICTIONARY:
    return plan_dictionary(p, step);
  case AF_STEP_ATTR_DICT:
  case AF_STEP_PROP_DICT:
    return plan_leftovers(p, step);
  case AF_STEP_CUSTOM:
    return plan_hook(p, step);
  default:
    if (variable_of(p, step + 1)->sort == AF_SORT_VALUE)
      return plan_argument_location(p, step);
    const void *item = planner_take(p, step + 1);
    return item && can_write(p, step, item) && planner_add(p, step, item);
  }
}
