// gen-builtin NAME INCLUDE_DIR OUTPUT ROOT.td...: writes a built-in dialect's image as a C array,
// and OUTPUT.d, which lists the files that it read. Only the build runs it. It links nothing but
// the definition half, since every dialect is generated again whenever this program changes.
#include "format/load.h"
#include "gen/c/image_writer.h"
#include "gen/c/layout_rows.h"
#include "schema/deferred.h"

#include <stdio.h>
#include <stdlib.h>

enum { BYTES_PER_LINE = 32 };

static const Field schemas_fields[] = {ARRAY(Schemas, items, count, dialect_schema_layout), {0}};
static const Layout schemas_layout = LAYOUT(Schemas, schemas_fields, NULL);

typedef struct Job {
  const char *name, *include_folder, *output;
  char **roots; // Ends in NULL.
  VECTOR(af_dialect_schema) schemas;
  const char *cpp_namespace;
  Heap heap;
  Arena *arena;
  Diagnostics sink;
  Buffer dependencies;
  bool succeeded;
} Job;

static bool write_to_stderr(void *user, const char *data, size_t size) {
  (void)user;
  return fwrite(data, 1, size, stderr) == size;
}

static void print_diagnostic(void *user, const af_diagnostic *diagnostic) {
  af_diagnostic_render(diagnostic, false, (af_writer){write_to_stderr, user});
}

static void append_make_path(Buffer *rule, const char *path) {
  for (; *path; path++) {
    if (strchr(" #$", *path))
      buffer_append_char(rule, *path == '$' ? '$' : '\\');
    buffer_append_char(rule, *path);
  }
}

static bool read_dependency(void *user, const char *path, Arena *arena, String *text) {
  Job *job = user;
  if (!td_read_file(NULL, path, arena, text))
    return false;
  buffer_append_text(&job->dependencies, " \\\n  ");
  append_make_path(&job->dependencies, path);
  return true;
}

static bool write_file(Job *job, const char *path, String text) {
  FILE *file = fopen(path, "w");
  bool written = file && fprintf(file, "%.*s\n", STRING_ARGS(text)) >= 0;
  return (file && fclose(file) == 0 && written) ||
         report_error(&job->sink, (Span){0}, "cannot write '%s'", path);
}

// ListDialects.cmake reads the first line.
static String image_as_c(Job *job) {
  Buffer image = {.arena = job->arena}, c = {.arena = job->arena};
  image_write(&image, &schemas_layout, &(Schemas){job->schemas.items, job->schemas.count});
  const char *cpp_namespace = job->cpp_namespace + strspn(job->cpp_namespace, ":");
  buffer_format(&c, "// %zu bytes, of namespace %s\n", image.size, cpp_namespace);
  buffer_format(&c, "const char builtin_%s_image[] =", job->name);
  for (size_t i = 0; i < image.size; i++) {
    bool starts_line = i % BYTES_PER_LINE == 0;
    bool ends_line = (i + 1) % BYTES_PER_LINE == 0 || i + 1 == image.size;
    buffer_format(&c, "%s\\%o%s", starts_line ? "\n\"" : "", (unsigned char)image.data[i],
                  ends_line ? "\"" : "");
  }
  buffer_append_char(&c, ';');
  return buffer_string(&c);
}

// Adds the schema that one root gives the dialect.
static bool load_root(Job *job, const char *path) {
  LoadOptions options = {.td = {.include_folders = &job->include_folder,
                                .include_folder_count = 1,
                                .reader = {read_dependency, job}}};
  String text;
  LoadedFile loaded;
  if (!read_dependency(job, path, job->arena, &text))
    return report_error(&job->sink, (Span){0}, "cannot read '%s'", path);
  if (!load_dialects(job->arena, &job->sink, &options, (af_source){path, text.data, text.size},
                     &loaded))
    return false;
  for (size_t i = 0; i < loaded.schema_count; i++) {
    if (strcmp(loaded.schemas[i].name, job->name) == 0) {
      VECTOR_PUSH(job->arena, &job->schemas, loaded.schemas[i]);
      job->cpp_namespace = loaded.ods->dialects.items[i]->cpp_namespace;
      return true;
    }
  }
  return report_error(&job->sink, (Span){0}, "'%s' defines no dialect '%s'", path, job->name);
}

static bool generate(Job *job) {
  append_make_path(&job->dependencies, job->output);
  buffer_append_char(&job->dependencies, ':');
  for (char **root = job->roots; *root; root++)
    if (!load_root(job, *root))
      return false;
  return write_file(job, string_format(job->arena, "%s.d", job->output),
                    buffer_string(&job->dependencies)) &&
         write_file(job, job->output, image_as_c(job));
}

static void run(void *data) {
  Job *job = data;
  job->arena = job->dependencies.arena = arena_create(&job->heap);
  diagnostics_init(&job->sink, job->arena, job->sink.handler);
  job->succeeded = generate(job);
}

int main(int argc, char **argv) {
  if (argc < 5) {
    fputs("usage: gen-builtin NAME INCLUDE_DIR OUTPUT ROOT.td...\n", stderr);
    return EXIT_FAILURE;
  }
  Job job = {argv[1], argv[2], argv[3], argv + 4, .sink.handler.handle = print_diagnostic};
  heap_init(&job.heap, NULL);
  if (!heap_protect(&job.heap, run, &job))
    report_out_of_memory(&job.sink);
  heap_release(&job.heap);
  return job.succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
