// A phrase is the text of one op, type or attribute, in IR or in CHECK lines. It is cut into
// pieces, from which a text can be made that the parser reads on its own: a specimen.
#ifndef ASMFORM_REWRITE_PHRASE_PHRASE_H
#define ASMFORM_REWRITE_PHRASE_PHRASE_H

#include "support/text.h"
#include "support/vector.h"

// In a specimen, an op of this name and a number stands for the ops of a region.
#define BODY_PREFIX "\"stand_in.body"
#define BODY_SUFFIX "\"() : () -> ()"
enum { BODY_LEXEME_COUNT = 9 };

typedef enum Subject { SUBJECT_OP, SUBJECT_TYPE, SUBJECT_ATTRIBUTE } Subject;

typedef enum PieceKind {
  PIECE_TOKEN,    // The parser gets the author's token.
  PIECE_STAND_IN, // It gets other text: a fresh name for a value, say, so that no two are the same.
  PIECE_UNKNOWN,  // A pattern, for which a stand-in must be found. The text is how that starts.
  PIECE_END,
} PieceKind;

// Whether the text before a piece matches tokens that it does not show.
typedef enum Hiding {
  HIDES_NOTHING,
  MAY_HIDE,      // A break, the end of a line, or the tail of a pattern.
  MEANS_TO_HIDE, // A wildcard.
} Hiding;

typedef struct Piece {
  PieceKind kind;
  String text;
  // Where it is in the source. An edge is NULL if it falls inside a pattern.
  const char *begin, *end;
  String gap; // The source between it and the piece before.
  Hiding hiding;
  bool is_glued;     // To the piece before.
  bool is_cut_short; // The line ends inside it, or a wildcard hides its end.
} Piece;

typedef struct Phrase {
  Subject subject;
  bool is_pattern; // It is from CHECK lines.
  String source;
  VECTOR(Piece) pieces; // The last is a PIECE_END, whose gap is the rest of the source.
  // The line stops at a comma in a dictionary. That is no piece, since a made-up entry after it
  // would stay in the dictionary, where the real one may not.
  bool stops_between_entries;
} Phrase;

typedef VECTOR(String) Bodies;

// What a phrase is made from.
typedef struct PhraseText {
  Subject subject;
  String source;      // It starts with the phrase, and may go on past it.
  const char *masked; // For CHECK lines, the same in a MaskedText, with its marks. Else NULL.
  const char *marks;
  String op_name; // The full name of an op in custom form.
  Bodies bodies;  // For each region that has ops, the source from the first of them to the last.
} PhraseText;

Phrase phrase_read(Arena *arena, const PhraseText *text);

#endif
