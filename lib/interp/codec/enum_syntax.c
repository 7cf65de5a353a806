// Reading and writing enums. The ways differ in what they quote and in their errors.
#include "interp/codec/enum_syntax.h"

#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "interp/codec/classes.h"
#include "interp/codec/codec.h"
#include "ir/nodes/kept_text.h"
#include "schema/enums.h"

// The cases of an enum that can be written without quotes.
typedef struct EnumKeywords {
  VECTOR(const char *) texts;
  StringMap by_keyword, by_value; // To the first case that has it, among all. A value is its bytes.
  bool are_all;                   // No case needs quotes.
  bool are_all_single;            // No case is zero or a group of bits.
} EnumKeywords;

static bool is_bits(const af_enum_schema *enumeration) { return enumeration->flags & AF_ENUM_BITS; }

static bool is_single_bit(uint64_t value) { return value && !(value & (value - 1)); }

static String bytes_of(const uint64_t *value) {
  return (String){(const char *)value, sizeof(*value)};
}

static const EnumKeywords *keywords_of(af_context *context, const af_enum_schema *enumeration) {
  EnumKeywords *keywords = pointer_map_get(&context->interpreter->enums, enumeration);
  if (keywords)
    return keywords;
  keywords = NEW(context->arena, EnumKeywords);
  keywords->are_all_single = true;
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *enum_case = &enumeration->cases[i];
    if (enum_case_is_keyword(enum_case))
      VECTOR_PUSH(context->arena, &keywords->texts, enum_case->keyword);
    keywords->are_all_single &= is_single_bit(enum_case->value);
  }
  for (size_t i = enumeration->case_count; i--;) {
    const af_enum_case *enum_case = &enumeration->cases[i];
    string_map_set(context->arena, &keywords->by_keyword, string_from(enum_case->keyword),
                   enum_case);
    string_map_set(context->arena, &keywords->by_value, bytes_of(&enum_case->value), enum_case);
  }
  keywords->are_all = keywords->texts.count == enumeration->case_count;
  pointer_map_set(context->arena, &context->interpreter->enums, enumeration, keywords);
  return keywords;
}

static bool consume_case(af_parser *parser, const af_enum_schema *enumeration, String *text) {
  const EnumKeywords *keywords = keywords_of(parser->context, enumeration);
  if (parser_at(parser, AF_TOKEN_KEYWORD)) {
    const af_enum_case *found = string_map_get(&keywords->by_keyword, token_text(parser->token));
    return found && enum_case_is_keyword(found) && af_parse_optional_keyword(parser, text);
  }
  for (size_t i = 0; parser_at(parser, AF_TOKEN_END) && i < keywords->texts.count; i++)
    parser_expects(parser, EXPECT_KEYWORD, keywords->texts.items[i]);
  return false;
}

// As enum_from_text(), without a search for a single case.
static bool read_value(af_parser *parser, const af_enum_schema *enumeration, String text,
                       uint64_t *value) {
  const af_enum_case *found =
      string_map_get(&keywords_of(parser->context, enumeration)->by_keyword, text);
  if (!found)
    return enum_from_text(enumeration, text, value);
  *value = found->value;
  return true;
}

static const af_enum_case *find_value(af_printer *printer, const af_enum_schema *enumeration,
                                      uint64_t value) {
  return string_map_get(&keywords_of(printer->context, enumeration)->by_value, bytes_of(&value));
}

// FieldParser's message spells a case that needs quotes twice, which `repeats_quoted` reproduces.
static const char *list_cases(af_parser *parser, const af_enum_schema *enumeration,
                              bool repeats_quoted) {
  Buffer list = {.arena = parser->scratch};
  for (size_t i = 0; i < enumeration->case_count; i++) {
    const af_enum_case *enum_case = &enumeration->cases[i];
    buffer_append_text(&list, i ? ", " : "");
    if (repeats_quoted && !enum_case_is_keyword(enum_case))
      buffer_format(&list, "\"%s\"", enum_case->keyword);
    buffer_append_text(&list, enum_case->keyword);
  }
  return buffer_string(&list).data;
}

static af_token separator_token(const af_enum_schema *enumeration) {
  return strchr(enumeration->separator, '|') ? AF_TOKEN_VERTICAL_BAR : AF_TOKEN_COMMA;
}

static void print_value(af_printer *printer, const af_enum_schema *enumeration, uint64_t value,
                        bool quoted) {
  print_text(printer, quoted ? "\"" : "");
  const af_enum_case *found = is_bits(enumeration) ? NULL : find_value(printer, enumeration, value);
  if (found)
    print_text(printer, found->keyword);
  else
    enum_append_text(&printer->out, enumeration, value);
  print_text(printer, quoted ? "\"" : "");
}

static bool is_keyword_case(af_printer *printer, const af_enum_schema *enumeration,
                            uint64_t value) {
  const af_enum_case *found = find_value(printer, enumeration, value);
  return found && enum_case_is_keyword(found);
}

