// The methods and builders of MLIR's own attributes, for snippets.
#include "snippet/run/datum.h"

#include "asmform/elements.h"
#include "ir/ops/operation.h"
#include "support/integer.h"

static const af_attribute *object_of(Call call) { return datum_as_attribute(call.arguments[0]); }

static af_attribute_kind kind_of(Call call) { return af_attribute_kind_of(object_of(call)); }

static Datum integer_value(const af_attribute *integer) {
  Datum value = {DATUM_INTEGER, .width = af_type_width(integer->node.type)};
  return integer_to_int64(attribute_words(integer), value.width, true, &value.integer)
             ? value
             : datum_unknown();
}

// A NamedAttribute is a list of its name and its value.
static bool is_entry(Datum datum) { return datum.kind == DATUM_LIST && datum.list.count == 2; }

Datum snippet_call_value(Call call) {
  const af_attribute *attribute = object_of(call);
  if (is_entry(call.arguments[0]))
    return list_at(call.arguments[0], 1);
  if (call.arguments[0].kind == DATUM_AFFINE_EXPR)
    return affine_kind(call.arguments[0].expr) == AF_AFFINE_CONSTANT
               ? datum_integer(affine_value(call.arguments[0].expr))
               : datum_crash();
  switch (kind_of(call)) {
  case AF_ATTRIBUTE_INTEGER:
    return integer_value(attribute);
  case AF_ATTRIBUTE_FLOAT:
    return datum_float(af_attribute_float(attribute));
  case AF_ATTRIBUTE_STRING:
  case AF_ATTRIBUTE_SYMBOL_REF:
    return datum_string(af_attribute_string(attribute));
  case AF_ATTRIBUTE_TYPE:
    return datum_type(af_attribute_held_type(attribute));
  case AF_ATTRIBUTE_ARRAY:
  case AF_ATTRIBUTE_DICTIONARY:
    return datum_as_list(call.run, call.arguments[0]);
  case AF_ATTRIBUTE_AFFINE_MAP:
  case AF_ATTRIBUTE_INTEGER_SET:
    return datum_attribute(attribute);
  default:
    return datum_misfit(call.arguments[0]);
  }
}

Datum snippet_call_values(Call call) {
  return kind_of(call) == AF_ATTRIBUTE_SPARSE ? datum_attribute(af_sparse_values(object_of(call)))
                                              : datum_as_list(call.run, call.arguments[0]);
}

// dictionary.get(name)
Datum snippet_call_entry(Call call) {
  String name;
  if (kind_of(call) != AF_ATTRIBUTE_DICTIONARY || !datum_text(call.arguments[1], &name))
    return datum_misfit(call.arguments[0]);
  return datum_attribute(af_attribute_find(object_of(call), name));
}

Datum snippet_call_is_splat(Call call) {
  bool is_dense =
      kind_of(call) == AF_ATTRIBUTE_DENSE || kind_of(call) == AF_ATTRIBUTE_DENSE_STRINGS;
  if (is_dense)
    return datum_integer(af_dense_is_splat(object_of(call)));
  return datum_misfit(call.arguments[0]);
}

// It needs no list of all elements, which may be past the limit.
Datum snippet_call_splat_value(Call call) {
  Datum is_splat = snippet_call_is_splat(call);
  if (!datum_is_known(is_splat))
    return is_splat;
  return is_splat.integer ? list_at(datum_list(LIST_ELEMENTS, object_of(call), 1), 0)
                          : datum_crash();
}

// The names of a symbol reference, or the locations in a location.
Datum snippet_call_parts(Call call) {
  if (kind_of(call) != AF_ATTRIBUTE_SYMBOL_REF && !af_attribute_is_location(object_of(call)))
    return datum_misfit(call.arguments[0]);
  size_t count;
  const af_attribute *const *parts = af_attribute_elements(object_of(call), &count);
  return datum_list(LIST_ATTRIBUTES, (const void *)parts, count);
}

// Of an op, a named attribute or a name location.
Datum snippet_call_name(Call call) {
  Datum object = call.arguments[0];
  if (object.kind == DATUM_OP)
    return datum_string(object.op->kind->name);
  if (is_entry(object))
    return list_at(object, 0);
  return kind_of(call) == AF_LOCATION_NAME ? datum_attribute(node_child(object.node, 0))
                                           : datum_misfit(object);
}

