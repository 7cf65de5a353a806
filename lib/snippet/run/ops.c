// The methods of ops, values and blocks, for snippets.
#include "snippet/run/datum.h"

#include "ir/ops/operation.h"

static Datum values_of_part(const af_value **values, af_range range, af_arity arity) {
  if (arity == AF_VARIADIC || arity == AF_VARIADIC_OF_VARIADIC)
    return datum_list(LIST_VALUES, (const void *)(values + range.first), range.count);
  return datum_handle(DATUM_VALUE, range.count ? values[range.first] : NULL);
}

Datum op_member_datum(Run *run, const af_op *op, const af_snippet *node) {
  const af_op_schema *schema = op ? op->kind->schema : NULL;
  size_t i = (size_t)node->number;
  if (!schema)
    return datum_unknown();
  if (node->kind == AF_SNIPPET_OPERAND && i < schema->operand_count)
    return values_of_part(op_operands(op), af_op_operand_range(op, i), schema->operands[i].arity);
  if (node->kind == AF_SNIPPET_RESULT && i < schema->result_count)
    return values_of_part(op_results(op), af_op_result_range(op, i), schema->results[i].arity);
  if (node->kind == AF_SNIPPET_PROPERTY && i < schema->property_count)
    return datum_decode(run, schema->properties[i].codec, IN_PROPERTY, op_slots(op)[i]);
  run_mark_uncacheable(run);
  if (node->kind != AF_SNIPPET_REGION || i >= schema->region_count || i > op->region_count)
    return datum_unknown();
  if (schema->regions[i].arity == AF_VARIADIC)
    return datum_list(LIST_REGIONS, (const void *)(op_regions(op) + i), op->region_count - i);
  return datum_handle(DATUM_REGION, af_op_region(op, i));
}

Datum snippet_call_op(Call call) {
  const af_op *op = call.run->subject->op;
  return op ? datum_handle(DATUM_OP, op) : datum_unknown();
}

Datum snippet_call_prints_locations(Call call) {
  return datum_integer(call.run->subject->prints_locations);
}

// Of values or a tuple.
Datum snippet_call_types_of(Call call) {
  Datum range = call.arguments[0];
  if (range.kind == DATUM_VALUE)
    return datum_list(LIST_TYPES, (const void *)&range.value->type, 1);
  if (range.kind == DATUM_TYPE)
    return datum_as_list(call.run, range);
  if (range.kind != DATUM_LIST)
    return datum_unknown();
  if (range.source != LIST_VALUES) {
    // A list that a snippet made.
    const void *values = list_handles(call.run, range, DATUM_VALUE);
    if (!values)
      return list_handles(call.run, range, DATUM_TYPE) ? range : datum_unknown();
    range = datum_list(LIST_VALUES, values, range.list.count);
  }
  range.source = LIST_VALUE_TYPES;
  return range;
}

// For an absent optional operand, generated C++ reads whichever follows it. That is unknown here.
Datum snippet_call_type_of(Call call) {
  Datum object = call.arguments[0];
  if (object.kind == DATUM_VALUE)
    return datum_type(object.value->type);
  if (object.kind == DATUM_OP && object.op->result_count == 1)
    return datum_type(op_results(object.op)[0]->type);
  if (object.kind == DATUM_ATTRIBUTE) {
    // Kept text has `none` if no type was written, though its C++ may compute another.
    const af_type *type = object.node->type;
    bool is_known = type && !(datum_is_kept_text(object) && type_kind(type) == AF_TYPE_NONE);
    return is_known ? datum_type(type) : datum_unknown();
  }
  return object.kind == DATUM_LIST ? snippet_call_types_of(call) : datum_unknown();
}

Datum snippet_call_operands(Call call) {
  Datum op = call.arguments[0];
  return op.kind == DATUM_OP
             ? datum_list(LIST_VALUES, (const void *)op_operands(op.op), op.op->operand_count)
             : datum_misfit(op);
}

// Of an op, a function type or an affine map.
Datum snippet_call_results(Call call) {
  Datum object = call.arguments[0];
  if (object.kind == DATUM_OP)
    return datum_list(LIST_VALUES, (const void *)op_results(object.op), object.op->result_count);
  if (af_attribute_kind_of(datum_as_attribute(object)) == AF_ATTRIBUTE_AFFINE_MAP)
    return snippet_call_affine_expressions(call);
  if (af_type_kind_of(datum_as_type(object)) != AF_TYPE_FUNCTION)
    return datum_misfit(object);
  size_t count;
  const af_type *const *results = af_type_results(object.type, &count);
  return datum_list(LIST_TYPES, (const void *)results, count);
}

Datum snippet_call_regions(Call call) {
  run_mark_uncacheable(call.run);
  Datum op = call.arguments[0];
  return op.kind == DATUM_OP
             ? datum_list(LIST_REGIONS, (const void *)op_regions(op.op), op.op->region_count)
             : datum_misfit(op);
}

