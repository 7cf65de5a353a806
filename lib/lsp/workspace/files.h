// Files as the editor sees them: the text of an open document stands in for what is on disk.
#ifndef ASMFORM_LSP_WORKSPACE_FILES_H
#define ASMFORM_LSP_WORKSPACE_FILES_H

#include "lsp/protocol/client.h"
#include "lsp/protocol/positions.h"
#include "support/source.h"
#include "support/table.h"
#include "tablegen/load.h"

#define OUT_OF_STEP_MESSAGE                                                                        \
  "an edit to this file could not be read: close the file and open it again"

typedef struct Document {
  Arena *arena;
  const char *uri, *path;
  bool is_td;
  Buffer text;
  json_int_t version;  // As the client counts.
  uint64_t revision;   // No other text of any document has had it.
  bool is_out_of_step; // An edit was lost, so the client has another text.
  struct Document *next;

  bool may_be_stale;  // Its diagnostics may be out of date.
  uint64_t published; // A hash of all that those diagnostics came from.
  struct Project *project;
  struct Unit *unit;  // What a .td file was last checked as, or as part of.
  bool awaits_search; // Its round-trip warnings are still to come.
} Document;

// Start one as `(Files){.heap = heap}`.
typedef struct Files {
  Heap *heap;
  Client client;
  Document *documents;
  uint64_t last_revision;

  // These last for one step of the server's work.
  Arena *scratch;
  StringMap stamps;
  PointerMap views;
} Files;

void files_begin_step(Files *files, Arena *scratch);

// These two return NULL if it is not open.
Document *files_find_uri(const Files *files, const char *uri);
Document *files_find_path(const Files *files, const char *path);

// Returns the URI that the client knows a file by.
const char *files_uri(const Files *files, const char *path);

// Returns an empty document.
Document *files_open(Files *files, const char *uri);
// Applies a TextDocumentContentChangeEvent. If that is malformed, the document is out of step.
void files_edit(Files *files, Document *document, const json_t *change);
void files_close(Files *files, Document *document);

// The files that something was made from, so that it can be made again when one changes.
typedef struct Dependency {
  const char *path;
  uint64_t stamp;
} Dependency;

typedef struct Dependencies {
  Arena *arena;
  VECTOR(Dependency) all;
  StringMap paths;
} Dependencies;

// A file that does not exist counts too, since it may come to. `path` is canonical.
void dependencies_add(Files *files, Dependencies *dependencies, const char *path);
bool dependencies_include(const Dependencies *dependencies, const char *path);
bool dependencies_have_changed(Files *files, const Dependencies *dependencies);

// Reads .td files as the editor has them, and adds each to `dependencies`.
typedef struct FileReader {
  Files *files;
  Dependencies *dependencies;
  const Document *altered; // If it is not NULL, it seems to hold `altered_text`.
  String altered_text;
} FileReader;

// `reader` must outlive the result.
TdReader files_reader(FileReader *reader);

// How a Source appears to the client.
typedef struct SourceView {
  const char *path, *uri;
  Lines *lines; // Over the source's own text.
} SourceView;

const SourceView *files_view(Files *files, const Source *source);
// Returns a Location.
json_t *files_locate(Files *files, Span span);

static inline String span_text(Span span) { return string_between(span.begin, span.end); }

#endif
