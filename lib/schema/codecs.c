// What can be read off a codec.
#include "schema/codecs.h"

#include "support/text.h"

const af_codec *codec_of_items(const af_codec *codec) {
  static const af_codec any_attribute = {.kind = AF_CODEC_ATTRIBUTE};
  static const af_codec any_data = {.kind = AF_CODEC_UNKNOWN};
  codec = codec_unwrapped(codec);
  if (codec->kind == AF_CODEC_LIST)
    return codec->element;
  if (codec->kind == AF_CODEC_UNKNOWN)
    return &any_data;
  const af_class *held = codec->value_class;
  bool may_be_array = !held || (!held->test && !held->dialect) ||
                      string_ends_with(string_from(held->cpp_name), "::ArrayAttr") ||
                      strcmp(held->cpp_name, "ArrayAttr") == 0;
  return codec->kind == AF_CODEC_ATTRIBUTE && may_be_array ? &any_attribute : NULL;
}
