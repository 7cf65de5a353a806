// The server's loop, and the table of the methods that it knows.
#include "lsp/server.h"

#include "lsp/checks.h"
#include "lsp/requests.h"

// The protocol's error codes.
enum {
  PARSE_ERROR = -32700,
  INVALID_REQUEST = -32600,
  METHOD_NOT_FOUND = -32601,
  INVALID_PARAMETERS = -32602,
  NOT_INITIALIZED = -32002,
};

typedef struct Server {
  Workspace workspace;
  Transport transport;
  Heap step_heap; // All in it is freed after each step.
  enum { STARTING, RUNNING, SHUT_DOWN } phase;
  bool has_exited;
  bool can_watch_files;
} Server;

static void begin_step(Server *s) {
  heap_release(&s->step_heap);
  heap_init(&s->step_heap, NULL);
  s->step_heap.recovery = s->workspace.files.heap->recovery;
  files_begin_step(&s->workspace.files, arena_create(&s->step_heap));
}

// Does the most urgent piece of work, if there is any: a .td file's errors, then a .mlir file's,
// and then, if it `searches`, some of the search for warnings.
static bool work(Server *s, bool searches) {
  Document *stale = NULL, *unsearched = NULL;
  for (Document *document = s->workspace.files.documents; document; document = document->next) {
    if (document->may_be_stale && (!stale || document->is_td))
      stale = document;
    unsearched = document->awaits_search && searches ? document : unsearched;
  }
  if (!stale && !unsearched)
    return false;
  begin_step(s);
  if (stale)
    check_document(&s->workspace, stale);
  else
    search_document(&s->workspace, unsearched);
  workspace_collect(&s->workspace);
  return true;
}

static void finish_work(Server *s, bool searches) {
  while (work(s, searches))
    continue;
}

// Notifications. A malformed one is ignored, since it has no reply.

static const json_t *document_field(const json_t *parameters, const char *key) {
  return json_object_get(json_object_get(parameters, "textDocument"), key);
}

static Document *named_document(Server *s, const json_t *parameters) {
  const char *uri = json_string_value(document_field(parameters, "uri"));
  return uri ? files_find_uri(&s->workspace.files, uri) : NULL;
}

static void doubt_all(Server *s, const json_t *parameters) {
  (void)parameters;
  for (Document *document = s->workspace.files.documents; document; document = document->next)
    document->may_be_stale = true;
}

static void note_change(Server *s, Document *document, const json_t *parameters) {
  document->version = json_integer_value(document_field(parameters, "version"));
  document->may_be_stale = true;
  if (document->is_td)
    doubt_all(s, NULL);
}

static void open_document(Server *s, const json_t *parameters) {
  const char *uri = json_string_value(document_field(parameters, "uri"));
  const char *language = json_string_value(document_field(parameters, "languageId"));
  if (!uri || !json_is_string(document_field(parameters, "text")))
    return;
  Document *document = named_document(s, parameters);
  if (!document) {
    document = files_open(&s->workspace.files, uri);
    document->is_td = string_ends_with(string_from(uri), ".td") ||
                      (language && strcmp(language, "tablegen") == 0);
  }
  files_edit(&s->workspace.files, document, json_object_get(parameters, "textDocument"));
  note_change(s, document, parameters);
}

static void change_document(Server *s, const json_t *parameters) {
  Document *document = named_document(s, parameters);
  if (!document)
    return;
  const json_t *changes = json_object_get(parameters, "contentChanges");
  for (size_t i = 0; i < json_array_size(changes); i++)
    files_edit(&s->workspace.files, document, json_array_get(changes, i));
  note_change(s, document, parameters);
}

static void close_document(Server *s, const json_t *parameters) {
  Document *document = named_document(s, parameters);
  if (!document)
    return;
  publish_nothing(&s->workspace, document);
  files_close(&s->workspace.files, document);
  doubt_all(s, NULL);
}

static void watch_files(Server *s, const json_t *parameters) {
  (void)parameters;
  if (!s->can_watch_files)
    return;
  transport_call(&s->transport, "watch", "client/registerCapability",
                 json_pack("{s[{sssss{s[{ss}{ss}{ss}]}}]}", "registrations", "id", "watch",
                           "method", "workspace/didChangeWatchedFiles", "registerOptions",
                           "watchers", "globPattern", "**/*.td", "globPattern",
                           "**/asmform-flags.txt", "globPattern",
                           "**/tablegen_compile_commands.yml"));
}

static const struct {
  const char *method;
  void (*handle)(Server *s, const json_t *parameters);
} notifications[] = {
    {"initialized", watch_files},
    {"textDocument/didOpen", open_document},
    {"textDocument/didChange", change_document},
    {"textDocument/didClose", close_document},
    {"textDocument/didSave", doubt_all},
    {"workspace/didChangeWatchedFiles", doubt_all},
};

static void handle_notification(Server *s, const char *method, const json_t *parameters) {
  s->has_exited = strcmp(method, "exit") == 0;
  for (size_t i = 0; s->phase == RUNNING && i < COUNT_OF(notifications); i++)
    if (strcmp(method, notifications[i].method) == 0)
      notifications[i].handle(s, parameters);
}

// Requests.

typedef struct DocumentMethod {
  const char *method, *capability;
  RequestHandler *in_ir, *in_td;
  bool has_position;
} DocumentMethod;

