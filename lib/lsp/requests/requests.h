// The requests about one document, and the results that both languages give.
#ifndef ASMFORM_LSP_REQUESTS_REQUESTS_H
#define ASMFORM_LSP_REQUESTS_REQUESTS_H

#include "lsp/workspace/projects.h"

// The document has been checked, so its project is known, and a .td file is loaded.
typedef struct Request {
  Workspace *workspace;
  Arena *arena;
  const json_t *parameters;
  Document *document;
  const char *at;       // The cursor, in the document's text.
  const char **refusal; // See refuse_request().
} Request;

// Returns the result, or NULL for none.
typedef json_t *RequestHandler(const Request *request);

RequestHandler ir_complete, ir_hover, ir_find_definition, ir_find_references, ir_list_symbols;
RequestHandler ir_prepare_rename, ir_rename, ir_format, ir_format_range;
RequestHandler td_complete, td_hover, td_find_definition, td_find_references, td_list_symbols;
RequestHandler td_list_links;

// Makes the reply an error that the editor shows. Returns NULL, for the handler to return.
json_t *refuse_request(const Request *request, const char *reason);
// Whether a list of references is to have the definition too.
bool request_includes_definition(const Request *request);

json_t *span_range(const Request *request, Span span);
json_t *text_edit_json(const Request *request, Span old, String replacement);

// The protocol's CompletionItemKind and SymbolKind.
typedef enum CompletionKind {
  COMPLETION_TEXT = 1,
  COMPLETION_FUNCTION = 3,
  COMPLETION_VARIABLE = 6,
  COMPLETION_CLASS = 7,
  COMPLETION_MODULE = 9,
  COMPLETION_VALUE = 12,
  COMPLETION_KEYWORD = 14,
  COMPLETION_REFERENCE = 18,
  COMPLETION_OPERATOR = 24,
} CompletionKind;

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
void completions_add(Completions *completions, CompletionKind kind, String text, String detail,
                     size_t typed);
json_t *completions_finish(Completions *completions);

// The text of a hover: Markdown if the client shows that, and otherwise plain.
typedef struct Hover {
  const Request *request;
  Buffer text;
} Hover;

Hover hover_start(const Request *request);
void hover_add_paragraph(Hover *hover, String text);
void hover_add_code(Hover *hover, const char *language, String code);
// Returns NULL if nothing has been added.
json_t *hover_finish(Hover *hover, Span span);

typedef struct SymbolEntry {
  SymbolKind kind;
  String name, detail;
  Span whole, selection;
} SymbolEntry;

// Adds a symbol to `list`, with the list of those in it, which may be NULL and is freed. A client
// that cannot nest symbols gets them one after the other.
void symbols_add(const Request *request, json_t *list, SymbolEntry symbol, json_t *children);

#endif