// Of a block, or of a region's first.
Datum snippet_call_arguments(Call call) {
  Datum object = call.arguments[0];
  if (object.kind != DATUM_REGION && object.kind != DATUM_BLOCK)
    return datum_misfit(object);
  af_values arguments =
      af_block_arguments(object.kind == DATUM_BLOCK ? object.block : object.region->first_block);
  return datum_list(LIST_VALUES, (const void *)arguments.items, arguments.count);
}

Datum snippet_call_parent_op(Call call) {
  run_mark_uncacheable(call.run);
  Datum object = call.arguments[0];
  if (object.kind == DATUM_OP)
    return datum_handle(DATUM_OP, op_parent(object.op));
  if (object.kind == DATUM_BLOCK)
    return datum_handle(DATUM_OP, block_parent_op(object.block));
  return object.kind == DATUM_REGION ? datum_handle(DATUM_OP, object.region->op)
                                     : datum_misfit(object);
}

Datum snippet_call_op_attribute(Call call) {
  Datum op = call.arguments[0], name = call.arguments[1];
  String text;
  if (op.kind != DATUM_OP || !datum_text(name, &text))
    return datum_misfit(op);
  return datum_attribute(op_attribute(op.op, text));
}

// The inherent and the discardable ones.
Datum snippet_call_op_attributes(Call call) {
  Datum op = call.arguments[0];
  if (op.kind != DATUM_OP)
    return datum_misfit(op);
  af_named_list entries = op_all_attributes(call.run->arena, op.op);
  return datum_list(LIST_ENTRIES, entries.items, entries.count);
}

// isOp(anything, name)
Datum snippet_call_is_op(Call call) {
  Datum op = call.arguments[0];
  String name;
  if (!datum_text(call.arguments[1], &name))
    return datum_unknown();
  return datum_integer(op.kind == DATUM_OP && string_equal(op.op->kind->name, name));
}

// All that follows looks past the op's own types and attributes.

Datum snippet_call_defining_op(Call call) {
  run_mark_uncacheable(call.run);
  Datum value = call.arguments[0];
  if (value.kind != DATUM_VALUE || !value_probe_definition(value.value))
    return datum_misfit(value);
  return datum_handle(DATUM_OP, af_value_defining_op(value.value));
}

Datum snippet_call_nearest_symbol(Call call) {
  run_mark_uncacheable(call.run);
  Datum from = call.arguments[0], name = call.arguments[1];
  String text;
  if (from.kind != DATUM_OP)
    return datum_misfit(from);
  if (name.kind != DATUM_ATTRIBUTE && !datum_text(name, &text))
    return datum_misfit(name);
  const af_attribute *symbol =
      name.kind == DATUM_ATTRIBUTE ? name.attribute : af_make_string(call.run->context, text);
  return datum_handle(DATUM_OP, af_lookup_symbol(from.op, symbol));
}

// Of a result or a block argument.
Datum snippet_call_value_number(Call call) {
  run_mark_uncacheable(call.run);
  Datum value = call.arguments[0];
  if (value.kind != DATUM_VALUE || !value_probe_definition(value.value))
    return datum_misfit(value);
  return datum_integer(value.value->index);
}

// Of an op or a value.
Datum snippet_call_block(Call call) {
  run_mark_uncacheable(call.run);
  Datum object = call.arguments[0];
  if (object.kind == DATUM_OP)
    return datum_handle(DATUM_BLOCK, object.op->block);
  return object.kind == DATUM_VALUE ? datum_handle(DATUM_BLOCK, af_value_block(object.value))
                                    : datum_misfit(object);
}

Datum snippet_call_region(Call call) {
  Datum block = call.arguments[0];
  return block.kind == DATUM_BLOCK ? datum_handle(DATUM_REGION, block.block->region)
                                   : datum_misfit(block);
}

Datum snippet_call_terminator(Call call) {
  Datum block = call.arguments[0];
  if (block.kind != DATUM_BLOCK)
    return datum_misfit(block);
  run_mark_uncacheable(call.run);
  const af_op *last = block.block->last_op;
  return datum_handle(DATUM_OP, last && op_might_have_trait(last, OP_TERMINATOR) ? last : NULL);
}

Datum snippet_call_successors(Call call) {
  run_mark_uncacheable(call.run);
  Datum op = call.arguments[0];
  if (op.kind != DATUM_OP)
    return datum_misfit(op);
  Datum *blocks = NEW_ARRAY(call.run->arena, Datum, op.op->successor_count);
  for (size_t i = 0; i < op.op->successor_count; i++)
    blocks[i] = datum_handle(DATUM_BLOCK, op_successors(op.op)[i]);
  return datum_list(LIST_DATA, blocks, op.op->successor_count);
}

// Of an op or a value.
Datum snippet_call_location(Call call) {
  run_mark_uncacheable(call.run);
  Datum object = call.arguments[0];
  if (object.kind == DATUM_OP)
    return datum_attribute(af_op_location(object.op));
  return object.kind == DATUM_VALUE && value_probe_definition(object.value)
             ? datum_attribute(af_value_location(object.value))
             : datum_misfit(object);
}
