// Migrating the IR of a chunk.
#ifndef ASMFORM_REWRITE_MIGRATE_CODE_H
#define ASMFORM_REWRITE_MIGRATE_CODE_H

#include "rewrite/migrate/chunk.h"

// Defines the chunk's aliases, and fills in its `code` and `ops`. This comes first.
void read_code(Chunk *chunk);

// `comment_edits` are those of the CHECK lines. Returns them, and the edits of the code. If the
// chunk would not mean the same after those, reports that, and returns none at all.
Edits migrate_code(Chunk *chunk, Edits comment_edits);

#endif
