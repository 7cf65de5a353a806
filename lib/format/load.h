// The definition half in one call: a .td file to records, definitions and schemas.
#ifndef ASMFORM_FORMAT_LOAD_H
#define ASMFORM_FORMAT_LOAD_H

#include "format/format.h"
#include "format/rules/syntax.h"
#include "tablegen/load.h"

// The definitions that a load is for. Those of other dialects come along with the includes: they
// get schemas, but the faults of their formats are left to their own load.
typedef struct LoadSubject {
  const char *dialect; // NULL for all.
  // If it is set, it says which files' definitions of that dialect count.
  bool (*has_file)(const void *user, const char *path);
  const void *user;
} LoadSubject;

// A member that changes what is loaded must be part of the cache's key, in project/schemas.c.
typedef struct LoadOptions {
  TdOptions td;
  // The paths of the user's syntax files. A later one comes before an earlier one, and all before
  // those that asmform ships.
  const char *const *syntax_files;
  size_t syntax_file_count;
  LoadSubject subject;
  bool checks_only;      // Report every fault, but make no schemas.
  bool keeps_broken_cpp; // Leave it to the caller to warn of that: see loaded_broken_cpp().
  // Where schemas go, if not with the rest. They point nowhere else, so they may outlive the rest.
  Arena *schema_arena;
} LoadOptions;

typedef struct LoadedFile {
  TdIndex index;          // Filled in even if TableGen fails.
  const Records *records; // NULL if TableGen failed, as is all that follows.
  Ods *ods;
  LoadSubject subject;
  // One for each of `ods->dialects`. A definition that has a fault is in none of them.
  const af_dialect_schema *schemas;
  size_t schema_count;
  const String **step_sources; // By record_index(): see loaded_step_span().
  PointerMap broken_cpp;       // From a record to its BrokenCpp.
  PointerMap rule_sources;     // From an af_rule to a RuleSource for each of its steps.
  SyntaxFiles syntax_files;    // The user's.
} LoadedFile;

// Loads `file`, whose text must live as long as `arena`, and checks all its formats. Call it under
// heap_protect(). Returns false if it reported an error; `loaded` still holds all that was good.
bool load_dialects(Arena *arena, Diagnostics *sink, const LoadOptions *options, af_source file,
                   LoadedFile *loaded);
// Its second half: fills in all that follows `loaded->records`.
void load_definitions(Arena *arena, Diagnostics *sink, const LoadOptions *options,
                      LoadedFile *loaded);

// Whether `schemas[index]` is one to register. A file also holds the dialects of all that it
// includes. One that it merely mentions stays unregistered, and builtin types and attributes are
// never read from a schema.
bool loaded_defines_dialect(const LoadedFile *loaded, size_t index);

// Whether the op, attribute or type with this record is within `loaded->subject`.
bool loaded_is_about(const LoadedFile *loaded, const char *dialect, const Record *record);

// The definitions that this file's schemas come from. A def that a syntax file declares has none.
const OdsOp *loaded_op(const LoadedFile *loaded, const af_op_schema *schema);
const OdsDef *loaded_def(const LoadedFile *loaded, const af_def_schema *schema);

// Returns NULL if the def has none, or unless the load had `keeps_broken_cpp`.
const BrokenCpp *loaded_broken_cpp(const LoadedFile *loaded, const Record *record);

// Where `format.steps[step]` of the op, attribute or type with this record was written.
// format_note_def(), in report.h, names the def if that is in a base class.
Span loaded_step_span(const LoadedFile *loaded, const Record *record, size_t step);

#endif
