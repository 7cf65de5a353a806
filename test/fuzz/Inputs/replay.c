// Stands in for libFuzzer under any compiler: runs a target once on each file in a folder.
// Usage: TARGET FOLDER [--include=DIR]... [--dialect=FILE.td]...
#define _POSIX_C_SOURCE 200809L
#include "harness.h"

#include <glob.h>
#include <stdio.h>

typedef struct Replay {
  Heap heap;
  const char *folder;
  glob_t files;
} Replay;

static void replay_files(void *data) {
  Replay *replay = data;
  Arena *arena = arena_create(&replay->heap);
  glob(string_format(arena, "%s/*", replay->folder), 0, NULL, &replay->files);
  for (size_t i = 0; i < replay->files.gl_pathc; i++) {
    String text;
    if (td_read_file(NULL, replay->files.gl_pathv[i], arena, &text))
      LLVMFuzzerTestOneInput((const uint8_t *)text.data, text.size);
  }
}

int main(int argc, char **argv) {
  LLVMFuzzerInitialize(&argc, &argv);
  Replay replay = {.folder = argv[1]};
  heap_init(&replay.heap, NULL);
  bool finished = heap_protect(&replay.heap, replay_files, &replay);
  printf("%zu valid, %zu invalid\n", fuzz_valid_count(),
         replay.files.gl_pathc - fuzz_valid_count());
  globfree(&replay.files);
  heap_release(&replay.heap);
  return !finished;
}