Datum snippet_call_strides(Call call) {
  size_t count;
  const int64_t *strides = af_attribute_strides(object_of(call), &count);
  return kind_of(call) == AF_ATTRIBUTE_STRIDED ? datum_list(LIST_INTEGERS, strides, count)
                                               : datum_misfit(call.arguments[0]);
}

Datum snippet_call_offset(Call call) {
  return kind_of(call) == AF_ATTRIBUTE_STRIDED ? datum_integer(af_attribute_offset(object_of(call)))
                                               : datum_misfit(call.arguments[0]);
}

// What a distinct attribute refers to, or the metadata of a fused location.
Datum snippet_call_referenced(Call call) {
  if (kind_of(call) != AF_ATTRIBUTE_DISTINCT && kind_of(call) != AF_LOCATION_FUSED)
    return datum_misfit(call.arguments[0]);
  return datum_attribute(af_attribute_referenced(object_of(call)));
}

Datum snippet_call_sparse_indices(Call call) {
  return kind_of(call) == AF_ATTRIBUTE_SPARSE ? datum_attribute(af_sparse_indices(object_of(call)))
                                              : datum_misfit(call.arguments[0]);
}

// The text of an opaque type or attribute.
Datum snippet_call_opaque_text(Call call) {
  const af_type *type = datum_as_type(call.arguments[0]);
  if (af_type_kind_of(type) == AF_TYPE_OPAQUE)
    return datum_string(af_type_body(type));
  return kind_of(call) == AF_ATTRIBUTE_OPAQUE ? datum_string(af_attribute_string(object_of(call)))
                                              : datum_misfit(call.arguments[0]);
}

// The file of a location, then its first line and column, then its last.
Datum snippet_call_file_range(Call call) {
  if (kind_of(call) != AF_LOCATION_FILE)
    return datum_misfit(call.arguments[0]);
  af_file_range range = af_location_range(object_of(call));
  Datum parts[] = {datum_attribute(node_child(call.arguments[0].node, 0)),
                   datum_integer(range.line), datum_integer(range.column),
                   datum_integer(range.end_line), datum_integer(range.end_column)};
  return snippet_call_list((Call){call.run, NULL, parts, COUNT_OF(parts)});
}

// Builders.

// Extends or truncates an integer of any width. Only an unsigned one is extended with zeros.
static Datum resize_integer(Run *run, const af_type *type, const af_attribute *integer) {
  const af_type *old_type = af_attribute_type(integer);
  unsigned old_width = type_kind(old_type) == AF_TYPE_INTEGER ? af_type_width(old_type) : 64;
  unsigned width = type_kind(type) == AF_TYPE_INTEGER ? af_type_width(type) : 64;
  size_t count = integer_word_count(width);
  if (!run_spend(run, count))
    return datum_unknown();
  uint64_t *words = NEW_ARRAY(run->arena, uint64_t, count);
  integer_resize(attribute_words(integer), old_width, af_type_signedness(old_type) != AF_UNSIGNED,
                 width, words);
  return datum_attribute(attribute_number(run->context, type, words));
}

// IntegerAttr::get(type, value)
Datum snippet_call_integer_attribute(Call call) {
  const af_type *type = datum_as_type(call.arguments[0]);
  Datum value = call.arguments[1];
  if (value.kind == DATUM_LIST && !value.list.count) // `{}`
    value = datum_integer(0);
  if (type && type_is_integer_or_index(type) &&
      af_attribute_kind_of(datum_as_attribute(value)) == AF_ATTRIBUTE_INTEGER)
    return resize_integer(call.run, type, value.attribute);
  if (!type || !type_is_integer_or_index(type) || value.kind != DATUM_INTEGER)
    return datum_misfit(call.arguments[0]);
  return datum_attribute(attribute_integer(call.run->context, type, value.integer));
}

// FloatAttr::get(type, value)
Datum snippet_call_float_attribute(Call call) {
  const af_type *type = datum_as_type(call.arguments[0]);
  Datum value = snippet_call_to_double((Call){.arguments = &call.arguments[1]});
  if (af_type_kind_of(type) != AF_TYPE_FLOAT || value.kind != DATUM_FLOAT)
    return datum_misfit(call.arguments[0]);
  FloatBits bits = float_from_double(type_float_format(type), value.real, NULL);
  return datum_attribute(attribute_number(call.run->context, type, bits.words));
}

