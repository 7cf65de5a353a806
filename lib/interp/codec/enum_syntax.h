// The three ways in which generated code reads and writes an enum.
#ifndef ASMFORM_INTERP_CODEC_ENUM_SYNTAX_H
#define ASMFORM_INTERP_CODEC_ENUM_SYNTAX_H

#include "interp/bind/binding.h"

// An enum attribute, in an op's format. `name` is the attribute's.
af_match parse_enum_attribute(af_parser *parser, const af_enum_schema *enumeration,
                              const char *name, bool optional, uint64_t *value);
void print_enum_attribute(af_printer *printer, const af_enum_schema *enumeration, uint64_t value);

// A property or parameter, by FieldParser and operator<<.
af_match parse_enum_field(af_parser *parser, const af_enum_schema *enumeration, bool optional,
                          uint64_t *value);
void print_enum_field(af_printer *printer, const af_enum_schema *enumeration, uint64_t value);

// A parameter, by the code in EnumAttrInfo.
bool parse_enum_parameter(af_parser *parser, const af_enum_schema *enumeration, uint64_t *value);
void print_enum_parameter(af_printer *printer, const af_enum_schema *enumeration, uint64_t value);

#endif
