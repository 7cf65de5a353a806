// Makes a specimen of a phrase. A CHECK line shows only part of an op, so the rest is made up.
#ifndef ASMFORM_REWRITE_PHRASE_FILL_H
#define ASMFORM_REWRITE_PHRASE_FILL_H

#include "rewrite/phrase/specimen.h"

// Looks for a specimen that `side` reads, and that the phrase would match, in at most `budget`
// parses. Returns false if it finds none. For a phrase of IR there is only one, and it is returned
// whether or not it can be read.
bool fill_phrase(Arena *arena, const Side *side, const Phrase *phrase, size_t budget,
                 Specimen *result);

typedef VECTOR(Specimen) Specimens;

// For a CHECK line, returns that specimen and then its variants. In each of those the line hides
// one thing that the parser can do without, such as an optional group or one more item of a list.
Specimens fill_phrase_with_variants(Arena *arena, const Side *side, const Phrase *phrase,
                                    size_t budget);

#endif
