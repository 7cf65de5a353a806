// The public way to build ops, blocks and arguments.
#include "ir/ops/module_view.h"

#define STATE_PROTECT(state, Result, call) CONTEXT_PROTECT((state)->module->context, Result, call)

// The module is about to change, so its verification and its symbol indexes are out of date.
static void note_change(af_module *module) {
  module = module_header(module);
  module->has_stale_views = true;
  module->is_verified = false;
  module->symbol_tables = (PointerMap){0};
}

af_op_state *af_op_state_create(af_module *module, const char *name, const af_attribute *location) {
  if (!module || !name)
    return NULL;
  af_context *context = module->context;
  CONTEXT_PROTECT(context, af_op_state *, af_op_state_create(module, name, location));
  const OpKind *kind = op_kind_named(context, string_from(name));
  const af_attribute *place = af_attribute_is_location(location) ? location : NULL;
  bool may_exist =
      kind->dialect ? !kind->dialect->has_ops : (context->flags & AF_ALLOW_UNREGISTERED) != 0;
  if (!*name || (!kind->schema && !may_exist)) {
    af_report(context, AF_ERROR, place, "cannot build '%s': no dialect defines it", name);
    return NULL;
  }
  af_op_state *state = NEW(module->arena, af_op_state);
  op_state_init(state, module, module->arena, kind, lazy_location(place));
  return state;
}

af_string af_op_state_name(const af_op_state *state) {
  return state ? state->kind->name : AF_STRING("");
}

bool af_op_state_add_operand(af_op_state *state, const af_value *value) {
  if (!state || !value)
    return false;
  STATE_PROTECT(state, bool, af_op_state_add_operand(state, value));
  VECTOR_PUSH(state->arena, &state->operands, value);
  return true;
}

bool af_op_state_add_result(af_op_state *state, const af_type *type) {
  if (!state || !type)
    return false;
  STATE_PROTECT(state, bool, af_op_state_add_result(state, type));
  VECTOR_PUSH(state->arena, &state->result_types, type);
  return true;
}

bool af_op_state_add_results(af_op_state *state, const af_type *const *types, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!af_op_state_add_result(state, types[i]))
      return false;
  return true;
}

bool af_op_state_add_successor(af_op_state *state, af_block *block) {
  if (!state || !block)
    return false;
  STATE_PROTECT(state, bool, af_op_state_add_successor(state, block));
  VECTOR_PUSH(state->arena, &state->successors, block);
  return true;
}

af_region *af_op_state_add_region(af_op_state *state) {
  if (!state)
    return NULL;
  STATE_PROTECT(state, af_region *, af_op_state_add_region(state));
  af_region *region = region_create(state->module);
  VECTOR_PUSH(state->arena, &state->regions, region);
  return region;
}

bool af_op_state_add_attribute(af_op_state *state, const char *name, const af_attribute *value) {
  if (!state || !name || !*name || !value)
    return false;
  STATE_PROTECT(state, bool, af_op_state_add_attribute(state, name, value));
  const OpKind *kind = state->kind;
  String text = string_from(name);
  size_t slot = op_kind_slot_named(kind, text);
  af_named_attribute entry = {slot < kind->slot_count
                                  ? kind->slot_names[slot]
                                  : af_make_string(state->module->context, text),
                              value};
  VECTOR_PUSH(state->arena, &state->attributes, entry);
  return true;
}

bool af_op_state_add_attributes(af_op_state *state, const af_attribute *dictionary) {
  if (!state || af_attribute_kind_of(dictionary) != AF_ATTRIBUTE_DICTIONARY)
    return false;
  STATE_PROTECT(state, bool, af_op_state_add_attributes(state, dictionary));
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(dictionary, &count);
  for (size_t i = 0; i < count; i++)
    VECTOR_PUSH(state->arena, &state->attributes, entries[i]);
  return true;
}

static const af_attribute **find_slot(const af_op_state *state, const char *name) {
  size_t slot = op_kind_slot_named(state->kind, string_from(name));
  return slot < state->kind->slot_count ? &state->slots[slot] : NULL;
}

static af_named_attribute *find_entry(const af_op_state *state, const char *name) {
  for (size_t i = 0; i < state->attributes.count; i++)
    if (string_is(af_attribute_string(state->attributes.items[i].name), name))
      return &state->attributes.items[i];
  return NULL;
}

