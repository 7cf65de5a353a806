// Renaming a value, block, symbol or alias throughout its chunk.
#include "lsp/requests/ir_query.h"

#include "asm/parse/lexer.h"
#include "asmform/attributes.h"

typedef struct Rename {
  const IrQuery *query;
  const char *name;   // With its sigil, as most occurrences write it.
  const char *quoted; // As generic form writes a symbol's definition.
} Rename;

// Returns why the name at the cursor cannot be renamed, or NULL.
static const char *obstacle(const Occurrence *occurrence) {
  if (occurrence->kind == PARSED_OP_NAME || occurrence->kind == PARSED_DEF)
    return "only values, blocks, symbols and aliases can be renamed";
  if (!occurrence->definition)
    return "this name is not defined in this chunk";
  if (occurrence->kind == PARSED_SYMBOL &&
      occurrence->definition->text.data == occurrence->definition->op->name.data)
    return "the op that defines this symbol does not write its name";
  return NULL;
}

static json_t *prepare_rename(const IrQuery *query) {
  const Occurrence *occurrence = query->occurrence;
  if (obstacle(occurrence))
    return refuse_request(query->request, obstacle(occurrence));
  return span_range(query->request, ir_span(&query->file, occurrence->text));
}

json_t *ir_prepare_rename(const Request *request) { return ir_answer(request, prepare_rename); }

// The new name.

static bool is_one_token(const char *text, Token *token) {
  const char *end = text + strlen(text);
  return !lex_token(text, end, token) && token->begin == text && token->end == end;
}

// A symbol can have any name, which is quoted if need be.
static bool spell_symbol(Rename *r, const char *given) {
  af_context *context = r->query->context;
  Arena *arena = r->query->request->arena;
  Token token;
  bool is_quoted = given[0] == '"' && is_one_token(given, &token);
  const af_attribute *name =
      af_make_string(context, is_quoted ? token_string_value(arena, token) : string_from(given));
  const af_attribute *reference = af_make_symbol_ref(context, &name, 1);
  r->name = string_copy(arena, string_from(af_attribute_text(context, reference)));
  r->quoted = string_copy(arena, string_from(af_attribute_text(context, name)));
  return af_attribute_string(name).size > 0;
}

// The user may give the sigil or leave it out.
static bool spell_name(Rename *r, const char *given) {
  const Occurrence *occurrence = r->query->occurrence;
  char sigil = occurrence->kind == PARSED_SYMBOL ? '@' : occurrence->text.data[0];
  given += *given == sigil;
  if (occurrence->kind == PARSED_SYMBOL)
    return spell_symbol(r, given);
  r->name = string_format(r->query->request->arena, "%c%s", sigil, given);
  Token token;
  return is_one_token(r->name, &token) && !(occurrence->kind == PARSED_ALIAS && strchr(given, '.'));
}

// The occurrences.

// What may be the same value is renamed too. If it is another after all, that does no harm.
static const char *family_of(const Occurrence *occurrence) {
  const Occurrence *definition = occurrence->definition;
  while (definition && definition->may_be)
    definition = definition->may_be->definition;
  return definition ? definition->text.data : NULL;
}

// Returns NULL for an occurrence that stays as it is.
static const char *new_text(const Rename *r, size_t index) {
  Occurrence *const *occurrences = r->query->index->occurrences.items;
  const Occurrence *occurrence = occurrences[index];
  if (family_of(occurrence) != family_of(r->query->occurrence) ||
      (index && occurrences[index - 1]->text.data == occurrence->text.data))
    return NULL;
  return occurrence->text.data[0] == '"' ? r->quoted : r->name;
}

static String renamed_chunk(const Rename *r) {
  const IrIndex *index = r->query->index;
  Buffer text = {.arena = r->query->request->arena};
  const char *copied = index->text.data;
  for (size_t i = 0; i < index->occurrences.count; i++) {
    const char *name = new_text(r, i);
    if (!name)
      continue;
    String old = index->occurrences.items[i]->text;
    buffer_append(&text, string_between(copied, old.data));
    buffer_append_text(&text, name);
    copied = old.data + old.size;
  }
  buffer_append(&text, string_between(copied, index->text.data + index->text.size));
  return buffer_string(&text);
}

// Whether it defines a symbol that an earlier op in its table has defined.
static bool is_second_definition(const Occurrence *occurrence) {
  return occurrence->kind == PARSED_SYMBOL && occurrence->definition == occurrence &&
         string_map_get(&occurrence->op->parent->symbols,
                        af_attribute_string(occurrence->attribute)) != occurrence->op;
}

// The new name may clash with another, or capture its uses. Reading the result shows both.
static bool keeps_meaning(const Rename *r) {
  const IrQuery *query = r->query;
  const IrIndex *before = query->index;
  const IrIndex *after = ir_file_index(&query->file, query->context, renamed_chunk(r));
  if (after->occurrences.count != before->occurrences.count ||
      after->error_count > before->error_count)
    return false;
  PointerMap moved = {0};
  for (size_t i = 0; i < before->occurrences.count; i++)
    pointer_map_set(query->request->arena, &moved, before->occurrences.items[i]->text.data,
                    after->occurrences.items[i]->text.data);
  for (size_t i = 0; i < before->occurrences.count; i++) {
    const Occurrence *old = before->occurrences.items[i], *new = after->occurrences.items[i];
    const char *expected =
        old->definition ? pointer_map_get(&moved, old->definition->text.data) : NULL;
    if (expected != (new->definition ? new->definition->text.data : NULL) ||
        is_second_definition(new) > is_second_definition(old))
      return false;
  }
  return true;
}

static json_t *rename_occurrence(const IrQuery *query) {
  const Request *request = query->request;
  const char *given = json_string_value(json_object_get(request->parameters, "newName"));
  Rename r = {.query = query};
  if (obstacle(query->occurrence))
    return refuse_request(request, obstacle(query->occurrence));
  if (!given || !spell_name(&r, given))
    return refuse_request(
        request, string_format(request->arena, "'%s' is not a valid name", given ? given : ""));
  if (!keeps_meaning(&r))
    return refuse_request(request, string_format(request->arena, "'%s' is already in use", r.name));
  json_t *edits = json_array();
  for (size_t i = 0; i < query->index->occurrences.count; i++) {
    const char *name = new_text(&r, i);
    Span old = ir_span(&query->file, query->index->occurrences.items[i]->text);
    if (name)
      json_array_append_new(edits, text_edit_json(request, old, string_from(name)));
  }
  return json_pack("{s{so}}", "changes", request->document->uri, edits);
}

json_t *ir_rename(const Request *request) { return ir_answer(request, rename_occurrence); }
