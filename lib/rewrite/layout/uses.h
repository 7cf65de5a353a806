// MLIR's printers write `(%x: i32)` where `%x` is declared, and `(%x : i32)` where it is used. For
// an op whose printer is not known, the names in scope tell which it is.
#ifndef ASMFORM_REWRITE_LAYOUT_USES_H
#define ASMFORM_REWRITE_LAYOUT_USES_H

#include "rewrite/layout/habits.h"

// Where a use comes before a `:`, replaces each habit in `rules` that is not learned.
void space_typed_uses(Arena *scratch, const Habits *habits, const Outline *outline,
                      uint32_t *rules);

#endif
