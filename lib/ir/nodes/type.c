// Making types. type.h says how each kind lies in its node.
#include "ir/nodes/type.h"

#include "ir/nodes/affine.h"
#include "ir/nodes/kept_text.h"
#include "ir/nodes/type_checks.h"

static const af_type *intern(af_context *context, NodeKey key) {
  key.family = NODE_TYPE;
  return node_intern(context, &key);
}

const af_type *type_integer(af_context *context, unsigned width, af_signedness signedness) {
  bool is_cached = signedness == AF_SIGNLESS && width < CACHED_INTEGER_WIDTHS;
  if (is_cached && context->signless_types[width])
    return context->signless_types[width];
  const af_type *type = intern(
      context, (NodeKey){.kind = AF_TYPE_INTEGER, .number = width | (uint64_t)signedness << 32});
  if (is_cached)
    context->signless_types[width] = type;
  return type;
}

const af_type *type_float(af_context *context, FloatKind kind) {
  if (!context->float_types[kind])
    context->float_types[kind] =
        intern(context, (NodeKey){.kind = AF_TYPE_FLOAT,
                                  .number = float_formats[kind].width | (uint64_t)kind << 32});
  return context->float_types[kind];
}

const af_type *type_complex(af_context *context, const af_type *element) {
  return intern(context,
                (NodeKey){.kind = AF_TYPE_COMPLEX, .children = &element, .child_count = 1});
}

const af_type *type_tuple(af_context *context, const af_type *const *members, size_t count) {
  enum { LONGEST_WITHOUT_ALIAS = 16 };
  return intern(context, (NodeKey){.kind = AF_TYPE_TUPLE,
                                   .flags = count > LONGEST_WITHOUT_ALIAS ? NODE_ALIASABLE : 0,
                                   .children = members,
                                   .child_count = count});
}

const af_type *type_function(af_context *context, const af_type *const *types, size_t input_count,
                             size_t result_count) {
  return intern(context, (NodeKey){.kind = AF_TYPE_FUNCTION,
                                   .number = input_count,
                                   .children = types,
                                   .child_count = input_count + result_count});
}

static bool is_identity_map(const af_attribute *layout) {
  if (attribute_kind(layout) != AF_ATTRIBUTE_AFFINE_MAP)
    return false;
  AffineParts map = affine_parts(layout);
  for (size_t i = 0; i < map.count; i++)
    if (affine_kind(map.exprs[i]) != AF_AFFINE_DIM || affine_value(map.exprs[i]) != (int64_t)i)
      return false;
  return map.count == map.dim_count;
}

static const af_attribute *unless_default_space(const af_attribute *space) {
  if (!space || attribute_kind(space) != AF_ATTRIBUTE_INTEGER)
    return space;
  size_t count;
  const uint64_t *words = af_attribute_bits(space, &count);
  while (count && !words[count - 1])
    count--;
  return count ? space : NULL;
}

static bool any_scalable(const ShapedType *parts) {
  for (size_t i = 0; parts->scalable && i < parts->rank; i++)
    if (parts->scalable[i])
      return true;
  return false;
}

static const af_type *intern_scalable(af_context *context, NodeKey key, const bool *scalable) {
  ArenaMark mark = arena_mark(context->scratch);
  size_t rank = key.number;
  char *data = arena_allocate(context->scratch, key.size + rank);
  memcpy(data, key.data, key.size);
  memcpy(data + key.size, scalable, rank);
  key.data = data;
  key.size += rank;
  const af_type *type = intern(context, key);
  arena_rewind(context->scratch, mark);
  return type;
}

