// Drawing a grammar rule as a railroad diagram.
#ifndef ASMFORM_GEN_DOCS_RAILROAD_H
#define ASMFORM_GEN_DOCS_RAILROAD_H

#include "gen/docs/grammar.h"

// Appends an `<svg>` element. Its text is 13px monospace, and its boxes have the classes `token`,
// `variable` and `hook`, for the page's style sheet.
void railroad_write(Buffer *out, const Grammar *rule, const char *label);

#endif
