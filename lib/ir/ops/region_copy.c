// Copies a region op by op.
#include "ir/ops/region_copy.h"

typedef struct Copier {
  af_module *module;
  Arena *scratch;
  LazyLocation location;
  const af_value **twins; // For each value of the model, the one that stands for it.
} Copier;

static af_region *copy_region(const Copier *c, const af_region *model);

static void copy_op(const Copier *c, const af_op *op, af_block *block) {
  af_op_state state;
  op_state_init(&state, c->module, c->scratch, op->kind, c->location);
  for (uint32_t i = 0; i < op->operand_count; i++)
    VECTOR_PUSH(c->scratch, &state.operands, c->twins[op_operands(op)[i]->id]);
  for (uint32_t i = 0; i < op->result_count; i++)
    VECTOR_PUSH(c->scratch, &state.result_types, op_results(op)[i]->type);
  for (uint32_t i = 0; i < op->region_count; i++)
    VECTOR_PUSH(c->scratch, &state.regions, copy_region(c, op_regions(op)[i]));
  for (uint32_t i = 0; i < op->slot_count; i++)
    *(op->kind->schema ? &state.slots[i] : &state.properties) = op_slots(op)[i];
  if (op->attributes)
    af_op_state_add_attributes(&state, op->attributes);
  const af_op *copy = op_create(&state, block, NULL);
  for (uint32_t i = 0; i < op->result_count; i++)
    c->twins[op_results(op)[i]->id] = op_results(copy)[i];
}

static af_region *copy_region(const Copier *c, const af_region *model) {
  af_region *region = region_create(c->module);
  const af_block *from = model->first_block;
  if (!from)
    return region;
  af_block *block = block_create(c->module);
  region_append(region, block);
  for (uint32_t i = 0; i < from->argument_count; i++)
    c->twins[from->arguments[i]->id] =
        block_add_argument(block, from->arguments[i]->type, c->location);
  for (const af_op *op = from->first_op; op; op = op->next)
    copy_op(c, op, block);
  return region;
}

af_region *region_copy(af_module *module, Arena *scratch, const af_region *model,
                       LazyLocation location) {
  const af_value **twins = NEW_ARRAY(scratch, const af_value *, model->module->value_count);
  return copy_region(&(Copier){module, scratch, location, twins}, model);
}

void region_relocate(af_region *region, LazyLocation from, LazyLocation to) {
  af_block *block = region->first_block;
  for (uint32_t i = 0; block && i < block->argument_count; i++) {
    BlockArgument *argument = (BlockArgument *)block->arguments[i];
    if (argument->location.bits == from.bits)
      argument->location = to;
  }
  for (af_op *op = block ? block->first_op : NULL; op && op->location.bits == from.bits;
       op = op->next) {
    op->location = to;
    for (uint32_t i = 0; i < op->region_count; i++)
      region_relocate(op_regions(op)[i], from, to);
  }
}