const af_type *type_shaped(af_context *context, const ShapedType *parts) {
  const void *children[] = {parts->element, NULL, NULL};
  NodeKey key = {.kind = parts->kind, .children = children, .child_count = 1};
  if (parts->kind != AF_TYPE_UNRANKED_TENSOR && parts->kind != AF_TYPE_UNRANKED_MEMREF) {
    key.number = parts->rank;
    key.data = parts->shape;
    key.size = parts->rank * sizeof(int64_t);
  }
  if (parts->kind == AF_TYPE_VECTOR && any_scalable(parts))
    return intern_scalable(context, key, parts->scalable);
  if (parts->kind == AF_TYPE_TENSOR)
    children[key.child_count++] = parts->encoding;
  if (parts->kind == AF_TYPE_MEMREF && parts->layout) {
    if (is_identity_map(parts->layout))
      key.number |= (uint64_t)affine_parts(parts->layout).symbol_count << 32;
    else
      children[1] = parts->layout;
  }
  if (parts->kind == AF_TYPE_MEMREF || parts->kind == AF_TYPE_UNRANKED_MEMREF) {
    children[2] = unless_default_space(parts->memory_space);
    key.child_count = COUNT_OF(children);
  }
  return intern(context, key);
}

const af_type *type_dialect(af_context *context, const DefKind *def,
                            const af_attribute *const *parameters) {
  size_t count = def->schema->parameter_count;
  return intern(context, (NodeKey){.kind = AF_TYPE_DIALECT,
                                   .flags = def->is_plain ? 0 : NODE_ALIASABLE,
                                   .number = (uintptr_t)def,
                                   .children = parameters,
                                   .child_count = count,
                                   .mutable_count = count - def->first_mutable});
}

const af_type *type_opaque(af_context *context, String dialect, String body) {
  KeptText kept = {
      .dialect = dialect_keeping_text(context, dialect), .is_type = true, .body = body};
  if (kept.dialect)
    return (const af_type *)kept_text_intern(context, &kept);
  const af_attribute *name = af_make_string(context, dialect);
  return intern(context, (NodeKey){.kind = AF_TYPE_OPAQUE,
                                   .children = &name,
                                   .child_count = 1,
                                   .data = body.data,
                                   .size = body.size});
}

ShapedType type_shaped_parts(const af_type *type) {
  return (ShapedType){.kind = type_kind(type),
                      .shape = af_type_shape(type),
                      .scalable = af_type_scalable(type),
                      .rank = af_type_rank(type),
                      .element = af_type_element(type),
                      .encoding = af_type_encoding(type),
                      .layout = af_type_layout(type),
                      .memory_space = af_type_memory_space(type)};
}

// The public builders, which check their parameters.

static const af_type *refuse(af_context *context, const af_attribute *location, const char *fault) {
  af_report(context, AF_ERROR, location, "%s", fault);
  return NULL;
}

const af_type *af_make_integer_type(af_context *context, const af_attribute *location,
                                    unsigned width, af_signedness signedness) {
  if (width <= INTEGER_WIDTH_LIMIT)
    return type_integer(context, width, signedness);
  af_report(context, AF_ERROR, location, "integer bitwidth is limited to %d bits",
            INTEGER_WIDTH_LIMIT);
  return NULL;
}

const af_type *af_make_index_type(af_context *context) {
  if (!context->index_type)
    context->index_type = intern(context, (NodeKey){.kind = AF_TYPE_INDEX, .number = 64});
  return context->index_type;
}

const af_type *af_make_float_type(af_context *context, const af_attribute *location,
                                  const char *name) {
  const FloatFormat *format = float_format_named(string_from(name));
  if (format)
    return type_float(context, (FloatKind)(format - float_formats));
  af_report(context, AF_ERROR, location, "there is no float type called '%s'", name);
  return NULL;
}

const af_type *af_make_none_type(af_context *context) {
  if (!context->none_type)
    context->none_type = intern(context, (NodeKey){.kind = AF_TYPE_NONE});
  return context->none_type;
}

const af_type *af_make_token_type(af_context *context) {
  return intern(context, (NodeKey){.kind = AF_TYPE_TOKEN});
}

const af_type *af_make_complex_type(af_context *context, const af_attribute *location,
                                    const af_type *element) {
  if (element && !complex_element_is_valid(element))
    return refuse(context, location, "invalid element type for complex");
  return element ? type_complex(context, element) : NULL;
}

