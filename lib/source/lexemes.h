// The tokens and comments of a text, with its brackets paired. Any text has them, valid or not.
#ifndef ASMFORM_SOURCE_LEXEMES_H
#define ASMFORM_SOURCE_LEXEMES_H

#include "asm/parse/lexer.h"
#include "support/vector.h"

// Offsets are held in 32 bits.
#define LEXEMES_SIZE_LIMIT ((size_t)UINT32_MAX - 1)

typedef enum LexemeFlag {
  LEXEME_STARTS_LINE = 1 << 0,
  LEXEME_OPENS = 1 << 1,     // A bracket that opens. A `<` counts only if something closes it.
  LEXEME_CLOSES = 1 << 2,    // A bracket that closes one that opened.
  LEXEME_IS_BODY = 1 << 3,   // On both brackets of `!dialect.name<...>` or `#dialect<...>`.
  LEXEME_UNCLOSED = 1 << 4,  // It opens, and is cut off by an outer bracket or the end of the text.
  LEXEME_IS_REGION = 1 << 5, // On both braces of a region. outline.h sets this,
  LEXEME_STARTS_ITEM = 1 << 6, // and this.
} LexemeFlag;

typedef struct Lexeme {
  uint32_t begin, end; // Offsets in the text.
  // Of a bracket, the index of the other one. If it is unclosed, of the last lexeme inside it.
  uint32_t partner;
  uint8_t kind;    // An af_token. AF_TOKEN_ERROR is a stray character or a broken string.
  uint8_t keyword; // A Keyword.
  uint8_t flags;
} Lexeme;

typedef struct Lexemes {
  String text;
  Lexeme *items; // `count` of them, and then one AF_TOKEN_END.
  size_t count;
  VECTOR(String) comments; // Each from its `//` to the end of its line.
  bool is_balanced;        // Each `(`, `[` and `{` is closed, and nothing else closes.
} Lexemes;

// `text` must be all or part of a text that ends in a NUL, and no larger than LEXEMES_SIZE_LIMIT.
Lexemes lexemes_read(Arena *arena, String text);

static inline const char *lexeme_begin(const Lexemes *lexemes, size_t index) {
  return lexemes->text.data + lexemes->items[index].begin;
}

static inline const char *lexeme_end(const Lexemes *lexemes, size_t index) {
  return lexemes->text.data + lexemes->items[index].end;
}

static inline String lexeme_text(const Lexemes *lexemes, size_t index) {
  return string_between(lexeme_begin(lexemes, index), lexeme_end(lexemes, index));
}

// Returns the text of the lexemes from `first` up to `end`, with all that lies between them.
static inline String lexemes_text(const Lexemes *lexemes, size_t first, size_t end) {
  const char *begin = lexeme_begin(lexemes, first);
  return string_between(begin, first < end ? lexeme_end(lexemes, end - 1) : begin);
}

// Returns the index after a lexeme, or if it is a bracket that opens, after all that it encloses.
static inline size_t lexeme_skip(const Lexemes *lexemes, size_t index) {
  const Lexeme *lexeme = &lexemes->items[index];
  return (lexeme->flags & LEXEME_OPENS ? lexeme->partner : index) + 1;
}

// Returns the index of the first lexeme that ends after `at`, or the count if there is none.
size_t lexemes_find(const Lexemes *lexemes, const char *at);

// Returns how many bytes of its line come before a lexeme.
size_t lexeme_column(const Lexemes *lexemes, size_t index);

#endif
