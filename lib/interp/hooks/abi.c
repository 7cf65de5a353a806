// Copies the rows of a plugin into rows of our sizes.
#include "interp/hooks/abi.h"

#include <string.h>

// Where AF_ABI_VERSION keeps each size.
enum { OP_SHIFT = 8, DEF_SHIFT = 14, TRAIT_SHIFT = 20, DIALECT_SHIFT = 26, SIZE_MASK = 63 };

_Static_assert(sizeof(af_type_hooks) == sizeof(af_attribute_hooks), "they share one size");

static size_t row_size(uint32_t version, unsigned shift) {
  return (version >> shift & SIZE_MASK) * sizeof(void *);
}

uint32_t abi_number(uint32_t version) {
  return row_size(version, DIALECT_SHIFT) ? version & ((1U << OP_SHIFT) - 1) : version;
}

static void *resize_rows(Arena *arena, const void *rows, size_t count, size_t from, size_t to) {
  char *resized = arena_allocate_zeroed(arena, count + 1, to);
  for (size_t i = 0; i < count; i++)
    memcpy(resized + i * to, (const char *)rows + i * from, from < to ? from : to);
  return resized;
}

// Each row starts with its name, and a row with none ends the table.
static const void *resize_table(Arena *arena, const void *rows, size_t from, size_t to) {
  size_t count = 0;
  while (rows && from && *(const char *const *)((const char *)rows + count * from))
    count++;
  return resize_rows(arena, rows, count, from, to);
}

const af_dialect_hooks *abi_resize_hooks(Arena *arena, const af_dialect_hooks *hooks,
                                         uint32_t version) {
  if (version == AF_ABI_VERSION)
    return hooks;
  af_dialect_hooks *ours =
      resize_rows(arena, hooks, 1, row_size(version, DIALECT_SHIFT), sizeof *ours);
  size_t def_size = row_size(version, DEF_SHIFT);
  ours->ops = resize_table(arena, ours->ops, row_size(version, OP_SHIFT), sizeof *ours->ops);
  ours->types = resize_table(arena, ours->types, def_size, sizeof *ours->types);
  ours->attributes = resize_table(arena, ours->attributes, def_size, sizeof *ours->attributes);
  ours->traits =
      resize_table(arena, ours->traits, row_size(version, TRAIT_SHIFT), sizeof *ours->traits);
  return ours;
}
