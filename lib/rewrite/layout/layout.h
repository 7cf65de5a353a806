// Laying a file out: its indentation and the spaces within its lines become those of MLIR's
// printer. Tokens, comments and line breaks stay. docs/ir-format.md has the rules.
#ifndef ASMFORM_REWRITE_LAYOUT_LAYOUT_H
#define ASMFORM_REWRITE_LAYOUT_LAYOUT_H

#include "asmform/context.h"
#include "rewrite/edits.h"

// Returns the edits, in `arena`, that lay out the text of a whole file. Each replaces the blanks
// between two tokens of a line, or at one of its ends. The text must end in a NUL.
//
// `context` supplies the printers. It should allow unregistered dialects, and is told no errors.
// Call it under heap_protect() of the arena's heap.
Edits layout_edits(Arena *arena, af_context *context, String text);

#endif
