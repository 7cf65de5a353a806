// The checks of a whole pdl.pattern: that all it matches is bound, and hangs together.
#include "asmform/verifier.h"

#include <stdlib.h>
#include <string.h>

typedef struct Use {
  struct Node *user; // NULL if the user is the rewrite, or within it.
  const struct Use *next;
} Use;

// An op of the pattern's own block.
typedef struct Node {
  const af_op *op; // First, so that nodes sort by it.
  const Use *uses;
  bool is_bound, is_rewritten, is_reached;
  struct Node *next_to_visit;
} Node;

typedef struct Pattern {
  af_context *context;
  const af_op *op;
  const af_block *block;
  Node *nodes;
  size_t count;
} Pattern;

static int compare_nodes(const void *a, const void *b) { return memcmp(a, b, sizeof(void *)); }

static Node *node_of(const Pattern *p, const af_op *op) {
  return bsearch(&(Node){.op = op}, p->nodes, p->count, sizeof *p->nodes, compare_nodes);
}

static Node *node_of_value(const Pattern *p, const af_value *value) {
  return node_of(p, af_value_defining_op(value));
}

static bool takes_results(const af_op *op) {
  return af_op_is(op, "pdl.result") || af_op_is(op, "pdl.results");
}

// To take an op's results binds it only if those are bound in turn.
static void bind(const Pattern *p, Node *node) {
  while (node && !node->is_bound) {
    node->is_bound = true;
    node = takes_results(node->op) ? node_of_value(p, af_op_operand(node->op, 0)) : NULL;
  }
}

static af_walk note_uses(void *user, const af_op *op) {
  const Pattern *p = user;
  if (strncmp(af_op_name(op).data, "pdl.", strlen("pdl.")) != 0) {
    af_op_error(p->op, "expected only `pdl` operations within the pattern body");
    af_op_report(op, AF_NOTE, "see non-`pdl` operation defined here");
    return AF_WALK_STOP;
  }
  Node *own = af_op_is(op, "pdl.rewrite") ? NULL : node_of(p, op);
  af_values operands = af_op_operands(op);
  for (size_t i = 0; i < operands.count; i++) {
    Node *node = node_of_value(p, operands.items[i]);
    if (!node)
      continue;
    Use *use = af_verifier_allocate(p->context, 1, sizeof *use);
    *use = (Use){own, node->uses};
    node->uses = use;
    node->is_rewritten |= !own;
    if (!own || !takes_results(op))
      bind(p, node);
  }
  return AF_WALK_ENTER;
}

static bool needs_binding(const af_op *op) {
  return af_op_is(op, "pdl.operand") || af_op_is(op, "pdl.operands") ||
         af_op_is(op, "pdl.operation") ||
         (af_op_is(op, "pdl.attribute") && !af_op_attribute(op, "value")) ||
         (af_op_is(op, "pdl.type") && !af_op_attribute(op, "constantType")) ||
         (af_op_is(op, "pdl.types") && !af_op_attribute(op, "constantTypes"));
}

static void reach(Node *node, Node **to_visit) {
  if (node && !node->is_reached) {
    node->is_reached = true;
    node->next_to_visit = *to_visit;
    *to_visit = node;
  }
}

// A match can go from an op to its users, and to what gives it an operand.
static void reach_from(const Pattern *p, Node *root) {
  Node *to_visit = NULL;
  for (reach(root, &to_visit); to_visit;) {
    const Node *node = to_visit;
    to_visit = node->next_to_visit;
    af_values inputs =
        af_part_values(node->op, takes_results(node->op) ? "parent" : "operandValues");
    for (size_t i = 0; i < inputs.count; i++)
      reach(node_of_value(p, inputs.items[i]), &to_visit);
    for (const Use *use = node->uses; use; use = use->next)
      reach(use->user, &to_visit);
  }
}

static bool verify_connected(const Pattern *p) {
  bool has_root = false;
  for (const af_op *op = af_block_first_op(p->block); op; op = af_op_next(op)) {
    Node *node = node_of(p, op);
    bool is_matched = takes_results(op) || af_op_is(op, "pdl.operand") ||
                      af_op_is(op, "pdl.operands") || af_op_is(op, "pdl.operation");
    if (!is_matched || !node->is_rewritten || node->is_reached)
      continue;
    if (has_root) {
      af_op_error(p->op, "the operations must form a connected component");
      af_op_report(op, AF_NOTE, "see a disconnected value / operation here");
      return false;
    }
    reach_from(p, node);
    has_root = true;
  }
  return true;
}

static void make_nodes(Pattern *p) {
  for (const af_op *op = af_block_first_op(p->block); op; op = af_op_next(op))
    p->count++;
  Node *node = p->nodes = af_verifier_allocate(p->context, p->count + 1, sizeof *p->nodes);
  for (const af_op *op = af_block_first_op(p->block); op; op = af_op_next(op))
    node++->op = op;
  qsort(p->nodes, p->count, sizeof *p->nodes, compare_nodes);
}

static bool verify_pattern(af_context *context, const af_op *pattern) {
  Pattern p = {context, pattern, .block = af_region_entry(af_op_region(pattern, 0))};
  make_nodes(&p);
  if (!af_op_walk(pattern, note_uses, &p))
    return false;
  bool has_operation = false;
  for (const af_op *op = af_block_first_op(p.block); op; op = af_op_next(op)) {
    if (needs_binding(op) && !node_of(&p, op)->is_bound)
      return af_op_error(
          op, "expected a bindable user when defined in the matcher body of a `pdl.pattern`");
    has_operation |= af_op_is(op, "pdl.operation");
  }
  if (!af_op_is(af_block_last_op(p.block), "pdl.rewrite"))
    return af_op_error(pattern, "expected body to terminate with `pdl.rewrite`");
  if (!has_operation)
    return af_op_error(pattern, "the pattern must contain at least one `pdl.operation`");
  return verify_connected(&p);
}

// The verifiers of these ops only ask for a binding user, which verify_pattern() sees to.
static bool checked_with_pattern(af_context *context, const af_op *op) {
  (void)context;
  (void)op;
  return true;
}

static const af_op_hooks ops[] = {
    {"pdl.operand", .verify = checked_with_pattern},
    {"pdl.operands", .verify = checked_with_pattern},
    {"pdl.pattern", .verify_regions = verify_pattern},
    {"pdl.type", .verify = checked_with_pattern},
    {"pdl.types", .verify = checked_with_pattern},
    {0},
};

const af_dialect_hooks pdl_hooks = {.dialect = "pdl", .ops = ops};
