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

void class_print_type(af_printer *printer, const af_class *value_class, const af_type *type);
void class_print_attribute(af_printer *printer, const af_class *value_class,
                           const af_attribute *attribute);

#endif
