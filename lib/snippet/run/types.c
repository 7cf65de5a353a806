// The methods and builders of MLIR's own types, for snippets. Like MLIR's get(), a builder does not
// verify its parameters.
#include "snippet/run/datum.h"

#include "asmform/affine.h"
#include "asmform/elements.h"
#include "ir/nodes/kept_text.h"

// The result of a method that the type lacks.
static Datum lacks(Call call) {
  Datum object = call.arguments[0];
  bool is_builtin =
      object.kind == DATUM_TYPE && !type_def(object.type) && !datum_is_kept_text(object);
  return is_builtin ? datum_crash() : datum_misfit(object);
}

static const af_type *object_of(Call call) { return datum_as_type(call.arguments[0]); }

static af_type_kind kind_of(Call call) { return af_type_kind_of(object_of(call)); }

// Scalars.

static Datum is_integer(Call call, bool any_signedness, af_signedness signedness) {
  const af_type *type = object_of(call);
  if (!type || (call.count == 2 && call.arguments[1].kind != DATUM_INTEGER))
    return datum_misfit(call.arguments[0]);
  return datum_integer(type_kind(type) == AF_TYPE_INTEGER &&
                       (any_signedness || af_type_signedness(type) == signedness) &&
                       (call.count == 1 || af_type_width(type) == call.arguments[1].integer));
}

Datum snippet_call_is_integer(Call call) { return is_integer(call, true, AF_SIGNLESS); }
Datum snippet_call_is_signless(Call call) { return is_integer(call, false, AF_SIGNLESS); }
Datum snippet_call_is_signed(Call call) { return is_integer(call, false, AF_SIGNED); }
Datum snippet_call_is_unsigned(Call call) { return is_integer(call, false, AF_UNSIGNED); }

Datum snippet_call_width(Call call) {
  bool has_width = kind_of(call) == AF_TYPE_INTEGER || kind_of(call) == AF_TYPE_FLOAT;
  return has_width ? datum_integer(af_type_width(object_of(call))) : lacks(call);
}

Datum snippet_call_signedness(Call call) {
  return kind_of(call) == AF_TYPE_INTEGER ? datum_integer(af_type_signedness(object_of(call)))
                                          : lacks(call);
}

// Shaped types.

Datum snippet_call_element_type(Call call) {
  const af_attribute *elements = datum_as_attribute(call.arguments[0]);
  const af_type *element = elements ? af_elements_type(elements) : af_type_element(object_of(call));
  return element ? datum_type(element) : lacks(call);
}

// Takes a type, a value or an attribute.
Datum snippet_call_element_type_or_self(Call call) {
  Datum type = call.arguments[0], element;
  if (type.kind != DATUM_TYPE && (type = snippet_call_type_of(call)).kind != DATUM_TYPE)
    return datum_unknown();
  if (af_type_is_shaped(type.type))
    return datum_type(af_type_element(type.type));
  if (!def_has_trait(node_declared_def(type.node), "ShapedType"))
    return node_is_undeclared(type.node) ? datum_unknown() : type;
  return datum_parameter(call.run, type, "elementType", &element)
             ? element
             : call_hook((Call){call.run, ".getElementType", &type, 1}, NULL);
}

Datum snippet_call_has_rank(Call call) {
  const af_type *type = object_of(call);
  return af_type_is_shaped(type) ? datum_integer(af_type_is_ranked(type)) : lacks(call);
}

Datum snippet_call_shape(Call call) {
  const af_type *type = object_of(call);
  return af_type_is_ranked(type)
             ? datum_list(LIST_INTEGERS, af_type_shape(type), af_type_rank(type))
             : lacks(call);
}

Datum snippet_call_scalable_dimensions(Call call) {
  const af_type *type = object_of(call);
  return kind_of(call) == AF_TYPE_VECTOR
             ? datum_list(LIST_BOOLS, af_type_scalable(type), af_type_rank(type))
             : lacks(call);
}

