// The one trait of the irdl dialect.
#include "asmform/verifier.h"

// Of the ops that a definition may hold, those with no result describe it, and each may come once.
static bool verify_children(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context;
  (void)trait;
  static const char *const names[] = {"irdl.attributes", "irdl.operands", "irdl.parameters",
                                      "irdl.regions", "irdl.results"};
  for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
    size_t count = 0;
    for (const af_op *child = af_block_first_op(af_region_entry(af_op_region(op, 0))); child;
         child = af_op_next(child))
      count += af_op_is(child, names[i]);
    if (count > 1)
      return af_op_plain_error(op,
                               "failed to verify AtMostOneChildOf trait: the operation contains at "
                               "least two operations of type %s",
                               names[i]);
  }
  return true;
}

static const af_trait_hooks traits[] = {{"AtMostOneChildOf", .verify = verify_children}, {0}};

const af_dialect_hooks irdl_hooks = {.dialect = "irdl", .traits = traits};
