// Learning habits: by parsing and printing one op for each habit that a chunk needs.
#ifndef ASMFORM_REWRITE_LAYOUT_SAMPLES_H
#define ASMFORM_REWRITE_LAYOUT_SAMPLES_H

#include "rewrite/layout/habits.h"

// `rules` holds the rule of each gap of `outline`. Chunks are numbered from 1.
void learn_from_samples(Habits *habits, Arena *scratch, af_context *context, const Outline *outline,
                        const uint32_t *rules, uint32_t chunk_number);

#endif
