// Substitution.
#include "tablegen/eval/resolve.h"

#include "tablegen/eval/define.h"
#include "tablegen/fold/operators.h"

// The parameters of a template may be thousands, so their bindings are never searched in turn.
static size_t parameter_count(const TdResolver *r) {
  return r->owner ? r->owner->parameters.count : 0;
}

TdResolver td_template_resolver(TdEvaluator *e, const Record *record, const Record *owner,
                                TdBinding *bindings, size_t count) {
  if (e->last_stamp == UINT32_MAX)
    td_fail_in(e, record, "evaluation takes more than the limit of %u substitutions", UINT32_MAX);
  TdResolver r = {
      e, record, bindings, count, owner ? owner->as_template : NULL, .stamp = ++e->last_stamp};
  td_spend(e, 1 + (count - parameter_count(&r)) / TD_UNIT_SIZE);
  // NAME, which follows the parameters, mentions what they do.
  for (size_t i = parameter_count(&r); i < count; i++) {
    r.mentions |= bindings[i].variable->mentions;
    if (bindings[i].variable->form == TD_LOCAL)
      r.level = bindings[i].variable->free_level;
  }
  return r;
}

TdResolver td_resolver(TdEvaluator *e, const Record *record, TdBinding *bindings, size_t count) {
  return td_template_resolver(e, record, NULL, bindings, count);
}

TdResolver td_final_resolver(TdEvaluator *e, const Record *record) {
  TdResolver r = td_resolver(e, record, NULL, 0);
  r.mentions = TD_MENTIONS_NAME | TD_MENTIONS_PENDING_NAME | TD_MENTIONS_DEF_LOOKUP;
  r.is_final = true;
  return r;
}

static const TdValue *resolve_field(TdResolver *r, const TdValue *variable) {
  ptrdiff_t index = td_find_field(r->record->layout, variable->name);
  if (index == TD_NO_FIELD || r->record->values.items[index]->form == TD_UNSET)
    return variable;
  const TdValue **known = &r->fields[index];
  if (*known == r->e->in_progress) {
    r->has_met_cycle = true;
    return variable;
  }
  if (!*known) {
    *known = r->e->in_progress;
    *known = td_resolve(r, r->record->values.items[index]);
  }
  return *known;
}

static TdBinding *find_binding(const TdResolver *r, const TdValue *variable) {
  bool is_local = variable->form == TD_LOCAL;
  size_t first = parameter_count(r);
  td_spend(r->e, (r->binding_count - first) / TD_UNIT_SIZE);
  for (size_t i = r->binding_count; i-- > first;) {
    TdBinding *binding = &r->bindings[i];
    if (is_local ? binding->variable == variable : binding->variable->name == variable->name)
      return binding;
  }
  const size_t *index =
      first && !is_local ? pointer_map_get(&r->owner->variable_indices, variable->name) : NULL;
  return index ? &r->bindings[*index] : NULL;
}

static const TdValue *resolve_variable(TdResolver *r, const TdValue *variable) {
  if (r->fields)
    return resolve_field(r, variable);
  TdBinding *binding = find_binding(r, variable);
  if (!binding)
    return variable;
  if (binding->is_default) {
    const TdValue *expression = binding->value;
    *binding = (TdBinding){binding->variable, variable, false};
    binding->value = td_resolve(r, expression);
  }
  return binding->value;
}

static const TdValue *settle_name(TdResolver *r, const TdValue *pending) {
  if (r->new_name && (!r->pending_name || r->pending_name == pending))
    return r->new_name;
  return td_make_string(r->e, name_string(pending->name));
}

// When a def is completed, a bit keeps its reference to a bit that is `?`: encodings rely on it.
static const TdValue *resolve_item(TdResolver *r, const TdValue *container, const TdValue *item) {
  const TdValue *resolved = td_substitute(r, item);
  if (container->form != TD_BITS || resolved == item)
    return resolved;
  resolved = td_bit_of(r->e, resolved, 0);
  return resolved->form == TD_UNSET && r->fields ? item : resolved;
}

static const TdValue *resolve_container(TdResolver *r, const TdValue *container) {
  TdValue *copy = NULL;
  td_spend(r->e, container->count / TD_UNIT_SIZE);
  for (size_t i = 0; i < container->count; i++) {
    const TdValue *item = container->items[i];
    if (!item || !td_may_change(r, item))
      continue;
    const TdValue *resolved = resolve_item(r, container, item);
    if (resolved == item)
      continue;
    if (!copy)
      copy = td_begin_copy(r->e, container);
    copy->items[i] = resolved;
  }
  return copy ? td_end_value(r->e, copy) : container;
}

// Returns the result if operand `index` settles it. The other operands are then never evaluated,
// which is what lets a class use itself.
static const TdValue *short_circuit(TdResolver *r, const TdValue *operation, size_t index,
                                    const TdValue *operand) {
  TdOperatorId id = operation->variant;
  int64_t integer;
  if (id == TD_OPERATOR_IF && index == 0 && td_as_integer(operand, &integer))
    return td_resolve(r, operation->items[integer ? 1 : 2]);
  if ((id == TD_OPERATOR_AND || id == TD_OPERATOR_OR) && index + 1 < operation->count &&
      td_as_integer(operand, &integer) && integer == (id == TD_OPERATOR_AND ? 0 : -1))
    return td_make_int(r->e, integer);
  return NULL;
}

