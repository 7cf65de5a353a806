// What the names in a rule stand for, and the steps that use them.
#include "format/rules/lowering.h"

#include "schema/codecs.h"
#include "support/spelling.h"

static const af_codec any_data = {.kind = AF_CODEC_UNKNOWN};
static const af_codec any_attribute = {.kind = AF_CODEC_ATTRIBUTE};

static uint32_t add_variable(RuleLowering *l, af_variable variable, unsigned loop_depth) {
  variable.name = lower_text(l->lowering, variable.name);
  VECTOR_PUSH(l->arena, &l->variables, (LoweredVariable){variable, loop_depth, false});
  return (uint32_t)l->variables.count - 1;
}

uint32_t rule_add_local(RuleLowering *l, String name, af_sort sort, const af_codec *codec) {
  af_variable local = {.name = string_format(l->arena, "$%.*s", STRING_ARGS(name)), .sort = sort};
  local.codec = codec || sort != AF_SORT_DATA ? codec : &any_data;
  return add_variable(l, local, l->loop_depth);
}

// The parts of the definition.

static const af_part_schema *parts_of(const af_op_schema *op, af_variable_kind kind,
                                      size_t *count) {
  switch (op ? kind : AF_VARIABLE_LOCAL) {
  case AF_VARIABLE_OPERAND:
  case AF_VARIABLE_OPERAND_TYPE:
    *count = op->operand_count;
    return op->operands;
  case AF_VARIABLE_RESULT:
  case AF_VARIABLE_RESULT_TYPE:
    *count = op->result_count;
    return op->results;
  case AF_VARIABLE_REGION:
    *count = op->region_count;
    return op->regions;
  case AF_VARIABLE_SUCCESSOR:
    *count = op->successor_count;
    return op->successors;
  default:
    *count = 0;
    return NULL;
  }
}

size_t rule_part_count(const RuleLowering *l, af_variable_kind kind) {
  const RuleSubject *subject = l->subject;
  if (kind == AF_VARIABLE_PROPERTY)
    return subject->op ? subject->op->property_count : 0;
  if (kind == AF_VARIABLE_PARAMETER)
    return subject->def ? subject->def->parameter_count : subject->codec != NULL;
  size_t count;
  parts_of(subject->op_schema, kind, &count);
  return count;
}

static const char *part_name(const RuleLowering *l, af_variable_kind kind, size_t index) {
  if (kind == AF_VARIABLE_PROPERTY)
    return l->subject->op_schema->properties[index].name;
  if (kind == AF_VARIABLE_PARAMETER)
    return l->subject->def ? l->subject->def->parameters[index].name : "value";
  size_t count;
  const af_part_schema *parts = parts_of(l->subject->op_schema, kind, &count);
  return index < count ? parts[index].name : "";
}

static af_sort sort_of(af_variable_kind kind) {
  static const af_sort sorts[] = {
      [AF_VARIABLE_OPERAND] = AF_SORT_VALUE,  [AF_VARIABLE_OPERAND_TYPE] = AF_SORT_TYPE,
      [AF_VARIABLE_RESULT] = AF_SORT_VALUE,   [AF_VARIABLE_RESULT_TYPE] = AF_SORT_TYPE,
      [AF_VARIABLE_REGION] = AF_SORT_REGION,  [AF_VARIABLE_SUCCESSOR] = AF_SORT_SUCCESSOR,
      [AF_VARIABLE_ARGUMENT] = AF_SORT_VALUE, [AF_VARIABLE_ARGUMENT_TYPE] = AF_SORT_TYPE};
  return sorts[kind];
}

static void describe_data(const RuleLowering *l, af_variable *variable) {
  const RuleSubject *subject = l->subject;
  if (variable->kind == AF_VARIABLE_PROPERTY) {
    const OdsProperty *property = &subject->op->properties[variable->index];
    const af_codec *own = subject->op_schema->properties[variable->index].codec;
    variable->codec = property->is_native ? own : rule_attribute_codec(l->lowering, property);
    variable->flags = property->is_optional || property->default_value ? AF_VARIABLE_OPTIONAL : 0;
  } else if (subject->def) {
    const af_parameter_schema *parameter = &subject->def->parameters[variable->index];
    variable->codec = parameter->codec;
    variable->flags = parameter->flags & AF_PARAMETER_OPTIONAL ? AF_VARIABLE_OPTIONAL : 0;
  } else {
    variable->codec = subject->codec;
  }
}

