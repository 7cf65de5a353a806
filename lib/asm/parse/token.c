// The spellings of tokens, and the values of strings.
#include "asm/parse/lexer.h"

#include "asm/parse/runs.h"
#include "support/coding.h"

static const char *const spellings[] = {
    [AF_TOKEN_END] = "end of input",
    [AF_TOKEN_ERROR] = "invalid token",
    [AF_TOKEN_KEYWORD] = "valid keyword",
    [AF_TOKEN_AT_NAME] = "valid '@'-identifier for symbol name",
    [AF_TOKEN_HASH_NAME] = "attribute name",
    [AF_TOKEN_PERCENT_NAME] = "SSA operand",
    [AF_TOKEN_CARET_NAME] = "block name",
    [AF_TOKEN_EXCLAMATION_NAME] = "type name",
    [AF_TOKEN_INTEGER] = "integer value",
    [AF_TOKEN_FLOAT] = "floating point literal",
    [AF_TOKEN_STRING] = "string",
    [AF_TOKEN_ARROW] = "->",
    [AF_TOKEN_COLON] = ":",
    [AF_TOKEN_COMMA] = ",",
    [AF_TOKEN_ELLIPSIS] = "...",
    [AF_TOKEN_EQUAL] = "=",
    [AF_TOKEN_LESS] = "<",
    [AF_TOKEN_GREATER] = ">",
    [AF_TOKEN_LEFT_BRACE] = "{",
    [AF_TOKEN_RIGHT_BRACE] = "}",
    [AF_TOKEN_LEFT_PAREN] = "(",
    [AF_TOKEN_RIGHT_PAREN] = ")",
    [AF_TOKEN_LEFT_SQUARE] = "[",
    [AF_TOKEN_RIGHT_SQUARE] = "]",
    [AF_TOKEN_MINUS] = "-",
    [AF_TOKEN_PLUS] = "+",
    [AF_TOKEN_QUESTION] = "?",
    [AF_TOKEN_SLASH] = "/",
    [AF_TOKEN_STAR] = "*",
    [AF_TOKEN_VERTICAL_BAR] = "|",
    [AF_TOKEN_METADATA_BEGIN] = "{-#",
    [AF_TOKEN_METADATA_END] = "#-}",
};

const char *token_spelling(af_token kind) {
  return spellings[(size_t)kind < COUNT_OF(spellings) ? kind : AF_TOKEN_ERROR];
}

// The lexer has checked each escape.
static String unescape(Arena *arena, const char *at, const char *end) {
  char *value = arena_allocate(arena, (size_t)(end - at));
  size_t size = 0;
  while (at < end) {
    char c = *at++;
    if (c == '\\') {
      c = *at++;
      if (c == 'n' || c == 't')
        c = c == 'n' ? '\n' : '\t';
      else if (c != '"' && c != '\\')
        c = (char)(hex_digit_value(c) * 16 + hex_digit_value(*at++));
    }
    value[size++] = c;
  }
  return (String){value, size};
}

String token_string_value(Arena *arena, Token token) {
  const char *begin = token.begin + (token.kind == AF_TOKEN_AT_NAME);
  if (*begin != '"')
    return string_between(begin, token.end);
  return token.has_escapes ? unescape(arena, begin + 1, token.end - 1)
                           : string_between(begin + 1, token.end - 1);
}

bool text_is_keyword(String text) {
  if (!text.size || !(is_letter(text.data[0]) || text.data[0] == '_'))
    return false;
  for (size_t i = 1; i < text.size; i++)
    if (!run_includes(RUN_OF_WORD, text.data[i]))
      return false;
  return true;
}