// StringAttr::get(context, text) or StringAttr::get(text, type)
Datum snippet_call_string_attribute(Call call) {
  Datum first = call.arguments[0], second = call.arguments[1];
  if (af_attribute_kind_of(datum_as_attribute(second)) == AF_ATTRIBUTE_STRING)
    return second;
  if (first.kind == DATUM_STRING && second.kind == DATUM_TYPE)
    return datum_attribute(af_make_typed_string(call.run->context, first.text, second.type));
  const af_attribute *string;
  return datum_encode(call.run, &(af_codec){.kind = AF_CODEC_STRING}, second, &string)
             ? datum_attribute(string)
             : datum_unknown();
}

Datum snippet_call_type_attribute(Call call) {
  const af_type *type = datum_as_type(call.arguments[0]);
  return type ? datum_attribute(af_make_type_attribute(call.run->context, type))
              : datum_misfit(call.arguments[0]);
}

// ArrayAttr::get(context, elements)
Datum snippet_call_array_attribute(Call call) {
  Datum list = call.arguments[1];
  if (af_attribute_kind_of(datum_as_attribute(list)) == AF_ATTRIBUTE_ARRAY)
    return list;
  const af_attribute *const *elements = list_handles(call.run, list, DATUM_ATTRIBUTE);
  size_t count = list.kind == DATUM_LIST ? list.list.count : 1;
  return elements ? datum_built(attribute_array(call.run->context, elements, count))
                  : datum_unknown();
}

// Gives NULL for what is no string.
static const af_attribute *string_attribute(Run *run, Datum datum) {
  String text;
  return datum_text(datum, &text) ? af_make_string(run->context, text) : NULL;
}

// DictionaryAttr::get(context?, entries?)
Datum snippet_call_dictionary_attribute(Call call) {
  Datum list = call.arguments[call.count - 1];
  list =
      list.kind == DATUM_CONTEXT ? datum_list(LIST_DATA, NULL, 0) : datum_as_list(call.run, list);
  if (!datum_is_known(list))
    return list;
  af_named_attribute *entries = NEW_ARRAY(call.run->arena, af_named_attribute, list.list.count);
  for (size_t i = 0; i < list.list.count; i++) {
    Datum entry = list_at(list, i);
    if (!is_entry(entry) || !(entries[i].name = string_attribute(call.run, list_at(entry, 0))))
      return datum_unknown();
    if (!(entries[i].value = datum_as_attribute(list_at(entry, 1))))
      return datum_misfit(list_at(entry, 1));
    if (!af_attribute_string(entries[i].name).size)
      return datum_crash();
  }
  if (entries_sort(entries, list.list.count))
    return datum_crash();
  return datum_built(attribute_dictionary(call.run->context, entries, list.list.count));
}

// SymbolRefAttr::get(context?, root, nested references?)
Datum snippet_call_symbol_attribute(Call call) {
  size_t root = call.count > 1 && call.arguments[0].kind == DATUM_CONTEXT;
  Datum nested = root + 1 < call.count ? datum_as_list(call.run, call.arguments[root + 1])
                                       : datum_list(LIST_DATA, NULL, 0);
  if (!datum_is_known(nested))
    return nested;
  size_t count = 1 + nested.list.count;
  const af_attribute **names = NEW_ARRAY(call.run->arena, const af_attribute *, count);
  for (size_t i = 0; i < count; i++) {
    Datum name = i ? list_at(nested, i - 1) : call.arguments[root];
    if (af_attribute_kind_of(datum_as_attribute(name)) == AF_ATTRIBUTE_SYMBOL_REF)
      name = datum_string(af_attribute_string(name.attribute));
    if (!(names[i] = string_attribute(call.run, name)))
      return datum_misfit(name);
  }
  return datum_built(af_make_symbol_ref(call.run->context, names, count));
}

