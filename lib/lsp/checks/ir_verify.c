// The usual verifier runs, and to it a stand-in is an unregistered op. But a dialect's own checks
// may look at the ops around the one that they check, so those are called through a filter.
#include "lsp/checks/ir_verify.h"

#include "interp/verify/checks.h"
#include "ir/ops/operation.h"

typedef enum Checks {
  CHECK_ALL,
  CHECK_DECLARED, // The constraints that the .td file states, which look at no other op.
  CHECK_NOTHING,
} Checks;

typedef struct Filter {
  DialectMethods methods; // First, so that the callbacks can find the rest.
  const DialectMethods *unfiltered;
  const IrIndex *index;
  PointerMap indexed;      // From an af_op to its IndexedOp.
  PointerMap near_skipped; // The IndexedOps that are in a skipped op, hold one, or name its symbol.
} Filter;

static const Filter *filter_of(const af_context *context) {
  return (const Filter *)context->methods;
}

// An op of an unknown dialect may have any trait, even if it is in generic form.
static bool is_unknown(const IndexedOp *op) {
  return op->is_skipped || (op->is_uncertain && !op->kind->schema);
}

static bool is_unknown_op(const Filter *filter, const af_op *op) {
  const IndexedOp *indexed = op ? pointer_map_get(&filter->indexed, op) : NULL;
  return indexed ? is_unknown(indexed) : op_is_stand_in(op);
}

static const af_op *defining_op(const af_value *value) {
  return value->kind == VALUE_RESULT ? result_op(value) : block_parent_op(value_block(value));
}

// What a terminator passes on, it checks by type alone. Another op may ask what defines an operand.
static bool may_ask_about_unknown_op(const Filter *filter, const af_op *op) {
  for (uint32_t i = 0; i < op->operand_count && !op_has_trait(op, OP_TERMINATOR); i++)
    if (is_unknown_op(filter, defining_op(op_operands(op)[i])))
      return true;
  return false;
}

static bool depends_on_parent(const af_op *op) {
  const af_op_schema *schema = op->kind->schema;
  return op_has_trait(op, OP_TERMINATOR) || op_has_trait(op, OP_SYMBOL) ||
         schema_find_trait(schema->traits, schema->trait_count, "HasParent");
}

static bool branches_to_uncertain_block(const Filter *filter, const af_op *op) {
  const IndexedOp *parent =
      op->successor_count ? pointer_map_get(&filter->indexed, op_parent(op)) : NULL;
  return parent && parent->is_uncertain;
}

static Checks checks_for(const Filter *filter, const af_op *op) {
  const IndexedOp *indexed = pointer_map_get(&filter->indexed, op);
  const af_op *parent = op_parent(op);
  if (!indexed) { // It is implicit, as many terminators are.
    const IndexedOp *owner = parent ? pointer_map_get(&filter->indexed, parent) : NULL;
    return owner && checks_for(filter, parent) != CHECK_ALL ? CHECK_NOTHING : CHECK_ALL;
  }
  if (!op->kind->schema || indexed->is_uncertain || branches_to_uncertain_block(filter, op) ||
      (is_unknown_op(filter, parent) && depends_on_parent(op)))
    return CHECK_NOTHING;
  bool is_near =
      pointer_map_get(&filter->near_skipped, indexed) || may_ask_about_unknown_op(filter, op);
  return is_near ? CHECK_DECLARED : CHECK_ALL;
}

static bool verify_op(af_context *context, const af_op *op) {
  const Filter *filter = filter_of(context);
  Checks checks = checks_for(filter, op);
  if (checks == CHECK_ALL)
    return filter->unfiltered->verify_op(context, op);
  return checks == CHECK_NOTHING || checks_of_constraints(context, op);
}

static bool verify_regions(af_context *context, const af_op *op) {
  const Filter *filter = filter_of(context);
  return checks_for(filter, op) != CHECK_ALL || filter->unfiltered->verify_regions(context, op);
}

static bool verify_symbol_uses(af_context *context, const af_op *op) {
  const Filter *filter = filter_of(context);
  const IndexedOp *indexed = pointer_map_get(&filter->indexed, op);
  bool is_doubtful =
      indexed && (indexed->is_uncertain || pointer_map_get(&filter->near_skipped, indexed));
  return is_doubtful || filter->unfiltered->verify_symbol_uses(context, op);
}

static void mark_near(Filter *filter, const IndexedOp *op) {
  pointer_map_set(filter->index->arena, &filter->near_skipped, op, op);
}

// A function checks how its blocks end. Any other op may check all that it holds.
static bool may_look_at(const IndexedOp *parent, const IndexedOp *child) {
  uint32_t traits = parent->kind ? parent->kind->traits : 0;
  bool is_function =
      (traits & OP_SYMBOL) && (traits & OP_ISOLATED_FROM_ABOVE) && !(traits & OP_SYMBOL_TABLE);
  return !is_function || !child->op || !child->op->next;
}

static void survey(Filter *filter, const IndexedOp *parent, bool is_in_unknown) {
  for (size_t i = 0; i < parent->children.count; i++) {
    const IndexedOp *op = parent->children.items[i];
    if (op->op) {
      pointer_map_set(filter->index->arena, &filter->indexed, op->op, op);
      ((af_op *)op->op)->location = lazy_location_at(filter->index->module, op->name.data);
    }
    if (is_unknown(op) && may_look_at(parent, op))
      mark_near(filter, parent);
    if (is_in_unknown)
      mark_near(filter, op);
    survey(filter, op, is_in_unknown || is_unknown(op));
  }
}

void ir_verify(af_context *context, const IrIndex *index) {
  if (!index->module || index->has_undefined_names)
    return;
  Filter filter = {*context->methods, context->methods, .index = index};
  filter.methods.verify_op = verify_op;
  filter.methods.verify_regions = verify_regions;
  filter.methods.verify_symbol_uses = verify_symbol_uses;
  survey(&filter, &index->root, false);
  for (size_t i = 0; i < index->occurrences.count; i++) {
    const Occurrence *use = index->occurrences.items[i];
    if (use->kind == PARSED_SYMBOL && use->definition && is_unknown(use->definition->op))
      mark_near(&filter, use->op);
  }
  uint32_t flags = context->flags;
  context->flags |= AF_ALLOW_UNREGISTERED; // The reader has remarked on each such op.
  context->methods = &filter.methods;
  af_verify_op(af_module_root(index->module));
  context->methods = filter.unfiltered;
  context->flags = flags;
}
