// What can be read off a codec.
#ifndef ASMFORM_SCHEMA_CODECS_H
#define ASMFORM_SCHEMA_CODECS_H

#include "asmform/schema.h"

// Looks through an optional, which as a parameter is held as its element is.
static inline const af_codec *codec_unwrapped(const af_codec *codec) {
  return codec->kind == AF_CODEC_OPTIONAL ? codec->element : codec;
}

// Returns the codec of the items of such a value, or NULL if it cannot be a list. An attribute of
// no particular kind can be an array.
const af_codec *codec_of_items(const af_codec *codec);

#endif
