// What the steps of discovery share. walk.c finds the .td files, includes.c joins them by their
// includes, roots.c tells roots from fragments, and dialects.c gives each definition its dialect.
#ifndef ASMFORM_PROJECT_DISCOVER_SURVEY_H
#define ASMFORM_PROJECT_DISCOVER_SURVEY_H

#include "project/compile_commands.h"
#include "project/discover/discover.h"
#include "project/discover/td_outline.h"

// What the folders above a file say about it. Of two dialects that share a name, the one with the
// lower value wins.
typedef enum Standing {
  STANDING_EXAMPLE = 1 << 0,
  STANDING_TEST = 1 << 1,       // Among tests or templates, though it may be built.
  STANDING_TEST_INPUT = 1 << 2, // In one of lit's `Inputs` folders.
  STANDING_VENDORED = 1 << 3,
  STANDING_OUTSIDE = 1 << 4, // In no project: it was found in an include folder.
} Standing;

typedef struct SurveyFile SurveyFile;
typedef VECTOR(SurveyFile *) SurveyFiles;

struct SurveyFile {
  const char *path;
  uint32_t project;
  uint32_t standing;
  ProjectFileKind kind;
  bool is_stray;
  TdOutline outline;
  SurveyFiles includes, includers;
  PathList folders;                // Where the projects supplied its includes.
  const CompileCommand *command;   // How a build reads it, if one does.
  Names needs;                     // What it uses that only files beyond its includes declare.
  size_t unmet_count, reach_count; // Its needs and files, with those of all that it includes.
  SurveyFile *root;
  SurveyFile *namesake; // The next file whose path ends in the same name.
  size_t mark;
};

typedef enum SymbolKind { SYMBOL_OTHER, SYMBOL_DIALECT, SYMBOL_DEFINITION } SymbolKind;

typedef struct Symbol {
  const Declaration *declaration;
  SurveyFile *file;
  struct Symbol *namesake;
  // dialects.c sets the rest.
  bool is_classified;
  SymbolKind kind;            // A definition is an op, an attribute or a type.
  struct Symbol *dialect;     // The dialect's def that this is, names or belongs to.
  struct FoundDialect *found; // Of a dialect's def.
} Symbol;

typedef struct Survey {
  Arena *arena; // Goes when discovery ends.
  FileLog *log;
  const DiscoveryOptions *options;
  SurveyFiles files;
  StringMap files_by_path, files_by_name;
  VECTOR(Symbol *) symbols;
  StringMap symbols_by_name;
  PathList databases;     // Each build's tablegen_compile_commands.yml.
  PathList mlir_folders;  // Those of an MLIR within a project.
  PathList outer_folders; // All that are searched after the projects.
  size_t mark;
  SurveyFiles reached; // See survey_reach().
} Survey;

// walk.c

// Adds the files under a project's folder. Returns false after reporting why it cannot.
bool survey_walk(Survey *survey, Diagnostics *sink, uint32_t project);
// Returns the one file with this path.
SurveyFile *survey_add_file(Survey *survey, const char *path, uint32_t project, uint32_t standing);

// includes.c

// Scans every file, and each that one includes.
void survey_read_files(Survey *survey);
// Marks `file` and all that it includes, and returns them. Both last until the next call.
SurveyFiles survey_reach(Survey *survey, SurveyFile *file);
static inline bool survey_has_reached(const Survey *survey, const SurveyFile *file) {
  return file->mark == survey->mark;
}
// Returns the folders in which TableGen finds all that these files include.
Paths survey_include_folders(Survey *survey, SurveyFiles roots);
// How much of their paths two files share.
size_t survey_nearness(const SurveyFile *a, const SurveyFile *b);

// roots.c

// Lists the symbols, and sets each file's `root`.
void survey_find_roots(Survey *survey);

// dialects.c

typedef VECTOR(ProjectDialect) ProjectDialects;
ProjectDialects survey_find_dialects(Survey *survey);

#endif
