// The file is a stream of YAML documents, each a mapping of `filepath` and `includes`.
#include "common/compile_commands.h"

#include "common/input.h"
#include "support/table.h"

#include <sys/stat.h>
#include <yaml.h>

typedef struct Reader {
  Tool *tool;
  Source *source;
  CompileCommands *commands;
  yaml_parser_t parser;
  yaml_document_t document;
  bool succeeded;
} Reader;

static bool fail_at(Reader *r, yaml_mark_t mark, const char *message) {
  const char *at = source_pointer(r->source, mark.line + 1, mark.column + 1);
  at = at ? at : r->source->end;
  return report_error(&r->tool->diagnostics, (Span){r->source, at, at}, "%s", message);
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
  return path_beside(r->tool->arena, r->source->name, string_copy(r->tool->arena, path));
}

static bool read_entry(Reader *r, const yaml_node_t *entry) {
  String file = look_up(r, entry, "filepath");
  const char *includes = look_up(r, entry, "includes").data;
  if (!file.data || !includes)
    return fail_at(r, entry->start_mark,
                   "expected 'filepath' and 'includes', as in tablegen_compile_commands.yml");
  CompileCommand command = {.file = resolve(r, file)};
  while (*(includes += strspn(includes, ";"))) {
    String folder = {includes, strcspn(includes, ";")};
    VECTOR_PUSH(r->tool->arena, &command.folders, resolve(r, folder));
    includes += folder.size;
  }
  VECTOR_PUSH(r->tool->arena, r->commands, command);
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
    heap_exhausted(r->tool->arena->heap);
  fail_at(r, r->parser.problem_mark, r->parser.problem);
}

bool compile_commands_read(Tool *tool, const char *database, CompileCommands *commands) {
  Reader r = {.tool = tool, .source = input_read_text(tool, database), .commands = commands};
  if (!r.source)
    return false;
  if (!yaml_parser_initialize(&r.parser))
    heap_exhausted(tool->arena->heap);
  yaml_parser_set_input_string(&r.parser, (const unsigned char *)r.source->begin,
                               (size_t)(r.source->end - r.source->begin));
  bool had_memory = heap_protect(tool->arena->heap, read_entries, &r);
  yaml_document_delete(&r.document);
  yaml_parser_delete(&r.parser);
  if (!had_memory)
    heap_exhausted(tool->arena->heap);
  return r.succeeded;
}

static bool is_same_file(const char *a, const char *b) {
  struct stat first;
  struct stat second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

void compile_commands_merge_folders(Arena *arena, const CompileCommand *commands, size_t count,
                                    StringList *folders) {
  StringMap seen = {0};
  for (size_t i = 0; i < count; i++)
    for (size_t j = 0; j < commands[i].folders.count; j++) {
      const char *folder = commands[i].folders.items[j];
      if (string_map_get(&seen, string_from(folder)))
        continue;
      string_map_set(arena, &seen, string_from(folder), folder);
      VECTOR_PUSH(arena, folders, folder);
    }
}

bool compile_commands_add_folders(Tool *tool, const char *database, const char *path,
                                  StringList *folders) {
  CompileCommands commands = {0};
  if (!compile_commands_read(tool, database, &commands))
    return false;
  for (size_t i = 0; i < commands.count; i++)
    if (is_same_file(commands.items[i].file, path))
      commands = (CompileCommands){.items = &commands.items[i], .count = 1};
  compile_commands_merge_folders(tool->arena, commands.items, commands.count, folders);
  return true;
}