af_match parse_enum_attribute(af_parser *parser, const af_enum_schema *enumeration,
                              const char *name, bool optional, uint64_t *value) {
  af_position start = af_parser_position(parser);
  String text;
  if (!consume_case(parser, enumeration, &text) && !af_parse_optional_string(parser, &text)) {
    if (optional)
      return AF_ABSENT;
    af_parser_error(parser, start,
                    "expected string or keyword containing one of the following enum values for "
                    "attribute '%s' [%s]",
                    name, list_cases(parser, enumeration, false));
    return AF_FAILED;
  }
  if (!text.size)
    return AF_ABSENT;
  if (read_value(parser, enumeration, text, value))
    return AF_PRESENT;
  af_parser_error(parser, start, "invalid %s attribute specification: \"%.*s\"", name,
                  STRING_ARGS(text));
  return AF_FAILED;
}

void print_enum_attribute(af_printer *printer, const af_enum_schema *enumeration, uint64_t value) {
  const EnumKeywords *keywords = keywords_of(printer->context, enumeration);
  bool never_quoted = keywords->are_all && (!is_bits(enumeration) || keywords->are_all_single);
  bool bare = never_quoted || (is_keyword_case(printer, enumeration, value) &&
                               (!is_bits(enumeration) || is_single_bit(value)));
  print_value(printer, enumeration, value, !bare);
}

// It has no enumeration if the attribute's dialect is not loaded.
static af_codec bare_codec(af_context *context, const af_codec *codec) {
  const DefBinding *def =
      codec->enumeration ? NULL : class_start(context, codec->value_class, false).def;
  if (!def || !def->kind.schema->parameter_count)
    return *codec;
  return (af_codec){.kind = AF_CODEC_ENUM,
                    .flags = AF_CODEC_ENUM_BOXED,
                    .value_class = codec->value_class,
                    .enumeration = def->kind.schema->parameters[0].codec->enumeration};
}

af_match parse_bare_enum(af_parser *parser, const af_codec *codec, const char *name, bool optional,
                         const af_attribute **value) {
  af_codec bare = bare_codec(parser->context, codec);
  const af_enum_schema *enumeration = bare.enumeration;
  if (!enumeration) {
    af_parser_error(parser, NULL, "cannot read '%s' without the dialect of its enum", name);
    return AF_FAILED;
  }
  uint64_t number = 0, piece;
  af_match match = parse_enum_attribute(parser, enumeration, name, optional, &number);
  while (match == AF_PRESENT && is_bits(enumeration) &&
         af_consume(parser, separator_token(enumeration))) {
    match = parse_enum_attribute(parser, enumeration, name, false, &piece);
    number |= match == AF_PRESENT ? piece : 0;
  }
  if (match == AF_PRESENT)
    *value = codec_make_integer(parser->context, &bare, number);
  return match;
}

void print_bare_enum(af_printer *printer, const af_codec *codec, const af_attribute *value) {
  af_codec bare = bare_codec(printer->context, codec);
  if (!bare.enumeration || node_is_opaque(&value->node))
    af_print_attribute(printer, value);
  else if (is_bits(bare.enumeration))
    print_value(printer, bare.enumeration, codec_integer(&bare, value), false);
  else
    print_enum_attribute(printer, bare.enumeration, codec_integer(&bare, value));
}

af_match parse_enum_field(af_parser *parser, const af_enum_schema *enumeration, bool optional,
                          uint64_t *value) {
  bool is_list = is_bits(enumeration) && !(enumeration->flags & AF_ENUM_QUOTED);
  *value = 0;
  for (bool first = true; first || (is_list && af_consume(parser, separator_token(enumeration)));
       first = false) {
    af_position start = af_parser_position(parser);
    String text;
    if (!consume_case(parser, enumeration, &text) &&
        !(is_list ? af_parse_optional_keyword : af_parse_optional_keyword_or_string)(parser,
                                                                                     &text)) {
      if (optional && first)
        return AF_ABSENT;
      af_parser_error(parser, start,
                      optional ? "expected keyword for %s after '%s'" : "expected keyword for %s%s",
                      enumeration->summary, optional ? enumeration->separator : "");
      return AF_FAILED;
    }
    uint64_t piece;
    if (!read_value(parser, enumeration, text, &piece)) {
      af_parser_error(parser, start, "expected one of [%s] for %s, got: %.*s",
                      list_cases(parser, enumeration, true), enumeration->summary,
                      STRING_ARGS(text));
      return AF_FAILED;
    }
    *value |= piece;
  }
  return AF_PRESENT;
}

void print_enum_field(af_printer *printer, const af_enum_schema *enumeration, uint64_t value) {
  bool quoted = keywords_of(printer->context, enumeration)->are_all
                    ? (enumeration->flags & AF_ENUM_QUOTED) && value && !is_single_bit(value) &&
                          !find_value(printer, enumeration, value)
                    : !is_keyword_case(printer, enumeration, value);
  print_value(printer, enumeration, value, quoted);
}

bool parse_enum_parameter(af_parser *parser, const af_enum_schema *enumeration, uint64_t *value) {
  af_position start = af_parser_position(parser);
  *value = 0;
  do {
    String text;
    uint64_t piece;
    if (!consume_case(parser, enumeration, &text) && !af_parse_keyword_or_string(parser, &text))
      return false;
    if (!read_value(parser, enumeration, text, &piece))
      return af_parser_error(parser, start, "expected %s to be one of: %s", enumeration->cpp_name,
                             list_cases(parser, enumeration, false));
    *value |= piece;
  } while (is_bits(enumeration) && af_consume(parser, separator_token(enumeration)));
  return true;
}

void print_enum_parameter(af_printer *printer, const af_enum_schema *enumeration, uint64_t value) {
  print_value(printer, enumeration, value, false);
}
