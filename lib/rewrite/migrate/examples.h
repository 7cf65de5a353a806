// The ops of a chunk's code, as examples of what its CHECK lines may be meant to match.
#ifndef ASMFORM_REWRITE_MIGRATE_EXAMPLES_H
#define ASMFORM_REWRITE_MIGRATE_EXAMPLES_H

#include "rewrite/migrate/chunk.h"

// Returns those of one kind, no two alike. There are none if `kind` is NULL.
Examples examples_in_code(Chunk *chunk, const OpKind *kind);

#endif