static const DocumentMethod document_methods[] = {
    {"textDocument/completion", "completionProvider", ir_complete, td_complete, true},
    {"textDocument/hover", "hoverProvider", ir_hover, td_hover, true},
    {"textDocument/definition", "definitionProvider", ir_find_definition, td_find_definition, true},
    {"textDocument/references", "referencesProvider", ir_find_references, td_find_references, true},
    {"textDocument/documentSymbol", "documentSymbolProvider", ir_list_symbols, td_list_symbols,
     false},
};

static json_t *initialize(Server *s, json_t *parameters) {
  enum { INCREMENTAL_SYNC = 2 };
  int can_watch = 0;
  json_unpack(parameters, "{s{s{s{sb}}}}", "capabilities", "workspace", "didChangeWatchedFiles",
              "dynamicRegistration", &can_watch);
  s->can_watch_files = can_watch;
  s->phase = RUNNING;
  json_t *capabilities = json_pack("{s{sbsisb}}", "textDocumentSync", "openClose", true, "change",
                                   INCREMENTAL_SYNC, "save", true);
  for (size_t i = 0; i < COUNT_OF(document_methods); i++)
    json_object_set_new(capabilities, document_methods[i].capability, json_true());
  json_object_set_new(
      capabilities, "completionProvider",
      json_pack("{s[ssssssss]}", "triggerCharacters", "%", ".", "#", "!", "\"", "$", "(", "<"));
  return json_pack("{sos{ssss}}", "capabilities", capabilities, "serverInfo", "name", "asmform-lsp",
                   "version", af_version());
}

static void answer(Server *s, const DocumentMethod *row, json_t *id, const json_t *parameters) {
  Document *document = named_document(s, parameters);
  const char *at =
      document ? text_at(buffer_string(&document->text), json_object_get(parameters, "position"))
               : NULL;
  if (!document || (row->has_position && !at)) {
    transport_refuse(&s->transport, id, INVALID_PARAMETERS,
                     document ? "expected a position" : "the document is not open");
    return;
  }
  finish_work(s, false);
  begin_step(s);
  const json_t *context = json_object_get(parameters, "context");
  Request request = {&s->workspace, s->workspace.files.scratch, document, at,
                     json_is_true(json_object_get(context, "includeDeclaration"))};
  transport_reply(&s->transport, id, (document->is_td ? row->in_td : row->in_ir)(&request));
  workspace_collect(&s->workspace);
}

static void handle_request(Server *s, json_t *id, const char *method, json_t *parameters) {
  const DocumentMethod *row = document_methods, *end = row + COUNT_OF(document_methods);
  while (row < end && strcmp(method, row->method) != 0)
    row++;
  bool initializes = strcmp(method, "initialize") == 0;
  if (s->phase == STARTING && initializes) {
    transport_reply(&s->transport, id, initialize(s, parameters));
  } else if (s->phase == STARTING) {
    transport_refuse(&s->transport, id, NOT_INITIALIZED, "expected 'initialize' first");
  } else if (s->phase == SHUT_DOWN || initializes) {
    transport_refuse(&s->transport, id, INVALID_REQUEST,
                     s->phase == SHUT_DOWN ? "the server has shut down" : "the server is running");
  } else if (strcmp(method, "shutdown") == 0) {
    finish_work(s, true);
    s->phase = SHUT_DOWN;
    transport_reply(&s->transport, id, NULL);
  } else if (row < end) {
    answer(s, row, id, parameters);
  } else {
    transport_refuse(&s->transport, id, METHOD_NOT_FOUND, "unknown method");
  }
}

static void handle_message(Server *s, String body) {
  begin_step(s);
  json_t *message = json_loadb(body.data, body.size, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL);
  const char *method = json_string_value(json_object_get(message, "method"));
  json_t *id = json_object_get(message, "id"), *parameters = json_object_get(message, "params");
  bool has_good_id = json_is_integer(id) || json_is_string(id);
  bool is_reply = json_object_get(message, "result") || json_object_get(message, "error");
  if (!message)
    transport_refuse(&s->transport, NULL, PARSE_ERROR, "the message is not JSON");
  else if (method && has_good_id)
    handle_request(s, id, method, parameters);
  else if (method && !id)
    handle_notification(s, method, parameters);
  else if (!is_reply)
    transport_refuse(&s->transport, has_good_id ? id : NULL, INVALID_REQUEST,
                     "expected a request or a notification");
  json_decref(message);
}

// Messages come before work, so a burst of edits is checked once.
bool server_run(Heap *heap, const ServerOptions *options) {
  Server s = {.workspace = {options, &s.transport, .files.heap = heap},
              .transport = {options->input, options->output, .received.arena = arena_create(heap)}};
  heap_init(&s.step_heap, NULL);
  for (bool is_idle = true; !s.has_exited && !(is_idle && s.transport.is_closed);) {
    String body;
    Arrival arrival = transport_receive(&s.transport, is_idle, &body);
    if (arrival == ARRIVED_MESSAGE)
      handle_message(&s, body);
    if (arrival == ARRIVED_OVERSIZED)
      transport_refuse(&s.transport, NULL, INVALID_REQUEST,
                       "the message's size reaches the limit of 256 MiB");
    is_idle = arrival == ARRIVED_NOTHING && !work(&s, true);
  }
  while (s.workspace.files.documents)
    files_close(&s.workspace.files, s.workspace.files.documents);
  workspace_collect(&s.workspace);
  heap_release(&s.step_heap);
  return s.phase == SHUT_DOWN;
}
