// Completion, definitions, references and symbols in a .mlir document.
#include "dialects/registry.h"
#include "lsp/requests/requests.h"

#include "asmform/attributes.h"
#include "asmform/completion.h"
#include "lsp/protocol/paths.h"
#include "lsp/requests/ir_query.h"

static void offer(void *user, af_candidate_kind kind, String text, String detail, size_t typed) {
  static const CompletionKind kinds[] = {
      [AF_CANDIDATE_VALUE] = COMPLETION_VARIABLE,  [AF_CANDIDATE_KEYWORD] = COMPLETION_KEYWORD,
      [AF_CANDIDATE_TOKEN] = COMPLETION_OPERATOR,  [AF_CANDIDATE_OP] = COMPLETION_FUNCTION,
      [AF_CANDIDATE_DIALECT] = COMPLETION_MODULE,  [AF_CANDIDATE_ALIAS] = COMPLETION_REFERENCE,
      [AF_CANDIDATE_ATTRIBUTE] = COMPLETION_VALUE, [AF_CANDIDATE_TYPE] = COMPLETION_CLASS,
      [AF_CANDIDATE_SYMBOL] = COMPLETION_FUNCTION, [AF_CANDIDATE_BLOCK] = COMPLETION_REFERENCE,
  };
  completions_add(user, kinds[kind], text, detail, typed);
}

json_t *ir_complete(const Request *request) {
  IrFile file = ir_file_open(request->workspace, request->document);
  const char *at = ir_file_place(&file, request->at);
  String chunk = ir_file_chunk_at(&file, at);
  size_t offset = (size_t)(at - chunk.data);
  Completions completions = completions_start(request);
  if (offset > chunk.size)
    return completions_finish(&completions);
  af_context *context = ir_file_create_context(&file, (af_diagnostic_handler){0});
  af_complete(context, (af_source){"", chunk.data, chunk.size}, offset,
              (af_completion_handler){offer, &completions});
  af_context_destroy(context);
  return completions_finish(&completions);
}

json_t *ir_answer(const Request *request, json_t *(*answer)(const IrQuery *query)) {
  IrQuery query = {request, .file = ir_file_open(request->workspace, request->document)};
  const char *at = ir_file_place(&query.file, request->at);
  query.context = ir_file_create_context(&query.file, (af_diagnostic_handler){0});
  query.index = ir_file_index(&query.file, query.context, ir_file_chunk_at(&query.file, at));
  query.occurrence = ir_index_find(query.index, at);
  json_t *result = query.occurrence ? answer(&query) : NULL;
  af_context_destroy(query.context);
  return result;
}

// Loads one of MLIR's files, by the name that includes it. Returns NULL if there is none.
static const Unit *mlir_unit(const IrQuery *query, const char *name) {
  Files *files = query->file.files;
  const TdOptions *options = &query->file.configuration->td_options;
  for (size_t i = 0; i < options->include_folder_count; i++) {
    const char *path = string_format(files->scratch, "%s/%s", options->include_folders[i], name);
    Unit *unit =
        project_unit(files, query->file.document->project, path_canonical(files->scratch, path));
    unit_refresh(files, unit, false);
    if (unit->dialects)
      return unit;
  }
  return NULL;
}

static const DefPlace *place_in(const Unit *unit, String key) {
  return unit && unit->dialects ? string_map_get(&unit->dialects->places, key) : NULL;
}

static json_t *locate_def(const IrQuery *query, const Dialect *dialect, const char *def_name) {
  Files *files = query->file.files;
  String key =
      string_from(string_format(files->scratch, "%.*s.%s", STRING_ARGS(dialect->name), def_name));
  const DefPlace *place = ir_file_find_def(&query->file, key);
  for (const char *const *name = builtin_dialect_files(dialect->name); *name && !place; name++)
    place = place_in(mlir_unit(query, *name), key);
  if (!place)
    return NULL;
  return json_pack("[{ssso}]", "uri", files_uri(files, place->path), "range",
                   range_json(place->range));
}

