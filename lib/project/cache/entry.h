// What one file of the cache holds: a project's index, or the outcome of loading a dialect.
#ifndef ASMFORM_PROJECT_CACHE_ENTRY_H
#define ASMFORM_PROJECT_CACHE_ENTRY_H

#include "gen/c/layout.h"
#include "project/file_log.h"
#include "project/index.h"
#include "project/messages.h"
#include "schema/deferred.h"

typedef enum Outcome {
  OUTCOME_WHOLE,      // No error was reported.
  OUTCOME_INCOMPLETE, // Some definitions are left out, and the rest can be used.
  OUTCOME_LOST,
} Outcome;

typedef struct CacheEntry {
  // The entry depends on these two alone: what was asked for, and what the files were.
  const char *key;
  Observation *observations;
  size_t observation_count;

  const ProjectIndex *index;

  Schemas schemas;
  const HeldMessage *messages; // They are reported again on each use.
  size_t message_count;
  Outcome outcome;
} CacheEntry;

extern const Layout cache_entry_layout;

#endif
