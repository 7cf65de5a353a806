// Results in the protocol's shapes.
#include "lsp/requests.h"

static json_t *span_range(const Request *request, Span span) {
  const View *view = files_view(&request->workspace->files, span.source);
  return range_json(lines_range(view->lines, span_text(span)));
}

Completions completions_start(const Request *request) {
  Lines *lines = lines_create(request->arena, buffer_string(&request->document->text));
  return (Completions){request, lines, json_array()};
}

void completions_add(Completions *completions, ItemKind kind, String text, String detail,
                     size_t typed) {
  const Request *request = completions->request;
  Arena *arena = request->arena;
  size_t room = (size_t)(request->at - completions->lines->text.data);
  const char *begin = request->at - (typed < room ? typed : room);
  Range range = lines_range(completions->lines, string_between(begin, request->at));
  detail = string_trim(detail);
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

json_t *hover_json(const Request *request, Buffer *markdown, Span span) {
  String text = string_trim(buffer_string(markdown));
  if (!text.size)
    return NULL;
  return json_pack("{s{ssso}so}", "contents", "kind", "markdown", "value",
                   text_json(request->arena, text), "range", span_range(request, span));
}

json_t *symbol_json(const Request *request, SymbolEntry symbol, json_t *children) {
  return json_pack("{sososisososo*}", "name", text_json(request->arena, symbol.name), "detail",
                   text_json(request->arena, symbol.detail), "kind", symbol.kind, "range",
                   span_range(request, symbol.whole), "selectionRange",
                   span_range(request, symbol.selection), "children", children);
}
