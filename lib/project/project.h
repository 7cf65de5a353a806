// The dialects of one or more checkouts, found with no build and loaded when they are first named.
// Looking at a project never runs or loads code from it.
#ifndef ASMFORM_PROJECT_PROJECT_H
#define ASMFORM_PROJECT_PROJECT_H

#include "asmform/context.h"
#include "format/load.h"
#include "project/cache/cache.h"
#include "project/discover/discover.h"
#include "schema/deferred.h"

typedef struct ProjectSet ProjectSet;

typedef struct ProjectOptions {
  DiscoveryOptions discovery;
  // Hears of a folder that cannot be read, and of a dialect's faults when it is loaded. Those are
  // errors if the dialect is lost, and warnings if the rest of it can be used.
  af_diagnostic_handler handler;
  // If it is set, dialects are loaded through it, as from an editor's unsaved text.
  TdReader reader;
  Cache cache;
  Paths syntax_files; // They win over those that the projects hold.
} ProjectOptions;

// Finds what the folders hold. Call it under heap_protect(). The set lives as long as `arena`,
// and so must all that the options point to. Returns NULL after reporting an error.
ProjectSet *projects_open(Arena *arena, const ProjectOptions *options);

// The same for dialects that are known already. Its index is empty.
ProjectSet *projects_of_dialects(Arena *arena, const ProjectOptions *options,
                                 const ProjectDialect *dialects, size_t count);
const ProjectIndex *projects_index(const ProjectSet *set);
// Returns the project's file that `path` names, however it is spelled, or NULL.
const ProjectFile *projects_find_file(const ProjectSet *set, const char *path);

// Returns the options for loading a file or dialect of the index that has these include folders.
LoadOptions projects_load_options(const ProjectSet *set, Paths include_folders);
// Returns those for the roots of a dialect, which report only that dialect's faults.
LoadOptions projects_dialect_options(const ProjectSet *set, const ProjectDialect *dialect);

// Adds the dialects to a context, which reports any failure. Each is loaded once, whatever the
// number of contexts. The set must outlive them.
bool projects_register(const ProjectSet *set, af_context *context);

// Stops the handler from hearing of dialects' faults, for a tool that checks those files itself.
void projects_ignore_faults(ProjectSet *set);

// Gives what the index and then each dialect loaded so far were made from, and then NULL.
const CacheEntry *projects_entry_at(const ProjectSet *set, size_t index);

// Whether a dialect that was needed could not be loaded.
bool projects_have_failed(const ProjectSet *set);

// Whether a file or folder that the set was made from, or has loaded since, has changed on disk.
bool projects_are_stale(ProjectSet *set);

#endif
