// Reading and writing the values of properties and parameters, as the C++ in MLIR's stock property
// classes and its FieldParser do.
#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "asmform/affine.h"
#include "interp/codec/classes.h"
#include "interp/codec/codec.h"
#include "interp/codec/enum_syntax.h"
#include "interp/rules/rules.h"

static af_match match_of(const void *result) { return result ? AF_PRESENT : AF_FAILED; }

static af_match parse_integer(af_parser *parser, const af_codec *codec, bool optional,
                              const af_attribute **value) {
  uint32_t flags = optional ? AF_INTEGER_OPTIONAL : 0;
  bool is_bool = codec->kind == AF_CODEC_BOOL;
  if (!codec->width && !is_bool)
    return af_parse_wide_integer(parser, flags, value);
  flags |= is_bool || (codec->flags & AF_CODEC_UNSIGNED) ? AF_INTEGER_UNSIGNED : 0;
  int64_t number;
  af_match match = af_parse_sized_integer(parser, is_bool ? 1 : codec->width, flags, &number);
  if (match != AF_PRESENT)
    return match;
  *value = codec_make_integer(parser->context, codec, is_bool ? number != 0 : (uint64_t)number);
  return AF_PRESENT;
}

static af_match parse_string(af_parser *parser, bool optional, const af_attribute **value) {
  String text;
  if (!(optional ? af_parse_optional_string : af_parse_string)(parser, &text))
    return optional ? AF_ABSENT : AF_FAILED;
  *value = af_make_string(parser->context, text);
  return AF_PRESENT;
}

// enum ::= (mnemonic `<`)? case (separator case)* `>`?
static af_match parse_enum(af_parser *parser, const af_codec *codec, bool optional,
                           const af_attribute **value) {
  if (codec->mnemonic) {
    if (!(optional ? af_consume_keyword : af_expect_keyword)(parser, codec->mnemonic))
      return optional ? AF_ABSENT : AF_FAILED;
    if (!af_expect(parser, AF_TOKEN_LESS))
      return AF_FAILED;
    optional = false;
  }
  uint64_t number;
  af_match match = AF_PRESENT;
  if (!(codec->flags & AF_CODEC_ENUM_INFO))
    match = parse_enum_field(parser, codec->enumeration, optional, &number);
  else if (!parse_enum_parameter(parser, codec->enumeration, &number))
    match = AF_FAILED;
  if (match != AF_PRESENT)
    return match;
  *value = codec_make_integer(parser->context, codec, number);
  return !codec->mnemonic || af_expect(parser, AF_TOKEN_GREATER) ? AF_PRESENT : AF_FAILED;
}

// Reads one of two keywords, and says whether it was the first.
static af_match parse_either(af_parser *parser, const char *const keywords[2], bool optional,
                             const char *message, bool *is_first) {
  size_t index;
  if (af_parse_optional_keyword_of(parser, keywords, 2, &index)) {
    *is_first = index == 0;
    return AF_PRESENT;
  }
  if (optional)
    return AF_ABSENT;
  af_parser_error(parser, NULL, "%s", message);
  return AF_FAILED;
}

// unit-property ::= `unit` | `unit_absent`
static af_match parse_unit(af_parser *parser, bool optional, const af_attribute **value) {
  static const char *const keywords[] = {"unit", "unit_absent"};
  bool is_set = false;
  af_match match =
      parse_either(parser, keywords, optional, "expected 'unit' or 'unit_absent'", &is_set);
  *value = is_set ? af_make_unit(parser->context) : af_make_bool(parser->context, false);
  return match;
}

// optional-property ::= `none` | `some` `<` element `>` | element
static af_match parse_optional_property(af_parser *parser, const af_codec *codec, bool optional,
                                        const af_attribute **value) {
  static const char *const keywords[] = {"some", "none"};
  const af_attribute *element = NULL;
  af_match match = AF_PRESENT;
  if (!(codec->flags & AF_CODEC_DELEGATES)) {
    bool is_some = false;
    match = parse_either(parser, keywords, optional, "expected 'none' or 'some<prop>'", &is_some);
    if (is_some && !(af_expect(parser, AF_TOKEN_LESS) &&
                     codec_parse_property(parser, codec->element, false, &element) == AF_PRESENT &&
                     af_expect(parser, AF_TOKEN_GREATER)))
      match = AF_FAILED;
  } else if (!af_consume_keyword(parser, "none")) {
    match = codec_parse_property(parser, codec->element, true, &element);
  }
  if (match == AF_PRESENT)
    *value = attribute_array(parser->context, &element, element ? 1 : 0);
  return match == AF_ABSENT && !optional ? AF_FAILED : match;
}

