// Runs MLIR's lexer over a text, going on after errors, and pairs the brackets.
#include "source/lexemes.h"

typedef struct Scanner {
  Arena *arena;
  Lexemes result;
  VECTOR(Lexeme) lexemes;
  VECTOR(uint32_t) open;                        // The brackets that are open, innermost last.
  size_t open_count[AF_TOKEN_METADATA_END + 1]; // The same, counted by kind.
  size_t open_body_count;
} Scanner;

static const char *line_end(const char *at, const char *end) {
  while (at < end && *(at += strcspn(at, "\r\n")) == '\0')
    at++;
  return at < end ? at : end;
}

// MLIR finds the end of a dialect's body by brackets alone, so `<http://x>` holds no comment.
static bool at_comment(const Scanner *s, const char *at, const char *gap) {
  return at[0] == '/' && at[1] == '/' && (at > gap || !s->open_body_count);
}

// Returns where the next token is. Sets `starts_line` if a line ends before it.
static const char *skip_gap(Scanner *s, const char *gap, const char *end, bool *starts_line) {
  const char *at = gap;
  while (at < end) {
    if (*at == ' ' || *at == '\t' || *at == '\0') {
      at++;
    } else if (*at == '\n' || *at == '\r') {
      *starts_line = true;
      at++;
    } else if (at_comment(s, at, gap)) {
      const char *comment = at;
      at = line_end(at, end);
      VECTOR_PUSH(s->arena, &s->result.comments, string_between(comment, at));
    } else {
      break;
    }
  }
  return at;
}

// A broken string runs to its closing quote, or else to the end of its line.
static const char *fault_end(const char *at, const char *end) {
  if (*at != '"')
    return at + 1;
  for (at++; at < end && *at != '\n' && *at != '\r'; at++) {
    if (*at == '"')
      return at + 1;
    at += *at == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
  }
  return at;
}

static Token read_token(const char *at, const char *end) {
  Token token;
  if (*at == '/')
    return (Token){.kind = AF_TOKEN_SLASH, .begin = at, .end = at + 1};
  if (lex_token(at, end, &token) || token.end > end)
    return (Token){.kind = AF_TOKEN_ERROR, .begin = at, .end = fault_end(at, end)};
  return token;
}

static void open_bracket(Scanner *s, uint32_t index) {
  Lexeme *lexeme = &s->lexemes.items[index];
  lexeme->flags |= LEXEME_OPENS;
  const Lexeme *name = index ? lexeme - 1 : lexeme;
  if (lexeme->kind == AF_TOKEN_LESS && name->end == lexeme->begin &&
      (name->kind == AF_TOKEN_HASH_NAME || name->kind == AF_TOKEN_EXCLAMATION_NAME)) {
    lexeme->flags |= LEXEME_IS_BODY;
    s->open_body_count++;
  }
  s->open_count[lexeme->kind]++;
  VECTOR_PUSH(s->arena, &s->open, index);
}

static Lexeme *pop_bracket(Scanner *s) {
  Lexeme *opener = &s->lexemes.items[s->open.items[--s->open.count]];
  s->open_count[opener->kind]--;
  s->open_body_count -= !!(opener->flags & LEXEME_IS_BODY);
  return opener;
}

// Gives up on the innermost bracket. A `<` that nothing closes was an operator.
static void abandon_bracket(Scanner *s, uint32_t last_inside) {
  Lexeme *opener = pop_bracket(s);
  if (opener->kind == AF_TOKEN_LESS && !(opener->flags & LEXEME_IS_BODY)) {
    opener->flags &= (uint8_t)~LEXEME_OPENS;
    return;
  }
  opener->flags |= LEXEME_UNCLOSED;
  opener->partner = last_inside;
  s->result.is_balanced = false;
}

static bool is_innermost(const Scanner *s, af_token kind) {
  return s->open.count && s->lexemes.items[VECTOR_LAST(&s->open)].kind == kind;
}

static void close_bracket(Scanner *s, uint32_t index, af_token opening) {
  if (!s->open_count[opening]) {
    s->result.is_balanced = false;
    return;
  }
  while (!is_innermost(s, opening))
    abandon_bracket(s, index - 1);
  Lexeme *opener = pop_bracket(s), *closer = &s->lexemes.items[index];
  opener->partner = index;
  closer->partner = (uint32_t)(opener - s->lexemes.items);
  closer->flags |= LEXEME_CLOSES | (opener->flags & LEXEME_IS_BODY);
}

static void pair_bracket(Scanner *s, uint32_t index, Token token) {
  switch (token.kind) {
  case AF_TOKEN_LESS:
    if (*token.end != '=')
      open_bracket(s, index);
    break;
  case AF_TOKEN_LEFT_BRACE:
  case AF_TOKEN_LEFT_PAREN:
  case AF_TOKEN_LEFT_SQUARE:
  case AF_TOKEN_METADATA_BEGIN:
    open_bracket(s, index);
    break;
  case AF_TOKEN_GREATER:
    if (is_innermost(s, AF_TOKEN_LESS))
      close_bracket(s, index, AF_TOKEN_LESS);
    break;
  case AF_TOKEN_RIGHT_BRACE:
  case AF_TOKEN_RIGHT_PAREN:
  case AF_TOKEN_RIGHT_SQUARE:
  case AF_TOKEN_METADATA_END:
    close_bracket(s, index, token.kind - 1);
    break;
  default:
    break;
  }
}

Lexemes lexemes_read(Arena *arena, String text) {
  enum { BYTES_PER_TOKEN = 4 };
  Scanner s = {.arena = arena, .result = {.text = text, .is_balanced = true}};
  VECTOR_RESERVE(arena, &s.lexemes, text.size / BYTES_PER_TOKEN + 1);
  const char *at = text.data, *end = text.data + text.size;
  for (bool starts_line = true; (at = skip_gap(&s, at, end, &starts_line)) < end;) {
    Token token = read_token(at, end);
    VECTOR_PUSH(arena, &s.lexemes,
                (Lexeme){.begin = (uint32_t)(at - text.data),
                         .end = (uint32_t)(token.end - text.data),
                         .kind = (uint8_t)token.kind,
                         .keyword = token.keyword,
                         .flags = starts_line ? LEXEME_STARTS_LINE : 0});
    pair_bracket(&s, (uint32_t)s.lexemes.count - 1, token);
    at = token.end;
    starts_line = false;
  }
  while (s.open.count)
    abandon_bracket(&s, (uint32_t)s.lexemes.count - 1);
  s.result.count = s.lexemes.count;
  uint32_t size = (uint32_t)text.size;
  VECTOR_PUSH(arena, &s.lexemes, (Lexeme){.begin = size, .end = size, .kind = AF_TOKEN_END});
  s.result.items = s.lexemes.items;
  return s.result;
}

size_t lexemes_find(const Lexemes *lexemes, const char *at) {
  size_t low = 0, high = lexemes->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (lexeme_end(lexemes, middle) > at)
      high = middle;
    else
      low = middle + 1;
  }
  return low;
}

size_t lexeme_column(const Lexemes *lexemes, size_t index) {
  const char *begin = lexeme_begin(lexemes, index), *at = begin;
  while (at > lexemes->text.data && at[-1] != '\n' && at[-1] != '\r')
    at--;
  return (size_t)(begin - at);
}
