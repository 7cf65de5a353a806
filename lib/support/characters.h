// Naming the characters that come along when text is pasted from a web page, a chat or a terminal.
#ifndef ASMFORM_SUPPORT_CHARACTERS_H
#define ASMFORM_SUPPORT_CHARACTERS_H

#include "support/diagnostic.h"

// For a lexer's error at `text`, which ends in a NUL. If it starts with a character that cannot be
// seen, or that looks like another, adds a note that says so.
void note_hidden_character(Diagnostics *sink, const char *text);

#endif
