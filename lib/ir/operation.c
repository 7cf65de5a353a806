// Making modules, regions, blocks, values and ops.
#include "ir/operation.h"

af_module *module_create(af_context *context) {
  Arena *arena = arena_create(&context->heap);
  af_module *module = NEW(arena, af_module);
  module->context = context;
  module->arena = arena;
  module->outline = arena_create(&context->heap);
  module->top = block_create(module);
  return module;
}

af_module *af_module_create(af_context *context) {
  CONTEXT_PROTECT(context, af_module *, af_module_create(context));
  return module_create(context);
}

void af_module_free(af_module *module) {
  if (!module)
    return;
  context_remove_source(module->context, module->source);
  arena_destroy(module->outline);
  arena_destroy(module->arena);
}

af_region *region_create(af_module *module) {
  af_region *region = arena_allocate(module->arena, sizeof(af_region));
  *region = (af_region){.module = module};
  return region;
}

af_block *block_create(af_module *module) {
  af_block *block = arena_allocate(module->arena, sizeof(af_block));
  *block = (af_block){.module = module};
  return block;
}

void region_append(af_region *region, af_block *block) {
  block->region = region;
  block->position = region->block_count++;
  *(region->last_block ? &region->last_block->next : &region->first_block) = block;
  region->last_block = block;
}

static bool is_notable(const void *type_or_attribute) {
  return type_or_attribute && (((const Node *)type_or_attribute)->flags & NODE_NOTABLE);
}

static void mark_notable(af_block *block) {
  while (block && !block->holds_notable) {
    block->holds_notable = true;
    af_op *parent = block_parent_op(block);
    if (parent)
      parent->holds_notable = true;
    block = parent ? parent->block : NULL;
  }
}

static bool finds_notable(const af_op *op) {
  const af_value *const *values = op_results(op); // The operands follow.
  for (size_t i = 0; i < (size_t)op->result_count + op->operand_count; i++)
    if (is_notable(values[i]->type))
      return true;
  for (uint32_t i = 0; i < op->slot_count; i++)
    if (is_notable(op_slots(op)[i]))
      return true;
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      if (block->holds_notable)
        return true;
  return is_notable(op->attributes);
}

void block_append(af_block *block, af_op *op) {
  op->block = block;
  op->position = block->last_op ? block->last_op->position + 1 : 0;
  *(block->last_op ? &block->last_op->next : &block->first_op) = op;
  block->last_op = op;
  if (op->holds_notable)
    mark_notable(block);
}

const af_value *block_add_argument(af_block *block, const af_type *type, LazyLocation location) {
  af_module *module = block->module;
  uint32_t index = block->argument_count;
  if (index == block->argument_capacity) {
    uint32_t capacity = index ? 2 * index : 2;
    block->arguments = arena_resize(module->arena, (void *)block->arguments,
                                    index * sizeof(af_value *), capacity * sizeof(af_value *));
    block->argument_capacity = capacity;
  }
  BlockArgument *argument = arena_allocate(module->arena, sizeof(BlockArgument));
  *argument =
      (BlockArgument){{type, module->value_count++, index, VALUE_ARGUMENT}, block, location};
  block->argument_count++;
  if (is_notable(type))
    mark_notable(block);
  return block->arguments[index] = &argument->value;
}

ForwardValue *forward_value_create(af_module *module, const af_type *type) {
  ForwardValue *forward = NEW(module->arena, ForwardValue);
  forward->value = (af_value){.type = type, .kind = VALUE_FORWARD};
  return forward;
}

void forward_value_define(ForwardValue *forward, const af_value *definition) {
  forward->definition = definition;
  for (size_t i = 0; i < forward->uses.count; i++)
    *forward->uses.items[i] = definition;
}

static void set_operand(af_module *module, const af_value **operand, const af_value *value) {
  *operand = value;
  if (value->kind != VALUE_FORWARD)
    return;
  ForwardValue *forward = (ForwardValue *)value;
  if (forward->definition)
    *operand = forward->definition;
  else
    VECTOR_PUSH(module->arena, &forward->uses, operand);
}

void op_state_init(af_op_state *state, af_module *module, Arena *arena, const OpKind *kind,
                   LazyLocation location) {
  *state = (af_op_state){.module = module, .arena = arena, .kind = kind, .location = location};
  if (kind->slot_count)
    state->slots = NEW_ARRAY(arena, const af_attribute *, kind->slot_count);
}

