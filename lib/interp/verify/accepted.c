// The table holds copies of what was compared, since a context outlives its modules.
#include "interp/verify/accepted.h"

enum { MOST_ACCEPTED = 1 << 15 };

typedef struct OpSignature {
  const OpKind *kind;
  const af_attribute *attributes;
  uint32_t result_count, operand_count;
  const void *parts[]; // The types of the results and operands, and then the properties.
} OpSignature;

static size_t value_count(const af_op *op) { return (size_t)op->result_count + op->operand_count; }

static size_t part_count(const af_op *op) { return value_count(op) + op->slot_count; }

// An op's operands follow its results, and its properties follow those.
static const void *part_at(const af_op *op, size_t index) {
  return index < value_count(op) ? (const void *)op_results(op)[index]->type
                                 : op_slots(op)[index - value_count(op)];
}

static uint64_t hash_op(const af_op *op) {
  const uint64_t factor = 0x9E3779B97F4A7C15u;
  const af_value *const *values = op_results(op);
  const af_attribute *const *slots = op_slots(op);
  uint64_t hash = (uintptr_t)op->kind * factor + (uintptr_t)op->attributes;
  for (size_t i = 0, count = value_count(op); i < count; i++)
    hash = hash * factor + (uintptr_t)values[i]->type;
  for (size_t i = 0, count = op->slot_count; i < count; i++)
    hash = hash * factor + (uintptr_t)slots[i];
  return hash_word(0, hash);
}

static bool has_signature(const void *entry, const void *key) {
  const OpSignature *signature = entry;
  const af_op *op = key;
  if (signature->kind != op->kind || signature->attributes != op->attributes ||
      signature->result_count != op->result_count || signature->operand_count != op->operand_count)
    return false;
  const void *const *part = signature->parts;
  const af_value *const *values = op_results(op);
  const af_attribute *const *slots = op_slots(op);
  for (size_t i = 0, count = value_count(op); i < count; i++)
    if (*part++ != values[i]->type)
      return false;
  for (size_t i = 0, count = op->slot_count; i < count; i++)
    if (*part++ != slots[i])
      return false;
  return true;
}

bool is_like_accepted(const Table *accepted, const af_op *op) {
  return table_find(accepted, hash_op(op), has_signature, op) != NULL;
}

static bool is_mutable(const void *node) {
  return node && (((const Node *)node)->flags & NODE_MUTABLE);
}

void accept_alike(Arena *arena, Table *accepted, const af_op *op) {
  if (accepted->count >= MOST_ACCEPTED || is_mutable(op->attributes))
    return;
  for (size_t i = 0; i < part_count(op); i++)
    if (is_mutable(part_at(op, i)))
      return;
  OpSignature *signature =
      arena_allocate(arena, sizeof(OpSignature) + part_count(op) * sizeof(void *));
  *signature = (OpSignature){op->kind, op->attributes, op->result_count, op->operand_count};
  for (size_t i = 0; i < part_count(op); i++)
    signature->parts[i] = part_at(op, i);
  table_insert(arena, accepted, hash_op(op), signature);
}
