// The pieces of a Markdown page that an editor shows too.
#ifndef ASMFORM_GEN_DOCS_MARKDOWN_H
#define ASMFORM_GEN_DOCS_MARKDOWN_H

#include "gen/docs/grammar.h"

// Returns `name ::= rule`, in as many lines as it needs.
String ebnf_rule(Arena *arena, const char *name, const Grammar *rule);

// Each starts with a blank line. In a paragraph, only a pair of backticks is markup.
void markdown_write_paragraph(Buffer *out, String text);
void markdown_write_code(Buffer *out, const char *language, String text);

#endif
