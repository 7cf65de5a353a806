// The attributes that hold the values of properties and parameters.
#include "asmform/rule.h"
#include "interp/codec/codec.h"
#include "interp/def/defs.h"
#include "ir/nodes/elements.h"
#include "snippet/run/run.h"

enum { WORD_BITS = 64, SEGMENT_BITS = 32 };

bool codec_is_known(const af_codec *codec) {
  if (codec && codec->rule)
    return !codec->rule->misfit;
  return codec && codec->kind != AF_CODEC_UNKNOWN && !(codec->flags & AF_CODEC_HAND_WRITTEN) &&
         (!codec->element || codec_is_known(codec->element));
}

static const af_type *signless(af_context *context, unsigned width) {
  return af_make_integer_type(context, NULL, width, AF_SIGNLESS);
}

static unsigned width_of(const af_codec *codec) {
  if (codec->enumeration)
    return codec->enumeration->width;
  if (codec->kind == AF_CODEC_BOOL)
    return 1;
  return codec->width ? codec->width : WORD_BITS;
}

static const af_type *integer_type_of(af_context *context, const af_codec *codec) {
  if (codec->flags & AF_CODEC_INDEX)
    return af_make_index_type(context);
  if (!(codec->flags & AF_CODEC_SIGNFUL))
    return signless(context, width_of(codec));
  return af_make_integer_type(context, NULL, width_of(codec),
                              codec->flags & AF_CODEC_UNSIGNED ? AF_UNSIGNED : AF_SIGNED);
}

const af_attribute *codec_make_integer(af_context *context, const af_codec *codec, uint64_t value) {
  const af_attribute *integer =
      attribute_integer(context, integer_type_of(context, codec), (int64_t)value);
  const af_class *box = codec->flags & AF_CODEC_ENUM_BOXED ? codec->value_class : NULL;
  const DefBinding *def =
      box && box->dialect ? registry_find_def(context, box->dialect, box->class_name, false) : NULL;
  return def && def->kind.schema->parameter_count == 1
             ? attribute_dialect(context, &def->kind, &integer, NULL)
             : integer;
}

uint64_t codec_integer(const af_codec *codec, const af_attribute *value) {
  if (af_attribute_kind_of(value) == AF_ATTRIBUTE_DIALECT)
    value = af_attribute_parameter(value, 0);
  uint64_t bits = (uint64_t)af_attribute_integer(value);
  unsigned width = width_of(codec);
  bool is_unsigned = codec->enumeration || (codec->flags & AF_CODEC_UNSIGNED);
  return is_unsigned && width < WORD_BITS ? bits & ((UINT64_C(1) << width) - 1) : bits;
}

const af_attribute *codec_make_list(af_context *context, const af_codec *codec,
                                    const af_attribute *const *elements, size_t count) {
  if (!(codec->flags & (AF_CODEC_DENSE | AF_CODEC_TENSOR)))
    return attribute_array(context, elements, count);
  ArenaMark mark = arena_mark(context->scratch);
  int64_t *values = NEW_ARRAY(context->scratch, int64_t, count);
  for (size_t i = 0; i < count; i++)
    values[i] = af_attribute_integer(elements[i]);
  const af_type *element = integer_type_of(context, codec->element);
  int64_t size = (int64_t)count;
  const af_attribute *list =
      codec->flags & AF_CODEC_DENSE
          ? af_make_dense_array_of_integers(context, NULL, element, values, count)
          : af_make_dense_integers(context, NULL,
                                   af_make_tensor_type(context, NULL, &size, 1, element, NULL),
                                   values, count);
  arena_rewind(context->scratch, mark);
  return list;
}

size_t codec_list_size(const af_attribute *list) {
  if (af_attribute_kind_of(list) == AF_ATTRIBUTE_ARRAY)
    return list->node.child_count;
  return af_attribute_kind_of(list) == AF_ATTRIBUTE_DENSE_ARRAY ? af_elements_count(list) : 0;
}

const af_attribute *codec_list_element(af_context *context, const af_attribute *list,
                                       size_t index) {
  if (attribute_kind(list) == AF_ATTRIBUTE_ARRAY)
    return node_child(&list->node, index);
  return attribute_integer(context, signless(context, WORD_BITS), af_elements_integer(list, index));
}

const af_attribute *segment_sizes_attribute(af_context *context, const int64_t *sizes,
                                            size_t count) {
  enum { SIZE = SEGMENT_BITS / 8 };
  ArenaMark mark = arena_mark(context->scratch);
  char *bytes = arena_allocate(context->scratch, count * SIZE);
  for (size_t i = 0; i < count; i++)
    for (size_t k = 0; k < SIZE; k++)
      bytes[i * SIZE + k] = (char)((uint64_t)sizes[i] >> 8 * k);
  const af_attribute *array = attribute_dense_array(context, signless(context, SEGMENT_BITS),
                                                    (String){bytes, count * SIZE}, count);
  arena_rewind(context->scratch, mark);
  return array;
}

