// Reading a .td file, and all that it includes, into records.
#ifndef ASMFORM_TABLEGEN_LOAD_H
#define ASMFORM_TABLEGEN_LOAD_H

#include "tablegen/records.h"

// Where included files come from. `read` returns false if there is no such file. Otherwise it sets
// `*text` to bytes that a NUL follows and that live as long as `arena`, which it may allocate from.
typedef struct TdReader {
  bool (*read)(void *user, const char *path, Arena *arena, String *text);
  void *user;
} TdReader;

// A file that was read.
typedef struct TdFile {
  Source *source;   // Its name is the path that was given to the reader.
  Span included_at; // The file name in its first `include`. Nowhere for the main file.
} TdFile;

// A use of a name, and what it names.
typedef struct TdReference {
  Span use;
  Span definition;      // The name where it is defined, or an empty span that starts a file.
  const Record *record; // The def, class or multiclass, if it is one.
} TdReference;

// What a load learns about its files. It is filled in even if the load fails.
typedef struct TdIndex {
  VECTOR(TdFile) files;           // Each file once, the main file first.
  VECTOR(TdReference) references; // In reading order. Empty without `track_references`.
} TdIndex;

typedef struct TdOptions {
  // An include is sought as written, then in each of these, then beside the file that includes it.
  const char *const *include_folders;
  size_t include_folder_count;
  const char *const *macros; // The names given with -D.
  size_t macro_count;
  TdReader reader;       // With a NULL `read`, td_read_file().
  unsigned mlir_version; // 0 for that of the includes.
  bool track_references;
  // The folders are a project's, so a file's includes are not sought in the current folder, which
  // may be another checkout.
  bool is_in_project;
} TdOptions;

// Reads and evaluates `file`, whose text must live as long as `arena`. Call it under
// heap_protect(). All results live in `arena`. Returns NULL after reporting an error. `index` may
// be NULL, and otherwise starts zeroed.
const Records *td_load(Arena *arena, Diagnostics *sink, const TdOptions *options, af_source file,
                       TdIndex *index);

// The TdReader function that reads from the file system. It ignores `user`.
bool td_read_file(void *user, const char *path, Arena *arena, String *text);

#endif
