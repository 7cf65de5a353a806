#include "dialects/vector/shapes.h"

bool is_vector(const af_type *type) { return af_type_kind_of(type) == AF_TYPE_VECTOR; }

const af_type *scalar_of(const af_type *type) {
  return is_vector(type) ? af_type_element(type) : type;
}

size_t vector_rank(const af_type *type) { return is_vector(type) ? af_type_rank(type) : 0; }

int64_t size_at(const af_type *type, size_t dimension) {
  return dimension < af_type_rank(type) ? af_type_shape(type)[dimension] : 1;
}

bool is_scalable_at(const af_type *type, size_t dimension) {
  return dimension < af_type_rank(type) && af_type_scalable(type) &&
         af_type_scalable(type)[dimension];
}

int64_t minor_size(const af_type *type) { return size_at(type, af_type_rank(type) - 1); }

size_t scalable_count(const af_type *type) {
  size_t count = 0;
  for (size_t i = 0; i < af_type_rank(type); i++)
    count += is_scalable_at(type, i);
  return count;
}

bool same_shape(const af_type *a, const af_type *b) {
  bool same = af_type_rank(a) == af_type_rank(b);
  for (size_t i = 0; same && i < af_type_rank(a); i++)
    same = size_at(a, i) == size_at(b, i);
  return same;
}

// The nearest data layout may give `index` another width, which only its dialect can read.
static uint64_t index_bits(const af_op *op) {
  for (; op; op = af_op_parent(op)) {
    const af_attribute *layout = af_op_attribute(op, "dlti.dl_spec");
    if (layout && (af_op_is(op, "builtin.module") || af_op_has_trait(op, "DataLayoutOpInterface")))
      return (uint64_t)af_attribute_call(af_op_context(op), layout, "getIndexBitwidth").integer;
  }
  return 64;
}

uint64_t element_bits(const af_op *op, const af_type *element) {
  if (af_type_kind_of(element) == AF_TYPE_INDEX)
    return index_bits(op);
  if (af_type_kind_of(element) != AF_TYPE_COMPLEX)
    return af_type_width(element);
  // The imaginary part is aligned to a power of two bytes.
  uint64_t part = af_type_width(af_type_element(element)), aligned = 8;
  while (aligned < part)
    aligned *= 2;
  return aligned + part;
}

Shape shape_for_verifier(af_context *context, size_t capacity) {
  return (Shape){af_verifier_allocate(context, capacity, sizeof(int64_t)),
                 af_verifier_allocate(context, capacity, sizeof(bool)), 0};
}

Shape shape_for_parser(af_parser *parser, size_t capacity) {
  return (Shape){af_parser_allocate(parser, capacity * sizeof(int64_t)),
                 af_parser_allocate(parser, capacity * sizeof(bool)), 0};
}

void shape_set(Shape *shape, size_t to, const af_type *type, size_t dimension) {
  shape->sizes[to] = size_at(type, dimension);
  shape->scalable[to] = is_scalable_at(type, dimension);
}

void shape_append(Shape *shape, const af_type *type, size_t dimension) {
  shape_set(shape, shape->rank++, type, dimension);
}

void shape_append_from(Shape *shape, const af_type *type, size_t first) {
  for (size_t i = first; i < af_type_rank(type); i++)
    shape_append(shape, type, i);
}

const af_type *shape_vector(af_context *context, Shape shape, const af_type *element) {
  return af_make_vector_type(context, NULL, shape.sizes, shape.scalable, shape.rank, element);
}

const af_type *shape_vector_or_scalar(af_context *context, Shape shape, const af_type *element) {
  return shape.rank ? shape_vector(context, shape, element) : element;
}

const af_type *shape_mask(af_context *context, Shape shape) {
  return shape_vector(context, shape, af_make_bool_type(context));
}
