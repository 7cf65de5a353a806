// Finding and reading the files that `include` names.
#include "tablegen/parse/lexer.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

bool td_read_file(void *user, const char *path, Arena *arena, String *text) {
  (void)user;
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return false;
  // Allocating may jump away, so it comes before the file is opened.
  size_t size = (size_t)status.st_size;
  char *data = arena_allocate(arena, size + 1);
  int file = open(path, O_RDONLY);
  if (file < 0)
    return false;
  size_t done = 0;
  ssize_t count = 0;
  while (done < size && (count = read(file, data + done, size - done)) > 0)
    done += (size_t)count;
  close(file);
  data[done] = '\0';
  *text = (String){data, done};
  return count >= 0;
}

Source *td_add_source(TdLexer *lexer, af_source file, Span included_at) {
  TdEvaluator *e = lexer->e;
  Source *source = source_create(e->arena, file);
  VECTOR_PUSH(e->arena, &lexer->index->files, (TdFile){source, included_at});
  string_map_set(e->arena, &lexer->sources, string_from(source->name), source);
  Span start = {source, source->begin, source->begin};
  if (file.size > TD_FILE_SIZE_LIMIT)
    td_fail(e, included_at, "'%s' is larger than the limit of %d bytes", file.name,
            TD_FILE_SIZE_LIMIT);
  const char *fault = source_encoding_fault(source);
  if (fault)
    td_fail(e, start, "%s", fault);
  e->total_limit += file.size * TD_STEPS_PER_SOURCE_BYTE;
  return source;
}

static const char *join_path(TdLexer *lexer, String folder, String name) {
  Buffer path = {.arena = lexer->e->scratch};
  buffer_append(&path, folder);
  if (folder.size && !string_ends_with(folder, "/"))
    buffer_append_char(&path, '/');
  buffer_append(&path, name);
  return buffer_string(&path).data;
}

static bool read_path(TdLexer *lexer, const char *path, String *text) {
  TdReader reader = lexer->options->reader;
  return (reader.read ? reader.read : td_read_file)(reader.user, path, lexer->e->arena, text);
}

static Source *open_in(TdLexer *lexer, String folder, String name, Span span) {
  const char *path = join_path(lexer, folder, name);
  Source *source = string_map_get(&lexer->sources, string_from(path));
  String text;
  if (!source && read_path(lexer, path, &text))
    source = td_add_source(lexer, (af_source){path, text.data, text.size}, span);
  return source;
}

// Up to and including the last slash.
static String folder_of(String path) {
  while (path.size && path.data[path.size - 1] != '/')
    path.size--;
  return path;
}

static String parent_of(TdLexer *lexer, String folder) {
  if (!folder.size || string_ends_with(folder, "./"))
    return string_from(join_path(lexer, folder, AF_STRING("../")));
  return string_is(folder, "/") ? folder : folder_of((String){folder.data, folder.size - 1});
}

// Looks where projects keep their .td files: in a folder above the includer, or in its `include`.
// A `neighbour` is the name of another project's folder to look in, or is empty.
static const char *likely_folder(TdLexer *lexer, String folder, String neighbour, String name) {
  enum { MOST_LEVELS = 10 };
  String text;
  for (int level = 0; level < MOST_LEVELS; level++, folder = parent_of(lexer, folder)) {
    String top = string_from(join_path(lexer, folder, neighbour));
    const char *below = join_path(lexer, top, AF_STRING("include"));
    if (read_path(lexer, join_path(lexer, string_from(below), name), &text))
      return below;
    if (top.size && read_path(lexer, join_path(lexer, top, name), &text))
      return string_copy(lexer->e->scratch,
                         (String){top.data, top.size - (top.size > 1 && !neighbour.size)});
  }
  return NULL;
}

static _Noreturn void fail_to_find(TdLexer *lexer, String beside, String name, Span span) {
  Diagnostics *sink = lexer->e->sink;
  report_error(sink, span, "could not find include file '%.*s'", STRING_ARGS(name));
  if (string_starts_with(name, "/"))
    td_stop(lexer->e);
  const char *slash = memchr(name.data, '/', name.size);
  String owner = string_between(name.data, slash ? slash : name.data);
  const char *folder = likely_folder(lexer, beside, AF_STRING(""), name);
  const char *other = likely_folder(lexer, beside, owner, name);
  if (folder)
    report_note(sink, (Span){0}, "it is in '%s': add '-I %s'", folder, folder);
  else if (other)
    report_note(sink, (Span){0}, "it is in '%s': add '--project %s'", other, other);
  else if (string_starts_with(name, "mlir/"))
    report_note(sink, (Span){0},
                "add '-I DIR', where DIR is the include folder of an MLIR that has this file");
  else if (lexer->options->is_in_project && owner.size)
    report_note(sink, (Span){0},
                "add '--project DIR', where DIR is a checkout of '%.*s', or '-I DIR', where "
                "'DIR/%.*s' is the file",
                STRING_ARGS(owner), STRING_ARGS(name));
  else
    report_note(sink, (Span){0}, "add '-I DIR', where 'DIR/%.*s' is the file", STRING_ARGS(name));
  td_stop(lexer->e);
}

static Source *search(TdLexer *lexer, String name, Span span) {
  const TdOptions *options = lexer->options;
  bool is_in_file = span.source->name[0] != '<';
  Source *source = options->is_in_project && is_in_file && !string_starts_with(name, "/")
                       ? NULL
                       : open_in(lexer, AF_STRING(""), name, span);
  for (size_t i = 0; !source && i < options->include_folder_count; i++)
    source = open_in(lexer, string_from(options->include_folders[i]), name, span);
  if (source) {
    if (!options->is_in_project)
      string_map_set(lexer->e->arena, &lexer->sources, name, source);
    return source;
  }
  String beside = folder_of(string_from(span.source->name));
  source = open_in(lexer, beside, name, span);
  if (!source)
    fail_to_find(lexer, beside, name, span);
  return source;
}

Source *td_find_include(TdLexer *lexer, String name, Span span) {
  ArenaMark mark = arena_mark(lexer->e->scratch);
  Source *source = search(lexer, name, span);
  arena_rewind(lexer->e->scratch, mark);
  if (lexer->options->track_references) {
    TdReference reference = {span, {source, source->begin, source->begin}, NULL};
    VECTOR_PUSH(lexer->e->arena, &lexer->index->references, reference);
  }
  return source;
}
