// Which of an op's operands, results, regions and successors make up each declared one.
#include "interp/op/format.h"
#include "ir/nodes/elements.h"

static af_range clamp(uint64_t first, uint64_t count, size_t total) {
  first = first < total ? first : total;
  return (af_range){first, count < total - first ? count : total - first};
}

static af_range range_by_sizes(const af_attribute *sizes, size_t index, size_t total) {
  if (!attribute_is_i32_array(sizes) || index >= sizes->node.number)
    return (af_range){total, 0};
  uint64_t first = 0;
  for (size_t i = 0; i < index; i++)
    first += (uint32_t)i32_array_at(sizes, i);
  return clamp(first, (uint32_t)i32_array_at(sizes, index), total);
}

af_range parts_range(const af_part_schema *parts, size_t count, size_t index, size_t total) {
  if (index >= count)
    return (af_range){total, 0};
  size_t variable = 0;
  size_t variable_before = 0;
  for (size_t i = 0; i < count; i++) {
    variable += parts[i].arity != AF_SINGLE;
    variable_before += parts[i].arity != AF_SINGLE && i < index;
  }
  size_t fixed = count - variable;
  size_t share = variable && total > fixed ? (total - fixed) / variable : 0;
  return clamp(index - variable_before + variable_before * share,
               parts[index].arity == AF_SINGLE ? 1 : share, total);
}

af_range af_op_operand_range(const af_op *op, size_t index) {
  const OpBinding *binding = op ? op->kind->binding : NULL;
  if (!binding)
    return (af_range){0};
  if (binding->has_single_operands && index < binding->schema->operand_count)
    return clamp(index, 1, op->operand_count);
  if (binding->operand_segments >= 0)
    return range_by_sizes(op_slots(op)[binding->operand_segments], index, op->operand_count);
  return parts_range(binding->schema->operands, binding->schema->operand_count, index,
                     op->operand_count);
}

af_range af_op_result_range(const af_op *op, size_t index) {
  const OpBinding *binding = op ? op->kind->binding : NULL;
  if (!binding)
    return (af_range){0};
  if (binding->has_single_results && index < binding->schema->result_count)
    return clamp(index, 1, op->result_count);
  if (binding->result_segments >= 0)
    return range_by_sizes(op_slots(op)[binding->result_segments], index, op->result_count);
  return parts_range(binding->schema->results, binding->schema->result_count, index,
                     op->result_count);
}

// Returns `count` if no part has the name.
static size_t index_named(const af_part_schema *parts, size_t count, const char *name) {
  size_t i = 0;
  while (i < count && !text_equal(parts[i].name, name))
    i++;
  return i;
}

static const af_op_schema *schema_of(const af_op *op) {
  static const af_op_schema no_parts;
  return op && op->kind->schema ? op->kind->schema : &no_parts;
}

af_values op_values_at(const af_op *op, size_t index) {
  const af_op_schema *schema = op->kind->schema;
  if (index < schema->operand_count)
    return op_step_values(op, &(af_step){AF_STEP_OPERAND, .index = (uint32_t)index});
  index -= schema->operand_count;
  if (index < schema->result_count)
    return op_step_values(op, &(af_step){AF_STEP_RESULT, .index = (uint32_t)index});
  return (af_values){0};
}

FOR_CONSTANT_TEXT af_values af_part_values(const af_op *op, const char *name) {
  const OpBinding *binding = op ? op->kind->binding : NULL;
  return binding ? op_values_at(op, name_index_find(&binding->value_index, string_from(name)))
                 : (af_values){0};
}

const af_value *af_part_value(const af_op *op, const char *name) {
  af_values values = af_part_values(op, name);
  return values.count ? values.items[0] : NULL;
}

const af_type *af_part_type(const af_op *op, const char *name) {
  return af_value_type(af_part_value(op, name));
}

af_values af_part_group(const af_op *op, const char *name, size_t index) {
  const af_op_schema *schema = schema_of(op);
  size_t part = index_named(schema->operands, schema->operand_count, name);
  if (part == schema->operand_count || schema->operands[part].arity != AF_VARIADIC_OF_VARIADIC)
    return (af_values){0};
  const af_attribute *sizes = op_slots(op)[schema->operands[part].segments];
  if (!sizes || !attribute_is_i32_array(sizes) || index >= af_elements_count(sizes))
    return (af_values){0};
  GroupCursor *cursor = &af_op_context(op)->interpreter->last_group;
  if (cursor->sizes != sizes || cursor->index > index)
    *cursor = (GroupCursor){.sizes = sizes};
  while (cursor->index < index)
    cursor->first += (uint32_t)i32_array_at(sizes, cursor->index++);
  return af_values_slice(af_part_values(op, name), cursor->first,
                         (uint32_t)i32_array_at(sizes, index));
}

// Only the last region or successor can be variadic.
af_region *af_part_region(const af_op *op, const char *name) {
  const af_op_schema *schema = schema_of(op);
  size_t index = index_named(schema->regions, schema->region_count, name);
  return index < schema->region_count ? af_op_region(op, index) : NULL;
}

af_block *af_part_successor(const af_op *op, const char *name) {
  const af_op_schema *schema = schema_of(op);
  size_t index = index_named(schema->successors, schema->successor_count, name);
  return index < schema->successor_count ? af_op_successor(op, index) : NULL;
}

af_values af_op_state_part_values(const af_op_state *state, const char *name) {
  const OpBinding *binding = state ? state->kind->binding : NULL;
  if (!binding)
    return (af_values){0};
  const af_op_schema *schema = binding->schema;
  af_values all = af_op_state_operands(state);
  size_t index = index_named(schema->operands, schema->operand_count, name);
  af_range range =
      binding->operand_segments >= 0
          ? range_by_sizes(af_op_state_attribute(state, "operandSegmentSizes"), index, all.count)
          : parts_range(schema->operands, schema->operand_count, index, all.count);
  return af_values_slice(all, range.first, range.count);
}

const af_attribute *af_op_attribute_or_default(const af_op *op, const char *name) {
  const af_attribute *value = af_op_attribute(op, name);
  const OpBinding *binding = op ? op->kind->binding : NULL;
  for (size_t i = 0; !value && binding && i < binding->schema->property_count; i++)
    if (text_equal(binding->schema->properties[i].name, name))
      value = binding->defaults[i].value;
  return value;
}

af_values op_step_values(const af_op *op, const af_step *step) {
  af_range range;
  switch (step->kind) {
  case AF_STEP_OPERAND:
    range = af_op_operand_range(op, step->index);
    return (af_values){op_operands(op) + range.first, range.count};
  case AF_STEP_RESULT:
    range = af_op_result_range(op, step->index);
    return (af_values){op_results(op) + range.first, range.count};
  case AF_STEP_OPERANDS:
    return (af_values){op_operands(op), op->operand_count};
  case AF_STEP_RESULTS:
    return (af_values){op_results(op), op->result_count};
  default:
    return (af_values){0};
  }
}

af_range op_step_range(const af_op *op, const af_step *step) {
  const af_op_schema *schema = op->kind->schema;
  switch (step->kind) {
  case AF_STEP_REGION:
    return parts_range(schema->regions, schema->region_count, step->index, op->region_count);
  case AF_STEP_SUCCESSOR:
    return parts_range(schema->successors, schema->successor_count, step->index,
                       op->successor_count);
  case AF_STEP_REGIONS:
    return (af_range){0, op->region_count};
  case AF_STEP_SUCCESSORS:
    return (af_range){0, op->successor_count};
  default:
    return (af_range){0};
  }
}
