// The spacing of builtin syntax, and what nearly all custom syntax shares with it.
#include "rewrite/layout/conventions.h"

static Role keyword_role(Keyword keyword) {
  switch (keyword) {
  case KEYWORD_AFFINE_MAP:
  case KEYWORD_AFFINE_SET:
  case KEYWORD_ARRAY:
  case KEYWORD_DENSE:
  case KEYWORD_DENSE_RESOURCE:
  case KEYWORD_DISTINCT:
  case KEYWORD_SPARSE:
  case KEYWORD_STRIDED:
    return ROLE_ATTRIBUTE;
  case KEYWORD_CEILDIV:
  case KEYWORD_FLOORDIV:
  case KEYWORD_MOD:
  case KEYWORD_TO:
    return ROLE_OPERATOR_WORD;
  case KEYWORD_LOC:
    return ROLE_LOCATION;
  default:
    return keyword >= KEYWORD_INTEGER_TYPE ? ROLE_TYPE : ROLE_WORD;
  }
}

static Role colon_role(const Lexeme *colon) {
  if (colon[1].kind == AF_TOKEN_COLON || colon[-1].kind == AF_TOKEN_COLON)
    return ROLE_SCOPE;
  bool is_type = colon[1].keyword >= KEYWORD_INTEGER_TYPE || colon[1].kind == AF_TOKEN_LEFT_PAREN ||
                 colon[1].kind == AF_TOKEN_EXCLAMATION_NAME;
  return is_type ? ROLE_TYPE_COLON : ROLE_COLON;
}

static Role brace_role(const Lexeme *brace) {
  bool has_key = brace[1].kind == AF_TOKEN_KEYWORD || brace[1].kind == AF_TOKEN_STRING;
  // `layout{Identity}` is no dictionary, though it looks like one.
  bool may_be_enum =
      has_key && brace[2].kind == AF_TOKEN_RIGHT_BRACE && brace[-1].keyword == KEYWORD_PLAIN;
  bool is_usual = (brace->flags & LEXEME_IS_REGION) || (has_key && !may_be_enum) ||
                  brace[1].kind == AF_TOKEN_RIGHT_BRACE;
  return is_usual ? ROLE_BRACES : ROLE_BRACED_LIST;
}

Role lexeme_role(const Lexeme *lexeme) {
  static const uint8_t roles[] = {
      [AF_TOKEN_END] = ROLE_ERROR,
      [AF_TOKEN_ERROR] = ROLE_ERROR,
      [AF_TOKEN_AT_NAME] = ROLE_SYMBOL,
      [AF_TOKEN_HASH_NAME] = ROLE_ATTRIBUTE,
      [AF_TOKEN_PERCENT_NAME] = ROLE_VALUE,
      [AF_TOKEN_CARET_NAME] = ROLE_BLOCK,
      [AF_TOKEN_EXCLAMATION_NAME] = ROLE_TYPE,
      [AF_TOKEN_INTEGER] = ROLE_NUMBER,
      [AF_TOKEN_FLOAT] = ROLE_NUMBER,
      [AF_TOKEN_STRING] = ROLE_STRING,
      [AF_TOKEN_ARROW] = ROLE_ARROW,
      [AF_TOKEN_COMMA] = ROLE_COMMA,
      [AF_TOKEN_ELLIPSIS] = ROLE_OTHER,
      [AF_TOKEN_EQUAL] = ROLE_EQUAL,
      [AF_TOKEN_RIGHT_BRACE] = ROLE_CLOSER,
      [AF_TOKEN_LEFT_PAREN] = ROLE_PARENS,
      [AF_TOKEN_RIGHT_PAREN] = ROLE_CLOSER,
      [AF_TOKEN_LEFT_SQUARE] = ROLE_SQUARES,
      [AF_TOKEN_RIGHT_SQUARE] = ROLE_CLOSER,
      [AF_TOKEN_MINUS] = ROLE_MINUS,
      [AF_TOKEN_PLUS] = ROLE_PLUS,
      [AF_TOKEN_QUESTION] = ROLE_QUESTION,
      [AF_TOKEN_SLASH] = ROLE_OTHER,
      [AF_TOKEN_STAR] = ROLE_STAR,
      [AF_TOKEN_VERTICAL_BAR] = ROLE_OTHER,
      [AF_TOKEN_METADATA_BEGIN] = ROLE_BRACES,
      [AF_TOKEN_METADATA_END] = ROLE_CLOSER,
  };
  switch (lexeme->kind) {
  case AF_TOKEN_KEYWORD:
    return keyword_role(lexeme->keyword);
  case AF_TOKEN_COLON:
    return colon_role(lexeme);
  case AF_TOKEN_LEFT_BRACE:
    return brace_role(lexeme);
  case AF_TOKEN_LESS:
    return lexeme->flags & LEXEME_OPENS ? ROLE_ANGLES : ROLE_COMPARISON;
  case AF_TOKEN_GREATER:
    return lexeme->flags & LEXEME_CLOSES ? ROLE_CLOSER : ROLE_COMPARISON;
  default:
    return roles[lexeme->kind];
  }
}

