// Loads the dialects that the flags name, and gives each input a heap of its own.
#include "harness.h"

#include <stdio.h>
#include <stdlib.h>

// libFuzzer's callbacks take no state.
static struct {
  Heap heap;
  char **flags;
  VECTOR(LoadedFile) files;
  size_t valid_count;
  char last_bytes[256];
} harness;

static bool read_bytes(void *user, const char *data, size_t size) {
  (void)user;
  for (size_t done = 0, step = sizeof(harness.last_bytes); done < size; done += step)
    memcpy(harness.last_bytes, data + done, size - done < step ? size - done : step);
  return true;
}

af_writer fuzz_writer(void) { return (af_writer){read_bytes, NULL}; }

size_t fuzz_valid_count(void) { return harness.valid_count; }

static void render(void *user, const af_diagnostic *diagnostic) {
  (void)user;
  af_diagnostic_render(diagnostic, false, fuzz_writer());
}

static void load_file(Arena *arena, const LoadOptions *options, const char *path) {
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){0});
  String text;
  LoadedFile loaded;
  if (!td_read_file(NULL, path, arena, &text) ||
      !load_dialects(arena, &sink, options, (af_source){path, text.data, text.size}, &loaded)) {
    fprintf(stderr, "error: cannot load '%s'; fmt-verify says why\n", path);
    exit(1);
  }
  VECTOR_PUSH(arena, &harness.files, loaded);
}

static const char *flag_value(const char *flag, const char *prefix) {
  return string_starts_with(string_from(flag), prefix) ? flag + strlen(prefix) : NULL;
}

static void read_flags(void *unused) {
  (void)unused;
  Arena *arena = arena_create(&harness.heap);
  VECTOR(const char *) folders = {0};
  for (char **flag = harness.flags; *flag; flag++) {
    const char *folder = flag_value(*flag, "--include="), *path = flag_value(*flag, "--dialect=");
    if (folder)
      VECTOR_PUSH(arena, &folders, folder);
    LoadOptions options = {.td = {folders.items, .include_folder_count = folders.count}};
    if (path)
      load_file(arena, &options, path);
  }
}

int LLVMFuzzerInitialize(int *argc, char ***argv) {
  (void)argc;
  harness.flags = *argv;
  heap_init(&harness.heap, NULL);
  if (!heap_protect(&harness.heap, read_flags, NULL))
    abort();
  return 0;
}

typedef struct Job {
  Heap heap;
  af_source input;
} Job;

static void run_job(void *data) {
  Job *job = data;
  Run run = {.arena = arena_create(&job->heap),
             .input = job->input,
             .files = harness.files.items,
             .file_count = harness.files.count};
  diagnostics_init(&run.sink, run.arena, (af_diagnostic_handler){render, NULL});
  harness.valid_count += fuzz_one(&run);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  char *text = calloc(size + 1, 1);
  if (!text)
    abort();
  Job job = {.input = {"input", memcpy(text, data, size), size}};
  heap_init(&job.heap, NULL);
  // No small input has a right to all of memory.
  if (!heap_protect(&job.heap, run_job, &job))
    abort();
  heap_release(&job.heap);
  free(text);
  return 0;
}
