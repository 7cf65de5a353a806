// Migrating the CHECK lines of a chunk.
#ifndef ASMFORM_REWRITE_MIGRATE_CHECKS_H
#define ASMFORM_REWRITE_MIGRATE_CHECKS_H

#include "rewrite/migrate/chunk.h"

// Returns an edit for each line that changes, in no order.
Edits migrate_checks(Chunk *chunk);

#endif
