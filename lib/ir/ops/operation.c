// Making modules, regions, blocks, values and ops.
#include "ir/ops/operation.h"

#include "ir/ops/module_view.h"

af_module *module_create(af_context *context) {
  Arena *arena = arena_create(&context->heap);
  af_module *module = NEW(arena, af_module);
  module->whole = module;
  module->context = context;
  module->arena = arena;
  module->isolated_ops = arena_create(&context->heap);
  module->top = block_create(module);
  return module;
}

af_module *af_module_create(af_context *context) {
  CONTEXT_PROTECT(context, af_module *, af_module_create(context));
  return module_create(context);
}

static void free_arenas(const af_module *header) {
  arena_destroy(header->isolated_ops);
  arena_destroy(header->arena);
}

void af_module_free(af_module *module) {
  if (!module)
    return;
  context_remove_source(module->context, module->source);
  for (size_t i = 0; i < module->view_count; i++)
    free_arenas(&module->views[i]);
  free_arenas(module);
}

af_region *region_create(af_module *module) {
  af_region *region = arena_allocate(module_header(module)->arena, sizeof(af_region));
  *region = (af_region){.module = module->whole};
  return region;
}

af_block *block_create(af_module *module) {
  af_block *block = arena_allocate(module_header(module)->arena, sizeof(af_block));
  *block = (af_block){.module = module->whole};
  return block;
}

// Returns the first of `count` ids in a row. A stock of them spares most calls the atomic addition.
static uint32_t take_ids(af_module *header, uint32_t count) {
  enum { LARGEST_STOCK = 1024, IDS_PER_SPARE = 8 };
  if (header->end_id - header->next_id < count) {
    uint32_t spare = header->end_id / IDS_PER_SPARE;
    uint32_t size = count + (spare < LARGEST_STOCK ? spare : LARGEST_STOCK);
    header->next_id = atomic_fetch_add(&header->whole->value_count, size);
    header->end_id = header->next_id + size;
  }
  header->next_id += count;
  return header->next_id - count;
}

void region_append(af_region *region, af_block *block) {
  block->region = region;
  block->position = region->block_count++;
  *(region->last_block ? &region->last_block->next : &region->first_block) = block;
  region->last_block = block;
}

static unsigned flags_of(const void *type_or_attribute) {
  return type_or_attribute ? ((const Node *)type_or_attribute)->flags : 0;
}

static void mark_aliasable(af_block *block) {
  while (block && !block->holds_aliasable) {
    block->holds_aliasable = true;
    af_op *parent = block_parent_op(block);
    if (parent)
      parent->holds_aliasable = true;
    block = parent ? parent->block : NULL;
  }
}

void op_set_attributes(af_op *op, const af_attribute *dictionary) {
  op->attributes = dictionary;
  if (flags_of(dictionary) & NODE_ALIASABLE) {
    op->holds_aliasable = true;
    mark_aliasable(op->block);
  }
}

void block_append(af_block *block, af_op *op) {
  op->block = block;
  op->position = block->last_op ? block->last_op->position + 1 : 0;
  block->branches_early |= block->last_op && block->last_op->successor_count;
  *(block->last_op ? &block->last_op->next : &block->first_op) = op;
  block->last_op = op;
  if (op->holds_aliasable)
    mark_aliasable(block);
}

void block_take_ops(af_block *block, af_block *from) {
  for (af_op *op = from->first_op; op; op = op->next)
    block_append(block, op);
}

const af_value *block_add_argument(af_block *block, const af_type *type, LazyLocation location) {
  af_module *module = module_header(block->module);
  uint32_t index = block->argument_count;
  if (index == block->argument_capacity) {
    uint32_t capacity = index ? 2 * index : 2;
    block->arguments = arena_resize(module->arena, (void *)block->arguments,
                                    index * sizeof(af_value *), capacity * sizeof(af_value *));
    block->argument_capacity = capacity;
  }
  BlockArgument *argument = arena_allocate(module->arena, sizeof(BlockArgument));
  *argument = (BlockArgument){{type, take_ids(module, 1), index, VALUE_ARGUMENT}, block, location};
  block->argument_count++;
  if (flags_of(type) & NODE_ALIASABLE)
    mark_aliasable(block);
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
  *state = (af_op_state){
      .module = module_header(module), .arena = arena, .kind = kind, .location = location};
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
    // The defaults come first, so that none takes the place of an attribute of the wrong class.
    methods->complete_properties(context, kind, state->slots);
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
  return true;
}

typedef struct OpCounts {
  size_t results, operands, slots, regions, successors;
} OpCounts;

static inline af_op *allocate_op(af_module *module, const OpKind *kind, LazyLocation location,
                                 OpCounts counts) {
  size_t pointers =
      counts.results + counts.operands + counts.slots + counts.regions + counts.successors;
  Arena *arena = kind->traits & OP_ISOLATED_FROM_ABOVE ? module->isolated_ops : module->arena;
  af_op *op = arena_allocate(arena, sizeof(af_op) + pointers * sizeof(void *) +
                                        counts.results * sizeof(af_value));
  *op = (af_op){.kind = kind,
                .location = location,
                .result_count = (uint32_t)counts.results,
                .operand_count = (uint32_t)counts.operands,
                .region_count = (uint32_t)counts.regions,
                .successor_count = (uint32_t)counts.successors,
                .slot_count = (uint32_t)counts.slots};
  return op;
}