const af_type *af_make_tuple_type(af_context *context, const af_type *const *members,
                                  size_t count) {
  if (!nodes_present(members, count))
    return NULL;
  return node_checked(context, NULL, type_tuple(context, members, count));
}

const af_type *af_make_function_type(af_context *context, const af_type *const *inputs,
                                     size_t input_count, const af_type *const *results,
                                     size_t result_count) {
  CONTEXT_PROTECT(context, const af_type *,
                  af_make_function_type(context, inputs, input_count, results, result_count));
  if (!nodes_present(inputs, input_count) || !nodes_present(results, result_count))
    return NULL;
  ArenaMark mark = arena_mark(context->scratch);
  const af_type **types = NEW_ARRAY(context->scratch, const af_type *, input_count + result_count);
  for (size_t i = 0; i < input_count + result_count; i++)
    types[i] = i < input_count ? inputs[i] : results[i - input_count];
  const af_type *type = type_function(context, types, input_count, result_count);
  arena_rewind(context->scratch, mark);
  return node_checked(context, NULL, type);
}

static const af_type *make_shaped(af_context *context, const af_attribute *location,
                                  const ShapedType *parts) {
  CONTEXT_PROTECT(context, const af_type *, make_shaped(context, location, parts));
  if (!parts->element)
    return NULL;
  const char *fault = type_shaped_fault(context, parts);
  return fault ? refuse(context, location, fault)
               : node_checked(context, location, type_shaped(context, parts));
}

const af_type *af_make_vector_type(af_context *context, const af_attribute *location,
                                   const int64_t *shape, const bool *scalable, size_t rank,
                                   const af_type *element) {
  ShapedType parts = {AF_TYPE_VECTOR, shape, scalable, rank, .element = element};
  return make_shaped(context, location, &parts);
}

const af_type *af_make_tensor_type(af_context *context, const af_attribute *location,
                                   const int64_t *shape, size_t rank, const af_type *element,
                                   const af_attribute *encoding) {
  ShapedType parts = {AF_TYPE_TENSOR, shape, NULL, rank, element, .encoding = encoding};
  return make_shaped(context, location, &parts);
}

const af_type *af_make_unranked_tensor_type(af_context *context, const af_attribute *location,
                                            const af_type *element) {
  return make_shaped(context, location, &(ShapedType){AF_TYPE_UNRANKED_TENSOR, .element = element});
}

const af_type *af_make_memref_type(af_context *context, const af_attribute *location,
                                   const int64_t *shape, size_t rank, const af_type *element,
                                   const af_attribute *layout, const af_attribute *memory_space) {
  ShapedType parts = {AF_TYPE_MEMREF, shape, NULL, rank, element, NULL, layout, memory_space};
  return make_shaped(context, location, &parts);
}

const af_type *af_make_unranked_memref_type(af_context *context, const af_attribute *location,
                                            const af_type *element,
                                            const af_attribute *memory_space) {
  ShapedType parts = {AF_TYPE_UNRANKED_MEMREF, .element = element, .memory_space = memory_space};
  return make_shaped(context, location, &parts);
}

const af_type *af_make_type_with_element(af_context *context, const af_attribute *location,
                                         const af_type *shaped, const af_type *element) {
  if (!af_type_is_shaped(shaped))
    return shaped ? refuse(context, location, "expected a vector, tensor or memref type") : NULL;
  ShapedType parts = type_shaped_parts(shaped);
  parts.element = element;
  return make_shaped(context, location, &parts);
}

const af_type *af_make_opaque_type(af_context *context, const af_attribute *location,
                                   af_string dialect, af_string body) {
  CONTEXT_PROTECT(context, const af_type *, af_make_opaque_type(context, location, dialect, body));
  const char *fault = dialect_name_fault(context, dialect);
  return fault ? refuse(context, location, fault) : type_opaque(context, dialect, body);
}