static const af_attribute *zero_of(af_context *context, const af_codec *codec) {
  switch (codec->kind) {
  case AF_CODEC_INTEGER:
  case AF_CODEC_BOOL:
  case AF_CODEC_ENUM:
    return codec_make_integer(context, codec, 0);
  case AF_CODEC_UNIT:
    return af_make_bool(context, false);
  case AF_CODEC_FLOAT:
    return af_make_float(context, NULL,
                         af_make_float_type(context, NULL, codec->width == 32 ? "f32" : "f64"), 0);
  case AF_CODEC_STRING:
    return af_make_string(context, AF_STRING(""));
  case AF_CODEC_LIST:
    return codec_make_list(context, codec, NULL, 0);
  default:
    return NULL;
  }
}

Default codec_default(af_context *context, const af_codec *codec, const af_snippet *snippet,
                      CodecUse use) {
  const af_attribute *value = NULL;
  if (!codec || (snippet && snippet_build_value(context, snippet, codec, &value) != TRUTH_TRUE))
    return (Default){0};
  if (!snippet)
    value = zero_of(context, codec);
  if (codec->kind == AF_CODEC_OPTIONAL && use == IN_PROPERTY)
    value = attribute_array(context, &value, value ? 1 : 0);
  return (Default){value, true};
}

static const af_attribute *refuse(Complaint *complaint, const char *message) {
  buffer_append_text(complaint, message);
  return NULL;
}

static bool is_bool(const af_attribute *attribute) {
  return attribute_kind(attribute) == AF_ATTRIBUTE_INTEGER &&
         type_is_signless(attribute->node.type, 1);
}

static const af_attribute *convert_enum(af_context *context, const af_codec *codec,
                                        const af_attribute *given, Complaint *complaint) {
  const af_class *form = codec->value_class;
  if (attribute_kind(given) == AF_ATTRIBUTE_INTEGER ||
      (form && class_includes(context, form, NULL, given) == TRUTH_TRUE))
    return codec_make_integer(context, codec, codec_integer(codec, given));
  buffer_format(complaint, "expected %s%sIntegerAttr storage for %s", form ? form->cpp_name : "",
                form ? " or " : "", codec->enumeration->cpp_name);
  return NULL;
}

static const af_attribute *convert_dense(const af_codec *codec, const af_attribute *given,
                                         Complaint *complaint) {
  unsigned width = width_of(codec->element);
  if (attribute_kind(given) == AF_ATTRIBUTE_DENSE_ARRAY &&
      type_is_signless(af_elements_type(given), width))
    return given;
  buffer_format(complaint, "expected DenseI%uArrayAttr for key `value`", width);
  return NULL;
}

static const af_attribute *convert_array(af_context *context, const af_codec *codec,
                                         const af_attribute *given, Complaint *complaint) {
  bool is_optional = codec->kind == AF_CODEC_OPTIONAL;
  if (attribute_kind(given) != AF_ATTRIBUTE_ARRAY)
    return refuse(complaint, is_optional ? "expected optional properties to materialize as arrays"
                                         : "expected array attribute");
  size_t count = given->node.child_count;
  if (is_optional && count > 1)
    return refuse(complaint, "expected optional properties to become 0- or 1-element arrays");
  const af_attribute **elements = NEW_ARRAY(complaint->arena, const af_attribute *, count);
  for (size_t i = 0; i < count; i++) {
    elements[i] = codec_convert(context, codec->element, node_child(&given->node, i), complaint);
    if (!elements[i])
      return NULL;
  }
  return attribute_array(context, elements, count);
}

const af_attribute *codec_convert(af_context *context, const af_codec *codec,
                                  const af_attribute *given, Complaint *complaint) {
  // MLIR gives this for a bad bool too.
  static const char not_a_string[] = "expected string property to come from string attribute";
  switch (codec->kind) {
  case AF_CODEC_INTEGER:
    return attribute_kind(given) == AF_ATTRIBUTE_INTEGER
               ? codec_make_integer(context, codec, (uint64_t)af_attribute_integer(given))
               : refuse(complaint, "expected IntegerAttr for key `value`");
  case AF_CODEC_BOOL:
    return is_bool(given) ? given : refuse(complaint, not_a_string);
  case AF_CODEC_UNIT:
    if (is_bool(given) && af_attribute_integer(given))
      return af_make_unit(context);
    return is_bool(given) || attribute_kind(given) == AF_ATTRIBUTE_UNIT
               ? given
               : refuse(complaint, "expected a unit or boolean attribute");
  case AF_CODEC_STRING:
    return attribute_kind(given) == AF_ATTRIBUTE_STRING
               ? af_make_string(context, af_attribute_string(given))
               : refuse(complaint, not_a_string);
  case AF_CODEC_ENUM:
    return convert_enum(context, codec, given, complaint);
  case AF_CODEC_LIST:
  case AF_CODEC_OPTIONAL:
    return codec->flags & AF_CODEC_DENSE ? convert_dense(codec, given, complaint)
                                         : convert_array(context, codec, given, complaint);
  default:
    return given;
  }
}
