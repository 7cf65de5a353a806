// Finds the lines of a file that FileCheck reads, and joins those of each prefix into one text.
#ifndef ASMFORM_REWRITE_MIGRATE_CHECK_LINES_H
#define ASMFORM_REWRITE_MIGRATE_CHECK_LINES_H

#include "rewrite/phrase/patterns.h"
#include "source/lexemes.h"

typedef struct CheckLine {
  String text;   // What follows the colon, with no blanks at either end.
  size_t offset; // Of that in the script.
  bool is_label, is_literal;
} CheckLine;

// The lines of one prefix. BREAK_SAME comes before a `-SAME` line, and BREAK_NEXT before any other.
typedef struct Script {
  VECTOR(CheckLine) lines;
  Buffer text;
  MaskedText masked;
} Script;

typedef VECTOR(Script *) Scripts;

// Adds the prefixes that the file's `--check-prefix` flags name.
void find_prefixes(Arena *arena, String file, StringMap *prefixes);

// A prefix is one of `prefixes`, or else any word in capitals that is not of lit or of prose.
Scripts find_scripts(Arena *arena, const Lexemes *chunk, const StringMap *prefixes);

// Returns the line that holds an offset in the script's text.
const CheckLine *script_line_at(const Script *script, size_t offset);

typedef struct TakenLine {
  String text;     // With no blanks at either end.
  char next_break; // NUL after the last line.
} TakenLine;

// Removes the first line from a text that is joined as a script is.
TakenLine script_take_line(String *text);

// Returns why `after` cannot replace `before`, which is part of the script's text, or else NULL.
const char *script_find_fault(const Script *script, String before, String after);

#endif