uint32_t rule_find_part(const RuleLowering *l, af_variable_kind kind, size_t index) {
  for (uint32_t i = 0; i < l->variables.count; i++)
    if (rule_variable(l, i)->kind == kind && rule_variable(l, i)->index == index)
      return i;
  return NO_VARIABLE;
}

// An index past the last part stands for all of them, as a declarative format holds those.
uint32_t rule_part(RuleLowering *l, af_variable_kind kind, size_t index) {
  uint32_t found = rule_find_part(l, kind, index);
  if (found != NO_VARIABLE)
    return found;
  af_variable variable = {.kind = kind, .sort = sort_of(kind), .index = (uint32_t)index};
  variable.name = string_format(l->arena, variable.sort == AF_SORT_TYPE ? "type($%s)" : "$%s",
                                part_name(l, kind, index));
  size_t count;
  const af_part_schema *parts = parts_of(l->subject->op_schema, kind, &count);
  af_arity arity = index < count ? parts[index].arity : AF_VARIADIC;
  if (variable.sort == AF_SORT_DATA)
    describe_data(l, &variable);
  else if (arity != AF_SINGLE)
    variable.flags = arity == AF_OPTIONAL ? AF_VARIABLE_OPTIONAL : AF_VARIABLE_LIST;
  return add_variable(l, variable, 0);
}

static const af_variable_kind named_kinds[] = {AF_VARIABLE_PROPERTY,  AF_VARIABLE_OPERAND,
                                               AF_VARIABLE_REGION,    AF_VARIABLE_RESULT,
                                               AF_VARIABLE_SUCCESSOR, AF_VARIABLE_PARAMETER};

static uint32_t find_named_part(RuleLowering *l, String name) {
  for (size_t i = 0; i < COUNT_OF(named_kinds); i++)
    for (size_t k = 0; k < rule_part_count(l, named_kinds[i]); k++)
      if (string_is(name, part_name(l, named_kinds[i], k)))
        return rule_part(l, named_kinds[i], k);
  return NO_VARIABLE;
}

// Resolving.

static const RuleName *find_name(const RuleScope *scope, String name) {
  const RuleName *found = scope->names;
  while (found && !string_equal(found->name, name))
    found = found->outer;
  return found;
}

const RuleElement *rule_follow(const RuleScope **scope, const RuleElement *element) {
  while (element->kind == RULE_VARIABLE) {
    const RuleName *name = find_name(*scope, element->text);
    if (!name || !name->argument)
      break;
    element = name->argument;
    *scope = name->argument_scope;
  }
  return element;
}

static bool report_unknown_name(RuleLowering *l, const RuleScope *scope, const RuleElement *use) {
  Spelling spelling = {.word = use->text};
  Buffer known = {.arena = l->arena};
  for (const RuleName *name = scope->names; name; name = name->outer)
    spelling_offer(&spelling, name->name);
  for (size_t i = 0; i < COUNT_OF(named_kinds); i++) {
    for (size_t k = 0; k < rule_part_count(l, named_kinds[i]); k++) {
      const char *name = part_name(l, named_kinds[i], k);
      spelling_offer(&spelling, string_from(name));
      if (*name)
        buffer_format(&known, "%s'$%s'", known.size ? ", " : "it has ", name);
    }
  }
  if (spelling.nearest.size)
    l->hint = string_format(l->arena, "did you mean '$%.*s'?", STRING_ARGS(spelling.nearest));
  else if (known.size)
    l->hint = buffer_string(&known).data;
  return rule_misfit(l, scope, use->source, "nothing here is called '$%.*s'",
                     STRING_ARGS(use->text));
}

static bool resolve_name(RuleLowering *l, const RuleScope *scope, const RuleElement *use,
                         Target *target) {
  const RuleName *name = find_name(scope, use->text);
  *target = (Target){name ? name->variable : find_named_part(l, use->text), 0};
  return target->variable != NO_VARIABLE || report_unknown_name(l, scope, use);
}

