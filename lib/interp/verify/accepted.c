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
  uint64_t hash = hash_pointer(hash_pointer(0, op->kind), op->attributes);
  for (size_t i = 0; i < part_count(op); i++)
    hash = hash_pointer(hash, part_at(op, i));
  return hash;
}

static bool has_signature(const void *entry, const void *key) {
  const OpSignature *signature = entry;
  const af_op *op = key;
  if (signature->kind != op->kind || signature->attributes != op->attributes ||
      signature->result_count != op->result_count || signature->operand_count != op->operand_count)
    return false;
  for (size_t i = 0; i < part_count(op); i++)
    if (signature->parts[i] != part_at(op, i))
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
