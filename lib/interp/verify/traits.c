// The table of known traits, and the verifiers of those that concern an op's structure.
#include "interp/verify/traits.h"

#include "interp/verify/verify.h"
#include "ir/nodes/elements.h"

bool verify_segment_sizes(const af_op *op, const af_attribute *sizes, const char *name,
                          const char *group, size_t count) {
  if (sizes && !attribute_is_i32_array(sizes))
    return af_op_error(op, "requires dense i32 array attribute '%s'", name);
  size_t total = 0;
  for (size_t i = 0, end = af_elements_count(sizes); i < end; i++) {
    int64_t size = i32_array_at(sizes, i);
    if (size < 0)
      return af_op_error(op, "'%s' attribute cannot have negative elements", name);
    total += (size_t)size;
  }
  return total == count ||
         af_op_error(
             op,
             "%s count (%zu) does not match with the total size (%zu) specified in attribute '%s'",
             group, count, total, name);
}

// A property cannot be absent or of another length, but an attribute can.
static bool verify_segments(const af_op *op, int slot, const char *group, size_t value_count,
                            size_t part_count) {
  if (slot < 0)
    return true;
  const char *name = op->kind->schema->properties[slot].name;
  const af_attribute *sizes = op_slots(op)[slot];
  if (!sizes)
    return af_op_error(op, "requires dense i32 array attribute '%s'", name);
  return verify_segment_sizes(op, sizes, name, group, value_count) &&
         (af_elements_count(sizes) == part_count ||
          af_op_error(
              op, "'%s' attribute for specifying %s segments must have %zu elements, but got %zu",
              name, group, part_count, af_elements_count(sizes)));
}

static bool verify_operand_segments(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return verify_segments(op, op->kind->binding->operand_segments, "operand", op->operand_count,
                         op->kind->schema->operand_count);
}

static bool verify_result_segments(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return verify_segments(op, op->kind->binding->result_segments, "result", op->result_count,
                         op->kind->schema->result_count);
}

static bool verify_terminator(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  return (op->block->region && !op->next) ||
         af_op_error(op, "must be the last operation in the parent block");
}

static bool verify_single_block(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context, (void)trait;
  for (uint32_t i = 0; i < op->region_count; i++) {
    const af_region *region = op_regions(op)[i];
    if (region->block_count > 1)
      return af_op_error(op, "expects region #%u to have 0 or 1 blocks", i);
    if (region->block_count && !region->first_block->first_op &&
        !op_has_trait(op, OP_NO_TERMINATOR))
      return af_op_error(op, "expects a non-empty block");
  }
  return true;
}

static bool verify_implicit_terminator(af_context *context, const af_op *op,
                                       const af_trait *trait) {
  (void)context, (void)trait;
  const char *expected = op->kind->binding->implicit_terminator;
  for (uint32_t i = 0; expected && i < op->region_count; i++) {
    const af_op *last = af_block_last_op(op_regions(op)[i]->first_block);
    if (!last || af_op_is(last, expected))
      continue;
    af_op_error(op, "expects regions to end with '%s', found '%s'", expected,
                last->kind->name.data);
    af_op_report(op, AF_NOTE, "in custom textual format, the absence of terminator implies '%s'",
                 expected);
    return false;
  }
  return true;
}

static bool verify_parent(af_context *context, const af_op *op, const af_trait *trait) {
  const af_op *parent = op_parent(op);
  trait = op->kind->binding->parents;
  if (!trait)
    return true;
  for (size_t i = 0; parent && i < trait->argument_count; i++)
    if (af_op_is(parent, trait->arguments[i]))
      return true;
  Buffer names = {.arena = context->arena};
  for (size_t i = 0; i < trait->argument_count; i++)
    buffer_format(&names, "%s%s", i ? ", " : "", trait->arguments[i]);
  return af_op_error(op, "expects parent op %s'%s'",
                     trait->argument_count > 1 ? "to be one of " : "", buffer_string(&names).data);
}

