// Recording names, and comparing two readings.
#include "rewrite/compare/named_ir.h"

#include "interp/bind/binding.h"
#include "ir/nodes/kept_text.h"
#include "source/reader.h"

void named_ir_add(NamedIr *ir, const void *entity, Name name) {
  if (pointer_map_get(&ir->names, entity))
    return;
  const Name *kept = arena_copy(ir->arena, &name, sizeof(name));
  pointer_map_set(ir->arena, &ir->names, entity, kept);
  if (name.value)
    VECTOR_PUSH(ir->arena, &ir->values, kept);
}

void named_ir_observe(NamedIr *ir, ParseEvent event) {
  const af_value *value = event.kind == PARSED_VALUE ? event.entity : NULL;
  if (value)
    named_ir_add(ir, value,
                 (Name){event.text, value->kind == VALUE_RESULT ? value->index : 0u, value});
  else if (event.kind == PARSED_BLOCK && event.entity)
    named_ir_add(ir, event.entity, (Name){.text = event.text});
}

Name named_ir_name(const NamedIr *ir, const void *entity) {
  const Name *name = pointer_map_get(&ir->names, entity);
  return name ? *name : (Name){0};
}

void named_ir_name_values(const NamedIr *ir, TextPrinter *printer) {
  for (size_t i = 0; i < ir->values.count; i++) {
    const Name *name = ir->values.items[i];
    if (name->text.size && name->value->kind != VALUE_FORWARD)
      printer->ops.names[name->value->id] =
          value_name_of_text((String){name->text.data + 1, name->text.size - 1});
  }
}

void named_ir_free(NamedIr *ir) {
  af_module_free(ir->module);
  ir->module = NULL;
}

// Comparing.

typedef struct Comparison {
  const NamedIr *expected, *found;
  PointerMap alike; // Nodes that are not the same, but have been found to mean the same.
  Difference difference;
} Comparison;

// Each reading makes new distinct attributes and resources.
static bool is_numbered(const Node *node) {
  return node->family == NODE_ATTRIBUTE &&
         (node->kind == AF_ATTRIBUTE_DISTINCT || node->kind == AF_ATTRIBUTE_RESOURCE ||
          node->kind == AF_ATTRIBUTE_DENSE_RESOURCE);
}

static bool nodes_equal(Comparison *c, const void *left, const void *right) {
  const Node *a = left, *b = right;
  if (a == b || !a || !b)
    return a == b;
  if (pointer_map_get(&c->alike, a) == b)
    return true;
  if (a->family != b->family || a->kind != b->kind || !nodes_equal(c, a->type, b->type))
    return false;
  // A body that no dialect reads may hold types that were rewritten, and proven, on their own.
  if (node_is_opaque(a))
    return node_child(a, 0) == node_child(b, 0);
  if ((a->number != b->number && !is_numbered(a)) || a->child_count != b->child_count ||
      !string_equal(node_string(a), node_string(b)))
    return false;
  pointer_map_set(c->expected->arena, &c->alike, a, b);
  for (size_t i = 0; i < a->child_count; i++)
    if (!nodes_equal(c, node_child(a, i), node_child(b, i)))
      return false;
  return true;
}

static bool names_equal(const Comparison *c, const void *expected, const void *found) {
  Name a = named_ir_name(c->expected, expected), b = named_ir_name(c->found, found);
  return string_equal(a.text, b.text) && a.member == b.member;
}

static bool values_equal(Comparison *c, const af_value *const *expected,
                         const af_value *const *found, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!names_equal(c, expected[i], found[i]) ||
        !(type_is_unknown(expected[i]->type) || nodes_equal(c, expected[i]->type, found[i]->type)))
      return false;
  return true;
}

static const af_attribute *slot_value(const af_op *op, size_t slot) {
  const af_attribute *value = op_slots(op)[slot];
  return value || !op->kind->binding ? value : op->kind->binding->defaults[slot].value;
}

static bool own_parts_equal(Comparison *c, const af_op *a, const af_op *b) {
  if (a->kind != b->kind || a->operand_count != b->operand_count ||
      a->result_count != b->result_count || a->slot_count != b->slot_count ||
      a->region_count != b->region_count || a->successor_count != b->successor_count)
    return false;
  for (size_t i = 0; i < a->slot_count; i++)
    if (!nodes_equal(c, slot_value(a, i), slot_value(b, i)))
      return false;
  for (size_t i = 0; i < a->successor_count; i++)
    if (!names_equal(c, op_successors(a)[i], op_successors(b)[i]))
      return false;
  return values_equal(c, op_operands(a), op_operands(b), a->operand_count) &&
         values_equal(c, op_results(a), op_results(b), a->result_count) &&
         nodes_equal(c, a->attributes, b->attributes);
}

static bool ops_equal(Comparison *c, const af_op *expected, const af_op *found);

static bool holds_stand_in(const af_block *block) {
  for (const af_op *op = block->first_op; op; op = op->next)
    if (op_is_stand_in(op))
      return true;
  return false;
}

static size_t op_count(const af_block *block) {
  return block->last_op ? block->last_op->position + 1u : 0;
}

static bool blocks_equal(Comparison *c, const af_block *a, const af_block *b) {
  if (a->argument_count != b->argument_count ||
      !values_equal(c, a->arguments, b->arguments, a->argument_count))
    return false;
  // Where an op cannot be read, its end is a guess.
  if (op_count(a) != op_count(b) && holds_stand_in(a))
    return true;
  const af_op *x = a->first_op, *y = b->first_op;
  for (; x && y; x = x->next, y = y->next)
    if (!ops_equal(c, x, y))
      return false;
  return !x && !y;
}

static bool regions_equal(Comparison *c, const af_region *a, const af_region *b) {
  const af_block *x = a->first_block, *y = b->first_block;
  for (; x && y; x = x->next, y = y->next)
    if (!blocks_equal(c, x, y))
      return false;
  return !x && !y;
}

static bool ops_equal(Comparison *c, const af_op *expected, const af_op *found) {
  if (op_is_stand_in(expected) &&
      (!op_is_stand_in(found) || expected->region_count != found->region_count))
    return true;
  bool is_equal = op_is_stand_in(expected) || own_parts_equal(c, expected, found);
  for (size_t i = 0; is_equal && i < expected->region_count; i++)
    is_equal = regions_equal(c, op_regions(expected)[i], op_regions(found)[i]);
  if (!is_equal && !c->difference.expected)
    c->difference = (Difference){expected, found};
  return is_equal;
}

bool named_ir_equal(const NamedIr *expected, const NamedIr *found, Difference *difference) {
  Comparison c = {.expected = expected, .found = found};
  bool is_equal = expected->op ? found->op && ops_equal(&c, expected->op, found->op)
                               : nodes_equal(&c, expected->node, found->node);
  if (difference)
    *difference = c.difference;
  return is_equal;
}