bool af_op_state_set_property(af_op_state *state, const char *name, const af_attribute *value) {
  const af_attribute **slot = state ? find_slot(state, name) : NULL;
  if (slot)
    *slot = value;
  return slot != NULL;
}

void af_op_state_set_properties(af_op_state *state, const af_attribute *properties) {
  if (state)
    state->properties = properties;
}

const af_attribute *af_op_state_attribute(const af_op_state *state, const char *name) {
  if (!state)
    return NULL;
  const af_named_attribute *entry = find_entry(state, name);
  const af_attribute *property = af_attribute_find(state->properties, string_from(name));
  const af_attribute **slot = find_slot(state, name);
  // MLIR infers types from the properties, before the dictionary's entries replace them.
  if (!property && slot)
    property = *slot;
  return property || !entry ? property : entry->value;
}

const af_attribute *af_op_state_take_attribute(af_op_state *state, const char *name) {
  af_named_attribute *entry = state ? find_entry(state, name) : NULL;
  if (!entry)
    return NULL;
  const af_attribute *value = entry->value;
  *entry = state->attributes.items[--state->attributes.count];
  return value;
}

af_values af_op_state_operands(const af_op_state *state) {
  return state ? (af_values){state->operands.items, state->operands.count} : (af_values){0};
}

size_t af_op_state_result_count(const af_op_state *state) {
  return state ? state->result_types.count : 0;
}

const af_type *af_op_state_result_type(const af_op_state *state, size_t index) {
  return index < af_op_state_result_count(state) ? state->result_types.items[index] : NULL;
}

af_region *af_op_state_region(const af_op_state *state, size_t index) {
  return state && index < state->regions.count ? state->regions.items[index] : NULL;
}

// Returns why the op cannot go into the block, or NULL.
static const char *placement_fault(const af_op_state *state, const af_block *block) {
  if (block == state->module->top && block->first_op)
    return "the module already has a root";
  const af_module *module = state->module->whole;
  bool is_foreign = block->module != module;
  for (size_t i = 0; i < state->operands.count; i++) {
    const af_value *value = state->operands.items[i];
    is_foreign |= value->kind != VALUE_FORWARD && value_block(value)->module != module;
  }
  for (size_t i = 0; i < state->successors.count; i++)
    is_foreign |= state->successors.items[i]->module != module;
  if (is_foreign)
    return "it refers to another module";
  for (; block && block->region; block = af_op_block(block->region->op))
    for (size_t i = 0; i < state->regions.count; i++)
      if (block->region == state->regions.items[i])
        return "it would contain itself";
  return NULL;
}

static af_op *create_checked(af_op_state *state, af_block *block, Complaint *complaint) {
  const char *fault = placement_fault(state, block);
  const af_attribute *twice = entries_sort(state->attributes.items, state->attributes.count);
  if (fault)
    buffer_append_text(complaint, fault);
  else if (twice)
    buffer_format(complaint, "attribute '%s' occurs more than once in the attribute list",
                  af_attribute_string(twice).data);
  else
    return op_create(state, block, complaint);
  return NULL;
}

af_op *af_op_create(af_op_state *state, af_block *block) {
  if (!state)
    return NULL;
  STATE_PROTECT(state, af_op *, af_op_create(state, block));
  af_module *module = state->module;
  note_change(module);
  Complaint complaint = {.arena = state->arena};
  af_op *op = create_checked(state, block ? block : module->top, &complaint);
  if (!op)
    af_report(module->context, AF_ERROR, lazy_location_resolve(module, state->location),
              "cannot build '%s': %s", state->kind->name.data, buffer_string(&complaint).data);
  state->regions.count = 0; // They belong to the op, even if the state is used again.
  return op;
}

af_block *af_region_add_block(af_region *region) {
  if (!region)
    return NULL;
  CONTEXT_PROTECT(module_header(region->module)->context, af_block *, af_region_add_block(region));
  note_change(region->module);
  region_append(region, block_create(region->module));
  return region->last_block;
}

const af_value *af_block_add_argument(af_block *block, const af_type *type,
                                      const af_attribute *location) {
  if (!block || !type)
    return NULL;
  CONTEXT_PROTECT(module_header(block->module)->context, const af_value *,
                  af_block_add_argument(block, type, location));
  note_change(block->module);
  return block_add_argument(block, type,
                            lazy_location(af_attribute_is_location(location) ? location : NULL));
}
