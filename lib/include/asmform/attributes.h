/// Building and inspecting attributes and locations. Those that hold elements are in elements.h,
/// and affine maps and integer sets in affine.h. The conventions are those of types.h.
#ifndef ASMFORM_ATTRIBUTES_H
#define ASMFORM_ATTRIBUTES_H

#include "asmform/types.h"

AF_BEGIN_DECLARATIONS

typedef enum af_attribute_kind {
  AF_ATTRIBUTE_NULL, ///< The kind of a NULL pointer.
  AF_ATTRIBUTE_UNIT,
  AF_ATTRIBUTE_INTEGER, ///< `true` and `false` are integers of type `i1`.
  AF_ATTRIBUTE_FLOAT,
  AF_ATTRIBUTE_STRING,
  AF_ATTRIBUTE_TYPE,
  AF_ATTRIBUTE_ARRAY,
  AF_ATTRIBUTE_DICTIONARY,
  AF_ATTRIBUTE_SYMBOL_REF,
  AF_ATTRIBUTE_STRIDED,
  AF_ATTRIBUTE_DISTINCT,
  AF_ATTRIBUTE_DENSE_ARRAY,
  AF_ATTRIBUTE_DENSE,
  AF_ATTRIBUTE_DENSE_STRINGS,
  AF_ATTRIBUTE_DENSE_RESOURCE,
  AF_ATTRIBUTE_SPARSE,
  AF_ATTRIBUTE_AFFINE_MAP,
  AF_ATTRIBUTE_INTEGER_SET,
  AF_ATTRIBUTE_RESOURCE, ///< Holds a resource, as a parameter of a dialect's attribute or type.
  AF_ATTRIBUTE_DIALECT,  ///< A registered AttrDef and its parameters.
  AF_ATTRIBUTE_OPAQUE,   ///< A dialect's attribute, kept as text.
  AF_LOCATION_UNKNOWN,
  AF_LOCATION_FILE,
  AF_LOCATION_NAME,
  AF_LOCATION_CALL_SITE,
  AF_LOCATION_FUSED,
} af_attribute_kind;

/// An entry of a dictionary.
typedef struct af_named_attribute {
  const af_attribute *name; ///< A string attribute.
  const af_attribute *value;
} af_named_attribute;

/// The numbers of a file location. For a single point, the end is the start.
typedef struct af_file_range {
  uint32_t line, column;
  uint32_t end_line, end_column;
} af_file_range;

/// Returns `unit`.
AF_API const af_attribute *af_make_unit(af_context *context);

/// Returns `true` or `false`.
AF_API const af_attribute *af_make_bool(af_context *context, bool value);

/// Returns an integer of an integer or index type. The value is sign-extended or truncated to fit.
AF_API const af_attribute *af_make_integer(af_context *context, const af_attribute *location,
                                           const af_type *type, int64_t value);

/// Returns the value of a float type that is nearest to `value`.
AF_API const af_attribute *af_make_float(af_context *context, const af_attribute *location,
                                         const af_type *type, double value);

/// Returns the integer or float with these bits, low word first. Missing words are zero, and bits
/// past the type's width are dropped.
AF_API const af_attribute *af_make_number_from_bits(af_context *context,
                                                    const af_attribute *location,
                                                    const af_type *type, const uint64_t *words,
                                                    size_t count);

/// Returns a string attribute. The text is copied.
AF_API const af_attribute *af_make_string(af_context *context, af_string text);

/// Returns `"text" : type`.
AF_API const af_attribute *af_make_typed_string(af_context *context, af_string text,
                                                const af_type *type);

/// Returns the attribute that holds a type.
AF_API const af_attribute *af_make_type_attribute(af_context *context, const af_type *type);

/// Returns `[elements]`.
AF_API const af_attribute *af_make_array(af_context *context, const af_attribute *const *elements,
                                         size_t count);

/// Returns `{entries}`. They may be in any order, but their names must differ and not be empty.
AF_API const af_attribute *af_make_dictionary(af_context *context, const af_attribute *location,
                                              const af_named_attribute *entries, size_t count);

/// Returns `@a::@b`, given one or more names as string attributes.
AF_API const af_attribute *af_make_symbol_ref(af_context *context, const af_attribute *const *names,
                                              size_t count);

/// Returns `strided<[strides], offset: offset>`.
AF_API const af_attribute *af_make_strided(af_context *context, int64_t offset,
                                           const int64_t *strides, size_t count);

/// Returns `distinct[N]<referenced>`, which differs from every other attribute.
AF_API const af_attribute *af_make_distinct(af_context *context, const af_attribute *referenced);

