// Storing, checking and reading dense, sparse and array attributes. Their bytes are MLIR's, since
// hexadecimal literals spell them.
#include "ir/nodes/elements.h"

#include "support/coding.h"

// Scalars

ScalarLayout scalar_layout(const af_type *element, af_attribute_kind kind) {
  bool is_complex = type_kind(element) == AF_TYPE_COMPLEX;
  const af_type *scalar = is_complex ? af_type_element(element) : element;
  if (!type_is_integer_or_index(scalar) && !type_float_format(scalar))
    return (ScalarLayout){0};
  unsigned width = af_type_width(scalar);
  return (ScalarLayout){.format = type_float_format(scalar),
                        .width = width,
                        .size = (width + 7) / 8,
                        .parts = is_complex ? 2 : 1,
                        .is_unsigned = af_type_signedness(scalar) == AF_UNSIGNED,
                        .is_signed = af_type_signedness(scalar) == AF_SIGNED ||
                                     type_kind(scalar) == AF_TYPE_INDEX,
                        .is_packed = width == 1 && !is_complex && kind == AF_ATTRIBUTE_DENSE};
}

ScalarLayout scalar_layout_of(const af_attribute *attribute) {
  ScalarLayout layout = scalar_layout(af_elements_type(attribute), attribute_kind(attribute));
  // MLIR writes each part of a complex<i1> as a byte, but reads it as a bit.
  layout.is_packed |= layout.width == 1 && layout.parts == 2;
  return layout;
}

Scalars scalars_create(Arena *arena, ScalarLayout layout, size_t count) {
  size_t size = count / 8 + (count % 8 != 0);
  if (layout.is_packed)
    return (Scalars){layout, arena_allocate_zeroed(arena, size, 1), size};
  if (__builtin_mul_overflow(count, layout.size, &size))
    heap_exhausted(arena->heap);
  return (Scalars){layout, arena_allocate(arena, size), size};
}

void scalars_discard(Arena *arena, Scalars scalars) {
  arena_discard(arena, scalars.bytes, scalars.size);
}

void scalar_store(Scalars *scalars, size_t index, const uint64_t *words) {
  if (scalars->layout.is_packed) {
    scalars->bytes[index / 8] |= (unsigned char)(words[0] << (index % 8));
    return;
  }
  size_t size = scalars->layout.size;
  unsigned char *bytes = scalars->bytes + index * size;
  for (size_t i = 0; i < size; i += 8) {
    uint64_t word = little_endian(words[i / 8]);
    bytes_copy((char *)bytes + i, (const char *)&word, size - i < 8 ? size - i : 8);
  }
}

void scalars_mark_splat(Scalars *scalars, size_t count) {
  if (scalars->layout.is_packed && count == 1 && scalars->bytes[0])
    scalars->bytes[0] = 0xFF;
}

// Reads up to 64 bits.
static uint64_t load_word(const unsigned char *bytes, unsigned width) {
  uint64_t word = 0;
  if (width >= 64) {
    memcpy(&word, bytes, sizeof word);
    return little_endian(word);
  }
  if (width == 32)
    return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
  for (unsigned i = (width + 7) / 8; i--;)
    word = word << 8 | bytes[i];
  return integer_truncate(word, width);
}

static uint64_t load_low_word(const ScalarLayout *layout, const unsigned char *bytes,
                              size_t index) {
  if (layout->is_packed)
    return bytes[index / 8] >> (index % 8) & 1;
  return load_word(bytes + index * layout->size, layout->width);
}

void scalar_load(const ScalarLayout *layout, const void *bytes, size_t index, uint64_t *words) {
  words[0] = load_low_word(layout, bytes, index);
  for (unsigned bit = 64; bit < layout->width; bit += 64)
    words[bit / 64] = load_word((const unsigned char *)bytes + index * layout->size + bit / 8,
                                layout->width - bit);
}

uint64_t shape_element_count(const af_type *type) {
  const int64_t *shape = af_type_shape(type);
  uint64_t count = 1;
  for (size_t i = af_type_rank(type); i--;)
    count *= (uint64_t)shape[i];
  return count;
}

// Building

// Returns whether each piece of `size` bytes equals the first.
static bool repeats(const unsigned char *bytes, size_t total, size_t size) {
  return memcmp(bytes, bytes + size, total - size) == 0;
}

