// The lexer goes over words, names, numbers and strings many bytes at a time. Each must end in the
// right place, whatever its length, whatever follows, and however near the end of the text.
// RUN: %cc_internal %s %link -lcmocka -o %t && %t
#include "../ir/Inputs/capture.h"

#include "asm/parse/lexer.h"

enum { LONGEST_RUN = 36 };

#define DIGITS "0123456789"
#define WORD DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$."

// Lexes `start`, `length` of `filler`, `last`, `rest` and some commas, with no room after the NUL.
// Returns the size of the token.
static size_t lex_run(const char *start, char filler, size_t length, char last, const char *rest,
                      size_t comma_count, Token *token) {
  size_t run_end = strlen(start) + length, size = run_end + 1 + strlen(rest) + comma_count;
  char *text = malloc(size + 1);
  memset(text, ',', size);
  memcpy(text, start, strlen(start));
  memset(text + strlen(start), filler, length);
  text[run_end] = last;
  memcpy(text + run_end + 1, rest, strlen(rest));
  text[size] = '\0';
  lex_token(text, text + size, token);
  size_t token_size = (size_t)(token->end - text);
  free(text);
  return token_size;
}

static void runs_end_at_the_first_other_byte(void **state) {
  (void)state;
  static const struct {
    const char *start, *members;
    af_token kind;
  } runs[] = {
      {"x", WORD, AF_TOKEN_KEYWORD},       {"tensor", WORD, AF_TOKEN_KEYWORD},
      {"@x", WORD, AF_TOKEN_AT_NAME},      {"%x", WORD "-", AF_TOKEN_PERCENT_NAME},
      {"^1", DIGITS, AF_TOKEN_CARET_NAME}, {"1.", DIGITS, AF_TOKEN_FLOAT},
  };
  for (size_t i = 0; i < COUNT_OF(runs); i++)
    for (size_t length = 0; length < LONGEST_RUN; length++)
      for (int last = 0; last <= UINT8_MAX; last++) {
        Token token;
        size_t size = lex_run(runs[i].start, '7', length, (char)last, "", length % 3 * 9, &token);
        bool is_member = last && strchr(runs[i].members, last);
        assert_int_equal(size, strlen(runs[i].start) + length + is_member);
        assert_int_equal(token.kind, runs[i].kind);
      }
}

static void strings_end_at_a_quote(void **state) {
  (void)state;
  for (size_t length = 0; length < LONGEST_RUN; length++)
    for (int last = 0; last <= UINT8_MAX; last++) {
      Token token;
      size_t size = lex_run("\"", 'x', length, (char)last, "n\"", length % 3 * 9, &token);
      bool ends_line = last == '\n' || last == '\v' || last == '\f';
      assert_int_equal(token.kind, ends_line ? AF_TOKEN_ERROR : AF_TOKEN_STRING);
      assert_int_equal(size, length + (ends_line ? 1 : last == '"' ? 2 : 4));
      assert_int_equal(token.has_escapes, last == '\\');
    }
}

static void a_keyword_is_a_whole_word(void **state) {
  (void)state;
  static const char *const words[] = {"dense", "dense_resource", "i32", "f32", "bf16", "func"};
  for (size_t i = 0; i < COUNT_OF(words); i++)
    for (size_t length = 0; length < LONGEST_RUN; length++) {
      Token token;
      lex_run(words[i], '_', length, '<', "", i % 2 * 20, &token);
      assert_int_equal(token.keyword == KEYWORD_PLAIN, length > 0);
    }
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(runs_end_at_the_first_other_byte),
                                     cmocka_unit_test(strings_end_at_a_quote),
                                     cmocka_unit_test(a_keyword_is_a_whole_word)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
