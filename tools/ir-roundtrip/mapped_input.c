// The last piece of the file is copied to memory of our own, so the text ends in a NUL whatever
// becomes of the file.
#include "ir-roundtrip/mapped_input.h"

#include "common/input.h"
#include "common/output.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

// A piece is a whole number of pages.
enum { PIECE_SIZE = 256 * 1024, SMALLEST_MAPPED = 4 * PIECE_SIZE, LOOK_BACK = 16 * PIECE_SIZE };

struct MappedInput {
  Tool *tool;
  FileRead file;
  int descriptor;
  char *text;
  size_t mapped_size, released_size;
  const char *complaint; // A whole line, since a signal handler cannot make one.
};

#define CHANGED "'%s' changed while it was being read"

// A signal handler can be given nothing, so it finds the input here.
static const MappedInput *volatile watched_input;

// Reading past the end of a file that has shrunk raises this signal.
static void end_run(int signal_number) {
  (void)signal_number;
  const MappedInput *input = watched_input;
  output_remove_temporaries(input->tool); // NOLINT(bugprone-signal-handler): it only unlinks.
  (void)!write(STDERR_FILENO, input->complaint, strlen(input->complaint));
  _exit(EXIT_FAILURE);
}

static bool map_text(MappedInput *input) {
  const struct stat *status = &input->file.status;
  if (fstat(input->descriptor, &input->file.status) != 0 || status->st_size < SMALLEST_MAPPED ||
      input_is_past_limit((uint64_t)status->st_size))
    return false;
  size_t rest = (size_t)status->st_size % PIECE_SIZE, size = (size_t)status->st_size - rest;
  char *text =
      mmap(NULL, size + PIECE_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (text == MAP_FAILED)
    return false;
  input->text = text;
  input->mapped_size = size;
  if (mmap(text, size, PROT_READ, MAP_PRIVATE | MAP_FIXED, input->descriptor, 0) != MAP_FAILED &&
      pread(input->descriptor, text + size, rest, (off_t)size) == (ssize_t)rest)
    return true;
  munmap(text, size + PIECE_SIZE);
  return false;
}

MappedInput *mapped_input_open(Tool *tool, const char *path, af_source *source) {
  // Opening a pipe twice would lose its writer.
  struct stat status;
  if (strcmp(path, "-") == 0 || stat(path, &status) != 0 || !S_ISREG(status.st_mode) ||
      status.st_size < SMALLEST_MAPPED)
    return NULL;
  MappedInput *input = NEW(tool->arena, MappedInput);
  *input = (MappedInput){.tool = tool, .file = {.path = path, .is_editable = true}};
  input->complaint = string_format(tool->arena, "%s: error: " CHANGED "\n", tool->info->name, path);
  input->descriptor = open(path, O_RDONLY | O_CLOEXEC);
  if (input->descriptor < 0)
    return NULL;
  if (!map_text(input)) {
    close(input->descriptor);
    return NULL;
  }
  watched_input = input;
  signal(SIGBUS, end_run);
  files_read_add(tool->files_read, input->file);
  *source = (af_source){path, input->text, (size_t)input->file.status.st_size};
  return input;
}

// The parser may have looked back since the last time, though seldom far.
void mapped_input_release(void *user, const char *end) {
  MappedInput *input = user;
  size_t size = ((uintptr_t)end - (uintptr_t)input->text) / PIECE_SIZE * PIECE_SIZE;
  if (size <= input->released_size || size > input->mapped_size)
    return;
  size_t start = input->released_size > LOOK_BACK ? input->released_size - LOOK_BACK : 0;
  madvise(input->text + start, size - start, MADV_DONTNEED);
  input->released_size = size;
}

bool mapped_input_check(const MappedInput *input) {
  struct stat now;
  return (fstat(input->descriptor, &now) == 0 && is_same_version(&input->file.status, &now)) ||
         tool_error(input->tool, CHANGED, input->file.path);
}
