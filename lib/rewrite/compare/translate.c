// Copies nodes and ops from one context to another, through their counterparts.
#include "rewrite/compare/translate.h"

#include "interp/codec/codec.h"
#include "interp/def/defs.h"
#include "interp/op/format.h"
#include "ir/nodes/kept_text.h"

static bool fail_with(Translator *t, const char *fault) {
  t->fault = fault;
  return false;
}

#define FAIL(t, ...) fail_with(t, string_format((t)->arena, __VA_ARGS__))

// Nodes.

// Either node may be NULL.
static bool translate_into(Translator *t, const void *old, const void **result) {
  *result = old ? translate_node(t, old) : NULL;
  return *result || !old;
}

static const Node *translate_builtin(Translator *t, const Node *old) {
  const void **children = NEW_ARRAY(t->arena, const void *, old->child_count);
  const void *type;
  for (size_t i = 0; i < old->child_count; i++)
    if (!translate_into(t, node_child(old, i), &children[i]))
      return NULL;
  if (!translate_into(t, old->type, &type))
    return NULL;
  NodeKey key = {.family = old->family,
                 .kind = old->kind,
                 .flags = old->flags,
                 .number = old->number,
                 .type = type,
                 .children = (const void *)children,
                 .child_count = old->child_count,
                 .data = old->data,
                 .size = old->size};
  return node_intern(t->new_context, &key);
}

// Text that the old dialect could not parse means whatever the new one makes of it.
static const Node *translate_text(Translator *t, const Node *old) {
  bool is_type = old->family == NODE_TYPE;
  const char *text =
      string_format(t->arena, "%c%s<%.*s>", is_type ? '!' : '#',
                    node_string(node_child(old, 0)).data, STRING_ARGS(node_string(old)));
  af_source source = {"<text>", text, strlen(text)};
  const void *type;
  if (!translate_into(t, old->type, &type))
    return NULL;
  const void *result = is_type ? (const void *)af_type_from_text(t->new_context, source)
                               : af_attribute_from_text(t->new_context, source, type);
  if (!result)
    FAIL(t, "the new syntax does not read '%s'", text);
  return result;
}

// Sets the parameters from `first` up to `end`.
static bool translate_parameters(Translator *t, const Node *old, const af_def_schema *schema,
                                 size_t first, size_t end, const af_attribute **parameters) {
  const af_def_schema *old_schema = node_declared_def(old)->schema;
  for (size_t i = first; i < end; i++) {
    size_t source =
        part_counterpart(NAMED_ROWS(old_schema->parameters, old_schema->parameter_count),
                         NAMED_ROWS(schema->parameters, schema->parameter_count), i);
    if (source == NO_COUNTERPART && !(schema->parameters[i].flags & AF_PARAMETER_OPTIONAL))
      return FAIL(t, "it has no value for the new parameter '%s'", schema->parameters[i].name);
    if (source != NO_COUNTERPART &&
        !translate_into(t, node_child(old, source), (const void **)&parameters[i]))
      return false;
  }
  return true;
}

static bool keeps_parameters(Translator *t, const Node *old, const af_def_schema *schema) {
  const DefBinding *def = (const DefBinding *)node_declared_def(old);
  const af_def_schema *old_schema = def->kind.schema;
  for (size_t i = 0; i < old_schema->parameter_count; i++)
    if (node_child(old, i) != def->defaults[i].value &&
        part_counterpart(NAMED_ROWS(schema->parameters, schema->parameter_count),
                         NAMED_ROWS(old_schema->parameters, old_schema->parameter_count),
                         i) == NO_COUNTERPART)
      return FAIL(t, "the parameter '%s' is gone", old_schema->parameters[i].name);
  return true;
}

// A recursive type exists before its mutable parameters do.
static const Node *translate_instance(Translator *t, const Node *old, const DefKind *kind) {
  const DefBinding *def = def_counterpart(t->new_context, kind);
  if (!def) {
    FAIL(t, "the new definitions have nothing like '%s'", kind->schema->def_name);
    return NULL;
  }
  const af_def_schema *schema = def->kind.schema;
  size_t count = schema->parameter_count, fixed = def->kind.first_mutable;
  const af_attribute **parameters = NEW_ARRAY(t->arena, const af_attribute *, count);
  const void *type;
  if (!keeps_parameters(t, old, schema) || !translate_into(t, old->type, &type) ||
      !translate_parameters(t, old, schema, 0, fixed, parameters))
    return NULL;
  const Node *node = def_make(t->new_context, def, parameters, NULL, NULL);
  if (!node) {
    FAIL(t, "the new '%s' does not accept its parameters", schema->def_name);
    return NULL;
  }
  node = type ? def_keep_written_type(t->new_context, node, type) : node;
  pointer_map_set(t->arena, &t->nodes, old, node);
  if (!translate_parameters(t, old, schema, fixed, count, parameters))
    return NULL;
  for (size_t i = fixed; i < count; i++)
    if (parameters[i])
      node_set_child(node, i, parameters[i]);
  return node;
}

