// The file is a stream of YAML documents, each a mapping of `filepath` and `includes`.
#include "project/compile_commands.h"

#include <yaml.h>

typedef struct Reader {
  Arena *arena;
  Diagnostics *sink;
  Source *source;
  CompileCommands *commands;
  yaml_parser_t parser;
  yaml_document_t document;
  bool succeeded;
} Reader;

static bool fail_at(Reader *r, yaml_mark_t mark, const char *message) {
  const char *at = source_pointer(r->source, mark.line + 1, mark.column + 1);
  at = at ? at : r->source->end;
  return report_error(r->sink, (Span){r->source, at, at}, "%s", message);
}

static String scalar_text(const yaml_node_t *node) {
  if (node->type != YAML_SCALAR_NODE)
    return (String){0};
  return (String){(const char *)node->data.scalar.value, node->data.scalar.length};
}

// Returns the text under `key`; its data is NULL if there is none.
static String look_up(Reader *r, const yaml_node_t *node, const char *key) {
  if (node->type != YAML_MAPPING_NODE)
    return (String){0};
  for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
       pair < node->data.mapping.pairs.top; pair++)
    if (string_is(scalar_text(yaml_document_get_node(&r->document, pair->key)), key))
      return scalar_text(yaml_document_get_node(&r->document, pair->value));
  return (String){0};
}

static const char *resolve(Reader *r, String path) {
  return path_in(r->arena, path_folder(r->arena, r->source->name), string_copy(r->arena, path));
}

// CMake leaves its generator expressions in the file. One may hold several folders.
static String without_expression(String folder) {
  static const char build_only[] = "$<BUILD_INTERFACE:";
  if (string_starts_with(folder, build_only))
    folder = string_between(folder.data + strlen(build_only), folder.data + folder.size);
  folder.size -= string_ends_with(folder, ">");
  return string_starts_with(folder, "$<") ? (String){0} : folder;
}

static bool read_entry(Reader *r, const yaml_node_t *entry) {
  String file = look_up(r, entry, "filepath");
  const char *includes = look_up(r, entry, "includes").data;
  if (!file.data || !includes)
    return fail_at(r, entry->start_mark,
                   "expected 'filepath' and 'includes', as in tablegen_compile_commands.yml");
  if (string_ends_with(file, ".cpp")) // From add_sharded_ops.
    return true;
  CompileCommand command = {.file = resolve(r, file)};
  while (*(includes += strspn(includes, ";"))) {
    String folder = {includes, strcspn(includes, ";")};
    if (without_expression(folder).size)
      VECTOR_PUSH(r->arena, &command.folders, resolve(r, without_expression(folder)));
    includes += folder.size;
  }
  VECTOR_PUSH(r->arena, r->commands, command);
  return true;
}

static void read_entries(void *data) {
  Reader *r = data;
  while (yaml_parser_load(&r->parser, &r->document)) {
    const yaml_node_t *entry = yaml_document_get_root_node(&r->document);
    r->succeeded = !entry;
    if (!entry || !read_entry(r, entry))
      return;
    yaml_document_delete(&r->document);
  }
  if (r->parser.error == YAML_MEMORY_ERROR)
    heap_exhausted(r->arena->heap);
  fail_at(r, r->parser.problem_mark, r->parser.problem);
}

bool compile_commands_parse(Arena *arena, Diagnostics *sink, Source *source,
                            CompileCommands *commands) {
  Reader r = {.arena = arena, .sink = sink, .source = source, .commands = commands};
  if (!yaml_parser_initialize(&r.parser))
    heap_exhausted(arena->heap);
  yaml_parser_set_input_string(&r.parser, (const unsigned char *)r.source->begin,
                               (size_t)(r.source->end - r.source->begin));
  bool had_memory = heap_protect(arena->heap, read_entries, &r);
  yaml_document_delete(&r.document);
  yaml_parser_delete(&r.parser);
  if (!had_memory)
    heap_exhausted(arena->heap);
  return r.succeeded;
}
