/// The attributes that hold many elements: dense, sparse, dense_resource and `array<...>`.
///
/// The conventions are those of types.h.
#ifndef ASMFORM_ELEMENTS_H
#define ASMFORM_ELEMENTS_H

#include "asmform/parser.h"
#include "asmform/printer.h"

AF_BEGIN_DECLARATIONS

/// A named blob. It belongs to a dialect, and lives as long as its context.
typedef struct af_resource af_resource;

// Dense elements. `type` is a static shape. Give a value for each element, or one for them all; a
// complex element is two values.

/// Returns dense integers, each truncated or sign-extended to the element type.
AF_API const af_attribute *af_make_dense_integers(af_context *context, const af_attribute *location,
                                                  const af_type *type, const int64_t *values,
                                                  size_t count);

/// Returns dense floats, each rounded to the element type.
AF_API const af_attribute *af_make_dense_floats(af_context *context, const af_attribute *location,
                                                const af_type *type, const double *values,
                                                size_t count);

/// Returns dense strings. The element type must not be a number.
AF_API const af_attribute *af_make_dense_strings(af_context *context, const af_attribute *location,
                                                 const af_type *type, const af_string *values,
                                                 size_t count);

/// Returns dense numbers from the bytes that `dense<"0x...">` would spell: each value little-endian
/// in whole bytes, except that i1 takes one bit.
AF_API const af_attribute *af_make_dense_from_bytes(af_context *context,
                                                    const af_attribute *location,
                                                    const af_type *type, af_string bytes);

/// Returns whether dense elements are all one value, stored once.
AF_API bool af_dense_is_splat(const af_attribute *dense);

// Dense arrays. `element` is i1, or an integer or float type of whole bytes.

/// Returns `array<element: ...>` of integers.
AF_API const af_attribute *af_make_dense_array_of_integers(af_context *context,
                                                           const af_attribute *location,
                                                           const af_type *element,
                                                           const int64_t *values, size_t count);

/// Returns `array<element: ...>` of floats.
AF_API const af_attribute *af_make_dense_array_of_floats(af_context *context,
                                                         const af_attribute *location,
                                                         const af_type *element,
                                                         const double *values, size_t count);

/// Returns a dense array from its bytes: each value little-endian, and i1 in a byte.
AF_API const af_attribute *af_make_dense_array_from_bytes(af_context *context,
                                                          const af_attribute *location,
                                                          const af_type *element, af_string bytes);

// Reading dense elements and dense arrays. An index counts values in row-major order, so the parts
// of complex element `i` are `2 * i` and `2 * i + 1`.

/// Returns the element type of any attribute in this file.
AF_API const af_type *af_elements_type(const af_attribute *elements);

/// Returns how many elements any attribute in this file has, or 0 if its shape is not static.
AF_API size_t af_elements_count(const af_attribute *elements);

/// Returns the low 64 bits of an integer, sign-extended unless its type is unsigned or i1.
AF_API int64_t af_elements_integer(const af_attribute *elements, size_t index);

/// Returns the double nearest to a float.
AF_API double af_elements_float(const af_attribute *elements, size_t index);

/// Returns a string.
AF_API af_string af_elements_string(const af_attribute *elements, size_t index);

/// Returns the stored bytes of numbers. A splat stores one element.
AF_API af_string af_elements_bytes(const af_attribute *elements);

// Sparse elements.

/// Returns sparse elements of `type`. `indices` are dense i64 of shape N x rank, and `values` are
/// dense of shape N.
AF_API const af_attribute *af_make_sparse(af_context *context, const af_attribute *location,
                                          const af_type *type, const af_attribute *indices,
                                          const af_attribute *values);

/// Returns the indices of sparse elements.
AF_API const af_attribute *af_sparse_indices(const af_attribute *sparse);

/// Returns the values of sparse elements.
AF_API const af_attribute *af_sparse_values(const af_attribute *sparse);

// Resources.

/// Returns a new resource of a dialect, with no blob. If `key` is taken, it gets a suffix.
AF_API af_resource *af_make_resource(af_context *context, const char *dialect, af_string key);

/// Gives a resource a copy of `data`. `alignment` is a power of two, which is only recorded.
AF_API bool af_resource_set_blob(af_context *context, af_resource *resource, af_string data,
                                 uint32_t alignment);

/// Returns the key that a resource is printed with.
AF_API af_string af_resource_key(const af_resource *resource);

/// Returns a resource's blob. `data` is NULL if it has none.
AF_API af_string af_resource_blob(const af_resource *resource);

/// Returns `dense_resource<key> : type`, for a resource of the builtin dialect.
AF_API const af_attribute *af_make_dense_resource(af_context *context, const af_attribute *location,
                                                  const af_type *type, const af_resource *resource);

/// Returns the attribute that holds a resource of any dialect, for use as a parameter. It prints as
/// the key.
AF_API const af_attribute *af_make_resource_attribute(af_context *context,
                                                      const af_resource *resource);

/// Returns the resource of such an attribute, or of a dense_resource attribute.
AF_API const af_resource *af_attribute_resource(const af_attribute *attribute);

/// Reads the key of one of a dialect's resources. Its blob may come later in the file.
AF_API af_resource *af_parse_resource(af_parser *parser, const char *dialect);

/// Writes a resource's key, and has its blob written at the end of the file.
AF_API void af_print_resource(af_printer *printer, const af_resource *resource);

AF_END_DECLARATIONS

#endif