typedef struct ListReader {
  const af_codec *element;
  CodecUse use;
  af_attribute_list elements;
} ListReader;

static bool parse_element(af_parser *parser, void *user) {
  ListReader *list = user;
  const af_attribute *element = NULL;
  bool ok = list->use == IN_PROPERTY
                ? codec_parse_property(parser, list->element, false, &element) == AF_PRESENT
                : codec_parse_parameter(parser, list->element, &element);
  if (!ok || !element)
    return false;
  AF_LIST_PUSH(parser, &list->elements, element);
  return true;
}

// list-property ::= `[` (element (`,` element)*)? `]`
// list-parameter ::= element (`,` element)*
static const af_attribute *parse_list(af_parser *parser, const af_codec *codec, CodecUse use) {
  ListReader list = {codec->element, use, {0}};
  af_delimiter delimiter = use == IN_PROPERTY ? AF_DELIMITER_SQUARE : AF_DELIMITER_NONE;
  if (!af_parse_list(parser, delimiter, parse_element, &list, NULL))
    return NULL;
  return codec_make_list(parser->context, codec, list.elements.items, list.elements.count);
}

// What FieldParser reads. With `optional`, what it reads for a std::optional.
static af_match parse_field(af_parser *parser, const af_codec *codec, bool optional,
                            const af_attribute **value) {
  af_context *context = parser->context;
  if (codec->rule)
    return rule_parse_value(parser, codec, optional, value);
  switch (codec->kind) {
  case AF_CODEC_INTEGER:
  case AF_CODEC_BOOL:
    return parse_integer(parser, codec, optional, value);
  case AF_CODEC_STRING:
    return parse_string(parser, optional, value);
  case AF_CODEC_ENUM:
    return parse_enum(parser, codec, optional, value);
  case AF_CODEC_ATTRIBUTE:
    if (optional)
      return class_parse_optional_attribute(parser, codec->value_class, NULL, value);
    return match_of(*value = class_parse_attribute(parser, codec->value_class, NULL));
  case AF_CODEC_TYPE:
    *value = af_make_type_attribute(context, class_parse_type(parser, codec->value_class));
    return match_of(*value);
  case AF_CODEC_FLOAT:
    *value = af_parse_typed_float(
        parser, af_make_float_type(context, NULL, codec->width == 32 ? "f32" : "f64"));
    return match_of(*value);
  case AF_CODEC_AFFINE_MAP:
    return match_of(*value = af_parse_affine_map(parser));
  case AF_CODEC_LIST:
    return match_of(*value = parse_list(parser, codec, IN_PARAMETER));
  default:
    return AF_FAILED;
  }
}

af_match codec_parse_property(af_parser *parser, const af_codec *codec, bool optional,
                              const af_attribute **value) {
  switch (codec->rule ? AF_CODEC_UNKNOWN : codec->kind) {
  case AF_CODEC_UNIT:
    return parse_unit(parser, optional, value);
  case AF_CODEC_OPTIONAL:
    return parse_optional_property(parser, codec, optional, value);
  case AF_CODEC_LIST:
    if (optional && !af_next_is(parser, AF_TOKEN_LEFT_SQUARE))
      return AF_ABSENT;
    return match_of(*value = parse_list(parser, codec, IN_PROPERTY));
  default:
    return parse_field(parser, codec, optional, value);
  }
}

bool codec_parse_parameter(af_parser *parser, const af_codec *codec, const af_attribute **value) {
  bool optional = codec->kind == AF_CODEC_OPTIONAL && !codec->rule;
  *value = NULL;
  return parse_field(parser, optional ? codec->element : codec, optional, value) != AF_FAILED;
}

