// Writes a phrase in its new form, from the author's own text wherever there is some.
#ifndef ASMFORM_REWRITE_SPLICE_SPLICE_H
#define ASMFORM_REWRITE_SPLICE_SPLICE_H

#include "rewrite/edits.h"
#include "rewrite/phrase/specimen.h"
#include "rewrite/splice/align.h"
#include "rewrite/splice/optional_parts.h"

typedef struct Splice {
  Arena *arena;
  const Phrase *phrase;
  const Specimen *specimen;
  const Alignment *alignment;
  const Edits *inner; // Those already made within the phrase's source.
  // Keep what the author wrote and the printer does not, such as a default value, where the text
  // around it has not changed.
  bool keeps_extras;
} Splice;

// Returns where in the old printer's text the phrase may hide something.
OffsetRanges splice_hidden_ranges(const Splice *splice);

// Whether a CHECK line's last piece is a comma that is sure to follow the same text as before.
bool splice_keeps_trailing_comma(const Splice *splice);

// Returns the specimen in its new form, which the new parser can check.
String splice_specimen(const Splice *splice);

// Returns the source up to its last piece in its new form, with as many line breaks as before.
// Returns NULL data, and sets `fault`, if it has no such form.
String splice_source(const Splice *splice, const char **fault);

#endif
