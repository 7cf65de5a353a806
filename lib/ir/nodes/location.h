// Locations, and diagnostics at them.
#ifndef ASMFORM_IR_NODES_LOCATION_H
#define ASMFORM_IR_NODES_LOCATION_H

#include "ir/nodes/attribute.h"

// `file` is a string attribute. As in MLIR, locations differ if they were written with a different
// count of numbers, 1 to 4, though `"f":1` and `"f":1:0` print the same.
const af_attribute *location_file(af_context *context, const af_attribute *file,
                                  af_file_range range, unsigned number_count);
// Returns the file location of a byte in a source.
const af_attribute *location_in_source(af_context *context, Source *source, const char *at);
// These trust their parameters, as the public builders do not. `child` and `metadata` may be NULL.
const af_attribute *location_name(af_context *context, const af_attribute *name,
                                  const af_attribute *child);
const af_attribute *location_call_site(af_context *context, const af_attribute *callee,
                                       const af_attribute *caller);
const af_attribute *location_fused(af_context *context, const af_attribute *const *locations,
                                   size_t count, const af_attribute *metadata);

// Returns the first location of this kind in `location`, itself included, or NULL. It may be NULL.
const af_attribute *location_find(const af_attribute *location, af_attribute_kind kind);

// Reports at the file location that MLIR would show for `location`, which may be NULL.
void location_report(af_context *context, af_severity severity, const af_attribute *location,
                     String message);

#endif