static bool verify_no_region_arguments(af_context *context, const af_op *op,
                                       const af_trait *trait) {
  (void)context, (void)trait;
  for (uint32_t i = 0; i < op->region_count; i++) {
    const af_block *entry = op_regions(op)[i]->first_block;
    if (entry && entry->argument_count)
      return op->region_count > 1 ? af_op_error(op, "region #%u should have no arguments", i)
                                  : af_op_error(op, "region should have no arguments");
  }
  return true;
}

static const KnownTrait known_traits[] = {
    {"AttrSizedOperandSegments", TRAIT_STRUCTURAL, verify_operand_segments},
    {"AttrSizedResultSegments", TRAIT_STRUCTURAL, verify_result_segments},
    {"HasParent", TRAIT_STRUCTURAL, verify_parent},
    {"NoRegionArguments", TRAIT_STRUCTURAL, verify_no_region_arguments},
    {"SingleBlock", TRAIT_STRUCTURAL, verify_single_block},

    {"Elementwise", TRAIT_ORDINARY, verify_elementwise},
    {"FunctionOpInterface", TRAIT_ORDINARY, verify_function},
    {"IsTerminator", TRAIT_ORDINARY, verify_terminator},
    {"OperandsAreFloatLike", TRAIT_ORDINARY, verify_float_operands},
    {"OperandsAreSignlessIntegerLike", TRAIT_ORDINARY, verify_integer_operands},
    {"ResultsAreBoolLike", TRAIT_ORDINARY, verify_bool_results},
    {"ResultsAreFloatLike", TRAIT_ORDINARY, verify_float_results},
    {"ResultsAreSignlessIntegerLike", TRAIT_ORDINARY, verify_integer_results},
    {"ResultsBroadcastableShape", TRAIT_ORDINARY, verify_broadcastable},
    {"SameOperandsAndResultElementType", TRAIT_ORDINARY, verify_same_element_type},
    {"SameOperandsAndResultRank", TRAIT_ORDINARY, verify_same_rank},
    {"SameOperandsAndResultShape", TRAIT_ORDINARY, verify_same_shape},
    {"SameOperandsAndResultType", TRAIT_ORDINARY, verify_same_type},
    {"SameOperandsElementType", TRAIT_ORDINARY, verify_same_operands_element_type},
    {"SameOperandsShape", TRAIT_ORDINARY, verify_same_operands_shape},
    {"SameTypeOperands", TRAIT_ORDINARY, verify_same_type_operands},
    {"SymbolOpInterface", TRAIT_ORDINARY, verify_symbol},

    {"InferTypeOpInterface", TRAIT_WITH_REGIONS, verify_inferred_types},
    {"SingleBlockImplicitTerminator", TRAIT_WITH_REGIONS, verify_implicit_terminator},

    {.name = "AffineScope"},
    {.name = "AlwaysSpeculatableImplTrait"},
    {.name = "AutomaticAllocationScope"},
    {.name = "ConstantLike"},
    {.name = "HasOnlyGraphRegion"},
    {.name = "HasParallelRegion"},
    {.name = "HasRecursiveMemoryEffects"},
    {.name = "InferShapedTypeOpAdaptor"},
    {.name = "InferTensorType"},
    {.name = "InferTypeOpAdaptor"},
    {.name = "IsCommutative"},
    {.name = "IsIdempotent"},
    {.name = "IsInvolution"},
    {.name = "IsIsolatedFromAbove"},
    {.name = "MemRefsNormalizable"},
    {.name = "NoTerminator"},
    {.name = "RecursivelySpeculatableImplTrait"},
    {.name = "ReturnLike"},
    {.name = "Scalarizable"},
    {.name = "SymbolTable"},
    {.name = "Tensorizable"},
    {.name = "Vectorizable"},
};

const KnownTrait *known_trait_named(const char *name) {
  for (size_t i = 0; i < COUNT_OF(known_traits); i++)
    if (strcmp(known_traits[i].name, name) == 0)
      return &known_traits[i];
  return NULL;
}

bool ods_knows_trait(const char *name) { return known_trait_named(name) != NULL; }