static af_variable_kind kind_of_step(af_step_kind kind, bool of_type) {
  switch (kind) {
  case AF_STEP_OPERAND:
  case AF_STEP_OPERANDS:
    return of_type ? AF_VARIABLE_OPERAND_TYPE : AF_VARIABLE_OPERAND;
  case AF_STEP_RESULT:
  case AF_STEP_RESULTS:
    return of_type ? AF_VARIABLE_RESULT_TYPE : AF_VARIABLE_RESULT;
  case AF_STEP_REGION:
  case AF_STEP_REGIONS:
    return AF_VARIABLE_REGION;
  case AF_STEP_SUCCESSOR:
  case AF_STEP_SUCCESSORS:
    return AF_VARIABLE_SUCCESSOR;
  case AF_STEP_PROPERTY:
    return AF_VARIABLE_PROPERTY;
  case AF_STEP_PARAMETER:
    return AF_VARIABLE_PARAMETER;
  default:
    return AF_VARIABLE_LOCAL;
  }
}

static bool resolve_given(RuleLowering *l, const af_step *step, Target *target) {
  step += step->kind == AF_STEP_REF;
  bool of_type = step->kind == AF_STEP_TYPE;
  step += of_type;
  af_variable_kind kind = kind_of_step(step->kind, of_type);
  bool is_all = step->kind >= AF_STEP_OPERANDS && step->kind <= AF_STEP_SUCCESSORS;
  if (kind == AF_VARIABLE_LOCAL || (!is_all && step->index >= rule_part_count(l, kind)))
    return false;
  *target = (Target){rule_part(l, kind, is_all ? rule_part_count(l, kind) : step->index), 0};
  return true;
}

bool resolve_target(RuleLowering *l, const RuleScope *scope, const RuleElement *written,
                    Target *target) {
  const RuleScope *home = scope;
  const RuleElement *element = rule_follow(&home, written);
  if (element->kind == RULE_VARIABLE)
    return resolve_name(l, home, element, target);
  if (element->kind == RULE_DIRECTIVE && element->directive->resolve)
    return element->directive->resolve(l, home, element, target);
  return (element->kind == RULE_ARGUMENT && resolve_given(l, element->argument, target)) ||
         rule_misfit(l, scope, written->source, "a variable is needed here, and '%.*s' is none",
                     STRING_ARGS(written->source));
}

// Whether all the op's parts of a kind are just one variadic part, which then needs no pack.
static bool is_one_list(const RuleLowering *l, af_variable_kind kind) {
  size_t count;
  const af_part_schema *parts = parts_of(l->subject->op_schema, kind, &count);
  return count == 1 && parts[0].arity == AF_VARIADIC &&
         !ods_find_trait(l->subject->op->traits, "AttrSizedOperandSegments") &&
         !ods_find_trait(l->subject->op->traits, "AttrSizedResultSegments");
}

static uint32_t pack_of(RuleLowering *l, af_variable_kind kind, String name) {
  uint32_t given = rule_find_part(l, kind, rule_part_count(l, kind));
  if (given != NO_VARIABLE)
    return given;
  if (is_one_list(l, kind))
    return rule_part(l, kind, 0);
  if (l->packs[kind] == NO_VARIABLE) {
    af_sort sort = sort_of(kind);
    const char *text =
        string_format(l->arena, sort == AF_SORT_TYPE ? "type(%.*s)" : "%.*s", STRING_ARGS(name));
    l->packs[kind] =
        add_variable(l, (af_variable){.name = text, .sort = sort, .flags = AF_VARIABLE_LIST}, 0);
  }
  return l->packs[kind];
}

static bool resolve_all_of(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                           bool of_type, Target *target) {
  if (!l->subject->op)
    return rule_misfit(l, scope, element->source, "only an op has '%s'", element->directive->name);
  af_variable_kind kind = kind_of_step(element->directive->kind, of_type);
  *target = (Target){pack_of(l, kind, string_from(element->directive->name)), 0};
  return true;
}

bool resolve_all(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                 Target *target) {
  return resolve_all_of(l, scope, element, false, target);
}