static json_t *locate(const IrQuery *query, const Occurrence *occurrence) {
  return files_locate(query->file.files, ir_span(&query->file, occurrence->text));
}

static json_t *find_definition(const IrQuery *query) {
  const Occurrence *occurrence = query->occurrence;
  const OpKind *kind = occurrence->op->kind;
  if (occurrence->kind == PARSED_OP_NAME && kind->schema)
    return locate_def(query, kind->dialect, kind->schema->def_name);
  if (occurrence->kind == PARSED_DEF && occurrence->def)
    return locate_def(query, occurrence->def->dialect, occurrence->def->schema->def_name);
  return occurrence->definition ? json_pack("[o]", locate(query, occurrence->definition)) : NULL;
}

json_t *ir_find_definition(const Request *request) { return ir_answer(request, find_definition); }

// The results of a group such as `%x:2` share one name, and so count as one.
static bool name_the_same(const Occurrence *a, const Occurrence *b) {
  if (a->kind != b->kind)
    return false;
  if (a->kind == PARSED_OP_NAME || a->kind == PARSED_DEF)
    return a->entity && a->entity == b->entity;
  return a->definition && b->definition && a->definition->text.data == b->definition->text.data;
}

static json_t *find_references(const IrQuery *query) {
  json_t *locations = json_array();
  const char *last = NULL;
  for (size_t i = 0; i < query->index->occurrences.count; i++) {
    const Occurrence *occurrence = query->index->occurrences.items[i];
    if (occurrence->text.data == last || !name_the_same(occurrence, query->occurrence) ||
        (occurrence->definition == occurrence && !request_includes_definition(query->request)))
      continue;
    json_array_append_new(locations, locate(query, occurrence));
    last = occurrence->text.data;
  }
  return locations;
}

json_t *ir_find_references(const Request *request) { return ir_answer(request, find_references); }

static SymbolKind kind_of_symbol(const IndexedOp *op) {
  if (op->kind->traits & OP_SYMBOL_TABLE)
    return SYMBOL_NAMESPACE;
  return op->kind->schema && !op->kind->schema->region_count ? SYMBOL_VARIABLE : SYMBOL_FUNCTION;
}

// An op with no name passes the symbols in it on to its parent.
static void list_ops(const Request *request, const IrFile *file, const IndexedOp *parent,
                     json_t *list) {
  for (size_t i = 0; i < parent->children.count; i++) {
    const IndexedOp *op = parent->children.items[i];
    String name = op->symbol ? af_attribute_string(op->symbol->attribute) : (String){0};
    json_t *children = name.size ? json_array() : list;
    list_ops(request, file, op, children);
    if (!name.size)
      continue;
    SymbolEntry symbol = {kind_of_symbol(op), name, op->kind->name,
                          ir_span(file, string_between(op->name.data, op->end)),
                          ir_span(file, op->symbol->text)};
    symbols_add(request, list, symbol, children);
  }
}

static void list_aliases(const Request *request, const IrFile *file, const IrIndex *index,
                         json_t *list) {
  for (size_t i = 0; i < index->occurrences.count; i++) {
    const Occurrence *alias = index->occurrences.items[i];
    if (alias->kind != PARSED_ALIAS || alias->definition != alias)
      continue;
    Span span = ir_span(file, alias->text);
    SymbolEntry symbol = {SYMBOL_CONSTANT, alias->text, AF_STRING("alias"), span, span};
    symbols_add(request, list, symbol, NULL);
  }
}

json_t *ir_list_symbols(const Request *request) {
  IrFile file = ir_file_open(request->workspace, request->document);
  json_t *list = json_array();
  for (size_t i = 0; i < file.chunks.count; i++) {
    String chunk = file.chunks.items[i];
    af_context *context = ir_file_create_context(&file, (af_diagnostic_handler){0});
    IrIndex *index = ir_file_index(&file, context, chunk);
    list_aliases(request, &file, index, list);
    list_ops(request, &file, &index->root, list);
    arena_destroy(index->arena);
    af_context_destroy(context);
  }
  return list;
}
