// What discovery finds in the folders of one or more projects. It is plain data, which the cache
// stores through the layouts in cache/entry.c. Every path starts as the user wrote its project's
// folder.
#ifndef ASMFORM_PROJECT_INDEX_H
#define ASMFORM_PROJECT_INDEX_H

#include "project/paths.h"

typedef enum ProjectFileKind {
  PROJECT_FILE_ROOT,     // TableGen can read it alone.
  PROJECT_FILE_FRAGMENT, // It uses what the file that includes it has defined.
  PROJECT_FILE_SYNTAX,   // It includes "asmform/Syntax.td".
  PROJECT_FILE_TEST,     // A lit test, or an input of one. It may be broken on purpose.
} ProjectFileKind;

// A .td file, or another file of the project that one includes.
typedef struct ProjectFile {
  const char *path;
  const char *root;      // The file to load it through. It is `path` unless this is a fragment.
  Paths include_folders; // All that `root` needs, from those of -I to MLIR's.
  ProjectFileKind kind;
  uint32_t project; // The index of the project's folder.
  // It belongs to no dialect, and perhaps only for a fault: it cannot be read, or it gives a format
  // to a def whose class was not found.
  bool is_stray;
} ProjectFile;

typedef enum ProjectDialectFlag {
  // The project only adds to a dialect that is defined elsewhere, as to MLIR's transform.
  PROJECT_DIALECT_EXTENSION = 1 << 0,
  // Another dialect of the same name is the one that IR means.
  PROJECT_DIALECT_SHADOWED = 1 << 1,
  // It is in a submodule, so it is not the project's to check.
  PROJECT_DIALECT_VENDORED = 1 << 2,
  // It is among tests or templates, and no build file names it, so it may never have been valid.
  PROJECT_DIALECT_DOUBTFUL = 1 << 3,
} ProjectDialectFlag;

typedef struct ProjectDialect {
  const char *name;
  const char *cpp_namespace; // With no "::" in front.
  Paths roots;               // Together they hold all its ops, attributes and types.
  Paths include_folders;     // All that those need.
  uint32_t flags;
  uint32_t project;
} ProjectDialect;

typedef struct ProjectIndex {
  const ProjectDialect *dialects; // By name. Of those that share one, the winner is first.
  size_t dialect_count;
  const ProjectFile *files;
  size_t file_count;
  Paths syntax_files;    // The first project's come last, since a later one wins.
  Paths include_folders; // For a file that is in none of them.
} ProjectIndex;

#endif
