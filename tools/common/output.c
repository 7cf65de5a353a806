// Writing output through a temporary file beside the target.
#include "common/output.h"

#include "common/projects.h"

#include "common/input.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

struct Output {
  Tool *tool;
  Output *next;
  const char *name;
  FILE *stream;
  const char *target;     // What `temporary` replaces.
  char *temporary;        // NULL when writing in place.
  const FileRead *edited; // The input that `target` is, if any.
  int error;              // Of the first write that failed.
};

// A signal handler can be given nothing, so it finds the temporary files here.
static Tool *volatile interruptible_tool;

void output_remove_temporaries(const Tool *tool) {
  for (const Output *output = tool->outputs; output; output = output->next)
    if (output->temporary)
      unlink(output->temporary);
}

static void remove_temporaries(int signal_number) {
  output_remove_temporaries(interruptible_tool);
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

// A signal that is ignored, or has a handler such as a sanitizer's, stays so.
static void remove_temporaries_on_signals(Tool *tool) {
  static const int signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM, SIGXCPU, SIGUSR1,
                                SIGUSR2, SIGABRT, SIGSEGV, SIGBUS,  SIGILL,  SIGFPE};
  interruptible_tool = tool;
  struct sigaction old;
  for (size_t i = 0; i < COUNT_OF(signals); i++)
    if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler == SIG_DFL)
      signal(signals[i], remove_temporaries);
}

static bool is_stream(const struct stat *file, int descriptor) {
  struct stat stream;
  return fstat(descriptor, &stream) == 0 && is_same_inode(&stream, file);
}

static mode_t new_file_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return DEFFILEMODE & ~mask;
}

// Follows symbolic links, so that the file is replaced and the link stays, even a dangling one.
// The caller has ruled out a cycle.
static const char *follow_links(Arena *arena, const char *path) {
  char link[PATH_MAX];
  for (ssize_t size; (size = readlink(path, link, sizeof(link))) > 0;)
    path = path_beside(arena, path, string_copy(arena, (String){link, (size_t)size}));
  return path;
}

// Whether two paths name one entry of a folder, which need not exist yet.
static bool is_same_entry(Arena *arena, const char *a, const char *b) {
  const char *a_slash = strrchr(a, '/'), *b_slash = strrchr(b, '/');
  struct stat a_folder, b_folder;
  return strcmp(a_slash ? a_slash + 1 : a, b_slash ? b_slash + 1 : b) == 0 &&
         stat(path_beside(arena, a, "."), &a_folder) == 0 &&
         stat(path_beside(arena, b, "."), &b_folder) == 0 && is_same_inode(&a_folder, &b_folder);
}

static bool has_rival(const Output *output) {
  for (const Output *other = output->next; other && output->target; other = other->next)
    if (other->target && is_same_entry(output->tool->arena, output->target, other->target))
      return true;
  return false;
}

static FILE *open_temporary(Output *output, mode_t mode) {
  Arena *arena = output->tool->arena;
  output->target = follow_links(arena, output->name);
  char *name =
      string_copy(arena, string_from(path_beside(arena, output->target, ".asmform-XXXXXX")));
  remove_temporaries_on_signals(output->tool);
  int descriptor = mkstemp(name);
  if (descriptor < 0)
    return NULL;
  output->temporary = name;
  fchmod(descriptor, mode);
  return fdopen(descriptor, "w");
}

// `status` is that of the file, if it exists.
static FILE *open_stream(Output *output, const struct stat *status) {
  if (!status)
    return errno == ENOENT ? open_temporary(output, new_file_mode()) : NULL;
  if (is_stream(status, STDOUT_FILENO))
    return stdout;
  if (!S_ISREG(status->st_mode) || is_stream(status, STDERR_FILENO))
    return fopen(output->name, "a");
  if (access(output->name, W_OK) != 0)
    return NULL;
  return open_temporary(output, status->st_mode & ACCESSPERMS);
}

Output *output_open(Tool *tool, const char *path) {
  bool is_standard = !path || strcmp(path, "-") == 0;
  Output *output = NEW(tool->arena, Output);
  *output = (Output){.tool = tool, .next = tool->outputs, .name = is_standard ? "<stdout>" : path};
  struct stat status;
  bool exists = !is_standard && stat(path, &status) == 0;
  if (exists)
    tool_note_project_files(tool);
  output->edited = exists ? files_read_find(tool->files_read, &status) : NULL;
  if (output->edited && !output->edited->is_editable) {
    tool_error(tool, "the output would replace '%s', which this run reads", path);
    return NULL;
  }
  tool->outputs = output;
  output->stream = is_standard ? stdout : open_stream(output, exists ? &status : NULL);
  if (!output->stream)
    tool_error(tool, "cannot open output file '%s': %s", path, strerror(errno));
  else if (has_rival(output))
    tool_error(tool, "two outputs would be written to '%s'", path);
  else
    return output;
  output_discard(output);
  return NULL;
}

bool output_is_in_place(const Output *output) { return output->edited; }

static bool write_bytes(void *user, const char *data, size_t size) {
  Output *output = user;
  if (!output->error && size && fwrite(data, 1, size, output->stream) != size)
    output->error = errno;
  return !output->error;
}

af_writer output_writer(Output *output) { return (af_writer){write_bytes, output}; }

bool output_has_failed(const Output *output) { return output->error; }

static void close_stream(Output *output) {
  FILE *stream = output->stream;
  output->stream = NULL;
  if (stream && (stream == stdout ? fflush(stream) : fclose(stream)) != 0 && !output->error)
    output->error = errno;
}

void output_discard(Output *output) {
  close_stream(output);
  if (output->temporary)
    unlink(output->temporary);
  Output **link = &output->tool->outputs;
  while (*link != output)
    link = &(*link)->next;
  *link = output->next;
}

bool output_commit(Output *output) {
  close_stream(output);
  if (output->temporary && output->edited && !file_is_unchanged(output->edited, output->target)) {
    output_discard(output);
    return tool_error(output->tool, "'%s' changed after it was read, and is left as it is",
                      output->name);
  }
  if (output->temporary && !output->error) {
    if (rename(output->temporary, output->target) == 0)
      output->temporary = NULL;
    else
      output->error = errno;
  }
  output_discard(output);
  return !output->error ||
         tool_error(output->tool, "cannot write '%s': %s", output->name, strerror(output->error));
}

bool output_touch(Output *output) {
  if (!output->temporary || access(output->target, F_OK) != 0)
    return output_commit(output);
  output_discard(output);
  return utimensat(AT_FDCWD, output->target, NULL, 0) == 0 ||
         tool_error(output->tool, "cannot touch '%s': %s", output->name, strerror(errno));
}

bool output_write_file(Tool *tool, const char *path, String text) {
  Output *output = output_open(tool, path);
  if (!output)
    return false;
  write_bytes(output, text.data, text.size);
  return output_commit(output);
}
