// Inspecting and walking ops, regions, blocks and values.
#include "ir/ops/module_view.h"

af_op *af_module_root(const af_module *module) { return module ? module->top->first_op : NULL; }

// Ops.

af_context *af_op_context(const af_op *op) {
  return op ? module_header(op_module(op))->context : NULL;
}

af_string af_op_name(const af_op *op) { return op ? op->kind->name : AF_STRING(""); }

FOR_CONSTANT_TEXT bool af_op_is(const af_op *op, const char *name) {
  return op && string_is(op->kind->name, name);
}

bool af_op_is_registered(const af_op *op) { return op && op->kind->schema; }

bool af_op_is_terminator(const af_op *op) { return op && op_has_trait(op, OP_TERMINATOR); }

bool af_op_is_isolated(const af_op *op) { return op && op_has_trait(op, OP_ISOLATED_FROM_ABOVE); }

bool af_op_is_unchecked(const af_op *op) { return op && op_has_trait(op, OP_UNCHECKED); }

af_values af_op_operands(const af_op *op) {
  return op ? (af_values){op_operands(op), op->operand_count} : (af_values){0};
}

af_values af_op_results(const af_op *op) {
  return op ? (af_values){op_results(op), op->result_count} : (af_values){0};
}

const af_value *af_op_operand(const af_op *op, size_t index) {
  return op && index < op->operand_count ? op_operands(op)[index] : NULL;
}

const af_value *af_op_result(const af_op *op, size_t index) {
  return op && index < op->result_count ? op_results(op)[index] : NULL;
}

af_values af_values_slice(af_values values, size_t first, size_t count) {
  if (first >= values.count)
    return (af_values){0};
  size_t left = values.count - first;
  return (af_values){values.items + first, count < left ? count : left};
}

size_t af_op_region_count(const af_op *op) { return op ? op->region_count : 0; }

af_region *af_op_region(const af_op *op, size_t index) {
  return index < af_op_region_count(op) ? op_regions(op)[index] : NULL;
}

size_t af_op_successor_count(const af_op *op) { return op ? op->successor_count : 0; }

af_block *af_op_successor(const af_op *op, size_t index) {
  return index < af_op_successor_count(op) ? op_successors(op)[index] : NULL;
}

af_block *af_op_block(const af_op *op) { return op && op->block->region ? op->block : NULL; }

af_op *af_op_parent(const af_op *op) { return op ? op_parent(op) : NULL; }

af_op *af_op_next(const af_op *op) { return op ? op->next : NULL; }

static bool walk_regions(const af_op *op, af_walk (*visit)(void *, const af_op *), void *user) {
  for (uint32_t i = 0; i < op->region_count; i++)
    for (const af_block *block = op_regions(op)[i]->first_block; block; block = block->next)
      for (const af_op *child = block->first_op; child; child = child->next)
        if (!af_op_walk(child, visit, user))
          return false;
  return true;
}

bool af_op_walk(const af_op *op, af_walk (*visit)(void *user, const af_op *op), void *user) {
  af_walk next = op ? visit(user, op) : AF_WALK_SKIP;
  return next == AF_WALK_ENTER ? walk_regions(op, visit, user) : next == AF_WALK_SKIP;
}

// Attributes and properties.

const af_attribute *op_attribute_outside_slots(const af_op *op, String name) {
  const af_attribute *property =
      !op->kind->schema && op->slot_count ? af_attribute_find(op_slots(op)[0], name) : NULL;
  return property || !op->attributes ? property : af_attribute_find(op->attributes, name);
}

FOR_CONSTANT_TEXT const af_attribute *af_op_attribute(const af_op *op, const char *name) {
  return op ? op_attribute(op, string_from(name)) : NULL;
}

const af_attribute *af_op_discardable_attributes(const af_op *op) {
  if (!op)
    return NULL;
  return op->attributes ? op->attributes : af_make_dictionary(af_op_context(op), NULL, NULL, 0);
}

static af_named_list slot_entries(Arena *arena, const af_op *op, bool with_native, size_t room) {
  const OpKind *kind = op->kind;
  af_named_list list = {.capacity = kind->slot_count + room};
  list.items = arena_allocate(arena, list.capacity * sizeof(af_named_attribute));
  for (size_t i = 0; i < kind->slot_count; i++) {
    uint32_t slot = kind->slot_order[i];
    const af_attribute *value = op_slots(op)[slot];
    if (value && (with_native || kind->schema->properties[slot].kind != AF_PROPERTY_NATIVE))
      list.items[list.count++] = (af_named_attribute){kind->slot_names[slot], value};
  }
  return list;
}

af_named_list op_property_entries(Arena *arena, const af_op *op) {
  return slot_entries(arena, op, true, 0);
}

af_named_list op_all_attributes(Arena *arena, const af_op *op) {
  size_t count = 0;
  const af_named_attribute *discardable = af_attribute_entries(op->attributes, &count);
  af_named_list list = slot_entries(arena, op, false, count);
  for (size_t i = 0; i < count; i++)
    list.items[list.count++] = discardable[i];
  if (count && list.count > count)
    entries_sort(list.items, list.count);
  return list;
}

const af_attribute *af_op_properties(const af_op *op) {
  if (!op || !op->slot_count || op_has_trait(op, OP_NO_PROPERTIES))
    return NULL;
  if (!op->kind->schema)
    return op_slots(op)[0];
  af_context *context = af_op_context(op);
  CONTEXT_PROTECT(context, const af_attribute *, af_op_properties(op));
  ArenaMark mark = arena_mark(context->scratch);
  af_named_list entries = op_property_entries(context->scratch, op);
  const af_attribute *dictionary =
      entries.count ? attribute_dictionary(context, entries.items, entries.count) : NULL;
  arena_rewind(context->scratch, mark);
  return dictionary;
}

// Regions and blocks.

af_op *af_region_op(const af_region *region) { return region ? region->op : NULL; }

size_t af_region_block_count(const af_region *region) { return region ? region->block_count : 0; }

af_block *af_region_entry(const af_region *region) { return region ? region->first_block : NULL; }

af_region *af_block_region(const af_block *block) { return block ? block->region : NULL; }

af_block *af_block_next(const af_block *block) { return block ? block->next : NULL; }

af_values af_block_arguments(const af_block *block) {
  return block ? (af_values){block->arguments, block->argument_count} : (af_values){0};
}

const af_value *af_block_argument(const af_block *block, size_t index) {
  return block && index < block->argument_count ? block->arguments[index] : NULL;
}

af_op *af_block_first_op(const af_block *block) { return block ? block->first_op : NULL; }

af_op *af_block_last_op(const af_block *block) { return block ? block->last_op : NULL; }

// Values.

const af_type *af_value_type(const af_value *value) { return value ? value->type : NULL; }

af_op *af_value_defining_op(const af_value *value) {
  return value && value_probe_definition(value) && value->kind == VALUE_RESULT ? result_op(value)
                                                                               : NULL;
}

af_block *af_value_block(const af_value *value) {
  return value && value_probe_definition(value) ? value_block(value) : NULL;
}

size_t af_value_index(const af_value *value) {
  return value && value_probe_definition(value) ? value->index : 0;
}
