// The context's table of op names.
#include "ir/ops/operation.h"
#include "ir/workers.h"

String op_name_dialect(String name) {
  const char *dot = memchr(name.data, '.', name.size);
  return dot ? string_between(name.data, dot) : name;
}

static NameIndex index_slots(Arena *arena, const OpKind *kind) {
  String *texts = NEW_ARRAY(arena, String, kind->slot_count);
  for (size_t slot = 0; slot < kind->slot_count; slot++)
    texts[slot] = node_string(&kind->slot_names[slot]->node);
  return name_index_create(texts, kind->slot_count);
}

static const uint32_t *sort_slots(Arena *arena, const OpKind *kind) {
  const String *texts = kind->slot_index.names;
  uint32_t *order = NEW_ARRAY(arena, uint32_t, kind->slot_count);
  for (uint32_t slot = 0; slot < kind->slot_count; slot++) {
    uint32_t i = slot;
    for (; i && string_compare(texts[order[i - 1]], texts[slot]) > 0; i--)
      order[i] = order[i - 1];
    order[i] = slot;
  }
  return order;
}

static OpKind *create_kind(af_context *context, String name) {
  OpKind *kind = NEW(context->arena, OpKind);
  kind->name_attribute = af_make_string(context, name);
  kind->name = node_string(&kind->name_attribute->node);
  String dialect = op_name_dialect(name);
  if (dialect.size && op_name_has_dialect(name))
    kind->dialect = context->methods->find_dialect(context, dialect);
  if (kind->dialect)
    context->methods->bind_op(context, kind);
  kind->slot_index = index_slots(context->arena, kind);
  kind->slot_order = sort_slots(context->arena, kind);
  return kind;
}

static bool has_name(const void *kind, const void *name) {
  return string_equal(((const OpKind *)kind)->name, *(const String *)name);
}

typedef struct Lookup {
  af_context *context;
  String name;
  uint64_t hash;
  OpKind *kind;
} Lookup;

static bool find_kind(Lookup *lookup) {
  lookup->kind =
      shared_table_find(&lookup->context->shared->op_kinds, lookup->hash, has_name, &lookup->name);
  return lookup->kind;
}

static void add_kind(void *data) {
  Lookup *lookup = data;
  af_context *context = lookup->context;
  if (find_kind(lookup))
    return;
  lookup->kind = create_kind(context, lookup->name);
  shared_state_insert(context, &context->shared->op_kinds, lookup->hash, lookup->kind);
}

const OpKind *op_kind_named(af_context *context, String name) {
  Lookup lookup = {.context = context, .name = name, .hash = hash_name(name)};
  if (!find_kind(&lookup))
    with_shared_lock(context, add_kind, &lookup);
  return lookup.kind;
}
