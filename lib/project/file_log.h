// Reading the file system, with a record of each answer. Whatever is computed from a log's answers
// alone stays true for as long as observations_hold().
#ifndef ASMFORM_PROJECT_FILE_LOG_H
#define ASMFORM_PROJECT_FILE_LOG_H

#include "project/paths.h"
#include "support/table.h"
#include "tablegen/load.h"

typedef enum Question { ASK_TEXT, ASK_LISTING, ASK_KIND, QUESTION_COUNT } Question;

typedef struct Observation {
  const char *path;
  Question question;
  uint64_t answer; // A hash of it. It is 0 if there was nothing to read.
  // A hash of the file's identity, size and times. While it stays the same, so does the answer. It
  // is 0 if the file changed so lately that another change might leave the times as they are.
  uint64_t stamp;
} Observation;

typedef VECTOR(Observation) Observations;

// Start one as `(FileLog){.arena = arena}`.
typedef struct FileLog {
  Arena *arena;
  Observations observations;
  StringMap asked[QUESTION_COUNT]; // From a path to its first answer.
  bool is_unsteady;                // A question that was asked twice had two answers.
} FileLog;

typedef enum PathKind { PATH_NONE, PATH_FILE, PATH_FOLDER } PathKind;

typedef struct FolderEntry {
  const char *name;
  PathKind kind; // Of its target, if it is a link.
  bool is_link;
} FolderEntry;

typedef struct Listing {
  VECTOR(FolderEntry) entries; // By name: links, folders, and the files that discovery heeds.
  uint64_t identity;           // The same by whatever path the folder is reached.
} Listing;

// As td_read_file().
bool file_log_read(FileLog *log, const char *path, Arena *arena, String *text);
TdReader file_log_reader(FileLog *log);
bool file_log_list(FileLog *log, const char *folder, Arena *arena, Listing *listing);
PathKind file_log_kind(FileLog *log, const char *path);

// Whether each question still has its answer. Sets `*has_new_stamps` if it changed a stamp, which
// makes the next check quicker.
bool observations_hold(Heap *heap, Observation *observations, size_t count, bool *has_new_stamps);

#endif
