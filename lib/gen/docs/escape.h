// Writing a user's text into HTML or SVG.
#ifndef ASMFORM_GEN_DOCS_ESCAPE_H
#define ASMFORM_GEN_DOCS_ESCAPE_H

#include "support/text.h"

// The result is safe as content, and as the value of an attribute in double quotes.
void html_append(Buffer *out, String text);

#endif
