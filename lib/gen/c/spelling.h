// Writing a user's text into C, so that it stays text whatever it holds.
#ifndef ASMFORM_GEN_C_SPELLING_H
#define ASMFORM_GEN_C_SPELLING_H

#include "support/text.h"

// Appends a string literal, in plain ASCII, whose value is exactly `text`.
void c_append_literal(Buffer *out, String text);

// Appends `text` as one line that is safe inside a comment of either kind.
void c_append_comment_text(Buffer *out, String text);

// Returns the letters and digits of `text`, with `_` for each run of anything else. It never
// starts with a digit. It can be a keyword, so callers add a prefix or a suffix.
const char *c_identifier(Arena *arena, String text);

#endif
