// Copying a region that syntax implies, and so is the same each time.
#ifndef ASMFORM_IR_OPS_REGION_COPY_H
#define ASMFORM_IR_OPS_REGION_COPY_H

#include "ir/ops/operation.h"

// The model may be of another module. It has at most one block, as have the regions in it, and
// defines each value before it is used. All in the copy gets this location.
af_region *region_copy(af_module *module, Arena *scratch, const af_region *model,
                       LazyLocation location);
// Moves all in a copy that has the location `from` to `to`.
void region_relocate(af_region *region, LazyLocation from, LazyLocation to);

#endif
