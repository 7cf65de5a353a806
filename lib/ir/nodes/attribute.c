// Making attributes. attribute.h says how each kind lies in its node.
#include "ir/nodes/attribute.h"

#include "ir/workers.h"

#include "ir/nodes/kept_text.h"
#include "ir/nodes/type_checks.h"
#include "support/integer.h"

#include <stdlib.h>

static const af_attribute *intern(af_context *context, NodeKey key) {
  key.family = NODE_ATTRIBUTE;
  return node_intern(context, &key);
}

const af_attribute *attribute_number(af_context *context, const af_type *type,
                                     const uint64_t *words) {
  size_t count = integer_word_count((uint32_t)type->node.number);
  NodeKey key = {.kind =
                     type_kind(type) == AF_TYPE_FLOAT ? AF_ATTRIBUTE_FLOAT : AF_ATTRIBUTE_INTEGER,
                 .number = words[0],
                 .type = type};
  if (count > 1) {
    key.data = words;
    key.size = count * sizeof(*words);
  }
  return intern(context, key);
}

static const af_attribute *wide_integer(af_context *context, const af_type *type, int64_t value) {
  CONTEXT_PROTECT(context, const af_attribute *, wide_integer(context, type, value));
  unsigned width = af_type_width(type);
  ArenaMark mark = arena_mark(context->scratch);
  uint64_t *words = NEW_ARRAY(context->scratch, uint64_t, integer_word_count(width));
  integer_from_int64(value, width, words);
  const af_attribute *number = attribute_number(context, type, words);
  arena_rewind(context->scratch, mark);
  return number;
}

const af_attribute *attribute_integer(af_context *context, const af_type *type, int64_t value) {
  unsigned width = (uint32_t)type->node.number;
  if (width > 64)
    return wide_integer(context, type, value);
  return intern(context, (NodeKey){.kind = AF_ATTRIBUTE_INTEGER,
                                   .number = integer_truncate((uint64_t)value, width),
                                   .type = type});
}

const af_attribute *attribute_array(af_context *context, const af_attribute *const *elements,
                                    size_t count) {
  return intern(context,
                (NodeKey){.kind = AF_ATTRIBUTE_ARRAY, .children = elements, .child_count = count});
}

const af_attribute *attribute_dictionary(af_context *context, const af_named_attribute *entries,
                                         size_t count) {
  return intern(
      context,
      (NodeKey){.kind = AF_ATTRIBUTE_DICTIONARY, .children = entries, .child_count = 2 * count});
}

const af_attribute *attribute_dialect(af_context *context, const DefKind *def,
                                      const af_attribute *const *parameters, const af_type *type) {
  size_t count = def->schema->parameter_count;
  return intern(context, (NodeKey){.kind = AF_ATTRIBUTE_DIALECT,
                                   .flags = def->is_plain ? 0 : NODE_ALIASABLE,
                                   .number = (uintptr_t)def,
                                   .type = type,
                                   .children = parameters,
                                   .child_count = count,
                                   .mutable_count = count - def->first_mutable});
}

const af_attribute *attribute_opaque(af_context *context, String dialect, String body,
                                     const af_type *type) {
  KeptText kept = {.dialect = dialect_keeping_text(context, dialect), .body = body, .type = type};
  if (kept.dialect)
    return (const af_attribute *)kept_text_intern(context, &kept);
  const af_attribute *name = af_make_string(context, dialect);
  return intern(context, (NodeKey){.kind = AF_ATTRIBUTE_OPAQUE,
                                   .type = type ? type : af_make_none_type(context),
                                   .children = &name,
                                   .child_count = 1,
                                   .data = body.data,
                                   .size = body.size});
}

static int compare_entries(const void *a, const void *b) {
  return string_compare(node_string(&((const af_named_attribute *)a)->name->node),
                        node_string(&((const af_named_attribute *)b)->name->node));
}

// The quick way for the usual list, which is short or already sorted. Gives up on any other, and on
// a name that is there twice.
static bool sort_by_insertion(af_named_attribute *entries, size_t count) {
  enum { MOST_MOVES = 32 };
  for (size_t i = 1, moves = 0; i < count; i++) {
    for (size_t k = i; k; k--) {
      int order = compare_entries(&entries[k - 1], &entries[k]);
      if (order < 0)
        break;
      if (!order || ++moves > MOST_MOVES)
        return false;
      af_named_attribute moved = entries[k];
      entries[k] = entries[k - 1];
      entries[k - 1] = moved;
    }
  }
  return true;
}

const af_attribute *entries_sort(af_named_attribute *entries, size_t count) {
  if (sort_by_insertion(entries, count))
    return NULL;
  qsort(entries, count, sizeof(*entries), compare_entries);
  for (size_t i = 1; i < count; i++)
    if (compare_entries(&entries[i - 1], &entries[i]) == 0)
      return entries[i].name;
  return NULL;
}

// The public builders, which check their parameters.

static const af_attribute *refuse(af_context *context, const af_attribute *location,
                                  const char *fault) {
  af_report(context, AF_ERROR, location, "%s", fault);
  return NULL;
}

const af_attribute *af_make_unit(af_context *context) {
  if (!context->unit)
    context->unit = intern(context, (NodeKey){.kind = AF_ATTRIBUTE_UNIT});
  return context->unit;
}

const af_attribute *af_make_bool(af_context *context, bool value) {
  return af_make_integer(context, NULL, type_integer(context, 1, AF_SIGNLESS), value);
}

