// Reading and writing a type or attribute as generated code does when it knows the C++ class: with
// the prefix stripped, if the class has syntax of its own.
#ifndef ASMFORM_INTERP_CODEC_CLASSES_H
#define ASMFORM_INTERP_CODEC_CLASSES_H

#include "interp/bind/binding.h"

// In all of these, a NULL class is Type or Attribute itself.

const af_type *class_parse_type(af_parser *parser, const af_class *value_class);
const af_attribute *class_parse_attribute(af_parser *parser, const af_class *value_class,
                                          const af_type *type);
// These read the full form only.
const af_attribute *class_parse_full_attribute(af_parser *parser, const af_class *value_class,
                                               const af_type *type);
af_match class_parse_optional_attribute(af_parser *parser, const af_class *value_class,
                                        const af_type *type, const af_attribute **attribute);

// How the text of an instance starts.
typedef struct ClassStart {
  const DefBinding *def; // Set if the class is a def, whose prefix may be stripped.
  af_token token;        // Of a builtin attribute; AF_TOKEN_END if it may be several.
  bool is_dense_array;
} ClassStart;

ClassStart class_start(af_context *context, const af_class *value_class, bool is_type);

void class_print_type(af_printer *printer, const af_class *value_class, const af_type *type);
void class_print_attribute(af_printer *printer, const af_class *value_class,
                           const af_attribute *attribute);

#endif
