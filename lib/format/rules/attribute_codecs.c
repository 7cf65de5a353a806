// How a rule sees the attributes of an op: as the integers, strings and lists that ODS says they
// hold. One whose constraint says too little stays an attribute.
#include "format/rules/lowering.h"

#include "snippet/compile/scope.h"

#include <stdlib.h>

static const struct {
  const char *storage;
  af_codec_kind kind;
  uint32_t dense_width; // Of its elements, for a dense array.
} plain_storages[] = {
    {"BoolAttr", AF_CODEC_BOOL, 0},
    {"UnitAttr", AF_CODEC_UNIT, 0},
    {"StringAttr", AF_CODEC_STRING, 0},
    {"TypeAttr", AF_CODEC_TYPE, 0},
    {"DenseBoolArrayAttr", AF_CODEC_BOOL, 1},
    {"DenseI8ArrayAttr", AF_CODEC_INTEGER, 8},
    {"DenseI16ArrayAttr", AF_CODEC_INTEGER, 16},
    {"DenseI32ArrayAttr", AF_CODEC_INTEGER, 32},
    {"DenseI64ArrayAttr", AF_CODEC_INTEGER, 64},
};

static af_codec *new_codec(Lowering *lowering, af_codec codec) {
  return arena_copy(lowering->arena, &codec, sizeof codec);
}

static const af_codec *list_of(Lowering *lowering, const af_codec *element, uint32_t flags) {
  return new_codec(lowering, (af_codec){.kind = AF_CODEC_LIST, .flags = flags, .element = element});
}

// Returns the field of the attribute, or of the nearest one that it wraps that has it.
static const Record *inherited(const Record *attribute, const char *field) {
  enum { DEEPEST_WRAPPING = 64 };
  for (int i = 0; attribute && i < DEEPEST_WRAPPING && !record_def(attribute, field); i++)
    attribute = record_def(attribute, "baseAttr");
  return record_def(attribute, field);
}

// Returns NULL unless the type is an integer or float type that a machine word holds.
static const af_codec *number_codec(Lowering *lowering, const Record *type) {
  af_codec codec = {.kind = AF_CODEC_INTEGER, .width = (uint32_t)record_int(type, "bitwidth")};
  if (type && string_is(record_name(type), "Index"))
    codec = (af_codec){.kind = AF_CODEC_INTEGER, .width = 64, .flags = AF_CODEC_INDEX};
  else if (record_is_a(type, "SI"))
    codec.flags = AF_CODEC_SIGNFUL;
  else if (record_is_a(type, "UI"))
    codec.flags = AF_CODEC_SIGNFUL | AF_CODEC_UNSIGNED;
  else if (record_is_a(type, "F") && (codec.width == 32 || codec.width == 64))
    codec.kind = AF_CODEC_FLOAT;
  else if (!record_is_a(type, "I"))
    return NULL;
  return codec.width && codec.width <= 64 ? new_codec(lowering, codec) : NULL;
}

// Only its summary tells an elements attribute's width, as in "64-bit signless integer elements".
static const af_codec *elements_codec(Lowering *lowering, const Record *attribute) {
  const char *summary = record_string(attribute, "summary").data;
  char *rest;
  af_codec element = {.kind = AF_CODEC_INTEGER, .width = (uint32_t)strtoul(summary, &rest, 10)};
  if (string_starts_with(string_from(summary), "index elements"))
    element = (af_codec){.kind = AF_CODEC_INTEGER, .width = 64, .flags = AF_CODEC_INDEX};
  else if (!string_starts_with(string_from(rest), "-bit signless int") || element.width > 64)
    return NULL;
  return list_of(lowering, new_codec(lowering, element), AF_CODEC_TENSOR);
}

static const af_codec *enum_codec(Lowering *lowering, const Record *info, const af_class *box) {
  const af_enum_schema *enumeration = lower_enum(lowering, ods_enum(lowering->ods, info));
  return new_codec(lowering, (af_codec){.kind = AF_CODEC_ENUM,
                                        .flags = box ? AF_CODEC_ENUM_BOXED : 0,
                                        .width = enumeration->width,
                                        .value_class = box,
                                        .enumeration = enumeration});
}

static const af_codec *codec_of(Lowering *lowering, const Record *attribute, unsigned depth);

static const af_codec *special_codec(Lowering *lowering, const Record *attribute, String storage,
                                     unsigned depth) {
  enum { DEEPEST_LIST = 8 };
  String name = cpp_last_name(storage);
  const Record *base = attribute;
  while (record_def(base, "baseAttr") && !record_is_a(base, "EnumAttrInfo"))
    base = record_def(base, "baseAttr");
  if (record_is_a(base, "EnumAttrInfo"))
    return enum_codec(lowering, base, NULL);
  if (record_is_a(base, "EnumAttr") && record_def(base, "enum"))
    return enum_codec(lowering, record_def(base, "enum"), lower_class(lowering, storage));
  if (string_is(name, "IntegerAttr") || string_is(name, "FloatAttr"))
    return number_codec(lowering, inherited(attribute, "valueType"));
  if (string_is(name, "DenseIntElementsAttr"))
    return elements_codec(lowering, base);
  const Record *element = string_is(name, "ArrayAttr") ? inherited(attribute, "elementAttr") : NULL;
  if (element && depth < DEEPEST_LIST)
    return list_of(lowering, codec_of(lowering, element, depth + 1), 0);
  for (size_t i = 0; i < COUNT_OF(plain_storages); i++) {
    if (!string_is(name, plain_storages[i].storage))
      continue;
    uint32_t width = plain_storages[i].dense_width;
    const af_codec *plain =
        new_codec(lowering, (af_codec){.kind = plain_storages[i].kind, .width = width});
    return width ? list_of(lowering, plain, AF_CODEC_DENSE) : plain;
  }
  return NULL;
}

static const af_codec *codec_of(Lowering *lowering, const Record *attribute, unsigned depth) {
  const af_codec *codec = pointer_map_get(&lowering->dialect->rule_codecs, attribute);
  if (codec)
    return codec;
  String storage = string_trim(record_string(attribute, "storageType"));
  codec = special_codec(lowering, attribute, storage, depth);
  if (!codec)
    codec = new_codec(
        lowering, (af_codec){.kind = AF_CODEC_ATTRIBUTE,
                             .value_class = storage.size ? lower_class(lowering, storage) : NULL});
  pointer_map_set(lowering->ods->arena, &lowering->dialect->rule_codecs, attribute, codec);
  return codec;
}

const af_codec *rule_attribute_codec(Lowering *lowering, const OdsProperty *property) {
  return codec_of(lowering, property->constraint->record, 0);
}
