// File URIs, and the one path by which a file is known.
#ifndef ASMFORM_LSP_PROTOCOL_PATHS_H
#define ASMFORM_LSP_PROTOCOL_PATHS_H

#include "support/text.h"

// Resolves symbolic links and `..`. The file need not exist, if its folder does.
const char *path_canonical(Arena *arena, const char *path);

// Both are canonical.
bool path_is_inside(const char *path, const char *folder);

// Returns a canonical path. A URI that names no local file is returned as it is.
const char *path_from_uri(Arena *arena, const char *uri);
const char *path_to_uri(Arena *arena, const char *path);

#endif