const af_attribute *af_make_integer(af_context *context, const af_attribute *location,
                                    const af_type *type, int64_t value) {
  if (!type)
    return NULL;
  if (!type_is_integer_or_index(type))
    return refuse(context, location, "expected integer or index type");
  return attribute_integer(context, type, value);
}

const af_attribute *af_make_float(af_context *context, const af_attribute *location,
                                  const af_type *type, double value) {
  if (!type)
    return NULL;
  const FloatFormat *format = type_float_format(type);
  if (!format)
    return refuse(context, location, "expected floating point type");
  FloatBits bits = float_canonical(format, float_from_double(format, value, NULL));
  return attribute_number(context, type, bits.words);
}

const af_attribute *af_make_number_from_bits(af_context *context, const af_attribute *location,
                                             const af_type *type, const uint64_t *words,
                                             size_t count) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  af_make_number_from_bits(context, location, type, words, count));
  if (!type)
    return NULL;
  if (!type_is_integer_or_index(type) && !type_float_format(type))
    return refuse(context, location, "expected integer, index or floating point type");
  unsigned width = af_type_width(type);
  size_t last = integer_word_count(width) - 1;
  ArenaMark mark = arena_mark(context->scratch);
  uint64_t *bits = NEW_ARRAY(context->scratch, uint64_t, last + 1);
  for (size_t i = 0; i <= last && i < count; i++)
    bits[i] = words[i];
  bits[last] = integer_truncate(bits[last], (unsigned)(width - 64 * last));
  bool is_printable = integer_within_limit(bits, width, af_type_signedness(type) != AF_UNSIGNED);
  const af_attribute *number = is_printable ? attribute_number(context, type, bits) : NULL;
  arena_rewind(context->scratch, mark);
  return number ? number : refuse(context, location, "integer has more digits than the limit");
}

const af_attribute *af_make_string(af_context *context, af_string text) {
  return af_make_typed_string(context, text, af_make_none_type(context));
}

const af_attribute *af_make_typed_string(af_context *context, af_string text, const af_type *type) {
  if (!type)
    return NULL;
  return intern(
      context,
      (NodeKey){.kind = AF_ATTRIBUTE_STRING, .type = type, .data = text.data, .size = text.size});
}

const af_attribute *af_make_type_attribute(af_context *context, const af_type *type) {
  if (!type)
    return NULL;
  return intern(context, (NodeKey){.kind = AF_ATTRIBUTE_TYPE, .children = &type, .child_count = 1});
}

const af_attribute *af_make_array(af_context *context, const af_attribute *const *elements,
                                  size_t count) {
  if (!nodes_present(elements, count))
    return NULL;
  return node_checked(context, NULL, attribute_array(context, elements, count));
}

static const af_attribute *make_dictionary(af_context *context, const af_attribute *location,
                                           const af_named_attribute *entries, size_t count) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  make_dictionary(context, location, entries, count));
  if (!nodes_present(entries, 2 * count))
    return NULL;
  for (size_t i = 0; i < count; i++)
    if (attribute_kind(entries[i].name) != AF_ATTRIBUTE_STRING || !entries[i].name->node.size)
      return refuse(context, location, "expected valid attribute name");
  ArenaMark mark = arena_mark(context->scratch);
  af_named_attribute *sorted = arena_copy(context->scratch, entries, count * sizeof(*entries));
  const af_attribute *twice = entries_sort(sorted, count);
  const af_attribute *dictionary = twice ? NULL : attribute_dictionary(context, sorted, count);
  arena_rewind(context->scratch, mark);
  if (twice)
    af_report(context, AF_ERROR, location, "duplicate key '%s' in dictionary attribute",
              af_attribute_string(twice).data);
  return node_checked(context, location, dictionary);
}

const af_attribute *af_make_dictionary(af_context *context, const af_attribute *location,
                                       const af_named_attribute *entries, size_t count) {
  if (count)
    return make_dictionary(context, location, entries, count);
  if (!context->empty_dictionary)
    context->empty_dictionary = attribute_dictionary(context, NULL, 0);
  return context->empty_dictionary;
}

const af_attribute *af_make_symbol_ref(af_context *context, const af_attribute *const *names,
                                       size_t count) {
  for (size_t i = 0; i < count; i++)
    if (af_attribute_kind_of(names[i]) != AF_ATTRIBUTE_STRING)
      return NULL;
  NodeKey key = {.kind = AF_ATTRIBUTE_SYMBOL_REF, .children = names, .child_count = count};
  return count ? intern(context, key) : NULL;
}

const af_attribute *af_make_strided(af_context *context, int64_t offset, const int64_t *strides,
                                    size_t count) {
  return intern(context, (NodeKey){.kind = AF_ATTRIBUTE_STRIDED,
                                   .number = (uint64_t)offset,
                                   .data = strides,
                                   .size = count * sizeof(*strides)});
}

const af_attribute *af_make_distinct(af_context *context, const af_attribute *referenced) {
  if (!referenced)
    return NULL;
  require_first_worker();
  return intern(context, (NodeKey){.kind = AF_ATTRIBUTE_DISTINCT,
                                   .flags = NODE_ALIASABLE,
                                   .number = context->shared->distinct_count++,
                                   .children = &referenced,
                                   .child_count = 1});
}

const af_attribute *af_make_opaque_attribute(af_context *context, const af_attribute *location,
                                             af_string dialect, af_string body,
                                             const af_type *type) {
  CONTEXT_PROTECT(context, const af_attribute *,
                  af_make_opaque_attribute(context, location, dialect, body, type));
  const char *fault = dialect_name_fault(context, dialect);
  return fault ? refuse(context, location, fault) : attribute_opaque(context, dialect, body, type);
}
