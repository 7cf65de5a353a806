// What an editor needs of a load: its files, and what each name refers to, even after an error.
// RUN: %cc_internal %s %link -o %t && %t | FileCheck %s
#include "tablegen/load.h"

#include <stdio.h>

static bool read_base(void *user, const char *path, Arena *arena, String *text) {
  (void)user;
  (void)arena;
  *text = AF_STRING("class Base<int n> {\n  int size = n;\n}\n");
  return strcmp(path, "Base.td") == 0;
}

static void print_place(Span span, const char *after) {
  af_place place = source_place(span.source, span.begin);
  printf("%s:%zu:%zu%s", span.source->name, place.line, place.column, after);
}

// CHECK: Main.td:1:9 -> Base.td:1:1
// CHECK-NEXT: Base.td:2:14 -> Base.td:1:16
// CHECK-NEXT: Main.td:2:9 -> Base.td:1:7
// CHECK-NEXT: Main.td:2:23 -> Base.td:2:7
// CHECK-NEXT: Main.td:3:12 -> Main.td:2:5
// CHECK-NEXT: Main.td:3:14 -> Main.td:2:23
// CHECK-NEXT: 2 files, 1 error
static void load(void *heap) {
  static const char text[] = "include \"Base.td\"\n"
                             "def X : Base<1> { let size = 2; }\n"
                             "defvar v = X.size;\n"
                             "oops";
  Arena *arena = arena_create(heap);
  Diagnostics sink;
  diagnostics_init(&sink, arena, (af_diagnostic_handler){0});
  TdOptions options = {.reader = {read_base, NULL}, .track_references = true};
  TdIndex index = {0};
  td_load(arena, &sink, &options, (af_source){"Main.td", text, sizeof text - 1}, &index);
  for (size_t i = 0; i < index.references.count; i++) {
    print_place(index.references.items[i].use, " -> ");
    print_place(index.references.items[i].definition, "\n");
  }
  printf("%zu files, %zu error\n", index.files.count, sink.error_count);
}

int main(void) {
  Heap heap;
  heap_init(&heap, NULL);
  bool has_finished = heap_protect(&heap, load, &heap);
  heap_release(&heap);
  return !has_finished;
}
