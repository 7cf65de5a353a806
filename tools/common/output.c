// Writing output through a temporary file beside the target.
#include "common/output.h"

#include "common/input.h"

#include <errno.h>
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
  const char *target; // What `temporary` replaces.
  char *temporary;    // NULL when writing in place.
  int error;          // Of the first write that failed.
};

// A signal handler can be given nothing, so it finds the temporary files here.
static Tool *volatile interruptible_tool;

static void remove_temporaries(int signal_number) {
  for (const Output *output = interruptible_tool->outputs; output; output = output->next)
    if (output->temporary)
      unlink(output->temporary);
  signal(signal_number, SIG_DFL);
  raise(signal_number);
}

static void remove_temporaries_on_signals(Tool *tool) {
  static const int signals[] = {SIGHUP, SIGINT, SIGTERM};
  interruptible_tool = tool;
  for (size_t i = 0; i < COUNT_OF(signals); i++)
    if (signal(signals[i], remove_temporaries) == SIG_IGN)
      signal(signals[i], SIG_IGN);
}

static bool is_standard_output(const struct stat *file) {
  struct stat out;
  return fstat(STDOUT_FILENO, &out) == 0 && out.st_dev == file->st_dev &&
         out.st_ino == file->st_ino;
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

static FILE *open_stream(Output *output) {
  struct stat status;
  if (stat(output->name, &status) != 0)
    return errno == ENOENT ? open_temporary(output, new_file_mode()) : NULL;
  if (is_standard_output(&status))
    return stdout;
  if (!S_ISREG(status.st_mode))
    return fopen(output->name, "w");
  if (access(output->name, W_OK) != 0)
    return NULL;
  return open_temporary(output, status.st_mode & ACCESSPERMS);
}

Output *output_open(Tool *tool, const char *path) {
  bool is_standard = !path || strcmp(path, "-") == 0;
  Output *output = NEW(tool->arena, Output);
  *output = (Output){.tool = tool, .next = tool->outputs, .name = is_standard ? "<stdout>" : path};
  tool->outputs = output;
  output->stream = is_standard ? stdout : open_stream(output);
  if (output->stream)
    return output;
  tool_error(tool, "cannot open output file '%s': %s", path, strerror(errno));
  output_discard(output);
  return NULL;
}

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

bool output_write_file(Tool *tool, const char *path, String text) {
  Output *output = output_open(tool, path);
  if (!output)
    return false;
  write_bytes(output, text.data, text.size);
  return output_commit(output);
}
