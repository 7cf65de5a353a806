// Results in the protocol's shapes.
#include "lsp/requests/requests.h"

#include "gen/docs/markdown.h"

static const Client *client_of(const Request *request) { return &request->workspace->files.client; }

json_t *refuse_request(const Request *request, const char *reason) {
  *request->refusal = reason;
  return NULL;
}

bool request_includes_definition(const Request *request) {
  const json_t *context = json_object_get(request->parameters, "context");
  return json_is_true(json_object_get(context, "includeDeclaration"));
}

json_t *span_range(const Request *request, Span span) {
  const SourceView *view = files_view(&request->workspace->files, span.source);
  return range_json(lines_range(view->lines, span_text(span)));
}

json_t *text_edit_json(const Request *request, Span old, String replacement) {
  return json_pack("{soso}", "range", span_range(request, old), "newText",
                   text_json(request->arena, replacement));
}

Completions completions_start(const Request *request) {
  Lines *lines = lines_create(request->arena, buffer_string(&request->document->text));
  return (Completions){request, lines, json_array()};
}

void completions_add(Completions *completions, CompletionKind kind, String text, String detail,
                     size_t typed) {
  const Request *request = completions->request;
  Arena *arena = request->arena;
  size_t room = (size_t)(request->at - completions->lines->text.data);
  const char *begin = request->at - (typed < room ? typed : room);
  Range range = lines_range(completions->lines, string_between(begin, request->at));
  detail = string_trim(detail);
  kind = client_of(request)->item_kinds >> kind & 1 ? kind : COMPLETION_TEXT;
  json_t *label = text_json(arena, text);
  json_t *edit = json_pack("{sosO}", "range", range_json(range), "newText", label);
  const char *order = string_format(arena, "%06zu", json_array_size(completions->items));
  json_array_append_new(completions->items,
                        json_pack("{sosiso*ssso}", "label", label, "kind", kind, "detail",
                                  detail.size ? text_json(arena, detail) : NULL, "sortText", order,
                                  "textEdit", edit));
}

// The list is never complete: the next character may be the dot after a dialect's name.
json_t *completions_finish(Completions *completions) {
  return json_pack("{sbso}", "isIncomplete", true, "items", completions->items);
}

Hover hover_start(const Request *request) { return (Hover){request, {.arena = request->arena}}; }

void hover_add_paragraph(Hover *hover, String text) {
  if (client_of(hover->request)->shows_markdown)
    markdown_write_paragraph(&hover->text, text);
  else if (string_trim(text).size)
    buffer_format(&hover->text, "\n%.*s\n", STRING_ARGS(string_trim(text)));
}

void hover_add_code(Hover *hover, const char *language, String code) {
  if (client_of(hover->request)->shows_markdown)
    markdown_write_code(&hover->text, language, code);
  else
    hover_add_paragraph(hover, code);
}

json_t *hover_finish(Hover *hover, Span span) {
  const Request *request = hover->request;
  String text = string_trim(buffer_string(&hover->text));
  if (!text.size)
    return NULL;
  return json_pack("{s{ssso}so}", "contents", "kind",
                   client_of(request)->shows_markdown ? "markdown" : "plaintext", "value",
                   text_json(request->arena, text), "range", span_range(request, span));
}

static void add_flat_symbols(const Request *request, json_t *list, SymbolEntry symbol,
                             json_t *children) {
  json_t *name = text_json(request->arena, symbol.name);
  json_array_append_new(list, json_pack("{sosiso}", "name", name, "kind", symbol.kind, "location",
                                        files_locate(&request->workspace->files, symbol.whole)));
  for (size_t i = 0; i < json_array_size(children); i++) {
    json_t *child = json_array_get(children, i);
    if (!json_object_get(child, "containerName"))
      json_object_set(child, "containerName", name);
    json_array_append(list, child);
  }
  json_decref(children);
}

void symbols_add(const Request *request, json_t *list, SymbolEntry symbol, json_t *children) {
  const Client *client = client_of(request);
  symbol.kind = client->symbol_kinds >> symbol.kind & 1 ? symbol.kind : SYMBOL_VARIABLE;
  if (!client->nests_symbols) {
    add_flat_symbols(request, list, symbol, children);
    return;
  }
  json_array_append_new(
      list, json_pack("{sososisososo*}", "name", text_json(request->arena, symbol.name), "detail",
                      text_json(request->arena, symbol.detail), "kind", symbol.kind, "range",
                      span_range(request, symbol.whole), "selectionRange",
                      span_range(request, symbol.selection), "children", children));
}