static const TdValue *reapply(TdResolver *r, const TdValue *node, const TdValue **items) {
  bool has_changed = false;
  for (size_t i = 0; i < node->count; i++) {
    items[i] = node->items[i] ? td_resolve(r, node->items[i]) : NULL;
    has_changed |= items[i] != node->items[i];
    const TdValue *result = node->form == TD_OPERATION ? short_circuit(r, node, i, items[i]) : NULL;
    if (result)
      return result;
  }
  if (node->form == TD_INSTANCE)
    return has_changed ? td_instance(r->e, node->use, items) : node;
  TdCall call = {node->variant, node->type, node->type_argument, items,
                 node->count,   r->record,  r->is_final};
  if (has_changed)
    return td_apply(r->e, &call);
  const TdValue *found = r->is_final && td_looks_up_defs(&call) ? td_apply(r->e, &call) : node;
  return found->form == TD_OPERATION ? node : found;
}

static const TdValue *resolve_call(TdResolver *r, const TdValue *node) {
  enum { FEW = 8 };
  const TdValue *few[FEW];
  if (node->count <= FEW)
    return reapply(r, node, few);
  Arena *scratch = r->e->scratch;
  ArenaMark mark = arena_mark(scratch);
  td_spend(r->e, node->count);
  const TdValue *result = reapply(r, node, NEW_ARRAY(scratch, const TdValue *, node->count));
  arena_rewind(scratch, mark);
  return result;
}

static const TdValue *resolve_node(TdResolver *r, const TdValue *node) {
  switch (node->form) {
  case TD_VARIABLE:
  case TD_LOCAL:
    return resolve_variable(r, node);
  case TD_PENDING_NAME:
    return settle_name(r, node);
  case TD_BIT_OF:
  case TD_FIELD_OF: {
    const TdValue *whole = td_resolve(r, node->items[0]);
    if (whole == node->items[0])
      return node;
    return node->form == TD_BIT_OF ? td_bit_of(r->e, whole, (size_t)node->integer)
                                   : td_field_of(r->e, whole, node->name, node->type, r->record);
  }
  case TD_INSTANCE:
  case TD_OPERATION:
    return resolve_call(r, node);
  default:
    return resolve_container(r, node);
  }
}

const TdValue *td_substitute(TdResolver *r, const TdValue *value) {
  if (value->stamp == r->stamp)
    return value->resolved;
  td_enter(r->e, r->record);
  const TdValue *resolved = resolve_node(r, value);
  td_leave(r->e);
  if (!r->has_met_cycle) {
    ((TdValue *)value)->stamp = r->stamp;
    ((TdValue *)value)->resolved = resolved;
  }
  return resolved;
}

TdCheck td_resolve_check(TdResolver *r, TdCheck check) {
  if (check.condition)
    check.condition = td_resolve(r, check.condition);
  check.message = td_resolve(r, check.message);
  return check;
}

static const TdValue *fit_to_field(TdEvaluator *e, const Record *record, const TdField *field,
                                   const TdValue *value) {
  const TdValue *fitted = td_cast_for_field(e, value, field->type);
  if (!fitted)
    td_fail_in(e, record,
               "Invalid value of type '%s' found when setting field '%s' of type '%s' after "
               "resolving references: %s",
               td_show_type(e, value->type), field->name->text, td_show_type(e, field->type),
               td_show_unquoted(e, value));
  return fitted;
}

void td_resolve_record(TdResolver *r, Record *record) {
  record->name_value = td_resolve(r, record->name_value);
  for (size_t i = 0; i < record->values.count; i++) {
    const TdValue *value = record->values.items[i];
    if (td_may_change(r, value))
      record->values.items[i] =
          fit_to_field(r->e, record, &record->layout->fields.items[i], td_substitute(r, value));
  }
  for (size_t i = 0; i < record->checks.count; i++)
    record->checks.items[i] = td_resolve_check(r, record->checks.items[i]);
}

const TdType *td_type_of_field(const TdValue *value, const Name *name) {
  if (value->form == TD_DEF)
    return td_field_type(value->record, name);
  const TdType *type = NULL;
  for (size_t i = 0; !type && td_has_type(value, TD_DEF) && i < value->type->count; i++)
    type = td_field_type(value->type->classes[i], name);
  return type;
}

const TdValue *td_field_of(TdEvaluator *e, const TdValue *value, const Name *name,
                           const TdType *type, const Record *record) {
  if (value->form == TD_DEF) {
    const Record *def = value->record;
    if (def == record)
      td_fail_in(e, record, "Attempting to access field '%s' of '%s' is a forbidden self-reference",
                 name->text, td_show(e, value));
    ptrdiff_t index = td_find_field(def->layout, name);
    if (index != TD_NO_FIELD && def->values.items[index]->is_concrete)
      return def->values.items[index];
  }
  TdValue *field = td_begin_value(e, TD_FIELD_OF, type, 1);
  field->name = name;
  field->items[0] = value;
  return td_end_value(e, field);
}
