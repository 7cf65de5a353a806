// Writing to the cache's folder, and keeping it within its size.
#ifndef ASMFORM_PROJECT_CACHE_FOLDER_H
#define ASMFORM_PROJECT_CACHE_FOLDER_H

#include "project/cache/cache.h"

// Replaces the file `name`, which ends in ".entry", all at once or not at all. Then deletes the
// oldest entries if there are too many.
void cache_folder_write(Arena *arena, Cache cache, const char *name, String bytes);

#endif
