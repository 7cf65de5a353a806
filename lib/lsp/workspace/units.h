// A unit is a .td file with all that it includes, kept loaded as those files change.
#ifndef ASMFORM_LSP_WORKSPACE_UNITS_H
#define ASMFORM_LSP_WORKSPACE_UNITS_H

#include "lsp/workspace/checkout.h"
#include "lsp/workspace/configuration.h"
#include "lsp/workspace/problems.h"
#include "project/roots.h"

// One reading of a unit's files.
typedef struct Load {
  Arena *holder; // Holds this struct alone.
  Heap heap;
  Arena *arena;
  Dialects *dialects; // NULL once the unit has taken them over.
  TdOptions options;  // The search may read more files.
  LoadedFile file;
  LoadedFiles described;  // Of a syntax file: the dialects that it is for.
  size_t searched_count;  // Of those.
  bool lacks_definitions; // Some of them have errors.
  Problems problems;
  const Configuration *configuration;
  Analysis *analysis; // For the search.
  VECTOR(const SummarySubject *)
  unsearched; // What the search for round-trip faults has yet to try.
  enum { SEARCH_AHEAD, SEARCH_BEGUN, SEARCH_OVER } search;
} Load;

typedef struct Unit {
  Arena *arena;
  const char *path; // Canonical.
  const Configuration *configuration;
  const Checkout *checkout;
  bool is_named; // The project names it as a dialect.
  struct Unit *next;

  Dependencies dependencies;
  uint64_t revision;  // Changes with each load. At 0, it must be loaded again.
  Load *load;         // The latest. Records are large, so it is NULL unless a document needs it.
  Dialects *dialects; // From its best load. It may be NULL.
  const char *error;  // The first of the latest load, or NULL.
  bool stands_alone;  // TableGen has once accepted the file.
} Unit;

Unit *unit_create(Files *files, const Configuration *configuration, const Checkout *checkout,
                  const char *path);
void unit_destroy(Unit *unit);
// Loads it again if one of its files has changed, or if `needs_load` and it has dropped its load.
void unit_refresh(Files *files, Unit *unit, bool needs_load);
void unit_drop_load(Unit *unit);

// Returns the options with which the unit's project loads `path`. They have no reader.
LoadOptions unit_load_options(Arena *arena, const Unit *unit, const char *path);

// Loads the unit as if the document held `text`, and changes nothing. The caller destroys the load.
Load *unit_try_text(Files *files, const Unit *unit, const Document *document, String text);
void load_destroy(Load *load);

// Returns NULL if the load did not reach that file.
Source *load_source(Files *files, const Load *load, const char *path);
// `file` is one of the load's, and has records.
Analysis *load_create_analysis(const Load *load, const LoadedFile *file, Arena *arena);
// Does a little of the search. When it is over, its warnings are among the problems.
void load_search(Load *load);

#endif