const Node *translate_node(Translator *t, const Node *old) {
  const Node *node = pointer_map_get(&t->nodes, old);
  if (node)
    return node;
  const DefKind *kind = old->family == NODE_AFFINE_EXPR ? NULL : node_declared_def(old);
  if (node_is_kept_text(old))
    node = translate_text(t, old);
  else
    node = kind ? translate_instance(t, old, kind) : translate_builtin(t, old);
  if (node)
    pointer_map_set(t->arena, &t->nodes, old, node);
  return node;
}

// Ops.

const OpKind *translate_kind(Translator *t, const OpKind *old) {
  const OpKind *kind = pointer_map_get(&t->kinds, old);
  if (!kind && (kind = op_counterpart(t->new_context, old)))
    pointer_map_set(t->arena, &t->kinds, old, kind);
  return kind;
}

typedef struct Copy {
  Translator *translator;
  const NamedIr *old;
  NamedIr *result;
  af_block *operands; // Each operand is an argument of this block.
} Copy;

static const af_value *add_argument(Copy *copy, af_block *block, const af_value *old) {
  const af_type *type = (const af_type *)translate_node(copy->translator, &old->type->node);
  if (!type)
    return NULL;
  Name name = named_ir_name(copy->old, old);
  name.value = block_add_argument(block, type, (LazyLocation){0});
  named_ir_add(copy->result, name.value, name);
  return name.value;
}

static bool copy_op(Copy *copy, const af_op *old, af_block *block);

static bool copy_region(Copy *copy, const af_region *old, af_region *region) {
  for (const af_block *from = old->first_block; from; from = from->next) {
    af_block *block = block_create(region->module);
    region_append(region, block);
    for (size_t i = 0; i < from->argument_count; i++)
      if (!add_argument(copy, block, from->arguments[i]))
        return false;
    for (const af_op *op = from->first_op; op; op = op->next)
      if (!copy_op(copy, op, block))
        return false;
  }
  return true;
}

typedef enum PartKind { OPERANDS, RESULTS, REGIONS, SUCCESSORS, PART_KIND_COUNT } PartKind;

static NamedRows parts_of(const af_op_schema *schema, PartKind kind) {
  NamedRows all[] = {NAMED_ROWS(schema->operands, schema->operand_count),
                     NAMED_ROWS(schema->results, schema->result_count),
                     NAMED_ROWS(schema->regions, schema->region_count),
                     NAMED_ROWS(schema->successors, schema->successor_count)};
  return all[kind];
}

static bool copy_part(Copy *copy, const af_op *old, PartKind kind, size_t index,
                      af_op_state *state) {
  if (kind == REGIONS)
    return copy_region(copy, op_regions(old)[index], af_op_state_add_region(state));
  if (kind == SUCCESSORS) {
    af_block *block = block_create(state->module);
    block->position = op_successors(old)[index]->position;
    named_ir_add(copy->result, block, named_ir_name(copy->old, op_successors(old)[index]));
    VECTOR_PUSH(state->arena, &state->successors, block);
    return true;
  }
  if (kind == RESULTS) {
    const Node *type = translate_node(copy->translator, &op_results(old)[index]->type->node);
    VECTOR_PUSH(state->arena, &state->result_types, (const af_type *)type);
    return type;
  }
  const af_value *operand = add_argument(copy, copy->operands, op_operands(old)[index]);
  VECTOR_PUSH(state->arena, &state->operands, operand);
  return operand;
}

static af_range part_range(const af_op *op, PartKind kind, size_t index) {
  static const af_step_kind steps[] = {[REGIONS] = AF_STEP_REGION,
                                       [SUCCESSORS] = AF_STEP_SUCCESSOR};
  if (kind == OPERANDS || kind == RESULTS)
    return (kind == OPERANDS ? af_op_operand_range : af_op_result_range)(op, index);
  return op_step_range(op, &(af_step){.kind = steps[kind], .index = (uint32_t)index});
}

static bool copy_range(Copy *copy, const af_op *old, PartKind kind, af_range range,
                       af_op_state *state) {
  for (size_t i = 0; i < range.count; i++)
    if (!copy_part(copy, old, kind, range.first + i, state))
      return false;
  return true;
}

static bool is_same_order(NamedRows old, NamedRows parts) {
  for (size_t i = 0; i < parts.count; i++)
    if (part_counterpart(old, parts, i) != i)
      return false;
  return old.count == parts.count;
}

static int segments_slot(const OpKind *op, PartKind kind) {
  return kind == OPERANDS  ? op->binding->operand_segments
         : kind == RESULTS ? op->binding->result_segments
                           : -1;
}

