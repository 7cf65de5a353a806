// Runs git, with no shell between.
#include "ir-format/git.h"

#include "common/input.h"
#include "common/subprocess.h"
#include "project/paths.h"

#include <stdlib.h>

#define GIT(arena, folder, ...)                                                                    \
  subprocess_run(arena, (const char *[]){"git", "-C", folder, __VA_ARGS__, NULL}, AF_STRING(""),   \
                 NO_TIME_LIMIT)

// Follows an error with git's own words. Returns false.
static bool note_errors(Tool *tool, Subprocess git) {
  String errors = string_trim(git.errors);
  if (errors.size)
    report_note(&tool->diagnostics, (Span){0}, "git says: %.*s", STRING_ARGS(errors));
  return false;
}

static const char *first_line(Arena *arena, String text) {
  return string_copy(arena, (String){text.data, strcspn(text.data, "\n")});
}

// The file need not exist any more, but its folder must.
static const char *real_path(Arena *arena, const char *path) {
  const char *resolved = path_resolved(arena, path);
  const char *folder = resolved ? NULL : path_resolved(arena, path_folder(arena, path));
  return resolved ? resolved : folder ? path_in(arena, folder, path_name(path)) : path;
}

static bool keep_old_text(Revision *revision, const char *old_name, const char *name) {
  Arena *arena = revision->tool->arena;
  String *text = NEW(arena, String);
  *text = AF_STRING("");
  if (old_name) {
    Subprocess git = GIT(arena, revision->root, "cat-file", "blob",
                         string_format(arena, "%s:%s", revision->commit, old_name));
    if (git.exit != EXIT_OK) {
      tool_error(revision->tool, "git cannot read '%s' at %s", old_name, revision->commit);
      return note_errors(revision->tool, git);
    }
    *text = git.output;
  }
  const char *path = string_format(arena, "%s/%s", revision->root, name);
  string_map_set(arena, &revision->old_texts, string_from(path), text);
  return true;
}

// A file that has been added was empty. One that has been renamed is known by both names.
static bool keep_change(Revision *revision, char status, const char *old_name, const char *name) {
  if (string_ends_with(string_from(name), ".td"))
    return (status != 'R' || keep_old_text(revision, old_name, old_name)) &&
           keep_old_text(revision, status == 'A' ? NULL : old_name, name);
  if (status == 'R')
    string_map_set(revision->tool->arena, &revision->old_names, string_from(name), old_name);
  return true;
}

// change ::= status NUL name NUL | `R` score NUL old-name NUL name NUL
static bool read_changes(Revision *revision) {
  Subprocess git =
      GIT(revision->tool->arena, revision->root, "diff", "--name-status", "-z", "--find-renames",
          "--no-ext-diff", "--no-relative", revision->commit, "--", "*.td", "*.mlir");
  if (git.exit != EXIT_OK) {
    tool_error(revision->tool, "git cannot list the changes since %s", revision->commit);
    return note_errors(revision->tool, git);
  }
  for (const char *status = git.output.data, *name; status < git.output.data + git.output.size;
       status = name + strlen(name) + 1) {
    const char *old_name = status + strlen(status) + 1;
    name = *status == 'R' ? old_name + strlen(old_name) + 1 : old_name;
    if (!keep_change(revision, *status, old_name, name))
      return false;
  }
  return true;
}

bool revision_open(Tool *tool, const char *path, const char *name, Revision *revision) {
  Arena *arena = tool->arena;
  struct stat status;
  bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
  const char *folder = is_folder ? path : path_beside(arena, path, ".");
  Subprocess git = GIT(arena, folder, "rev-parse", "--show-toplevel");
  if (git.exit == EXIT_NOT_STARTED)
    return tool_error(tool, "--since needs git, which cannot be run: %s", git.errors.data);
  if (git.exit != EXIT_OK) {
    tool_error(tool, "--since needs '%s' to be in a git repository", path);
    return note_errors(tool, git);
  }
  *revision = (Revision){.tool = tool, .root = first_line(arena, git.output)};
  git = GIT(arena, folder, "rev-parse", "--verify", "--end-of-options",
            string_format(arena, "%s^{commit}", name));
  if (git.exit != EXIT_OK)
    return tool_error(tool, "'%s' names no commit in '%s'", name, revision->root);
  revision->commit = first_line(arena, git.output);
  return read_changes(revision);
}

static bool read_as_it_was(void *user, const char *path, Arena *arena, String *text) {
  const Revision *revision = user;
  const String *old = string_map_get(&revision->old_texts, string_from(real_path(arena, path)));
  if (old)
    *text = *old;
  return old || td_read_file(NULL, path, arena, text);
}

TdReader revision_reader(Revision *revision) { return (TdReader){read_as_it_was, revision}; }

// hunk ::= `@@ -` range ` +` first (`,` count)? ` @@`
static LineRanges read_hunks(Arena *arena, String diff) {
  LineRanges ranges = {0};
  for (const char *at = diff.data; (at = strstr(at, "\n@@ -")) && (at = strchr(at, '+'));) {
    char *end;
    LineRange range = {strtoul(at + 1, &end, 10), 1};
    if (*end == ',')
      range.count = strtoul(end + 1, NULL, 10);
    if (range.count)
      VECTOR_PUSH(arena, &ranges, range);
  }
  return ranges;
}

bool revision_changed_lines(const Revision *revision, Arena *arena, const char *path,
                            LineRanges *lines) {
  const char *real = real_path(arena, path);
  size_t root_size = strlen(revision->root);
  if (strncmp(real, revision->root, root_size) != 0 || real[root_size] != '/')
    return false;
  const char *name = real + root_size + 1;
  const char *old_name = string_map_get(&revision->old_names, string_from(name));
  Subprocess git = GIT(
      arena, revision->root, "--literal-pathspecs", "diff", "--unified=0", "--inter-hunk-context=0",
      "--ignore-all-space", "--text", "--no-color", "--no-ext-diff", "--no-textconv",
      string_format(arena, "%s:%s", revision->commit, old_name ? old_name : name), "--", real);
  if (git.exit == EXIT_OK)
    *lines = read_hunks(arena, git.output);
  return git.exit == EXIT_OK;
}
