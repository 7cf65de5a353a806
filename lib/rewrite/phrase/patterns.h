// FileCheck's patterns, `{{regex}}` and `[[VARIABLE:regex]]`, in the text of CHECK lines.
#ifndef ASMFORM_REWRITE_PHRASE_PATTERNS_H
#define ASMFORM_REWRITE_PHRASE_PATTERNS_H

#include "support/table.h"

#define WILDCARD "{{.*}}"
// For a line that has nothing left to check. FileCheck refuses an empty one.
#define EMPTY_PATTERN "{{ *}}"

// The text of several CHECK lines is joined by these.
enum { BREAK_SAME = '\n', BREAK_NEXT = '\r' };

// What a byte of a text is part of.
typedef enum Mark {
  MARK_TEXT,
  MARK_WILDCARD, // A pattern between tokens that matches anything, or blanks.
  MARK_PATTERN,  // One that stands for a token, or for part of one.
  MARK_SPILL,    // Likewise, but it would also match the tokens that follow.
  MARK_ESCAPE,   // The first byte of one that matches fixed text, as `{{\[}}` does,
  MARK_ESCAPED,  // and the others.
} Mark;

// A copy of a text that MLIR's lexer can read. Each byte is at its own offset: a wildcard has
// become blanks, a pattern a name, and an escape its text followed by NULs.
typedef struct MaskedText {
  Buffer text, marks;
  StringMap values; // The variables whose regex starts with `%`.
} MaskedText;

// Appends the text of one line, or a break. `is_literal` says that it has no patterns.
void mask_append(MaskedText *masked, String text, bool is_literal);

// Appends plain text so that FileCheck takes it literally, after what is in `out`.
void pattern_append_literal(Buffer *out, String text);

// Likewise for a wildcard.
void pattern_append_wildcard(Buffer *out);

// Escapes a `[` or `{` at the end of `out` if `next` is another, since FileCheck would take the two
// for the start of a pattern.
void pattern_prepare_for(Buffer *out, char next);

// Returns the variable of the text's first pattern, which may be empty, or the text if it has none.
String pattern_name(String text);

// Whether the text ends in a pattern that would match whatever follows.
bool pattern_ends_in_wildcard(String text);
// Likewise, and that pattern defines a variable.
bool pattern_ends_in_capture(String text);

// Whether a line has more text after a pattern that ends in `$`.
bool pattern_goes_past_end(String text);

// `rewritten` has the parts of `original` in another order. Returns it with each variable defined
// where it first occurs, or NULL data if a definition has been lost.
String pattern_order_variables(Arena *arena, String original, String rewritten);

#endif
