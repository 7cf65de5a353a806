// Open documents, and telling when a file has changed.
#include "lsp/workspace/files.h"

#include "lsp/protocol/paths.h"

#include <sys/stat.h>

void files_begin_step(Files *files, Arena *scratch) {
  files->scratch = scratch;
  files->stamps = (StringMap){0};
  files->views = (PointerMap){0};
}

Document *files_find_uri(const Files *files, const char *uri) {
  Document *document = files->documents;
  while (document && strcmp(document->uri, uri) != 0)
    document = document->next;
  return document;
}

Document *files_find_path(const Files *files, const char *path) {
  Document *document = files->documents;
  while (document && strcmp(document->path, path) != 0)
    document = document->next;
  return document;
}

const char *files_uri(const Files *files, const char *path) {
  const Document *document = files_find_path(files, path);
  return document ? document->uri : path_to_uri(files->scratch, path);
}

Document *files_open(Files *files, const char *uri) {
  Arena *arena = arena_create(files->heap);
  Document *document = NEW(arena, Document);
  *document = (Document){.arena = arena,
                         .uri = string_copy(arena, string_from(uri)),
                         .path = path_from_uri(arena, uri),
                         .text.arena = arena,
                         .next = files->documents};
  return files->documents = document;
}

void files_edit(Files *files, Document *document, const json_t *change) {
  const json_t *text = json_object_get(change, "text"), *range = json_object_get(change, "range");
  Buffer *buffer = &document->text;
  String old = buffer_string(buffer);
  const char *begin = old.data, *end = old.data + old.size;
  bool is_partial = range && !json_is_null(range);
  if (is_partial) {
    begin = text_at(old, json_object_get(range, "start"));
    end = text_at(old, json_object_get(range, "end"));
  }
  document->is_out_of_step = (document->is_out_of_step && is_partial) || !json_is_string(text) ||
                             !begin || !end || end < begin;
  if (document->is_out_of_step)
    return;
  size_t offset = (size_t)(begin - old.data), removed = (size_t)(end - begin);
  size_t added = json_string_length(text);
  buffer_reserve(buffer, added > removed ? added - removed : 0);
  char *at = buffer->data + offset;
  memmove(at + added, at + removed, old.size - offset - removed);
  memcpy(at, json_string_value(text), added);
  buffer->size = old.size - removed + added;
  document->revision = ++files->last_revision;
}

void files_close(Files *files, Document *document) {
  Document **link = &files->documents;
  while (*link != document)
    link = &(*link)->next;
  *link = document->next;
  arena_destroy(document->arena);
}

// Returns a number that changes whenever the file does.
static uint64_t make_stamp(const Files *files, const char *path) {
  const Document *document = files_find_path(files, path);
  if (document && document->is_td)
    return document->revision;
  struct stat status;
  if (stat(path, &status) != 0)
    return 0;
  uint64_t facts[] = {status.st_ino, (uint64_t)status.st_size, (uint64_t)status.st_ctim.tv_sec,
                      (uint64_t)status.st_ctim.tv_nsec};
  return hash_bytes(facts, sizeof(facts), 0);
}

// Most dialects of a project include the same files, so each is looked at once in a step.
static uint64_t stamp_of(Files *files, const char *path) {
  uint64_t *stamp = string_map_get(&files->stamps, string_from(path));
  if (stamp)
    return *stamp;
  stamp = NEW(files->scratch, uint64_t);
  *stamp = make_stamp(files, path);
  String key = string_from(string_copy(files->scratch, string_from(path)));
  string_map_set(files->scratch, &files->stamps, key, stamp);
  return *stamp;
}

void dependencies_add(Files *files, Dependencies *dependencies, const char *path) {
  if (dependencies_include(dependencies, path))
    return;
  Dependency dependency = {string_copy(dependencies->arena, string_from(path)),
                           stamp_of(files, path)};
  VECTOR_PUSH(dependencies->arena, &dependencies->all, dependency);
  string_map_set(dependencies->arena, &dependencies->paths, string_from(dependency.path),
                 dependency.path);
}

bool dependencies_include(const Dependencies *dependencies, const char *path) {
  return string_map_get(&dependencies->paths, string_from(path)) != NULL;
}

bool dependencies_have_changed(Files *files, const Dependencies *dependencies) {
  for (size_t i = 0; i < dependencies->all.count; i++)
    if (stamp_of(files, dependencies->all.items[i].path) != dependencies->all.items[i].stamp)
      return true;
  return false;
}

static bool read_file(void *user, const char *written, Arena *arena, String *text) {
  FileReader *reader = user;
  const char *path = path_canonical(reader->files->scratch, written);
  dependencies_add(reader->files, reader->dependencies, path);
  Document *document = files_find_path(reader->files, path);
  if (!document || !document->is_td)
    return td_read_file(NULL, path, arena, text);
  *text = document == reader->altered ? reader->altered_text : buffer_string(&document->text);
  text->data = string_copy(arena, *text);
  return true;
}

TdReader files_reader(FileReader *reader) { return (TdReader){read_file, reader}; }

// A source starts after its byte-order mark. An editor that sent the mark counts it as a character.
static bool starts_with_mark(const Document *document) {
  return document &&
         string_starts_with((String){document->text.data, document->text.size}, "\xEF\xBB\xBF");
}

const SourceView *files_view(Files *files, const Source *source) {
  SourceView *view = pointer_map_get(&files->views, source);
  if (view)
    return view;
  Arena *arena = files->scratch;
  view = NEW(arena, SourceView);
  view->path = path_canonical(arena, source->name);
  view->uri = files_uri(files, view->path);
  view->lines = lines_create(arena, string_between(source->begin, source->end));
  view->lines->skipped_units = starts_with_mark(files_find_path(files, view->path));
  pointer_map_set(arena, &files->views, source, view);
  return view;
}

json_t *files_locate(Files *files, Span span) {
  const SourceView *view = files_view(files, span.source);
  return json_pack("{ssso}", "uri", view->uri, "range",
                   range_json(lines_range(view->lines, span_text(span))));
}
