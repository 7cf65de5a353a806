// The space that MLIR puts between two tokens, as far as the tokens alone can tell.
#ifndef ASMFORM_REWRITE_LAYOUT_CONVENTIONS_H
#define ASMFORM_REWRITE_LAYOUT_CONVENTIONS_H

#include "source/lexemes.h"

typedef enum Space {
  SPACE_AS_WRITTEN,
  SPACE_NONE,
  SPACE_ONE,
  SPACE_EITHER, // The author's choice of none or one.
} Space;

// What a token, or a pair of brackets with all inside it, is to its neighbours.
typedef enum Role {
  ROLE_OPENER, // The bracket that encloses its neighbour.
  ROLE_CLOSER,
  ROLE_ERROR,
  ROLE_WORD,
  ROLE_OPERATOR_WORD, // `mod` and the like.
  ROLE_TYPE,
  ROLE_ATTRIBUTE,
  ROLE_LOCATION,
  ROLE_VALUE,
  ROLE_SYMBOL,
  ROLE_BLOCK,
  ROLE_NUMBER,
  ROLE_STRING,
  ROLE_PARENS,
  ROLE_SQUARES,
  ROLE_BRACES,      // A region or a dictionary.
  ROLE_BRACED_LIST, // As in `tensor<?xf32>{%size}`.
  ROLE_ANGLES,
  ROLE_COMMA,
  ROLE_COLON,
  ROLE_TYPE_COLON, // A colon before a type.
  ROLE_SCOPE,      // Half of `::`.
  ROLE_EQUAL,
  ROLE_ARROW,
  ROLE_MINUS,
  ROLE_PLUS,
  ROLE_STAR,
  ROLE_QUESTION,
  ROLE_COMPARISON,
  ROLE_OTHER,
} Role;

// The grammar that holds between a pair of brackets.
typedef enum Grammar {
  GRAMMAR_CUSTOM_OP,      // An op's custom form, outside any bracket.
  GRAMMAR_CUSTOM_BRACKET, // Inside one, or in the body of a dialect's type or attribute.
  GRAMMAR_GENERIC_OP,     // This and all below are builtin, so conventions say all about them.
  GRAMMAR_BUILTIN,
  GRAMMAR_KEYED, // As in `array<i32: 1>` and `^bb(%x: i32):`.
  GRAMMAR_SHAPE,
  GRAMMAR_AFFINE,
  GRAMMAR_ELEMENTS,
  GRAMMAR_COMPLEX_NUMBER,
  GRAMMAR_LOCATION,
} Grammar;

static inline bool grammar_is_custom(Grammar grammar) { return grammar < GRAMMAR_GENERIC_OP; }

// A gap, between `left` and `right`.
typedef struct Neighbours {
  Role far_left, left, right;
} Neighbours;

Role lexeme_role(const Lexeme *lexeme);

// Returns the grammar inside the bracket at `opener`, which stands in `outer`.
Grammar grammar_inside(const Lexemes *lexemes, size_t opener, Grammar outer);

Space conventional_space(Grammar grammar, Neighbours gap);

// Whether the text means the same with the gap before the lexeme `right` closed, or opened.
bool may_close_gap(const Lexemes *lexemes, size_t right, bool is_in_shape);
bool may_open_gap(const Lexemes *lexemes, size_t right);

#endif