// StridedLayoutAttr::get(context, offset, strides)
Datum snippet_call_strided_attribute(Call call) {
  Datum offset = call.arguments[1], list = datum_to_list(call.run, call.arguments[2]);
  const int64_t *strides = list_integers(call.run, list);
  if (!strides || offset.kind != DATUM_INTEGER)
    return datum_unknown();
  return datum_attribute(
      af_make_strided(call.run->context, offset.integer, strides, list.list.count));
}

// OpaqueAttr::get(dialect, text, type)
Datum snippet_call_opaque_attribute(Call call) {
  String dialect, text;
  if (!datum_text(call.arguments[0], &dialect) || !datum_text(call.arguments[1], &text))
    return datum_unknown();
  return datum_built(
      attribute_opaque(call.run->context, dialect, text, datum_as_type(call.arguments[2])));
}

// FileLineColLoc::get(context?, file, line, column)
Datum snippet_call_file_location(Call call) {
  const Datum *last = call.arguments + call.count - 3;
  String file;
  if (!datum_text(last[0], &file) || last[1].kind != DATUM_INTEGER || last[2].kind != DATUM_INTEGER)
    return datum_unknown();
  uint32_t line = (uint32_t)last[1].integer, column = (uint32_t)last[2].integer;
  return datum_attribute(
      af_make_file_location(call.run->context, file, (af_file_range){line, column, line, column}));
}

static const af_attribute *location_of(Datum datum) {
  return af_attribute_is_location(datum_as_attribute(datum)) ? datum.attribute : NULL;
}

// NameLoc::get(name, child?)
Datum snippet_call_name_location(Call call) {
  const af_attribute *child = call.count == 2 ? location_of(call.arguments[1]) : NULL;
  String name;
  if (!datum_text(call.arguments[0], &name) || (call.count == 2 && !child))
    return datum_unknown();
  return datum_built(af_make_name_location(call.run->context, name, child));
}

// CallSiteLoc::get(callee, caller)
Datum snippet_call_call_site_location(Call call) {
  const af_attribute *callee = location_of(call.arguments[0]);
  const af_attribute *caller = location_of(call.arguments[1]);
  return callee && caller
             ? datum_built(af_make_call_site_location(call.run->context, callee, caller))
             : datum_unknown();
}

// FusedLoc::get(context, locations, metadata?)
Datum snippet_call_fused_location(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[1]);
  const af_attribute *const *locations = list_handles(call.run, list, DATUM_ATTRIBUTE);
  if (!locations)
    return datum_unknown();
  for (size_t i = 0; i < list.list.count; i++)
    if (!af_attribute_is_location(locations[i]))
      return datum_unknown();
  const af_attribute *metadata = call.count == 3 ? datum_as_attribute(call.arguments[2]) : NULL;
  return datum_built(
      af_make_fused_location(call.run->context, locations, list.list.count, metadata));
}

// Builds a dense array if `type` is a number type, and dense elements if it is a shape.
static Datum build_dense(Run *run, const af_type *type, Datum values) {
  values = datum_to_list(run, values);
  if (!type || !datum_is_known(values))
    return datum_unknown();
  size_t count = values.list.count;
  bool is_shaped = af_type_is_shaped(type);
  int64_t wanted = af_type_element_count(type);
  if (is_shaped && (wanted < 0 || (count != 1 && count != (size_t)wanted)))
    return datum_crash();
  unsigned width = af_type_width(type);
  if (!is_shaped && (type_kind(type) == AF_TYPE_INDEX || !width || (width != 1 && width % 8)))
    return datum_crash();
  const af_type *element = is_shaped ? af_type_element(type) : type;
  const int64_t *integers = type_is_integer_or_index(element) ? list_integers(run, values) : NULL;
  const double *floats = type_kind(element) == AF_TYPE_FLOAT ? list_floats(run, values) : NULL;
  if (integers)
    return datum_attribute((is_shaped ? af_make_dense_integers : af_make_dense_array_of_integers)(
        run->context, NULL, type, integers, count));
  if (floats)
    return datum_attribute((is_shaped ? af_make_dense_floats : af_make_dense_array_of_floats)(
        run->context, NULL, type, floats, count));
  return datum_unknown();
}

// makeDenseArray(element type, values) or DenseElementsAttr::get(shaped type, values)
Datum snippet_call_dense(Call call) {
  return build_dense(call.run, datum_as_type(call.arguments[0]), call.arguments[1]);
}
