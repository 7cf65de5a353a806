// Working out what a checkout holds, with no build and no flags.
#ifndef ASMFORM_PROJECT_DISCOVER_DISCOVER_H
#define ASMFORM_PROJECT_DISCOVER_DISCOVER_H

#include "project/file_log.h"
#include "project/index.h"

typedef struct DiscoveryOptions {
  Paths folders;         // The projects. Of two dialects with one name, the earlier folder's wins.
  Paths include_folders; // Those of -I, which come before the projects' own.
  Paths macros;          // Those of -D.
  const char *mlir_folder; // Searched last. It may be NULL.
  unsigned mlir_version;   // 0 for that of the includes.
} DiscoveryOptions;

// Fills `index`, which lives in `arena`, from what `log` reads. Returns false after reporting a
// folder that it cannot read. It reports nothing about the files.
bool discover(Arena *arena, Diagnostics *sink, FileLog *log, const DiscoveryOptions *options,
              ProjectIndex *index);

#endif