static inline void set_values(af_module *module, af_op *op, const af_type *const *result_types,
                              const af_value *const *operands) {
  uint32_t result_count = op->result_count, operand_count = op->operand_count;
  af_value *results = op_result_storage(op);
  const af_value **pointers = op_results(op); // The operands follow.
  uint32_t first_id = take_ids(module, result_count);
  for (uint32_t i = 0; i < result_count; i++) {
    results[i] = (af_value){result_types[i], first_id + i, i, VALUE_RESULT};
    *pointers++ = &results[i];
  }
  for (uint32_t i = 0; i < operand_count; i++)
    set_operand(module, pointers++, operands[i]);
}

// In a parsed module, a region's contents are all that was allocated after it. The extent is only a
// hint for prefetching, so it may be wrong for a module that was built otherwise.
static void measure_extent(af_region *region, const Arena *arena) {
  enum { LARGEST_EXTENT = 16 * 1024 };
  uintptr_t extent = (uintptr_t)arena->next - (uintptr_t)region;
  region->extent = extent <= LARGEST_EXTENT ? (uint32_t)extent : 0;
}

// Each of these fills in one part of a new op, and returns the NodeFlag bits found there.

static unsigned add_values(af_op *op, const af_op_state *state) {
  set_values(state->module, op, state->result_types.items, state->operands.items);
  unsigned flags = 0;
  for (size_t i = 0; i < state->result_types.count; i++)
    flags |= flags_of(state->result_types.items[i]);
  for (size_t i = 0; i < state->operands.count; i++)
    flags |= flags_of(state->operands.items[i]->type);
  return flags;
}

static unsigned add_attributes(af_op *op, const af_op_state *state) {
  if (state->attributes.count)
    op->attributes = attribute_dictionary(state->module->context, state->attributes.items,
                                          state->attributes.count);
  const af_attribute *const *given = state->kind->schema ? state->slots : &state->properties;
  const af_attribute **slots = op_slots(op);
  unsigned flags = flags_of(op->attributes);
  for (size_t i = 0, count = op->slot_count; i < count; i++) {
    slots[i] = given[i];
    flags |= flags_of(given[i]);
  }
  return flags;
}

static unsigned add_regions(af_op *op, const af_op_state *state) {
  unsigned flags = 0;
  for (uint32_t i = 0; i < op->region_count; i++) {
    af_region *region = op_regions(op)[i] = state->regions.items[i];
    region->op = op;
    measure_extent(region, state->module->arena);
    for (const af_block *block = region->first_block; block; block = block->next)
      flags |= block->holds_aliasable ? NODE_ALIASABLE : 0;
  }
  return flags;
}

af_op *op_create(af_op_state *state, af_block *block, Complaint *complaint) {
  if (state->kind->schema && !fill_slots(state, complaint))
    return NULL;
  size_t slot_count = state->kind->schema ? state->kind->slot_count : !!state->properties;
  af_op *op = allocate_op(state->module, state->kind, state->location,
                          (OpCounts){state->result_types.count, state->operands.count, slot_count,
                                     state->regions.count, state->successors.count});
  unsigned flags = add_values(op, state) | add_attributes(op, state) | add_regions(op, state);
  op->holds_aliasable = (flags & NODE_ALIASABLE) != 0;
  for (uint32_t i = 0; i < op->successor_count; i++) {
    op_successors(op)[i] = state->successors.items[i];
    op_successors(op)[i]->is_successor = true;
  }
  block_append(block, op);
  return op;
}

// Models.

size_t op_model_size(const af_op *op) {
  size_t part_count = (size_t)op->result_count + op->operand_count + op->slot_count;
  return sizeof(OpModel) + part_count * sizeof(void *);
}

void op_model_fill(OpModel *model, const af_op *op, const af_region *region, bool shares_location) {
  *model = (OpModel){
      op->kind,       op->attributes,      region,         op->result_count, op->operand_count,
      op->slot_count, op->holds_aliasable, shares_location};
  const void **part = model->parts;
  for (size_t i = 0; i < (size_t)op->result_count + op->operand_count; i++)
    *part++ = op_results(op)[i]->type;
  for (size_t i = 0; i < op->slot_count; i++)
    *part++ = op_slots(op)[i];
}

af_op *op_create_like(af_module *module, const OpModel *model, const af_value *const *operands,
                      af_region *region, LazyLocation location, af_block *block) {
  af_op *op = allocate_op(
      module, model->kind, location,
      (OpCounts){model->result_count, model->operand_count, model->slot_count, region != NULL, 0});
  op->attributes = model->attributes;
  op->holds_aliasable = model->holds_aliasable;
  set_values(module, op, (const af_type *const *)model->parts, operands);
  const void *const *slots = model->parts + model->result_count + model->operand_count;
  bytes_copy((char *)op_slots(op), (const char *)slots, model->slot_count * sizeof(void *));
  if (region) {
    op_regions(op)[0] = region;
    region->op = op;
  }
  block_append(block, op);
  return op;
}