// An op that is invalid on purpose may not divide into its declared parts, so they are copied as
// they stand unless their declarations have changed.
static bool copy_parts(Copy *copy, const af_op *old, PartKind kind, af_op_state *state) {
  size_t totals[] = {old->operand_count, old->result_count, old->region_count,
                     old->successor_count};
  const af_op_schema *schema = state->kind->schema;
  if (!schema || !old->kind->schema ||
      (is_same_order(parts_of(old->kind->schema, kind), parts_of(schema, kind)) &&
       (segments_slot(old->kind, kind) < 0) == (segments_slot(state->kind, kind) < 0)))
    return copy_range(copy, old, kind, (af_range){0, totals[kind]}, state);
  NamedRows parts = parts_of(schema, kind);
  int64_t *sizes = NEW_ARRAY(state->arena, int64_t, parts.count);
  for (size_t i = 0; i < parts.count; i++) {
    const af_part_schema *part = (const af_part_schema *)parts.rows + i;
    size_t source = part_counterpart(parts_of(old->kind->schema, kind), parts, i);
    af_range range = source == NO_COUNTERPART ? (af_range){0} : part_range(old, kind, source);
    if (part->arity == AF_SINGLE && range.count != 1)
      return FAIL(copy->translator, "it has nothing for the new '$%s'", part->name);
    if (!copy_range(copy, old, kind, range, state))
      return false;
    sizes[i] = (int64_t)range.count;
    totals[kind] -= range.count;
  }
  if (segments_slot(state->kind, kind) >= 0)
    state->slots[segments_slot(state->kind, kind)] =
        segment_sizes_attribute(state->module->context, sizes, parts.count);
  return !totals[kind] || FAIL(copy->translator, "the new op has no place for one of its parts");
}

static NamedRows declared_properties(const af_op_schema *schema) {
  size_t count = schema->property_count;
  while (count && schema->properties[count - 1].kind >= AF_PROPERTY_OPERAND_SEGMENTS)
    count--;
  return NAMED_ROWS(schema->properties, count);
}

static bool add_attribute(Copy *copy, af_named_attribute old, af_op_state *state) {
  af_named_attribute entry = {
      (const af_attribute *)translate_node(copy->translator, &old.name->node),
      (const af_attribute *)translate_node(copy->translator, &old.value->node)};
  VECTOR_PUSH(state->arena, &state->attributes, entry);
  return entry.value;
}

// A property that is no longer declared lives on as a discardable attribute. One that is absent
// means its default, which may have changed.
static bool copy_property(Copy *copy, const af_op *old, size_t slot, af_op_state *state) {
  NamedRows declared = declared_properties(old->kind->schema);
  const af_attribute *value = op_slots(old)[slot];
  const af_attribute *usual = old->kind->binding->defaults[slot].value;
  size_t target = slot < declared.count
                      ? part_counterpart(declared_properties(state->kind->schema), declared, slot)
                      : op_kind_slot_named(state->kind, old->kind->slot_index.names[slot]);
  if (target >= state->kind->slot_count)
    return !value || value == usual || slot >= declared.count ||
           add_attribute(copy, (af_named_attribute){old->kind->slot_names[slot], value}, state);
  const void *result;
  if (!translate_into(copy->translator, value ? value : usual, &result))
    return false;
  if (value || result != state->kind->binding->defaults[target].value)
    state->slots[target] = result;
  return true;
}

static bool copy_attributes(Copy *copy, const af_op *old, af_op_state *state) {
  size_t count = 0;
  const af_named_attribute *entries =
      old->attributes ? af_attribute_entries(old->attributes, &count) : NULL;
  for (size_t i = 0; i < count; i++)
    if (!add_attribute(copy, entries[i], state))
      return false;
  for (size_t slot = 0; slot < old->slot_count; slot++)
    if (old->kind->schema ? !copy_property(copy, old, slot, state)
                          : !translate_into(copy->translator, op_slots(old)[slot],
                                            (const void **)&state->properties))
      return false;
  if (state->attributes.count)
    entries_sort(state->attributes.items, state->attributes.count);
  return true;
}

static bool copy_op(Copy *copy, const af_op *old, af_block *block) {
  const OpKind *kind = translate_kind(copy->translator, old->kind);
  if (!kind)
    return FAIL(copy->translator, "the new definitions have nothing like '%s'",
                old->kind->name.data);
  af_op_state state;
  op_state_init(&state, block->module, copy->result->arena, kind, old->location);
  if (!copy_attributes(copy, old, &state))
    return false;
  for (PartKind part = OPERANDS; part < PART_KIND_COUNT; part++)
    if (!copy_parts(copy, old, part, &state))
      return false;
  Complaint complaint = {.arena = copy->result->arena};
  const af_op *op = op_create(&state, block, &complaint);
  if (!op)
    return FAIL(copy->translator, "%s", buffer_string(&complaint).data);
  for (size_t i = 0; i < op->result_count; i++) {
    Name name = named_ir_name(copy->old, op_results(old)[i]);
    name.value = op_results(op)[i];
    named_ir_add(copy->result, name.value, name);
  }
  return true;
}

bool translate_ir(Translator *t, const NamedIr *old, NamedIr *result) {
  if (!old->op)
    return (result->node = translate_node(t, old->node));
  result->module = module_create(t->new_context);
  result->module->source = old->module->source;
  Copy copy = {t, old, result, block_create(result->module)};
  if (!copy_op(&copy, old->op, result->module->top))
    return false;
  result->op = result->module->top->first_op;
  return true;
}