Datum snippet_call_encoding(Call call) {
  return kind_of(call) == AF_TYPE_TENSOR ? datum_attribute(af_type_encoding(object_of(call)))
                                         : lacks(call);
}

Datum snippet_call_layout(Call call) {
  if (kind_of(call) != AF_TYPE_MEMREF)
    return lacks(call);
  const af_attribute *layout = af_type_layout(object_of(call));
  size_t rank = af_type_rank(object_of(call));
  return datum_attribute(layout ? layout
                                : af_make_minor_identity_map(call.run->context, NULL, rank, rank));
}

Datum snippet_call_memory_space(Call call) {
  bool is_memref = kind_of(call) == AF_TYPE_MEMREF || kind_of(call) == AF_TYPE_UNRANKED_MEMREF;
  return is_memref ? datum_attribute(af_type_memory_space(object_of(call))) : lacks(call);
}

static bool has_dimension(const af_affine_expr *expr) {
  return expr &&
         (af_affine_expr_kind(expr) == AF_AFFINE_DIM || has_dimension(af_affine_expr_left(expr)) ||
          has_dimension(af_affine_expr_right(expr)));
}

// Whether the expression is a sum of an offset and of dimensions times strides.
static bool has_strides(const af_affine_expr *expr) {
  const af_affine_expr *left = af_affine_expr_left(expr), *right = af_affine_expr_right(expr);
  if (af_affine_expr_kind(expr) == AF_AFFINE_ADD)
    return has_strides(left) && has_strides(right);
  if (af_affine_expr_kind(expr) == AF_AFFINE_MUL)
    return has_strides(has_dimension(left) ? left : right);
  return !left;
}

Datum snippet_call_is_strided(Call call) {
  if (kind_of(call) != AF_TYPE_MEMREF)
    return lacks(call);
  const af_attribute *layout = af_type_layout(object_of(call));
  if (!layout || attribute_kind(layout) == AF_ATTRIBUTE_STRIDED)
    return datum_integer(true);
  if (attribute_kind(layout) != AF_ATTRIBUTE_AFFINE_MAP)
    return datum_unknown();
  return datum_integer(
      af_affine_expr_count(layout) == 1 &&
      has_strides(af_affine_cancel_divisions(call.run->context, af_affine_expr_at(layout, 0))));
}

static bool compatible(int64_t a, int64_t b) {
  return a == b || a == AF_DYNAMIC || b == AF_DYNAMIC;
}

Datum snippet_call_are_compatible(Call call) {
  const int64_t *a = list_integers(call.run, call.arguments[0]);
  const int64_t *b = list_integers(call.run, call.arguments[1]);
  if (!a || !b)
    return datum_unknown();
  size_t rank = call.arguments[0].list.count;
  bool all = rank == call.arguments[1].list.count;
  for (size_t i = 0; all && i < rank; i++)
    all = compatible(a[i], b[i]);
  return datum_integer(all);
}

static const af_type *scalar_of(const af_type *type) {
  return af_type_is_shaped(type) ? af_type_element(type) : type;
}

// Whether OpTrait::util::getBroadcastedType() gives a type.
Datum snippet_call_are_broadcastable(Call call) {
  const af_type *a = object_of(call), *b = datum_as_type(call.arguments[1]);
  if (!a || !b || type_kind(a) >= AF_TYPE_DIALECT || type_kind(b) >= AF_TYPE_DIALECT)
    return datum_unknown();
  bool mixes = af_type_is_shaped(a) && af_type_is_shaped(b) &&
               (type_kind(a) == AF_TYPE_VECTOR) != (type_kind(b) == AF_TYPE_VECTOR);
  bool all = scalar_of(a) == scalar_of(b) && !mixes;
  for (size_t i = af_type_rank(a), j = af_type_rank(b); all && i && j; i--, j--) {
    int64_t x = af_type_shape(a)[i - 1], y = af_type_shape(b)[j - 1];
    all = x == 1 || y == 1 || compatible(x, y);
  }
  return datum_integer(all);
}

