// Between a snippet's values and the attributes that hold properties and parameters.
#include "snippet/run/datum.h"

#include <ctype.h>

static Datum decode_list(Run *run, const af_codec *codec, CodecUse use, const af_attribute *held) {
  size_t count = codec_list_size(held);
  Datum *items = NEW_ARRAY(run->arena, Datum, count);
  for (size_t i = 0; i < count; i++)
    items[i] = datum_decode(run, codec->element, use, codec_list_element(run->context, held, i));
  return datum_list(LIST_DATA, items, count);
}

static Datum decode_optional(Run *run, const af_codec *codec, CodecUse use,
                             const af_attribute *held) {
  if (use == IN_PROPERTY)
    held = codec_list_size(held) ? codec_list_element(run->context, held, 0) : NULL;
  if (!held)
    return datum_null();
  Datum value = datum_decode(run, codec->element, use, held);
  value.is_optional = true;
  return value;
}

Datum datum_decode(Run *run, const af_codec *codec, CodecUse use, const af_attribute *held) {
  Datum attribute = datum_attribute(held);
  switch (codec ? codec->kind : AF_CODEC_UNKNOWN) {
  case AF_CODEC_ATTRIBUTE:
  case AF_CODEC_AFFINE_MAP:
    return attribute;
  case AF_CODEC_TYPE:
    return datum_type(af_attribute_held_type(held));
  case AF_CODEC_INTEGER:
    if (!codec->width)
      return snippet_call_value((Call){run, NULL, &attribute, 1});
    return (Datum){DATUM_INTEGER,
                   .is_unsigned = codec->width == 64 && (codec->flags & AF_CODEC_UNSIGNED),
                   .integer = (int64_t)codec_integer(codec, held)};
  case AF_CODEC_BOOL:
  case AF_CODEC_ENUM:
    return datum_integer((int64_t)codec_integer(codec, held));
  case AF_CODEC_UNIT:
    return datum_integer(af_attribute_kind_of(held) == AF_ATTRIBUTE_UNIT);
  case AF_CODEC_FLOAT:
    return datum_float(af_attribute_float(held));
  case AF_CODEC_STRING:
    return datum_string(held ? af_attribute_string(held) : AF_STRING(""));
  case AF_CODEC_LIST:
    return decode_list(run, codec, use, held);
  case AF_CODEC_OPTIONAL:
    return decode_optional(run, codec, use, held);
  default:
    return datum_unknown();
  }
}

// Compares as `element_type` and `ElementType` must.
static bool same_word(const char *a, const char *b) {
  for (;; a++, b++) {
    a += *a == '_';
    b += *b == '_';
    if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b))
      return !*a && !*b;
  }
}

bool datum_parameter(Run *run, Datum owner, const char *name, Datum *parameter) {
  const DefKind *def = datum_def(owner);
  for (size_t i = 0; def && i < def->schema->parameter_count; i++) {
    const af_parameter_schema *schema = &def->schema->parameters[i];
    if (same_word(schema->name, name)) {
      *parameter = datum_decode(run, schema->codec, IN_PARAMETER, node_child(owner.node, i));
      return true;
    }
  }
  return false;
}

static bool encode_list(Run *run, const af_codec *codec, Datum list, const af_attribute **held) {
  size_t count = list.list.count;
  const af_attribute **elements = NEW_ARRAY(run->arena, const af_attribute *, count);
  for (size_t i = 0; i < count; i++)
    if (!datum_encode(run, codec->element, list_at(list, i), &elements[i]) || !elements[i])
      return false;
  *held = codec_make_list(run->context, codec, elements, count);
  return true;
}

// The codec for a value whose C++ type is not known.
static af_codec natural_codec(Datum datum) {
  static const af_codec_kind kinds[] = {
      [DATUM_NULL] = AF_CODEC_ATTRIBUTE,  [DATUM_ATTRIBUTE] = AF_CODEC_ATTRIBUTE,
      [DATUM_INTEGER] = AF_CODEC_INTEGER, [DATUM_FLOAT] = AF_CODEC_FLOAT,
      [DATUM_STRING] = AF_CODEC_STRING,   [DATUM_LIST] = AF_CODEC_LIST,
      [DATUM_TYPE] = AF_CODEC_TYPE,       [DATUM_CLASS] = AF_CODEC_UNKNOWN};
  return (af_codec){.kind = kinds[datum.kind], .width = datum.width ? datum.width : 64};
}

static const af_attribute *encode_scalar(af_context *context, const af_codec *codec, Datum datum) {
  bool is_integer = datum.kind == DATUM_INTEGER;
  switch (codec->kind) {
  case AF_CODEC_ATTRIBUTE:
  case AF_CODEC_AFFINE_MAP:
    return datum_as_attribute(datum);
  case AF_CODEC_TYPE:
    return datum.kind == DATUM_TYPE ? af_make_type_attribute(context, datum.type) : NULL;
  case AF_CODEC_INTEGER:
  case AF_CODEC_ENUM:
    return is_integer ? codec_make_integer(context, codec, (uint64_t)datum.integer) : NULL;
  case AF_CODEC_BOOL:
    return is_integer ? af_make_bool(context, datum.integer) : NULL;
  case AF_CODEC_UNIT:
    return !is_integer     ? NULL
           : datum.integer ? af_make_unit(context)
                           : af_make_bool(context, false);
  case AF_CODEC_FLOAT:
    datum = snippet_call_to_double((Call){.arguments = &datum});
    return datum.kind == DATUM_FLOAT
               ? af_make_float(context, NULL,
                               type_float(context, codec->width == 32 ? FLOAT_F32 : FLOAT_F64),
                               datum.real)
               : NULL;
  case AF_CODEC_STRING:
    return datum.kind == DATUM_STRING ? af_make_string(context, datum.text) : NULL;
  default:
    return NULL;
  }
}

bool datum_encode(Run *run, const af_codec *codec, Datum datum, const af_attribute **held) {
  af_codec natural = natural_codec(datum);
  if (!codec || codec->kind == AF_CODEC_UNKNOWN)
    codec = &natural;
  *held = NULL;
  if (datum.kind == DATUM_NULL)
    return true;
  bool is_list = datum.kind == DATUM_LIST;
  if (is_list && codec->kind == AF_CODEC_LIST)
    return encode_list(run, codec, datum, held);
  // `{}` is the zero of any type.
  if (is_list && !datum.list.count && !datum.is_optional) {
    *held = codec_default(run->context, codec, NULL, IN_PARAMETER).value;
    return true;
  }
  if (codec->kind == AF_CODEC_OPTIONAL)
    return datum_encode(run, codec->element, datum, held);
  *held = encode_scalar(run->context, codec,
                        is_list && datum.list.count == 1 ? list_at(datum, 0) : datum);
  return *held != NULL;
}