static bool is_packed_splat(Scalars scalars, uint64_t count) {
  unsigned char first = scalars.bytes[0], last = scalars.bytes[scalars.size - 1];
  if (scalars.size == 1 && (count == 1 || first == 0 || first == 0xFF))
    return true;
  if (!(first & 1) || count % 8 == 0)
    return (first == 0 || first == 0xFF) && repeats(scalars.bytes, scalars.size, 1);
  return last == (1U << count % 8) - 1 &&
         (scalars.size == 1 || (first == 0xFF && repeats(scalars.bytes, scalars.size - 1, 1)));
}

static bool is_splat(Scalars scalars, uint64_t count) {
  if (!scalars.size)
    return false;
  if (scalars.layout.is_packed)
    return is_packed_splat(scalars, count);
  size_t element_size = scalars.layout.parts * scalars.layout.size;
  return scalars.size >= element_size &&
         (count == 1 || repeats(scalars.bytes, scalars.size, element_size));
}

const af_attribute *attribute_dense(af_context *context, const af_type *type, Scalars scalars) {
  NodeKey key = {.family = NODE_ATTRIBUTE, .kind = AF_ATTRIBUTE_DENSE, .type = type};
  key.number = is_splat(scalars, shape_element_count(type));
  if (key.number) {
    size_t size = scalars.layout.parts * scalars.layout.size;
    scalars.bytes = arena_resize(context->arena, scalars.bytes, scalars.size, size);
    scalars.size = size;
    if (scalars.layout.is_packed && scalars.bytes[0])
      scalars.bytes[0] = 0xFF;
  }
  key.data = scalars.bytes;
  key.size = scalars.size;
  key.adopt_data = true;
  return node_intern(context, &key);
}

const af_attribute *attribute_dense_retyped(af_context *context, const af_attribute *dense,
                                            const af_type *type) {
  const Node *node = &dense->node;
  return node_intern(context, &(NodeKey){NODE_ATTRIBUTE, AF_ATTRIBUTE_DENSE, .number = node->number,
                                         .type = type, .children = (const void *)&node->type,
                                         .child_count = 1, .data = node->data, .size = node->size});
}

const af_type *elements_shape(const af_attribute *elements) {
  bool is_retyped = attribute_kind(elements) == AF_ATTRIBUTE_DENSE && elements->node.child_count;
  return is_retyped ? node_child(&elements->node, 0) : elements->node.type;
}

const af_attribute *attribute_dense_strings(af_context *context, const af_type *type,
                                            const af_attribute *const *strings, size_t count) {
  bool splat = count > 0;
  for (size_t i = 1; i < count && splat; i++)
    splat = strings[i] == strings[0];
  return node_intern(context, &(NodeKey){.family = NODE_ATTRIBUTE,
                                         .kind = AF_ATTRIBUTE_DENSE_STRINGS,
                                         .number = splat,
                                         .type = type,
                                         .children = strings,
                                         .child_count = splat ? 1 : count});
}

const af_attribute *attribute_dense_array(af_context *context, const af_type *element, String bytes,
                                          size_t count) {
  return node_intern(context, &(NodeKey){.family = NODE_ATTRIBUTE,
                                         .kind = AF_ATTRIBUTE_DENSE_ARRAY,
                                         .number = count,
                                         .children = &element,
                                         .child_count = 1,
                                         .data = bytes.data,
                                         .size = bytes.size});
}

const af_attribute *attribute_sparse(af_context *context, const af_type *type,
                                     const af_attribute *indices, const af_attribute *values) {
  const af_attribute *children[] = {indices, values};
  return node_intern(context, &(NodeKey){.family = NODE_ATTRIBUTE,
                                         .kind = AF_ATTRIBUTE_SPARSE,
                                         .type = type,
                                         .children = children,
                                         .child_count = COUNT_OF(children)});
}

const af_attribute *attribute_dense_resource(af_context *context, const af_type *type,
                                             const af_resource *resource) {
  return node_intern(context, &(NodeKey){.family = NODE_ATTRIBUTE,
                                         .kind = AF_ATTRIBUTE_DENSE_RESOURCE,
                                         .flags = NODE_ALIASABLE,
                                         .number = (uintptr_t)resource,
                                         .type = type});
}

