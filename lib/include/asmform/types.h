/// Building and inspecting types.
///
/// A builder that takes a `location` reports invalid parameters there (it may be NULL) and returns
/// NULL. Any builder returns NULL if a type that it needs is NULL, so calls can nest. An accessor
/// given NULL or a type of another kind returns NULL, 0 or false.
#ifndef ASMFORM_TYPES_H
#define ASMFORM_TYPES_H

#include "asmform/context.h"

AF_BEGIN_DECLARATIONS

typedef enum af_type_kind {
  AF_TYPE_NULL, ///< The kind of a NULL pointer.
  AF_TYPE_INTEGER,
  AF_TYPE_INDEX,
  AF_TYPE_FLOAT,
  AF_TYPE_NONE,
  AF_TYPE_COMPLEX,
  AF_TYPE_TUPLE,
  AF_TYPE_FUNCTION,
  AF_TYPE_VECTOR,
  AF_TYPE_TENSOR,
  AF_TYPE_UNRANKED_TENSOR,
  AF_TYPE_MEMREF,
  AF_TYPE_UNRANKED_MEMREF,
  AF_TYPE_DIALECT, ///< A registered TypeDef and its parameters.
  AF_TYPE_OPAQUE,  ///< A dialect's type, kept as text.
  AF_TYPE_TOKEN,   ///< Since MLIR 23.
} af_type_kind;

typedef enum af_signedness { AF_SIGNLESS, AF_SIGNED, AF_UNSIGNED } af_signedness;

/// A dimension, stride or offset written `?`.
#define AF_DYNAMIC INT64_MIN

/// Returns `iN`, `siN` or `uiN`.
AF_API const af_type *af_make_integer_type(af_context *context, const af_attribute *location,
                                           unsigned width, af_signedness signedness);

/// Returns `index`.
AF_API const af_type *af_make_index_type(af_context *context);

/// Returns the float type with this keyword, such as "f32".
AF_API const af_type *af_make_float_type(af_context *context, const af_attribute *location,
                                         const char *name);

/// Returns `none`.
AF_API const af_type *af_make_none_type(af_context *context);

/// Returns `token`.
AF_API const af_type *af_make_token_type(af_context *context);

/// Returns `complex<element>`.
AF_API const af_type *af_make_complex_type(af_context *context, const af_attribute *location,
                                           const af_type *element);

/// Returns `tuple<members>`.
AF_API const af_type *af_make_tuple_type(af_context *context, const af_type *const *members,
                                         size_t count);

/// Returns `(inputs) -> (results)`.
AF_API const af_type *af_make_function_type(af_context *context, const af_type *const *inputs,
                                            size_t input_count, const af_type *const *results,
                                            size_t result_count);

/// Returns a vector type. `scalable` has a flag for each dimension, or is NULL.
AF_API const af_type *af_make_vector_type(af_context *context, const af_attribute *location,
                                          const int64_t *shape, const bool *scalable, size_t rank,
                                          const af_type *element);

/// Returns a ranked tensor type. `encoding` may be NULL.
AF_API const af_type *af_make_tensor_type(af_context *context, const af_attribute *location,
                                          const int64_t *shape, size_t rank, const af_type *element,
                                          const af_attribute *encoding);

/// Returns `tensor<*xelement>`.
AF_API const af_type *af_make_unranked_tensor_type(af_context *context,
                                                   const af_attribute *location,
                                                   const af_type *element);

/// Returns a ranked memref type. `layout` and `memory_space` may be NULL.
AF_API const af_type *af_make_memref_type(af_context *context, const af_attribute *location,
                                          const int64_t *shape, size_t rank, const af_type *element,
                                          const af_attribute *layout,
                                          const af_attribute *memory_space);

/// Returns `memref<*xelement, memory_space>`. `memory_space` may be NULL.
AF_API const af_type *af_make_unranked_memref_type(af_context *context,
                                                   const af_attribute *location,
                                                   const af_type *element,
                                                   const af_attribute *memory_space);

/// Returns a type like the vector, tensor or memref `shaped`, with another element type.
AF_API const af_type *af_make_type_with_element(af_context *context, const af_attribute *location,
                                                const af_type *shaped, const af_type *element);

/// Returns `!dialect<body>`, with the body kept as text.
AF_API const af_type *af_make_opaque_type(af_context *context, const af_attribute *location,
                                          af_string dialect, af_string body);

/// Returns which kind of type this is.
AF_API af_type_kind af_type_kind_of(const af_type *type);

/// Returns the bits in an integer or float type. `index` has 64.
AF_API unsigned af_type_width(const af_type *type);

/// Returns the signedness of an integer type.
AF_API af_signedness af_type_signedness(const af_type *type);

/// Returns the keyword of a float type.
AF_API const char *af_type_float_name(const af_type *type);

/// Returns the element type of a complex, vector, tensor or memref type.
AF_API const af_type *af_type_element(const af_type *type);

/// Returns whether the type is a vector, tensor or memref, ranked or not.
AF_API bool af_type_is_shaped(const af_type *type);

/// Returns whether the type is a vector, ranked tensor or ranked memref.
AF_API bool af_type_is_ranked(const af_type *type);

/// Returns how many dimensions a ranked type has.
AF_API size_t af_type_rank(const af_type *type);

/// Returns the af_type_rank() dimensions of a ranked type.
AF_API const int64_t *af_type_shape(const af_type *type);

/// Returns how many elements a ranked type has, or -1 if that is not static or not an int64_t.
AF_API int64_t af_type_element_count(const af_type *type);

/// Returns a flag for each dimension of a vector type, or NULL if none of them is scalable.
AF_API const bool *af_type_scalable(const af_type *type);

/// Returns the encoding of a ranked tensor type, if it has one.
AF_API const af_attribute *af_type_encoding(const af_type *type);

/// Returns the layout of a ranked memref type, or NULL for the identity map.
AF_API const af_attribute *af_type_layout(const af_type *type);

/// Returns the memory space of a memref type, or NULL for the default one.
AF_API const af_attribute *af_type_memory_space(const af_type *type);

/// Returns the members of a tuple type, and sets `count`.
AF_API const af_type *const *af_type_members(const af_type *type, size_t *count);

/// Returns the inputs of a function type, and sets `count`.
AF_API const af_type *const *af_type_inputs(const af_type *type, size_t *count);

/// Returns the results of a function type, and sets `count`.
AF_API const af_type *const *af_type_results(const af_type *type, size_t *count);

/// Returns the name of the type's dialect, such as "builtin".
AF_API af_string af_type_dialect(const af_type *type);

/// Returns the text of an opaque type.
AF_API af_string af_type_body(const af_type *type);

/// Returns the C++ class name of a dialect type's TypeDef, such as "StructType".
AF_API const char *af_type_class(const af_type *type);

/// Returns whether the type is of that dialect's TypeDef with that C++ class name.
AF_API bool af_type_is_instance(const af_type *type, const char *dialect, const char *name);

/// Returns how many parameters a dialect type has.
AF_API size_t af_type_parameter_count(const af_type *type);

/// Returns a parameter of a dialect type, or NULL if it is absent.
AF_API const af_attribute *af_type_parameter(const af_type *type, size_t index);

/// Sets a mutable parameter, such as the body of a recursive type. Returns false, and reports
/// nothing, if the parameter is not mutable or already has another value.
AF_API bool af_type_set_parameter(const af_type *type, size_t index, const af_attribute *value);

AF_END_DECLARATIONS

#endif
