// Carries over a phrase of CHECK lines, and tries the result on examples.
#ifndef ASMFORM_REWRITE_MIGRATE_CARRY_CHECK_H
#define ASMFORM_REWRITE_MIGRATE_CARRY_CHECK_H

#include "rewrite/migrate/carry.h"

// As carry_phrase(). `in_code` has the chunk's ops of that name.
Carried carry_check(Carrier *carrier, Arena *arena, const Phrase *phrase, const Edits *inner,
                    bool has_new_format, Examples in_code);

#endif
