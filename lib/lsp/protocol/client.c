// Reading the client's capabilities.
#include "lsp/protocol/client.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <string.h>

// `path` is keys with dots between them.
static const json_t *find(const json_t *object, const char *path) {
  for (size_t size; *path; path += size + (path[size] == '.')) {
    size = strcspn(path, ".");
    object = json_object_getn(object, path, size);
  }
  return object;
}

// A client that lists no kinds knows those of the protocol's first version.
static uint32_t known_kinds(const json_t *list) {
  enum { LAST_ORIGINAL_KIND = 18, KIND_LIMIT = 32 };
  uint32_t kinds = json_is_array(list) ? 0 : (UINT32_C(2) << LAST_ORIGINAL_KIND) - 1;
  for (size_t i = 0; i < json_array_size(list); i++) {
    json_int_t kind = json_integer_value(json_array_get(list, i));
    kinds |= kind > 0 && kind < KIND_LIMIT ? UINT32_C(1) << kind : 0;
  }
  return kinds;
}

// The formats are in the order that the client prefers.
static bool prefers_markdown(const json_t *formats) {
  const char *first = json_string_value(json_array_get(formats, 0));
  return first && strcmp(first, "markdown") == 0;
}

Client client_from_capabilities(const json_t *capabilities) {
  const json_t *document = find(capabilities, "textDocument");
  return (Client){
      .watches_files =
          json_is_true(find(capabilities, "workspace.didChangeWatchedFiles.dynamicRegistration")),
      .shows_markdown = prefers_markdown(find(document, "hover.contentFormat")),
      .shows_related_information =
          json_is_true(find(document, "publishDiagnostics.relatedInformation")),
      .nests_symbols =
          json_is_true(find(document, "documentSymbol.hierarchicalDocumentSymbolSupport")),
      .prepares_renames = json_is_true(find(document, "rename.prepareSupport")),
      .item_kinds = known_kinds(find(document, "completion.completionItemKind.valueSet")),
      .symbol_kinds = known_kinds(find(document, "documentSymbol.symbolKind.valueSet")),
  };
}

bool process_has_ended(int64_t id) {
  return id > 0 && id <= INT_MAX && kill((pid_t)id, 0) != 0 && errno == ESRCH;
}