static void print_integer(af_printer *printer, const af_codec *codec, CodecUse use,
                          const af_attribute *value) {
  uint64_t number = codec_integer(codec, value);
  if (!codec->width)
    af_print_attribute_without_type(printer, value);
  else if (codec->width == 8 && use == IN_PARAMETER) // A C++ stream takes it for a character.
    print_char(printer, (char)number);
  else if (codec->flags & AF_CODEC_UNSIGNED)
    buffer_append_unsigned(&printer->out, number);
  else
    buffer_append_signed(&printer->out, (int64_t)number);
}

static void print_enum(af_printer *printer, const af_codec *codec, const af_attribute *value) {
  if (codec->mnemonic)
    af_print_format(printer, "%s<", codec->mnemonic);
  (codec->flags & AF_CODEC_ENUM_INFO ? print_enum_parameter : print_enum_field)(
      printer, codec->enumeration, codec_integer(codec, value));
  print_text(printer, codec->mnemonic ? ">" : "");
}

static bool print_list(af_printer *printer, const af_codec *codec, CodecUse use, bool qualified,
                       const af_attribute *list) {
  bool ok = true;
  print_text(printer, use == IN_PROPERTY ? "[" : "");
  for (size_t i = 0, count = codec_list_size(list); i < count; i++) {
    print_text(printer, i ? ", " : "");
    ok &= codec_print(printer, codec->element, use, qualified,
                      codec_list_element(printer->context, list, i));
  }
  print_text(printer, use == IN_PROPERTY ? "]" : "");
  return ok;
}

static bool print_optional_property(af_printer *printer, const af_codec *codec,
                                    const af_attribute *value) {
  if (!codec_list_size(value)) {
    print_text(printer, "none");
    return true;
  }
  bool wrapped = !(codec->flags & AF_CODEC_DELEGATES);
  print_text(printer, wrapped ? "some<" : "");
  bool ok = codec_print(printer, codec->element, IN_PROPERTY, false,
                        codec_list_element(printer->context, value, 0));
  print_text(printer, wrapped ? ">" : "");
  return ok;
}

bool codec_print(af_printer *printer, const af_codec *codec, CodecUse use, bool qualified,
                 const af_attribute *value) {
  if (codec->rule) {
    rule_print_value(printer, codec, value);
    return true;
  }
  if (!value && codec->kind == AF_CODEC_OPTIONAL && use == IN_PARAMETER) {
    print_text(printer, "None");
    return true;
  }
  if (!value || (codec->kind == AF_CODEC_TYPE && !af_attribute_held_type(value)))
    return false;
  const af_class *value_class = qualified ? NULL : codec->value_class;
  switch (codec->kind) {
  case AF_CODEC_INTEGER:
    print_integer(printer, codec, use, value);
    return true;
  case AF_CODEC_BOOL:
    print_text(printer, af_attribute_integer(value) ? "true" : "false");
    return true;
  case AF_CODEC_UNIT:
    print_text(printer, attribute_kind(value) == AF_ATTRIBUTE_UNIT ? "unit" : "unit_absent");
    return true;
  case AF_CODEC_FLOAT:
    af_print_attribute_without_type(printer, value);
    return true;
  case AF_CODEC_STRING:
    (codec->flags & AF_CODEC_BARE ? af_print_text : af_print_string)(printer,
                                                                     af_attribute_string(value));
    return true;
  case AF_CODEC_ENUM:
    print_enum(printer, codec, value);
    return true;
  case AF_CODEC_TYPE:
    class_print_type(printer, value_class, af_attribute_held_type(value));
    return true;
  case AF_CODEC_AFFINE_MAP:
    af_print_affine(printer, value);
    return true;
  case AF_CODEC_LIST:
    return print_list(printer, codec, use, qualified, value);
  case AF_CODEC_OPTIONAL:
    return use == IN_PROPERTY ? print_optional_property(printer, codec, value)
                              : codec_print(printer, codec->element, use, true, value);
  default:
    class_print_attribute(printer, value_class, value);
    return true;
  }
}
