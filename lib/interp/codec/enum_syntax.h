// The ways in which generated code reads and writes an enum.
#ifndef ASMFORM_INTERP_CODEC_ENUM_SYNTAX_H
#define ASMFORM_INTERP_CODEC_ENUM_SYNTAX_H

#include "interp/bind/binding.h"

// An enum attribute, in an op's format. `name` is the attribute's.
af_match parse_enum_attribute(af_parser *parser, const af_enum_schema *enumeration,
                              const char *name, bool optional, uint64_t *value);
void print_enum_attribute(af_printer *printer, const af_enum_schema *enumeration, uint64_t value);

// The case alone, for AF_STEP_BARE_ENUM. `codec` is that of an enum or of an EnumAttr.
af_match parse_bare_enum(af_parser *parser, const af_codec *codec, const char *name, bool optional,
                         const af_attribute **value);
void print_bare_enum(af_printer *printer, const af_codec *codec, const af_attribute *value);

// A property or parameter, by FieldParser and operator<<.
af_match parse_enum_field(af_parser *parser, const af_enum_schema *enumeration, bool optional,
                          uint64_t *value);
void print_enum_field(af_printer *printer, const af_enum_schema *enumeration, uint64_t value);

// A parameter, by the code in EnumAttrInfo.
bool parse_enum_parameter(af_parser *parser, const af_enum_schema *enumeration, uint64_t *value);
void print_enum_parameter(af_printer *printer, const af_enum_schema *enumeration, uint64_t value);

#endif
