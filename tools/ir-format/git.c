// Runs git, with no shell between.
#include "ir-format/git.h"

#include "common/input.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

#define GIT(arena, folder, out, ...)                                                               \
  run_git(arena, (const char *[]){"git", "-C", folder, __VA_ARGS__, NULL}, out)

typedef struct Capture {
  int pipe;
  Buffer text;
} Capture;

static void read_all(void *data) {
  enum { READ_SIZE = 64 * 1024 };
  Capture *capture = data;
  for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
    count = read(capture->pipe, buffer_reserve(&capture->text, READ_SIZE), READ_SIZE);
    capture->text.size += count > 0 ? (size_t)count : 0;
  }
}

static int start_git(const char *const *arguments, int output, pid_t *process) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  int error = posix_spawnp(process, "git", &actions, NULL, (char *const *)arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

// Returns whether git ran and succeeded. If it could not be run, `errno` says why; else it is 0.
static bool run_git(Arena *arena, const char *const *arguments, String *out) {
  int ends[2];
  if (pipe(ends) != 0)
    return false;
  pid_t process;
  int error = start_git(arguments, ends[1], &process), status = 1;
  close(ends[1]);
  Capture capture = {ends[0], {.arena = arena}};
  bool had_memory = heap_protect(arena->heap, read_all, &capture);
  close(ends[0]);
  if (!error)
    waitpid(process, &status, 0);
  if (!had_memory)
    heap_exhausted(arena->heap);
  *out = buffer_string(&capture.text);
  errno = error;
  return status == 0;
}

static const char *first_line(Arena *arena, String text) {
  return string_copy(arena, (String){text.data, strcspn(text.data, "\n")});
}

// The file need not exist any more, but its folder must.
static const char *real_path(Arena *arena, const char *path) {
  char resolved[PATH_MAX];
  if (realpath(path, resolved))
    return string_copy(arena, string_from(resolved));
  const char *slash = strrchr(path, '/');
  if (!realpath(path_beside(arena, path, "."), resolved))
    return path;
  return string_format(arena, "%s/%s", resolved, slash ? slash + 1 : path);
}

static bool keep_old_text(Revision *revision, const char *old_name, const char *name) {
  Arena *arena = revision->tool->arena;
  String *text = NEW(arena, String);
  *text = AF_STRING("");
  if (old_name && !GIT(arena, revision->root, text, "cat-file", "blob",
                       string_format(arena, "%s:%s", revision->commit, old_name)))
    return tool_error(revision->tool, "git cannot read '%s' at %s", old_name, revision->commit);
  const char *path = string_format(arena, "%s/%s", revision->root, name);
  string_map_set(arena, &revision->old_texts, string_from(path), text);
  return true;
}

// A file that has been added was empty. One that has been renamed is known by both names.
static bool read_old_texts(Revision *revision) {
  String list;
  if (!GIT(revision->tool->arena, revision->root, &list, "diff", "--name-status", "-z",
           "--find-renames", "--no-ext-diff", "--no-relative", revision->commit, "--", "*.td"))
    return tool_error(revision->tool, "git cannot list the changes since %s", revision->commit);
  for (const char *status = list.data, *name; status < list.data + list.size;
       status = name + strlen(name) + 1) {
    const char *old_name = name = status + strlen(status) + 1;
    if (*status == 'R') {
      name += strlen(name) + 1;
      if (!keep_old_text(revision, old_name, old_name))
        return false;
    }
    if (!keep_old_text(revision, *status == 'A' ? NULL : old_name, name))
      return false;
  }
  return true;
}

bool revision_open(Tool *tool, const char *path, const char *name, Revision *revision) {
  Arena *arena = tool->arena;
  struct stat status;
  bool is_folder = stat(path, &status) == 0 && S_ISDIR(status.st_mode);
  const char *folder = is_folder ? path : path_beside(arena, path, ".");
  String root, commit;
  if (!GIT(arena, folder, &root, "rev-parse", "--show-toplevel"))
    return errno ? tool_error(tool, "--since needs git, which cannot be run: %s", strerror(errno))
                 : tool_error(tool, "--since needs '%s' to be in a git repository", path);
  *revision = (Revision){.tool = tool, .root = first_line(arena, root)};
  if (!GIT(arena, folder, &commit, "rev-parse", "--verify", "--end-of-options",
           string_format(arena, "%s^{commit}", name)))
    return tool_error(tool, "'%s' names no commit in '%s'", name, revision->root);
  revision->commit = first_line(arena, commit);
  return read_old_texts(revision);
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

LineRanges revision_changed_lines(const Revision *revision, Arena *arena, const char *path) {
  const char *real = real_path(arena, path);
  size_t root_size = strlen(revision->root);
  String out;
  if (strncmp(real, revision->root, root_size) == 0 && real[root_size] == '/' &&
      GIT(arena, revision->root, &out, "cat-file", "-e",
          string_format(arena, "%s:%s", revision->commit, real + root_size + 1)) &&
      GIT(arena, revision->root, &out, "--literal-pathspecs", "diff", "--unified=0",
          "--inter-hunk-context=0", "--text", "--no-color", "--no-ext-diff", "--no-textconv",
          revision->commit, "--", real))
    return read_hunks(arena, out);
  LineRanges all = {0};
  VECTOR_PUSH(arena, &all, (LineRange){1, SIZE_MAX - 1});
  return all;
}
