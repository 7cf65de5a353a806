// Reading input. A file is copied, not mapped: another program may change it while the tool runs.
#include "common/input.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { INPUT_LIMIT_GIB = 4, READ_SIZE = 64 * 1024 };

bool input_is_past_limit(uint64_t size) { return size >> 30 >= INPUT_LIMIT_GIB; }

// One read of a file, in a form that heap_protect() can run.
typedef struct Reading {
  int descriptor;
  size_t expected_size;
  Buffer text;
  int error;
} Reading;

static void read_to_end(void *data) {
  Reading *reading = data;
  Buffer *text = &reading->text;
  buffer_reserve(text, reading->expected_size ? reading->expected_size + 1 : READ_SIZE);
  while (!reading->error) {
    char *room = buffer_reserve(text, 1);
    ssize_t count = read(reading->descriptor, room, text->capacity - text->size - 1);
    if (count == 0) {
      *room = '\0';
      return;
    }
    if (count > 0)
      text->size += (size_t)count;
    else if (errno != EINTR)
      reading->error = errno;
    if (input_is_past_limit(text->size))
      reading->error = EFBIG;
  }
}

static int read_descriptor(Arena *arena, int descriptor, struct stat *status, af_source *source) {
  if (fstat(descriptor, status) != 0)
    return errno;
  size_t size = S_ISREG(status->st_mode) ? (size_t)status->st_size : 0;
  if (input_is_past_limit(size))
    return EFBIG;
  Reading reading = {.descriptor = descriptor, .expected_size = size, .text = {.arena = arena}};
  if (!heap_protect(arena->heap, read_to_end, &reading))
    return ENOMEM;
  source->text = reading.text.data;
  source->size = reading.text.size;
  return reading.error;
}

static int read_path(Arena *arena, FileRead *file, af_source *source) {
  if (!file->path)
    return read_descriptor(arena, STDIN_FILENO, &file->status, source);
  int descriptor = open(file->path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return errno;
  int error = read_descriptor(arena, descriptor, &file->status, source);
  close(descriptor);
  return error;
}

static bool read_input(Tool *tool, const char *path, bool is_editable, af_source *source) {
  FileRead file = {.path = strcmp(path, "-") == 0 ? NULL : path, .is_editable = is_editable};
  source->name = file.path ? path : "<stdin>";
  int error = read_path(tool->arena, &file, source);
  if (!error)
    files_read_add(tool->files_read, file);
  if (error == EFBIG)
    return tool_error(tool, "cannot read '%s': its size reaches the limit of %d GiB", source->name,
                      INPUT_LIMIT_GIB);
  if (error == ENOMEM)
    heap_exhausted(tool->arena->heap);
  return !error ||
         tool_error(tool, "cannot open input file '%s': %s", source->name, strerror(error));
}

bool input_read(Tool *tool, const char *path, af_source *source) {
  return read_input(tool, path, false, source);
}

bool input_read_editable(Tool *tool, const char *path, af_source *source) {
  return read_input(tool, path, true, source);
}

Source *input_read_text(Tool *tool, const char *path) {
  af_source file;
  if (!input_read(tool, path, &file))
    return NULL;
  Source *source = source_create(tool->arena, file);
  const char *fault = source_encoding_fault(source);
  if (!fault)
    return source;
  tool_error(tool, "cannot read '%s': %s", file.name, fault);
  return NULL;
}

const char *path_beside(Arena *arena, const char *file, const char *path) {
  const char *slash = file ? strrchr(file, '/') : NULL;
  if (!slash || path[0] == '/' || strcmp(path, "-") == 0)
    return path;
  return string_format(arena, "%.*s/%s", (int)(slash - file), file, path);
}
