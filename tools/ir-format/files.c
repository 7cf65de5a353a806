// Searching folders for .mlir files.
#include "ir-format/files.h"

#include <errno.h>
#include <fts.h>

typedef struct Search {
  Tool *tool;
  StringList *paths;
  FilesRead seen;
  FTS *walk;
  bool has_failed;
} Search;

static void add_file(Search *search, const char *path, const struct stat *status) {
  if (files_read_find(&search->seen, status))
    return;
  path = string_copy(search->tool->arena, string_from(path));
  files_read_add(&search->seen, (FileRead){.path = path, .status = *status});
  VECTOR_PUSH(search->tool->arena, search->paths, path);
}

static void report_failure(Search *search, const char *path, int error) {
  tool_error(search->tool, "cannot search '%s': %s", path, strerror(error));
  search->has_failed = true;
}

static void walk_folder(void *data) {
  Search *search = data;
  for (FTSENT *entry; (entry = fts_read(search->walk));) {
    if (entry->fts_level > FTS_ROOTLEVEL && entry->fts_name[0] == '.')
      fts_set(search->walk, entry, FTS_SKIP);
    else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS)
      report_failure(search, entry->fts_path, entry->fts_errno);
    else if (entry->fts_info == FTS_F && string_ends_with(string_from(entry->fts_name), ".mlir"))
      add_file(search, entry->fts_path, entry->fts_statp);
  }
}

static int compare_names(const FTSENT **a, const FTSENT **b) {
  return strcmp((*a)->fts_name, (*b)->fts_name);
}

static void search_folder(Search *search, const char *path) {
  char *roots[] = {(char *)path, NULL};
  search->walk = fts_open(roots, FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_names);
  if (!search->walk) {
    report_failure(search, path, errno);
    return;
  }
  bool had_memory = heap_protect(&search->tool->heap, walk_folder, search);
  fts_close(search->walk);
  if (!had_memory)
    heap_exhausted(&search->tool->heap);
}

// Any text can be laid out, so only its name tells IR from a script or a .td file. A name with no
// suffix may be that of a pipe, but also that of a Makefile.
static bool may_be_ir(const char *path, bool will_replace) {
  static const char *const suffixes[] = {".mlir", ".mlir.in", ".ir"};
  for (size_t i = 0; i < COUNT_OF(suffixes); i++)
    if (string_ends_with(string_from(path), suffixes[i]))
      return true;
  const char *dot = strrchr(path, '.');
  return !will_replace && (!dot || strchr(dot, '/'));
}

static void refuse_file(Search *search, const char *path) {
  tool_error(search->tool,
             "'%s' is not a .mlir file; if it does hold IR, give it on standard input", path);
  search->has_failed = true;
}

bool files_collect(Tool *tool, bool will_replace, StringList *paths) {
  Search search = {tool, paths, .seen = {.arena = tool->arena}};
  for (size_t i = 0; i < tool->inputs.count; i++) {
    const char *path = tool->inputs.items[i];
    struct stat status;
    if (strcmp(path, "-") == 0 || stat(path, &status) != 0)
      VECTOR_PUSH(tool->arena, paths, path);
    else if (S_ISDIR(status.st_mode))
      search_folder(&search, path);
    else if (may_be_ir(path, will_replace))
      add_file(&search, path, &status);
    else
      refuse_file(&search, path);
  }
  return !search.has_failed;
}