// Grammars.

static bool is_dictionary(const Lexeme *brace) {
  if (brace[1].kind != AF_TOKEN_KEYWORD && brace[1].kind != AF_TOKEN_STRING)
    return false;
  return brace[2].kind == AF_TOKEN_EQUAL || brace[2].kind == AF_TOKEN_COMMA ||
         brace[2].kind == AF_TOKEN_RIGHT_BRACE;
}

static Grammar grammar_in_angles(const Lexemes *lexemes, size_t opener, Grammar outer) {
  switch (lexemes->items[opener - 1].keyword) {
  case KEYWORD_MEMREF:
  case KEYWORD_TENSOR:
  case KEYWORD_VECTOR:
    return GRAMMAR_SHAPE;
  case KEYWORD_AFFINE_MAP:
  case KEYWORD_AFFINE_SET:
    return GRAMMAR_AFFINE;
  case KEYWORD_DENSE:
  case KEYWORD_SPARSE:
    return GRAMMAR_ELEMENTS;
  case KEYWORD_ARRAY:
  case KEYWORD_STRIDED:
    return GRAMMAR_KEYED;
  case KEYWORD_COMPLEX:
  case KEYWORD_DENSE_RESOURCE:
  case KEYWORD_TUPLE:
    return GRAMMAR_BUILTIN;
  default:
    if (outer == GRAMMAR_SHAPE) // The lexer joins an element type to its `x`.
      return string_ends_with(lexeme_text(lexemes, opener - 1), "tuple") ? GRAMMAR_BUILTIN : outer;
    return grammar_is_custom(outer) ? GRAMMAR_CUSTOM_BRACKET : GRAMMAR_BUILTIN;
  }
}

Grammar grammar_inside(const Lexemes *lexemes, size_t opener, Grammar outer) {
  const Lexeme *lexeme = &lexemes->items[opener];
  if (lexeme->flags & LEXEME_IS_BODY)
    return GRAMMAR_CUSTOM_BRACKET;
  switch (lexeme->kind) {
  case AF_TOKEN_LESS:
    return grammar_in_angles(lexemes, opener, outer);
  case AF_TOKEN_METADATA_BEGIN:
    return GRAMMAR_KEYED;
  case AF_TOKEN_LEFT_BRACE:
    if (is_dictionary(lexeme))
      return GRAMMAR_BUILTIN;
    break;
  case AF_TOKEN_LEFT_PAREN:
    if (lexeme[-1].keyword == KEYWORD_LOC)
      return GRAMMAR_LOCATION;
    if (outer == GRAMMAR_ELEMENTS)
      return GRAMMAR_COMPLEX_NUMBER;
    break;
  default:
    break;
  }
  if (grammar_is_custom(outer))
    return GRAMMAR_CUSTOM_BRACKET;
  return outer == GRAMMAR_GENERIC_OP ? GRAMMAR_BUILTIN : outer;
}

// Spaces.

static bool is_bracketed(Role role) {
  return role == ROLE_PARENS || role == ROLE_SQUARES || role == ROLE_ANGLES;
}

static bool is_colon(Role role) { return role == ROLE_COLON || role == ROLE_TYPE_COLON; }

static bool is_affine_operand(Role role) {
  return role != ROLE_OPENER && role != ROLE_OPERATOR_WORD && role < ROLE_COMMA;
}

static Space space_in_affine(Neighbours gap) {
  if (gap.left == ROLE_MINUS && !is_affine_operand(gap.far_left))
    return SPACE_NONE;
  if (gap.right == ROLE_EQUAL && (gap.left == ROLE_COMPARISON || gap.left == ROLE_EQUAL))
    return SPACE_NONE;
  return gap.right == ROLE_SQUARES ? SPACE_NONE : SPACE_ONE;
}

static Space space_in_location(Neighbours gap) {
  if (gap.left == ROLE_OPERATOR_WORD)
    return SPACE_ONE;
  return gap.left == ROLE_COLON || gap.right == ROLE_COLON || is_bracketed(gap.right) ? SPACE_NONE
                                                                                      : SPACE_ONE;
}

static Space space_in_generic_op(Neighbours gap) {
  bool starts_operands = gap.right == ROLE_PARENS && gap.left == ROLE_STRING;
  return starts_operands || gap.right == ROLE_SQUARES ? SPACE_NONE : SPACE_ONE;
}

static Space space_in_builtin(Grammar grammar, Neighbours gap) {
  if (gap.left == ROLE_MINUS || gap.left == ROLE_SCOPE || gap.right == ROLE_SCOPE)
    return SPACE_NONE;
  if (is_colon(gap.right))
    return grammar == GRAMMAR_KEYED ? SPACE_NONE : SPACE_ONE;
  if (is_colon(gap.left) || gap.left == ROLE_EQUAL || gap.right == ROLE_EQUAL)
    return SPACE_ONE;
  if (is_bracketed(gap.right) || grammar == GRAMMAR_SHAPE)
    return SPACE_NONE;
  return gap.right == ROLE_BRACES || gap.right == ROLE_LOCATION ? SPACE_ONE : SPACE_EITHER;
}

