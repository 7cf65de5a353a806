// Reading input.
#include "common/input.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifndef MAP_POPULATE
#define MAP_POPULATE 0
#endif

enum { INPUT_LIMIT_GIB = 4, SMALLEST_MAPPED_SIZE = 256 * 1024, READ_SIZE = 64 * 1024 };

static bool is_past_limit(uint64_t size) { return size >> 30 >= INPUT_LIMIT_GIB; }

// Maps the file over a zeroed range that is one byte longer, which supplies the NUL even when the
// file fills its last page.
static int map_file(int descriptor, size_t size, af_source *source) {
  char *range = mmap(NULL, size + 1, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (range == MAP_FAILED || mmap(range, size, PROT_READ, MAP_PRIVATE | MAP_FIXED | MAP_POPULATE,
                                  descriptor, 0) == MAP_FAILED)
    return errno;
  source->text = range;
  source->size = size;
  return 0;
}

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
    if (is_past_limit(text->size))
      reading->error = EFBIG;
  }
}

static int read_descriptor(Arena *arena, int descriptor, bool may_map, af_source *source) {
  struct stat status;
  if (fstat(descriptor, &status) != 0)
    return errno;
  size_t size = S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
  if (is_past_limit(size))
    return EFBIG;
  if (may_map && size >= SMALLEST_MAPPED_SIZE && lseek(descriptor, 0, SEEK_CUR) == 0)
    return map_file(descriptor, size, source);
  Reading reading = {.descriptor = descriptor, .expected_size = size, .text = {.arena = arena}};
  if (!heap_protect(arena->heap, read_to_end, &reading))
    return ENOMEM;
  source->text = reading.text.data;
  source->size = reading.text.size;
  return reading.error;
}

static int read_path(Arena *arena, const char *path, bool may_map, af_source *source) {
  source->name = path;
  int descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return errno;
  int error = read_descriptor(arena, descriptor, may_map, source);
  close(descriptor);
  return error;
}

static bool read_input(Tool *tool, const char *path, bool may_map, af_source *source) {
  source->name = "<stdin>";
  int error = strcmp(path, "-") == 0 ? read_descriptor(tool->arena, STDIN_FILENO, may_map, source)
                                     : read_path(tool->arena, path, may_map, source);
  if (error == EFBIG)
    return tool_error(tool, "cannot read '%s': its size reaches the limit of %d GiB", source->name,
                      INPUT_LIMIT_GIB);
  if (error == ENOMEM)
    heap_exhausted(tool->arena->heap);
  return !error ||
         tool_error(tool, "cannot open input file '%s': %s", source->name, strerror(error));
}

bool input_read(Tool *tool, const char *path, af_source *source) {
  return read_input(tool, path, true, source);
}

Source *input_read_text(Tool *tool, const char *path) {
  af_source file;
  if (!read_input(tool, path, false, &file))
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
