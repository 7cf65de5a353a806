// The state of a splice. The new text is a row of segments. Each is a run of the author's tokens,
// or a token from the new printer, or in a CHECK line something that the line does not show.
#ifndef ASMFORM_REWRITE_SPLICE_SPLICER_H
#define ASMFORM_REWRITE_SPLICE_SPLICER_H

#include "rewrite/splice/splice.h"

typedef enum Origin { FROM_AUTHOR, FROM_PRINTER, HIDDEN } Origin;

typedef struct Segment {
  Origin origin;
  const Atom *first, *last;
  // How many of the author's line breaks go before it.
  size_t break_count;
  bool follows_unknown; // In a CHECK line, something that the specimen lacks may come before it.
} Segment;

typedef struct Splicer {
  const Splice *splice;
  const Stretch **stretches; // For each lexeme of the specimen.
  VECTOR(Segment) segments;
  VECTOR(String) breaks; // The author's gaps that hold a line break, and that no segment covers.
  size_t next_break;
  Segment *last_break;
  Buffer out;
  const char *fault;
} Splicer;

// segments.c

// Cuts the new text into segments.
Splicer splicer_start(const Splice *splice);
// A `<` brings along the name before it, if the printer strips that.
size_t first_lexeme(const Splicer *s, const Atom *atom);
// These return the pieces that an atom starts and ends with, or NULL if it is not from the phrase.
const Piece *first_piece(const Splicer *s, const Atom *atom);
const Piece *last_piece(const Splicer *s, const Atom *atom);
// The same, but for a `<...>` of which a CHECK line shows only the start, the last that it shows.
const Piece *last_shown_piece(const Splicer *s, const Atom *atom);
// The segment must be FROM_AUTHOR.
String source_of(const Splicer *s, const Segment *segment);
// Whether it is part of the syntax, and no value.
bool is_literal(const Atom *atom);
// The item that follows such a comma may have moved away.
bool is_trailing_comma(const Splicer *s, const Piece *piece);

// breaks.c

bool has_break(String gap);
// Fills `breaks`, and says of each segment how many go before it.
void place_breaks(Splicer *s);

// shown.c

// For a CHECK line: settles which segments are hidden, and drops those after the last that it
// shows.
void choose_what_to_show(Splicer *s);

#endif
