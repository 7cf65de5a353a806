#include "dialects/common/prefetch.h"

#include "asmform/shapes.h"

#include <string.h>

// One of two keywords, kept as a boolean attribute.
typedef struct Choice {
  const char *attribute;
  const char *if_false, *if_true;
  const char *complaint;
} Choice;

static const Choice access_choice = {"isWrite", "read", "write",
                                     "rw specifier has to be 'read' or 'write'"};
static const Choice cache_choice = {"isDataCache", "instr", "data",
                                    "cache type has to be 'data' or 'instr'"};

static bool is_word(af_string text, const char *word) {
  return text.size == strlen(word) && memcmp(text.data, word, text.size) == 0;
}

static bool add_choice(af_parser *parser, af_op_state *state, const Choice *choice,
                       af_string word) {
  bool value = is_word(word, choice->if_true);
  if (!value && !is_word(word, choice->if_false))
    return af_parser_error(parser, af_parser_name_position(parser), "%s", choice->complaint);
  return af_op_state_add_attribute(state, choice->attribute,
                                   af_make_bool(af_parser_context(parser), value));
}

static const char *chosen_word(const af_op *op, const Choice *choice) {
  return af_attribute_integer(af_op_attribute(op, choice->attribute)) ? choice->if_true
                                                                      : choice->if_false;
}

// locality ::= `locality` `<` integer `>`
static bool parse_locality(af_parser *parser, af_op_state *state) {
  if (!af_expect_keyword(parser, "locality") || !af_expect(parser, AF_TOKEN_LESS))
    return false;
  const af_type *i32 = af_make_integer_type(af_parser_context(parser), NULL, 32, AF_SIGNLESS);
  const af_attribute *hint = af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_INTEGER, i32);
  return hint && af_op_state_add_attribute(state, "localityHint", hint) &&
         af_expect(parser, AF_TOKEN_GREATER);
}

// hints ::= `,` (`read` | `write`) `,` locality `,` (`data` | `instr`)
bool parse_prefetch_hints(af_parser *parser, af_op_state *state, PrefetchWords *words) {
  return af_expect(parser, AF_TOKEN_COMMA) && af_parse_keyword(parser, &words->access) &&
         af_expect(parser, AF_TOKEN_COMMA) && parse_locality(parser, state) &&
         af_expect(parser, AF_TOKEN_COMMA) && af_parse_keyword(parser, &words->cache);
}

bool add_prefetch_words(af_parser *parser, af_op_state *state, PrefetchWords words) {
  return add_choice(parser, state, &access_choice, words.access) &&
         add_choice(parser, state, &cache_choice, words.cache);
}

void print_prefetch_hints(af_printer *printer, const af_op *op) {
  af_print_format(printer, ", %s, locality<%d>, %s", chosen_word(op, &access_choice),
                  (int)af_attribute_integer(af_op_attribute(op, "localityHint")),
                  chosen_word(op, &cache_choice));
}
