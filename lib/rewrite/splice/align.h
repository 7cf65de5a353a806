// Lines three texts up: what the author wrote, what the old printer makes of that, and what the new
// printer does. So each part of the new text is traced to the author's spelling of it.
#ifndef ASMFORM_REWRITE_SPLICE_ALIGN_H
#define ASMFORM_REWRITE_SPLICE_ALIGN_H

#include "source/lexemes.h"

#define UNMATCHED UINT32_MAX

// A token of the new text, or a `<...>` that has not changed, or the stand-in for a region's ops.
typedef struct Atom {
  String text;
  String key; // What it is matched by: its text, and for a name, the unchanged `<...>` after it.
  const Lexeme *first;
  char space;              // What the printer puts before it: a NUL, a space or a newline.
  char old_space;          // Likewise in the old text.
  uint32_t old;            // Its index among the atoms of the old text, or UNMATCHED.
  uint32_t begin, end;     // The author's lexemes for it. `begin` may be UNMATCHED.
  bool follows_open_place; // See optional_parts.h.
} Atom;

typedef VECTOR(Atom) Atoms;

typedef struct Alignment {
  Lexemes written; // What the author wrote, as a specimen.
  Atoms atoms;     // Of the new text.
  Atoms old_atoms;
  // For each lexeme of `written`, how many before it the old printer also wrote.
  const uint32_t *printed_before;
} Alignment;

// Without `pairs_spellings`, only tokens with the same text are matched, so `0x10` is not `16`.
Alignment align_texts(Arena *arena, String written, String old_text, String new_text,
                      bool pairs_spellings);

// The author may have chosen another order than the printer's, as in a dictionary. If nothing has
// moved between the old text and the new, puts the atoms in the author's order and returns true.
bool align_to_written_order(Arena *arena, Alignment *alignment);

// Whether two printed texts have the same tokens. With `ignores_defs`, the dialects' types and
// attributes that are written in full within them all count as the same.
bool same_tokens(Arena *arena, String a, String b, bool ignores_defs);

#endif