static uint32_t arguments_of(RuleLowering *l, af_variable_kind kind, uint32_t region) {
  uint32_t found = rule_find_part(l, kind, region);
  if (found != NO_VARIABLE)
    return found;
  af_sort sort = sort_of(kind);
  const char *name = string_format(l->arena, sort == AF_SORT_TYPE ? "type(arg(%s))" : "arg(%s)",
                                   rule_variable(l, region)->name);
  return add_variable(l, (af_variable){name, kind, sort, AF_VARIABLE_LIST, region, NULL},
                      l->variables.items[region].loop_depth);
}

bool resolve_type(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                  Target *target) {
  const RuleScope *home = scope;
  const RuleElement *inside = rule_follow(&home, element->first);
  if (rule_is_directive(inside, "operands") || rule_is_directive(inside, "results"))
    return resolve_all_of(l, home, inside, true, target);
  if (!resolve_target(l, scope, element->first, target))
    return false;
  af_variable variable = *rule_variable(l, target->variable);
  if (variable.kind == AF_VARIABLE_OPERAND)
    target->variable = rule_part(l, AF_VARIABLE_OPERAND_TYPE, variable.index);
  else if (variable.kind == AF_VARIABLE_RESULT)
    target->variable = rule_part(l, AF_VARIABLE_RESULT_TYPE, variable.index);
  else if (variable.kind == AF_VARIABLE_ARGUMENT)
    target->variable = arguments_of(l, AF_VARIABLE_ARGUMENT_TYPE, variable.index);
  else if (variable.sort == AF_SORT_DATA)
    target->flags |= AF_STEP_AS_TYPE;
  else if (variable.sort != AF_SORT_TYPE)
    return rule_misfit(l, scope, element->source, "'%s' has no type", variable.name);
  return true;
}

bool resolve_arguments(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                       Target *target) {
  if (!resolve_target(l, scope, element->first, target))
    return false;
  const af_variable *region = rule_variable(l, target->variable);
  if (region->sort == AF_SORT_REGION && (region->flags & AF_VARIABLE_LIST))
    l->hint = "name one of them first, as in each(match($regions, $region) ...)";
  if (region->sort != AF_SORT_REGION || (region->flags & AF_VARIABLE_LIST))
    return rule_misfit(l, scope, element->first->source, "'%s' is not one region", region->name);
  *target = (Target){arguments_of(l, AF_VARIABLE_ARGUMENT, target->variable), 0};
  return true;
}

bool resolve_attribute(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                       Target *target) {
  String name = element->first->text;
  if (!l->subject->op)
    return rule_misfit(l, scope, element->source, "only an op has named attributes");
  OdsHolder holder = ods_find_holder(l->subject->op, name);
  *target = (Target){NO_VARIABLE, 0};
  if (holder.kind == AF_HOLDER_PROPERTY)
    target->variable = rule_part(l, AF_VARIABLE_PROPERTY, holder.index);
  for (uint32_t i = 0; i < l->variables.count; i++)
    if (rule_variable(l, i)->kind == AF_VARIABLE_DISCARDABLE &&
        string_is(name, rule_variable(l, i)->name))
      target->variable = i;
  if (target->variable == NO_VARIABLE)
    target->variable = add_variable(l,
                                    (af_variable){.name = string_copy(l->arena, name),
                                                  .kind = AF_VARIABLE_DISCARDABLE,
                                                  .flags = AF_VARIABLE_OPTIONAL,
                                                  .codec = &any_attribute},
                                    0);
  return true;
}

bool resolve_reference(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                       Target *target) {
  return resolve_target(l, scope, element->first, target);
}

bool resolve_flagged(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                     Target *target) {
  if (!resolve_target(l, scope, element->first, target))
    return false;
  target->flags |= element->directive->flags;
  const af_variable *variable = rule_variable(l, target->variable);
  return !(element->directive->flags & AF_STEP_NAME) || variable->sort == AF_SORT_VALUE ||
         rule_misfit(l, scope, element->source, "'%s' is no value, so it has no name",
                     variable->name);
}

