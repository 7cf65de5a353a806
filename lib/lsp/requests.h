// The requests about one document, and the results that both languages give.
#ifndef ASMFORM_LSP_REQUESTS_H
#define ASMFORM_LSP_REQUESTS_H

#include "lsp/projects.h"

// The document has been checked, so its project is known, and a .td file is loaded.
typedef struct Request {
  Workspace *workspace;
  Arena *arena;
  Document *document;
  const char *at;           // The cursor, in the document's text.
  bool includes_definition; // In a list of references.
} Request;

// Returns the result, or NULL for none.
typedef json_t *RequestHandler(const Request *request);

RequestHandler ir_complete, ir_hover, ir_find_definition, ir_find_references, ir_list_symbols;
RequestHandler td_complete, td_hover, td_find_definition, td_find_references, td_list_symbols;

// The protocol's CompletionItemKind and SymbolKind.
typedef enum ItemKind {
  ITEM_FUNCTION = 3,
  ITEM_VARIABLE = 6,
  ITEM_CLASS = 7,
  ITEM_MODULE = 9,
  ITEM_VALUE = 12,
  ITEM_KEYWORD = 14,
  ITEM_REFERENCE = 18,
  ITEM_OPERATOR = 24,
} ItemKind;

typedef enum SymbolKind {
  SYMBOL_NAMESPACE = 3,
  SYMBOL_FUNCTION = 12,
  SYMBOL_VARIABLE = 13,
  SYMBOL_CONSTANT = 14,
  SYMBOL_OBJECT = 19,
} SymbolKind;

typedef struct Completions {
  const Request *request;
  Lines *lines;
  json_t *items;
} Completions;

Completions completions_start(const Request *request);
// `text` replaces the `typed` bytes before the cursor. Items are shown in the order added.
void completions_add(Completions *completions, ItemKind kind, String text, String detail,
                     size_t typed);
json_t *completions_finish(Completions *completions);

// Returns NULL if `markdown` is empty.
json_t *hover_json(const Request *request, Buffer *markdown, Span span);

typedef struct SymbolEntry {
  SymbolKind kind;
  String name, detail;
  Span whole, selection;
} SymbolEntry;

// Returns a DocumentSymbol. `children` may be NULL.
json_t *symbol_json(const Request *request, SymbolEntry symbol, json_t *children);

#endif
