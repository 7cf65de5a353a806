// The hooks of the traits that ODS itself relies on, and the verifiers of those that concern an
// op's structure.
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

const af_trait_hooks core_trait_hooks[] = {
    {"AttrSizedOperandSegments", .verify_structure = verify_operand_segments},
    {"AttrSizedResultSegments", .verify_structure = verify_result_segments},
    {"HasParent", .verify_structure = verify_parent},
    {"NoRegionArguments", .verify_structure = verify_no_region_arguments},
    {"SingleBlock", .verify_structure = verify_single_block},

    {"Elementwise", .verify = verify_elementwise},
    {"FunctionOpInterface", .verify = verify_function, .methods = function_methods},
    {"IsTerminator", .verify = verify_terminator},
    {"OperandsAreFloatLike", .verify = verify_float_operands},
    {"OperandsAreSignlessIntegerLike", .verify = verify_integer_operands},
    {"ResultsAreBoolLike", .verify = verify_bool_results},
    {"ResultsAreFloatLike", .verify = verify_float_results},
    {"ResultsAreSignlessIntegerLike", .verify = verify_integer_results},
    {"ResultsBroadcastableShape", .verify = verify_broadcastable},
    {"SameOperandsAndResultElementType", .verify = verify_same_element_type},
    {"SameOperandsAndResultRank", .verify = verify_same_rank},
    {"SameOperandsAndResultShape", .verify = verify_same_shape},
    {"SameOperandsAndResultType", .verify = verify_same_type},
    {"SameOperandsElementType", .verify = verify_same_operands_element_type},
    {"SameOperandsShape", .verify = verify_same_operands_shape},
    {"SameTypeOperands", .verify = verify_same_type_operands},
    {"SymbolOpInterface", .verify = verify_symbol, .methods = symbol_methods},

    {"InferTypeOpInterface", .verify_regions = verify_inferred_types, .methods = inference_methods},
    {"SingleBlockImplicitTerminator", .verify_regions = verify_implicit_terminator},

    {.name = "AffineScope"},
    {.name = "AlwaysSpeculatableImplTrait"},
    {.name = "AutomaticAllocationScope"},
    {.name = "DistinctObjectsTrait"},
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
    {.name = "Scalarizable"},
    {.name = "SymbolTable"},
    {.name = "Tensorizable"},
    {.name = "Vectorizable"},
    {0},
};

bool core_trait_is_local(TraitVerifier *verify) {
  static TraitVerifier *const local[] = {
      verify_operand_segments,    verify_result_segments,
      verify_elementwise,         verify_float_operands,
      verify_integer_operands,    verify_bool_results,
      verify_float_results,       verify_integer_results,
      verify_broadcastable,       verify_same_element_type,
      verify_same_rank,           verify_same_shape,
      verify_same_type,           verify_same_operands_element_type,
      verify_same_operands_shape, verify_same_type_operands,
  };
  for (size_t i = 0; i < COUNT_OF(local); i++)
    if (verify == local[i])
      return true;
  return false;
}

bool core_trait_holds(af_context *context, const af_op *op, const af_trait *trait) {
  const af_trait_hooks *row = core_trait_hooks;
  while (row->name && strcmp(row->name, trait->name) != 0)
    row++;
  TraitVerifier *verify = row->verify ? row->verify : row->verify_structure;
  verify = verify ? verify : row->verify_regions;
  ArenaMark mark = arena_mark(context->scratch);
  bool holds = !verify || verify(context, op, trait);
  arena_rewind(context->scratch, mark);
  return holds;
}