// Other types.

Datum snippet_call_inputs(Call call) {
  size_t count;
  const af_type *const *inputs = af_type_inputs(object_of(call), &count);
  return kind_of(call) == AF_TYPE_FUNCTION ? datum_list(LIST_TYPES, (const void *)inputs, count)
                                           : lacks(call);
}

typedef VECTOR(const af_type *) Types;

static void flatten(Arena *arena, const af_type *type, Types *leaves) {
  if (type_kind(type) != AF_TYPE_TUPLE)
    VECTOR_PUSH(arena, leaves, type);
  else
    for (size_t i = 0; i < type->node.child_count; i++)
      flatten(arena, node_child(&type->node, i), leaves);
}

Datum snippet_call_flattened_types(Call call) {
  if (kind_of(call) != AF_TYPE_TUPLE)
    return lacks(call);
  Types leaves = {0};
  flatten(call.run->arena, object_of(call), &leaves);
  return datum_list(LIST_TYPES, (const void *)leaves.items, leaves.count);
}

Datum snippet_call_is_opaque_named(Call call) {
  const af_type *type = object_of(call);
  Datum dialect = call.arguments[1], body = call.arguments[2];
  if (!type || dialect.kind != DATUM_STRING || body.kind != DATUM_STRING)
    return datum_misfit(call.arguments[0]);
  return datum_integer(type_kind(type) == AF_TYPE_OPAQUE &&
                       string_equal(af_type_dialect(type), dialect.text) &&
                       string_equal(af_type_body(type), body.text));
}

// Builders.

// IntegerType::get(context?, width, signedness?)
Datum snippet_call_integer_type(Call call) {
  size_t first = call.arguments[0].kind != DATUM_INTEGER;
  Datum width = call.arguments[first];
  Datum signedness =
      call.count > first + 1 ? call.arguments[first + 1] : datum_integer(AF_SIGNLESS);
  if (width.kind != DATUM_INTEGER || signedness.kind != DATUM_INTEGER)
    return datum_unknown();
  if ((uint64_t)width.integer > INTEGER_WIDTH_LIMIT || (uint64_t)signedness.integer > AF_UNSIGNED)
    return datum_crash();
  return datum_type(
      type_integer(call.run->context, (unsigned)width.integer, (af_signedness)signedness.integer));
}

Datum snippet_call_complex_type(Call call) {
  return object_of(call) ? datum_built(type_complex(call.run->context, object_of(call)))
                         : datum_misfit(call.arguments[0]);
}

static size_t range_size(Datum range) { return range.kind == DATUM_LIST ? range.list.count : 1; }

// TupleType::get(context, members)
Datum snippet_call_tuple_type(Call call) {
  const af_type *const *members = list_handles(call.run, call.arguments[1], DATUM_TYPE);
  return members
             ? datum_built(type_tuple(call.run->context, members, range_size(call.arguments[1])))
             : datum_unknown();
}

// FunctionType::get(context, inputs, results)
Datum snippet_call_function_type(Call call) {
  Types types = {0};
  for (size_t side = 1; side <= 2; side++) {
    const af_type *const *given = list_handles(call.run, call.arguments[side], DATUM_TYPE);
    if (!given)
      return datum_unknown();
    for (size_t i = 0; i < range_size(call.arguments[side]); i++)
      VECTOR_PUSH(call.run->arena, &types, given[i]);
  }
  return datum_built(type_function(call.run->context, types.items, range_size(call.arguments[1]),
                                   range_size(call.arguments[2])));
}

// OpaqueType::get(dialect, body)
Datum snippet_call_opaque_type(Call call) {
  String dialect, body;
  if (!datum_text(call.arguments[0], &dialect) || !datum_text(call.arguments[1], &body))
    return datum_unknown();
  return datum_type(type_opaque(call.run->context, dialect, body));
}