// Reading

const af_type *af_elements_type(const af_attribute *elements) {
  switch (af_attribute_kind_of(elements)) {
  case AF_ATTRIBUTE_DENSE_ARRAY:
    return node_child(&elements->node, 0);
  case AF_ATTRIBUTE_DENSE:
  case AF_ATTRIBUTE_DENSE_STRINGS:
  case AF_ATTRIBUTE_DENSE_RESOURCE:
  case AF_ATTRIBUTE_SPARSE:
    return af_type_element(elements_shape(elements));
  default:
    return NULL;
  }
}

size_t af_elements_count(const af_attribute *elements) {
  if (af_attribute_kind_of(elements) == AF_ATTRIBUTE_DENSE_ARRAY)
    return elements->node.number;
  int64_t count = af_elements_type(elements) ? af_type_element_count(elements_shape(elements)) : 0;
  return count > 0 ? (size_t)count : 0;
}

bool af_dense_is_splat(const af_attribute *dense) {
  af_attribute_kind kind = af_attribute_kind_of(dense);
  return (kind == AF_ATTRIBUTE_DENSE || kind == AF_ATTRIBUTE_DENSE_STRINGS) && dense->node.number;
}

static bool holds_numbers(const af_attribute *attribute) {
  af_attribute_kind kind = af_attribute_kind_of(attribute);
  return kind == AF_ATTRIBUTE_DENSE || kind == AF_ATTRIBUTE_DENSE_ARRAY;
}

// Turns the index of a scalar into where it is stored. Returns false if there is no such scalar.
static bool locate(const af_attribute *elements, size_t *index, ScalarLayout *layout) {
  if (!holds_numbers(elements))
    return false;
  *layout = scalar_layout_of(elements);
  if (*index / layout->parts >= af_elements_count(elements))
    return false;
  if (af_dense_is_splat(elements))
    *index %= layout->parts;
  return true;
}

static int64_t load_integer(const af_attribute *elements, size_t index) {
  ScalarLayout layout;
  if (!locate(elements, &index, &layout) || layout.format)
    return 0;
  uint64_t word = load_low_word(&layout, elements->node.data, index);
  bool extends = layout.width > 1 && layout.width < 64 && !layout.is_unsigned;
  return extends ? integer_sign_extend(word, layout.width) : (int64_t)word;
}

// A fast path for arrays of sizes and offsets, which hooks read very often.
int64_t af_elements_integer(const af_attribute *elements, size_t index) {
  if (af_attribute_kind_of(elements) == AF_ATTRIBUTE_DENSE_ARRAY && index < elements->node.number) {
    if (attribute_is_i32_array(elements))
      return i32_array_at(elements, index);
    if (type_is_signless(node_child(&elements->node, 0), 64))
      return (int64_t)load_word((const unsigned char *)elements->node.data + 8 * index, 64);
  }
  return load_integer(elements, index);
}

double af_elements_float(const af_attribute *elements, size_t index) {
  ScalarLayout layout;
  FloatBits bits = {{0}};
  if (!locate(elements, &index, &layout) || !layout.format)
    return 0;
  scalar_load(&layout, elements->node.data, index, bits.words);
  return float_to_double(layout.format, bits);
}

af_string af_elements_string(const af_attribute *elements, size_t index) {
  if (af_attribute_kind_of(elements) != AF_ATTRIBUTE_DENSE_STRINGS ||
      index >= af_elements_count(elements))
    return (af_string){0};
  return node_string(node_child(&elements->node, af_dense_is_splat(elements) ? 0 : index));
}

af_string af_elements_bytes(const af_attribute *elements) {
  return holds_numbers(elements) ? node_string(&elements->node) : (af_string){0};
}

const af_attribute *af_sparse_indices(const af_attribute *sparse) {
  return af_attribute_kind_of(sparse) == AF_ATTRIBUTE_SPARSE ? node_child(&sparse->node, 0) : NULL;
}

const af_attribute *af_sparse_values(const af_attribute *sparse) {
  return af_attribute_kind_of(sparse) == AF_ATTRIBUTE_SPARSE ? node_child(&sparse->node, 1) : NULL;
}
