// Getting the schemas of .td files, from the cache if it has them.
#ifndef ASMFORM_PROJECT_SCHEMAS_H
#define ASMFORM_PROJECT_SCHEMAS_H

#include "format/load.h"
#include "project/cache/cache.h"

// Loads the dialect `name` from its roots, or with a NULL name, each dialect that one file defines.
// It reports nothing: the result, which lives in `arena`, holds the messages. If `options` has a
// reader of its own, the cache is not used, and the result has no observations.
const CacheEntry *load_schemas(Arena *arena, Cache cache, LoadOptions options, Paths roots,
                               const char *name);

#endif