bool resolve_operand(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                     Target *target) {
  if (!resolve_target(l, scope, element->first, target))
    return false;
  af_variable *variable = rule_variable(l, target->variable);
  if (variable->codec == &any_data && !(variable->flags & AF_VARIABLE_BOUND) && l->subject->op) {
    variable->sort = AF_SORT_VALUE;
    variable->codec = NULL;
  }
  return variable->sort == AF_SORT_VALUE ||
         rule_misfit(l, scope, element->source, "'%s' cannot hold an operand", variable->name);
}

bool resolve_sizes(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                   Target *target) {
  if (!resolve_target(l, scope, element->first, target))
    return false;
  const af_variable *variable = rule_variable(l, target->variable);
  const af_op_schema *op = l->subject->op_schema;
  bool is_operand =
      variable->kind == AF_VARIABLE_OPERAND || variable->kind == AF_VARIABLE_OPERAND_TYPE;
  if (!is_operand || variable->index == op->operand_count ||
      op->operands[variable->index].arity != AF_VARIADIC_OF_VARIADIC)
    return rule_misfit(l, scope, element->source, "'%s' is not a variadic of variadics",
                       variable->name);
  bool is_given = l->variables.items[target->variable].is_given;
  *target = (Target){rule_part(l, AF_VARIABLE_PROPERTY, op->operands[variable->index].segments), 0};
  l->variables.items[target->variable].is_given |= is_given;
  return true;
}

// Using.

static bool may_be_list(const af_variable *variable) {
  if (variable->sort == AF_SORT_DATA)
    return codec_of_items(variable->codec) != NULL;
  return (variable->flags & AF_VARIABLE_LIST) ||
         (variable->kind == AF_VARIABLE_LOCAL && variable->sort == AF_SORT_VALUE);
}

Target rule_as_taken(const RuleLowering *l, Target target) {
  const LoweredVariable *lowered = &l->variables.items[target.variable];
  if (lowered->loop_depth < l->loop_depth)
    target.flags |= AF_STEP_ITEM;
  if (!may_be_list(&lowered->variable))
    target.flags &= ~(uint32_t)AF_STEP_ITEM;
  return target;
}

static void add_to_loop(RuleLowering *l, RuleLoop *loop, Target list) {
  for (size_t i = 0; i < loop->lists.count; i++) {
    if (loop->lists.items[i].variable == list.variable) {
      loop->lists.items[i].flags |= list.flags;
      return;
    }
  }
  VECTOR_PUSH(l->arena, &loop->lists, list);
}

static size_t add_use(RuleLowering *l, const RuleScope *scope, String at, Target target) {
  return rule_open(
      l, scope, at,
      (af_step){.kind = AF_STEP_VARIABLE, .flags = target.flags, .index = target.variable});
}

bool rule_take(RuleLowering *l, const RuleScope *scope, String at, Target target) {
  LoweredVariable *lowered = &l->variables.items[target.variable];
  if (target.flags & AF_STEP_NAME)
    return rule_misfit(l, scope, at, "a value's name can only be looked at, in an expression");
  if (strcmp(lowered->variable.name, "$_index") == 0)
    return rule_misfit(l, scope, at, "'$_index' can only be looked at, in an expression");
  target = rule_as_taken(l, target);
  bool is_item = target.flags & AF_STEP_ITEM;
  lowered->variable.flags |= AF_VARIABLE_BOUND | (is_item ? AF_VARIABLE_LIST : 0);
  unsigned depth = l->loop_depth;
  for (RuleLoop *loop = l->loop; depth > lowered->loop_depth; loop = loop->outer, depth--)
    add_to_loop(l, loop, (Target){target.variable, is_item && loop == l->loop ? AF_STEP_ITEM : 0});
  add_use(l, scope, at, target);
  return true;
}

void rule_mention(RuleLowering *l, const RuleScope *scope, String at, Target target) {
  if (!may_be_list(rule_variable(l, target.variable)))
    target.flags &= ~(uint32_t)AF_STEP_ITEM;
  size_t step = add_use(l, scope, at, target);
  if (l->loop)
    VECTOR_PUSH(l->arena, &l->loop->mentions, step);
}

void rule_declare(RuleLowering *l, const RuleScope *scope, String at, uint32_t variable) {
  add_use(l, scope, at, (Target){variable, 0});
}
