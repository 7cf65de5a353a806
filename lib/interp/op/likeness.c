// Making and using the keys of ops that are alike.
#include "interp/op/likeness.h"

bool likeness_of(const af_op *op, uint32_t purpose, Likeness *likeness) {
  const uint64_t factor = 0x9E3779B97F4A7C15u;
  size_t value_count = (size_t)op->result_count + op->operand_count, slot_count = op->slot_count;
  if (value_count + slot_count >= MOST_LIKENESS_PARTS || op->region_count > UINT8_MAX ||
      op->successor_count > UINT16_MAX)
    return false;
  likeness->key.kind = op->kind;
  likeness->key.result_count = (uint8_t)op->result_count;
  likeness->key.region_count = (uint8_t)op->region_count;
  likeness->key.successor_count = (uint16_t)op->successor_count;
  likeness->key.purpose = purpose;
  likeness->part_count = 1 + value_count + slot_count;
  const Node **part = likeness->key.parts;
  uint64_t hash =
      (uintptr_t)op->kind * factor + (uintptr_t)(*part++ = (const Node *)op->attributes);
  // An op's operands follow its results.
  const af_value *const *values = op_results(op);
  const af_attribute *const *slots = op_slots(op);
  for (size_t i = 0; i < value_count; i++)
    hash = hash * factor + (uintptr_t)(*part++ = (const Node *)values[i]->type);
  for (size_t i = 0; i < slot_count; i++)
    hash = hash * factor + (uintptr_t)(*part++ = (const Node *)slots[i]);
  likeness->hash = hash_word(purpose, hash);
  return true;
}

static String key_of(const Likeness *likeness) {
  return string_between((const char *)&likeness->key,
                        (const char *)(likeness->key.parts + likeness->part_count));
}

const void *likeness_find(const Recent *recent, const Likeness *likeness) {
  return recent_find(recent, key_of(likeness), likeness->hash);
}

void *likeness_add(Arena *arena, Recent *recent, const Likeness *likeness, size_t value_size) {
  for (size_t i = 0; i < likeness->part_count; i++)
    if (likeness->key.parts[i] && (likeness->key.parts[i]->flags & NODE_MUTABLE))
      return NULL;
  return recent_add(arena, recent, key_of(likeness), likeness->hash, value_size);
}