/// Returns `#dialect<body> : type`, with the body kept as text. `type` may be NULL.
AF_API const af_attribute *af_make_opaque_attribute(af_context *context,
                                                    const af_attribute *location, af_string dialect,
                                                    af_string body, const af_type *type);

/// Returns `loc(unknown)`.
AF_API const af_attribute *af_make_unknown_location(af_context *context);

/// Returns `loc("file":line:column to end_line:end_column)`.
AF_API const af_attribute *af_make_file_location(af_context *context, af_string file,
                                                 af_file_range range);

/// Returns `loc("name"(child))`. `child` may be NULL.
AF_API const af_attribute *af_make_name_location(af_context *context, af_string name,
                                                 const af_attribute *child);

/// Returns `loc(callsite(callee at caller))`.
AF_API const af_attribute *af_make_call_site_location(af_context *context,
                                                      const af_attribute *callee,
                                                      const af_attribute *caller);

/// Returns `loc(fused<metadata>[locations])`, simplified as MLIR does. `metadata` may be NULL.
AF_API const af_attribute *af_make_fused_location(af_context *context,
                                                  const af_attribute *const *locations,
                                                  size_t count, const af_attribute *metadata);

/// Returns which kind of attribute this is.
AF_API af_attribute_kind af_attribute_kind_of(const af_attribute *attribute);

/// Returns the type of a typed attribute. That of a plain string is `none`.
AF_API const af_type *af_attribute_type(const af_attribute *attribute);

/// Returns an integer's value, or its low 64 bits. Unsigned types and `i1` are zero-extended.
AF_API int64_t af_attribute_integer(const af_attribute *attribute);

/// Returns the double nearest to a float's value.
AF_API double af_attribute_float(const af_attribute *attribute);

/// Returns the bits of an integer or float, low word first, and sets `count`.
AF_API const uint64_t *af_attribute_bits(const af_attribute *attribute, size_t *count);

/// Returns the text of a string or opaque attribute, the root name of a symbol reference, or the
/// file or name of a location. A NUL follows it.
AF_API af_string af_attribute_string(const af_attribute *attribute);

/// Returns the type that a type attribute holds.
AF_API const af_type *af_attribute_held_type(const af_attribute *attribute);

/// Returns the elements of an array, the names of a symbol reference, the parts of a fused
/// location, the callee and caller of a call site, or the child of a name location (if it has one).
/// Sets `count`.
AF_API const af_attribute *const *af_attribute_elements(const af_attribute *attribute,
                                                        size_t *count);

/// Returns one of those elements, or NULL if there is no such index.
AF_API const af_attribute *af_attribute_element(const af_attribute *attribute, size_t index);

/// Returns the entries of a dictionary, sorted by name, and sets `count`.
AF_API const af_named_attribute *af_attribute_entries(const af_attribute *attribute, size_t *count);

/// Returns the value of a dictionary's entry, or NULL.
AF_API const af_attribute *af_attribute_find(const af_attribute *dictionary, af_string name);

/// Returns the strides of a strided layout, and sets `count`.
AF_API const int64_t *af_attribute_strides(const af_attribute *attribute, size_t *count);

/// Returns the offset of a strided layout.
AF_API int64_t af_attribute_offset(const af_attribute *attribute);

/// Returns what a distinct attribute refers to, or the metadata of a fused location.
AF_API const af_attribute *af_attribute_referenced(const af_attribute *attribute);

/// Returns whether the attribute is a location.
AF_API bool af_attribute_is_location(const af_attribute *attribute);

/// Returns the numbers of a file location.
AF_API af_file_range af_location_range(const af_attribute *location);

/// Returns the name of the attribute's dialect, such as "builtin".
AF_API af_string af_attribute_dialect(const af_attribute *attribute);

/// Returns the C++ class name of a dialect attribute's AttrDef.
AF_API const char *af_attribute_class(const af_attribute *attribute);

/// Returns whether the attribute is of that dialect's AttrDef with that C++ class name.
AF_API bool af_attribute_is_instance(const af_attribute *attribute, const char *dialect,
                                     const char *name);

/// Returns how many parameters a dialect attribute has.
AF_API size_t af_attribute_parameter_count(const af_attribute *attribute);

/// Returns a parameter of a dialect attribute, or NULL if it is absent.
AF_API const af_attribute *af_attribute_parameter(const af_attribute *attribute, size_t index);

/// As af_type_set_parameter().
AF_API bool af_attribute_set_parameter(const af_attribute *attribute, size_t index,
                                       const af_attribute *value);

AF_END_DECLARATIONS

#endif
