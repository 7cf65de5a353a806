// Reading tables of hooks that were compiled against other headers than ours.
#ifndef ASMFORM_INTERP_HOOKS_ABI_H
#define ASMFORM_INTERP_HOOKS_ABI_H

#include "asmform/hooks.h"
#include "support/arena.h"

// Returns the AF_ABI_NUMBER in an `abi_version`, which may have row sizes above it.
uint32_t abi_number(uint32_t version);

// Returns the hooks of a plugin with that `abi_version`, in rows of our sizes. A field that the
// plugin's rows lack is zero, and one that ours lack is dropped.
const af_dialect_hooks *abi_resize_hooks(Arena *arena, const af_dialect_hooks *hooks,
                                         uint32_t version);

#endif
