// A rewrite is a list of edits to the user's text.
#ifndef ASMFORM_REWRITE_EDITS_H
#define ASMFORM_REWRITE_EDITS_H

#include "support/text.h"
#include "support/vector.h"

typedef struct Edit {
  String old; // A slice of the text. It is empty for an insertion.
  String replacement;
} Edit;

// In the order of the text. No two overlap.
typedef VECTOR(Edit) Edits;

// Puts edits in the order of the text.
void edits_sort(Edits *edits);

// Appends `text`, with those of the edits made that lie within it.
void edits_apply(const Edits *edits, String text, Buffer *out);

// Appends the edits as a unified diff of the file `path`, which holds `text`.
void edits_append_diff(const Edits *edits, const char *path, String text, Buffer *out);

#endif