// A slot may hold a property that was given under an older name.
static bool is_kept(const af_op_state *state, af_named_attribute entry) {
  for (size_t i = 0; i < state->kind->slot_count; i++)
    if (state->kind->slot_names[i] == entry.name)
      return true;
  return string_ends_with(af_attribute_string(entry.name), "_segment_sizes");
}

static void warn_of_dropped_properties(af_context *context, const af_op_state *state) {
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(state->properties, &count);
  for (size_t i = 0; i < count; i++)
    if (!is_kept(state, entries[i]))
      af_report(context, AF_WARNING, lazy_location_resolve(state->module, state->location),
                "'%s' has no property '%s', so it is dropped", state->kind->name.data,
                af_attribute_string(entries[i].name).data);
}

// Leaves only the discardable attributes in the state's list.
static bool fill_slots(af_op_state *state, Complaint *complaint) {
  af_context *context = state->module->context;
  const DialectMethods *methods = context->methods;
  const OpKind *kind = state->kind;
  if (kind->slot_count) {
    af_named_attribute *entries = state->attributes.items;
    size_t kept = 0;
    for (size_t i = 0; i < state->attributes.count; i++)
      if (!methods->set_inherent(context, kind, entries[i].name, entries[i].value, state->slots))
        entries[kept++] = entries[i];
    state->attributes.count = kept;
  }
  if (state->properties &&
      !methods->set_properties(context, kind, state->properties, state->slots, complaint))
    return false;
  if (state->properties && !(context->flags & AF_NO_WARNINGS))
    warn_of_dropped_properties(context, state);
  if (kind->slot_count)
    methods->complete_properties(context, kind, state->slots);
  return true;
}

static af_op *allocate_op(const af_op_state *state) {
  af_op header = {
      .kind = state->kind,
      .location = state->location,
      .result_count = (uint32_t)state->result_types.count,
      .operand_count = (uint32_t)state->operands.count,
      .region_count = (uint32_t)state->regions.count,
      .successor_count = (uint32_t)state->successors.count,
      .slot_count = state->kind->schema ? (uint32_t)state->kind->slot_count : !!state->properties,
  };
  size_t pointers = (size_t)header.result_count + header.operand_count + header.slot_count +
                    header.region_count + header.successor_count;
  bool is_isolated = state->kind->traits & OP_ISOLATED_FROM_ABOVE;
  Arena *arena = is_isolated ? state->module->outline : state->module->arena;
  af_op *op = arena_allocate(arena, sizeof(af_op) + pointers * sizeof(void *) +
                                        header.result_count * sizeof(af_value));
  *op = header;
  return op;
}

// What was allocated since the region is what it holds, if it was parsed. It is only a hint.
static void measure_extent(af_region *region) {
  enum { LARGEST_EXTENT = 16 * 1024 };
  uintptr_t extent = (uintptr_t)region->module->arena->next - (uintptr_t)region;
  region->extent = extent <= LARGEST_EXTENT ? (uint32_t)extent : 0;
}

af_op *op_create(af_op_state *state, af_block *block, Complaint *complaint) {
  af_module *module = state->module;
  if (state->kind->schema && !fill_slots(state, complaint))
    return NULL;
  af_op *op = allocate_op(state);
  if (state->attributes.count)
    op->attributes =
        attribute_dictionary(module->context, state->attributes.items, state->attributes.count);
  for (uint32_t i = 0; i < op->result_count; i++) {
    af_value *result = &op_result_storage(op)[i];
    *result = (af_value){state->result_types.items[i], module->value_count++, i, VALUE_RESULT};
    op_results(op)[i] = result;
  }
  for (uint32_t i = 0; i < op->operand_count; i++)
    set_operand(module, &op_operands(op)[i], state->operands.items[i]);
  for (uint32_t i = 0; i < op->slot_count; i++)
    op_slots(op)[i] = state->kind->schema ? state->slots[i] : state->properties;
  for (uint32_t i = 0; i < op->region_count; i++) {
    op_regions(op)[i] = state->regions.items[i];
    op_regions(op)[i]->op = op;
    measure_extent(op_regions(op)[i]);
  }
  for (uint32_t i = 0; i < op->successor_count; i++) {
    op_successors(op)[i] = state->successors.items[i];
    op_successors(op)[i]->is_successor = true;
  }
  op->holds_notable = finds_notable(op);
  block_append(block, op);
  return op;
}
