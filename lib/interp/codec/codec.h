// The values of properties and parameters. Each is held as an attribute, as af_codec_kind says.
#ifndef ASMFORM_INTERP_CODEC_CODEC_H
#define ASMFORM_INTERP_CODEC_CODEC_H

#include "interp/bind/binding.h"

// Whether a value is an op's property or a def's parameter. MLIR writes and holds lists, optionals
// and small integers differently in each.
typedef enum CodecUse { IN_PROPERTY, IN_PARAMETER } CodecUse;

// value.c: making and taking apart the attributes that hold values.

bool codec_is_known(const af_codec *codec);
// With no `snippet`, the default is the C++ type's own.
Default codec_default(af_context *context, const af_codec *codec, const af_snippet *snippet,
                      CodecUse use);
// For integers, bools and enums.
const af_attribute *codec_make_integer(af_context *context, const af_codec *codec, uint64_t value);
uint64_t codec_integer(const af_codec *codec, const af_attribute *value);
const af_attribute *codec_make_list(af_context *context, const af_codec *codec,
                                    const af_attribute *const *elements, size_t count);
size_t codec_list_size(const af_attribute *list);
const af_attribute *codec_list_element(af_context *context, const af_attribute *list, size_t index);

const af_attribute *segment_sizes_attribute(af_context *context, const int64_t *sizes,
                                            size_t count);

// Turns what generic form gives for a native property into its value, or complains and gives NULL.
const af_attribute *codec_convert(af_context *context, const af_codec *codec,
                                  const af_attribute *given, Complaint *complaint);

// syntax.c: reading and writing values. The codec must be known.

// Gives AF_ABSENT only if `optional`. As in MLIR, it may fail without an error: callers add theirs.
af_match codec_parse_property(af_parser *parser, const af_codec *codec, bool optional,
                              const af_attribute **value);
// An absent optional is a NULL `value`.
bool codec_parse_parameter(af_parser *parser, const af_codec *codec, const af_attribute **value);
// Returns false if the value, or a part of it, is absent where the C++ would use it regardless.
bool codec_print(af_printer *printer, const af_codec *codec, CodecUse use, bool qualified,
                 const af_attribute *value);

#endif