static Space space_in_custom(Grammar grammar, Neighbours gap) {
  bool is_outermost = grammar == GRAMMAR_CUSTOM_OP;
  if (gap.left == ROLE_EQUAL || gap.right == ROLE_EQUAL) {
    bool is_operator = gap.left == gap.right || gap.left == ROLE_COMPARISON ||
                       gap.right == ROLE_COMPARISON || gap.right == ROLE_ANGLES;
    return is_operator ? SPACE_EITHER : SPACE_ONE;
  }
  if (gap.right == ROLE_TYPE_COLON && (is_outermost || gap.left == ROLE_NUMBER))
    return SPACE_ONE;
  if (is_colon(gap.left))
    return is_outermost || gap.far_left == ROLE_VALUE ? SPACE_ONE : SPACE_EITHER;
  if (gap.right == ROLE_BRACES && is_outermost)
    return SPACE_ONE;
  return gap.right == ROLE_LOCATION ? SPACE_ONE : SPACE_EITHER;
}

Space conventional_space(Grammar grammar, Neighbours gap) {
  if (gap.left == ROLE_ERROR || gap.right == ROLE_ERROR)
    return SPACE_AS_WRITTEN;
  if (gap.left == ROLE_OPENER || gap.right == ROLE_CLOSER || gap.right == ROLE_COMMA ||
      (gap.left == ROLE_LOCATION && gap.right == ROLE_PARENS))
    return SPACE_NONE;
  if (gap.left == ROLE_COMMA)
    return grammar == GRAMMAR_COMPLEX_NUMBER ? SPACE_NONE : SPACE_ONE;
  if (gap.left == ROLE_ARROW || gap.right == ROLE_ARROW)
    return SPACE_ONE;
  switch (grammar) {
  case GRAMMAR_CUSTOM_OP:
  case GRAMMAR_CUSTOM_BRACKET:
    return space_in_custom(grammar, gap);
  case GRAMMAR_GENERIC_OP:
    return space_in_generic_op(gap);
  case GRAMMAR_AFFINE:
    return space_in_affine(gap);
  case GRAMMAR_LOCATION:
    return space_in_location(gap);
  default:
    return space_in_builtin(grammar, gap);
  }
}

// What must not change.

// `!name<` starts a dialect's type, and `!name <` with an alias.
static bool decides_on_body(const Lexeme *right) {
  return right->kind == AF_TOKEN_LESS &&
         (right[-1].kind == AF_TOKEN_HASH_NAME || right[-1].kind == AF_TOKEN_EXCLAMATION_NAME);
}

// MLIR splits `4x8xf32` again after it has lexed it.
static bool is_dimension_gap(String left, String right) {
  size_t digits_and_x = 0;
  while (digits_and_x < left.size &&
         (is_digit(left.data[digits_and_x]) || left.data[digits_and_x] == 'x'))
    digits_and_x++;
  return digits_and_x == left.size && (left.data[left.size - 1] == 'x') != (right.data[0] == 'x');
}

bool may_close_gap(const Lexemes *lexemes, size_t right, bool is_in_shape) {
  enum { LOOKAHEAD = 4, LONGEST_WORD = 120 };
  const Lexeme *lexeme = &lexemes->items[right];
  if (lexeme->kind == AF_TOKEN_COMMA || lexeme[-1].kind == AF_TOKEN_STRING)
    return true;
  if (decides_on_body(lexeme) ||
      (lexeme[-1].kind == AF_TOKEN_LESS && lexeme->kind == AF_TOKEN_EQUAL) ||
      (lexeme->kind == AF_TOKEN_MINUS && lexeme[1].kind == AF_TOKEN_HASH_NAME))
    return false;
  String before = lexeme_text(lexemes, right - 1), after = lexeme_text(lexemes, right);
  if (is_in_shape && is_dimension_gap(before, after))
    return true;
  if (before.size > LONGEST_WORD)
    return lexeme->kind > AF_TOKEN_STRING && lexeme->kind < AF_TOKEN_MINUS &&
           lexeme->kind != AF_TOKEN_ARROW && lexeme->kind != AF_TOKEN_ELLIPSIS;
  char joined[LONGEST_WORD + LOOKAHEAD + 1];
  size_t size = before.size + (after.size < LOOKAHEAD ? after.size : LOOKAHEAD);
  memcpy(joined, before.data, before.size);
  memcpy(joined + before.size, after.data, size - before.size);
  joined[size] = '\0';
  Token token;
  return !lex_token(joined, joined + size, &token) && token.begin == joined &&
         token.end == joined + before.size && token.kind != AF_TOKEN_END;
}

bool may_open_gap(const Lexemes *lexemes, size_t right) {
  const Lexeme *lexeme = &lexemes->items[right];
  return !decides_on_body(lexeme) && lexeme->kind != AF_TOKEN_SLASH &&
         !(lexeme[-1].kind == AF_TOKEN_LESS && lexeme->kind == AF_TOKEN_EQUAL);
}
