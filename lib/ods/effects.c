#include "ods/effects.h"

static const struct {
  const char *class_name;
  af_op_flag flag;
} effects[] = {
    {"::mlir::MemoryEffects::Read", AF_OP_READS},
    {"::mlir::MemoryEffects::Write", AF_OP_WRITES},
    {"::mlir::MemoryEffects::Allocate", AF_OP_ALLOCATES},
    {"::mlir::MemoryEffects::Free", AF_OP_FREES},
};

static uint32_t flags_of(const TdValue *list) {
  uint32_t flags = 0;
  for (size_t i = 0; i < td_count(list); i++) {
    const Record *effect = td_def(td_item(list, i));
    for (size_t k = 0; effect && k < COUNT_OF(effects); k++)
      if (string_is(record_string(effect, "effect"), effects[k].class_name))
        flags |= AF_OP_LISTS_EFFECTS | effects[k].flag;
  }
  return flags;
}

static uint32_t flags_of_variables(const TdValue *dag) {
  uint32_t flags = 0;
  for (size_t i = 0; i < td_count(dag); i++) {
    const Record *variable = td_def(td_item(dag, i));
    if (variable && record_is_a(variable, "OpVariable"))
      flags |= flags_of(record_field(variable, "decorators"));
  }
  return flags;
}

uint32_t ods_op_effects(const OdsOp *op) {
  uint32_t flags = flags_of_variables(record_field(op->record, "arguments")) |
                   flags_of_variables(record_field(op->record, "results"));
  for (size_t i = 0; i < op->traits.count; i++) {
    const Record *trait = op->traits.items[i].record;
    if (record_is_a(trait, "MemoryEffects"))
      flags |= AF_OP_LISTS_EFFECTS | flags_of(record_field(trait, "effects"));
  }
  return flags;
}
