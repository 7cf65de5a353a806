// Resources: named blobs that attributes refer to, and that a file carries in `dialect_resources`.
#ifndef ASMFORM_IR_NODES_RESOURCE_H
#define ASMFORM_IR_NODES_RESOURCE_H

#include "asmform/elements.h"
#include "support/table.h"

typedef struct Blob {
  String data;
  uint32_t alignment;
} Blob;

// It is declared by its first mention, and may get its blob later or never.
struct af_resource {
  String dialect, key;
  bool has_blob;
  Blob blob;
  size_t last_suffix; // The last N given to another resource that asked for this key.
};

static inline bool blob_alignment_is_valid(uint32_t alignment) {
  return alignment && !(alignment & (alignment - 1));
}

// Returns `dialect.key`, which tells resources apart.
String resource_full_name(Arena *arena, String dialect, String key);

// Makes a resource whose key is `key`, or `key_N` if the context already has that.
af_resource *resource_declare(af_context *context, String dialect, String key);

#endif
