// The methods and builders of MLIR's own attributes, for snippets.
#include "snippet/run/datum.h"

#include "asmform/affine.h"
#include "asmform/elements.h"
#include "support/integer.h"

static const af_attribute *object_of(Call call) { return datum_as_attribute(call.arguments[0]); }

static af_attribute_kind kind_of(Call call) { return af_attribute_kind_of(object_of(call)); }

static Datum integer_value(const af_attribute *integer) {
  Datum value = {DATUM_INTEGER, .width = af_type_width(integer->node.type)};
  return integer_to_int64(attribute_words(integer), value.width, true, &value.integer)
             ? value
             : datum_unknown();
}

Datum snippet_call_value(Call call) {
  const af_attribute *attribute = object_of(call);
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
    return datum_as_list(call.run, call.arguments[0]);
  case AF_ATTRIBUTE_AFFINE_MAP:
  case AF_ATTRIBUTE_INTEGER_SET:
    return datum_attribute(attribute);
  default:
    return datum_misfit(call.arguments[0]);
  }
}

Datum snippet_call_values(Call call) { return datum_as_list(call.run, call.arguments[0]); }

// dictionary.get(name)
Datum snippet_call_entry(Call call) {
  if (kind_of(call) != AF_ATTRIBUTE_DICTIONARY || call.arguments[1].kind != DATUM_STRING)
    return datum_misfit(call.arguments[0]);
  return datum_attribute(af_attribute_find(object_of(call), call.arguments[1].text));
}

Datum snippet_call_is_identity(Call call) {
  return kind_of(call) == AF_ATTRIBUTE_AFFINE_MAP
             ? datum_integer(af_affine_map_is_identity(object_of(call)))
             : datum_misfit(call.arguments[0]);
}

static Datum affine_count(Call call, size_t (*count)(const af_attribute *map_or_set)) {
  if (kind_of(call) != AF_ATTRIBUTE_AFFINE_MAP && kind_of(call) != AF_ATTRIBUTE_INTEGER_SET)
    return datum_misfit(call.arguments[0]);
  return datum_integer((int64_t)count(object_of(call)));
}

Datum snippet_call_dimension_count(Call call) { return affine_count(call, af_affine_dim_count); }
Datum snippet_call_symbol_count(Call call) { return affine_count(call, af_affine_symbol_count); }

// Builders.

// IntegerAttr::get(type, value)
Datum snippet_call_integer_attribute(Call call) {
  const af_type *type = datum_as_type(call.arguments[0]);
  Datum value = call.arguments[1];
  if (value.kind == DATUM_LIST && !value.list.count) // `{}`
    value = datum_integer(0);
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
  const af_attribute *const *elements = list_handles(call.run, list, DATUM_ATTRIBUTE);
  size_t count = list.kind == DATUM_LIST ? list.list.count : 1;
  return elements ? datum_built(attribute_array(call.run->context, elements, count))
                  : datum_unknown();
}

// DictionaryAttr::get(context, {}?)
Datum snippet_call_dictionary_attribute(Call call) {
  if (call.count == 2 && (call.arguments[1].kind != DATUM_LIST || call.arguments[1].list.count))
    return datum_unknown();
  return datum_attribute(attribute_dictionary(call.run->context, NULL, 0));
}

// SymbolRefAttr::get(context, name)
Datum snippet_call_symbol_attribute(Call call) {
  if (call.arguments[1].kind != DATUM_STRING)
    return datum_unknown();
  const af_attribute *name = af_make_string(call.run->context, call.arguments[1].text);
  return datum_attribute(af_make_symbol_ref(call.run->context, &name, 1));
}

// Builds a dense array if `type` is a number type, and dense elements if it is a shape.
static Datum build_dense(Run *run, const af_type *type, Datum values) {
  values = snippet_call_to_vector((Call){run, NULL, &values, 1});
  if (!type || !datum_is_known(values))
    return datum_unknown();
  size_t count = values.list.count;
  bool is_shaped = af_type_is_shaped(type);
  int64_t wanted = af_type_element_count(type);
  if (is_shaped && (wanted < 0 || (count != 1 && count != (size_t)wanted)))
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