// Completes `parts` with an element type, and with a shape unless that is null.
static Datum build_shaped(Run *run, ShapedType parts, Datum shape, Datum element) {
  if (shape.kind != DATUM_NULL) {
    shape = datum_to_list(run, shape);
    if (!(parts.shape = list_integers(run, shape)))
      return datum_unknown();
    parts.rank = shape.list.count;
  }
  parts.element = datum_as_type(element);
  return parts.element ? datum_built(type_shaped(run->context, &parts)) : datum_misfit(element);
}

// Reads an optional argument that is an attribute, null or `{}`.
static bool optional_attribute(Call call, size_t index, const af_attribute **attribute) {
  static const af_codec codec = {.kind = AF_CODEC_ATTRIBUTE};
  return index >= call.count || datum_encode(call.run, &codec, call.arguments[index], attribute);
}

// VectorType::get(shape, element, scalable?)
Datum snippet_call_vector_type(Call call) {
  ShapedType parts = {.kind = AF_TYPE_VECTOR};
  if (call.count > 2) {
    Datum flags = datum_to_list(call.run, call.arguments[2]);
    const int64_t *given = list_integers(call.run, flags);
    if (!given || (flags.list.count && flags.list.count != range_size(call.arguments[0])) ||
        call.arguments[0].kind == DATUM_ATTRIBUTE)
      return datum_unknown();
    bool *scalable = NEW_ARRAY(call.run->arena, bool, flags.list.count);
    for (size_t i = 0; i < flags.list.count; i++)
      scalable[i] = given[i];
    parts.scalable = flags.list.count ? scalable : NULL;
  }
  return build_shaped(call.run, parts, call.arguments[0], call.arguments[1]);
}

// RankedTensorType::get(shape, element, encoding?)
Datum snippet_call_tensor_type(Call call) {
  ShapedType parts = {.kind = AF_TYPE_TENSOR};
  return optional_attribute(call, 2, &parts.encoding)
             ? build_shaped(call.run, parts, call.arguments[0], call.arguments[1])
             : datum_unknown();
}

Datum snippet_call_unranked_tensor_type(Call call) {
  ShapedType parts = {.kind = AF_TYPE_UNRANKED_TENSOR};
  return build_shaped(call.run, parts, datum_null(), call.arguments[0]);
}

// MemRefType::get(shape, element, layout?, memory space?)
Datum snippet_call_memref_type(Call call) {
  ShapedType parts = {.kind = AF_TYPE_MEMREF};
  return optional_attribute(call, 2, &parts.layout) &&
                 optional_attribute(call, 3, &parts.memory_space)
             ? build_shaped(call.run, parts, call.arguments[0], call.arguments[1])
             : datum_unknown();
}

// UnrankedMemRefType::get(element, memory space)
Datum snippet_call_unranked_memref_type(Call call) {
  ShapedType parts = {.kind = AF_TYPE_UNRANKED_MEMREF};
  return optional_attribute(call, 1, &parts.memory_space)
             ? build_shaped(call.run, parts, datum_null(), call.arguments[0])
             : datum_unknown();
}

// type.cloneWith(shape or nullopt, element)
Datum snippet_call_clone_with(Call call) {
  if (!af_type_is_shaped(object_of(call)))
    return lacks(call);
  ShapedType parts = type_shaped_parts(object_of(call));
  Datum shape = call.arguments[1];
  if (shape.kind == DATUM_LIST && shape.source == LIST_DATA && !shape.list.count)
    shape = datum_null(); // `{}` is an empty optional here, not an empty shape.
  if (shape.kind != DATUM_NULL) {
    shape = datum_to_list(call.run, shape);
    if (!datum_is_known(shape) ||
        ((parts.scalable || parts.layout) && shape.list.count != parts.rank))
      return datum_unknown();
    if (parts.kind == AF_TYPE_UNRANKED_TENSOR)
      parts.kind = AF_TYPE_TENSOR;
    if (parts.kind == AF_TYPE_UNRANKED_MEMREF)
      parts.kind = AF_TYPE_MEMREF;
  }
  return build_shaped(call.run, parts, shape, call.arguments[2]);
}
