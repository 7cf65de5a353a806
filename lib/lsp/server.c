// The server's loop, and the tables of the methods that it knows.
#include "lsp/server.h"

#include "lsp/checks/checks.h"
#include "lsp/notifications.h"
#include "lsp/protocol/inbox.h"
#include "lsp/requests/requests.h"

// The protocol's error codes.
enum {
  PARSE_ERROR = -32700,
  INVALID_REQUEST = -32600,
  METHOD_NOT_FOUND = -32601,
  INVALID_PARAMETERS = -32602,
  NOT_INITIALIZED = -32002,
  REQUEST_CANCELLED = -32800,
  CONTENT_MODIFIED = -32801,
  REQUEST_FAILED = -32803,
};

// How often an idle server looks whether its client still runs.
enum { CLIENT_CHECK_MILLISECONDS = 500 };

typedef struct Server {
  const ServerOptions *options;
  Workspace workspace;
  Transport transport;
  Inbox inbox;
  Heap step_heap; // All in it is freed after each step.
  enum { STARTING, RUNNING, SHUT_DOWN } phase;
  bool has_exited;
  int64_t client_process; // The one that `initialize` named, or 0.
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

// Requests.

typedef struct DocumentMethod {
  const char *method;
  const char *capability;        // NULL if another method's stands for it.
  RequestHandler *in_ir, *in_td; // With NULL, the result is null.
  bool has_position;
} DocumentMethod;

static const DocumentMethod document_methods[] = {
    {"textDocument/completion", "completionProvider", ir_complete, td_complete, true},
    {"textDocument/hover", "hoverProvider", ir_hover, td_hover, true},
    {"textDocument/definition", "definitionProvider", ir_find_definition, td_find_definition, true},
    {"textDocument/references", "referencesProvider", ir_find_references, td_find_references, true},
    {"textDocument/documentSymbol", "documentSymbolProvider", ir_list_symbols, td_list_symbols,
     false},
    {"textDocument/documentLink", "documentLinkProvider", NULL, td_list_links, false},
    {"textDocument/prepareRename", NULL, ir_prepare_rename, NULL, true},
    {"textDocument/rename", "renameProvider", ir_rename, NULL, true},
    {"textDocument/formatting", "documentFormattingProvider", ir_format, NULL, false},
    {"textDocument/rangeFormatting", "documentRangeFormattingProvider", ir_format_range, NULL,
     false},
};

static json_t *server_capabilities(const Client *client) {
  enum { INCREMENTAL_SYNC = 2 };
  json_t *capabilities =
      json_pack("{s{sbsisb}s{s{sbsb}}}", "textDocumentSync", "openClose", true, "change",
                INCREMENTAL_SYNC, "save", true, "workspace", "workspaceFolders", "supported", true,
                "changeNotifications", true);
  for (size_t i = 0; i < COUNT_OF(document_methods); i++)
    if (document_methods[i].capability)
      json_object_set_new(capabilities, document_methods[i].capability, json_true());
  json_object_set_new(capabilities, "completionProvider",
                      json_pack("{s[ssssssssss]}", "triggerCharacters", "%", ".", "#", "!", "\"",
                                "$", "(", "<", "@", "^"));
  json_object_set_new(capabilities, "documentLinkProvider", json_object());
  if (client->prepares_renames)
    json_object_set_new(capabilities, "renameProvider", json_pack("{sb}", "prepareProvider", true));
  return capabilities;
}

static json_t *initialize(Server *s, const json_t *parameters) {
  Client *client = &s->workspace.files.client;
  *client = client_from_capabilities(json_object_get(parameters, "capabilities"));
  s->client_process = json_integer_value(json_object_get(parameters, "processId"));
  s->phase = RUNNING;
  note_initial_folders(&s->workspace, parameters);
  return json_pack("{sos{ssss}}", "capabilities", server_capabilities(client), "serverInfo", "name",
                   "asmform-lsp", "version", af_version());
}

// Documents are checked before a request is answered. Returns false if it is cancelled meanwhile.
static bool catch_up(Server *s, const RpcMessage *request) {
  while (!request->is_cancelled && work(s, false))
    inbox_fill(&s->inbox, 0);
  return !request->is_cancelled;
}

static void answer(Server *s, const DocumentMethod *row, const RpcMessage *message,
                   const json_t *parameters) {
  Transport *transport = &s->transport;
  Document *document = named_document(&s->workspace, parameters);
  const char *at =
      document ? text_at(buffer_string(&document->text), json_object_get(parameters, "position"))
               : NULL;
  if (!document || (row->has_position && !at)) {
    transport_refuse(transport, message->id, INVALID_PARAMETERS,
                     document ? "expected a position" : "the document is not open");
  } else if (document->is_out_of_step) {
    transport_refuse(transport, message->id, CONTENT_MODIFIED, OUT_OF_STEP_MESSAGE);
  } else if (!catch_up(s, message)) {
    transport_refuse(transport, message->id, REQUEST_CANCELLED, "the request was cancelled");
  } else {
    begin_step(s);
    const char *refusal = NULL;
    Request request = {&s->workspace, s->workspace.files.scratch, parameters, document, at,
                       &refusal};
    RequestHandler *handler = document->is_td ? row->in_td : row->in_ir;
    json_t *result = handler ? handler(&request) : NULL;
    if (refusal)
      transport_refuse(transport, message->id, REQUEST_FAILED, refusal);
    else
      transport_reply(transport, message->id, result);
    workspace_collect(&s->workspace);
  }
}

static void shut_down(Server *s) {
  while (work(s, true))
    continue;
  s->phase = SHUT_DOWN;
}

static void handle_request(Server *s, const RpcMessage *message, const json_t *parameters) {
  const char *method = message->method, *id = message->id;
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
    shut_down(s);
    transport_reply(&s->transport, id, NULL);
  } else if (row < end) {
    answer(s, row, message, parameters);
  } else {
    transport_refuse(&s->transport, id, METHOD_NOT_FOUND, "unknown method");
  }
}

// Messages.

static void handle_lost_message(Server *s, const RpcMessage *message) {
  if (message->state == MESSAGE_OVERSIZED)
    transport_refuse(&s->transport, NULL, INVALID_REQUEST,
                     "the message's size reaches the limit of 256 MiB");
  else
    transport_refuse(&s->transport, message->id, PARSE_ERROR, "the message is not JSON");
  if (s->phase == RUNNING && !message->id)
    note_lost_notification(&s->workspace, message->method, message->uri);
}

static void handle_message(Server *s, const RpcMessage *message) {
  begin_step(s);
  const json_t *json = message->json, *parameters = json_object_get(json, "params");
  bool is_reply = json_object_get(json, "result") || json_object_get(json, "error");
  if (message->state != MESSAGE_READ) {
    handle_lost_message(s, message);
  } else if (message->method && message->id) {
    handle_request(s, message, parameters);
  } else if (message->method && !json_object_get(json, "id")) {
    s->has_exited = strcmp(message->method, "exit") == 0;
    if (s->phase == RUNNING)
      handle_notification(&s->workspace, message->method, parameters);
  } else if (!is_reply) {
    transport_refuse(&s->transport, message->id, INVALID_REQUEST,
                     "expected a request or a notification");
  }
}

static bool client_has_ended(const Server *s) {
  return process_has_ended(s->client_process) || process_has_ended(s->options->client_process);
}

// Messages come before work, so a burst of edits is checked once.
static void serve(Server *s) {
  for (bool is_idle = true; !s->has_exited;) {
    inbox_fill(&s->inbox, is_idle ? CLIENT_CHECK_MILLISECONDS : 0);
    if (s->inbox.first) {
      handle_message(s, s->inbox.first);
      inbox_drop_first(&s->inbox);
      is_idle = false;
    } else {
      is_idle = !work(s, true);
      s->has_exited = (is_idle && s->transport.is_closed) || client_has_ended(s);
    }
  }
}

bool server_run(Heap *heap, const ServerOptions *options) {
  Server s = {options, .workspace = {options->configuration, &s.transport, .files.heap = heap},
              .transport = {options->channel, .received.arena = arena_create(heap)},
              .inbox = {&s.transport, .heap = heap}};
  heap_init(&s.step_heap, NULL);
  serve(&s);
  while (s.inbox.first)
    inbox_drop_first(&s.inbox);
  while (s.workspace.files.documents)
    files_close(&s.workspace.files, s.workspace.files.documents);
  json_decref(s.workspace.folders);
  s.workspace.folders = NULL;
  workspace_collect(&s.workspace);
  heap_release(&s.step_heap);
  return s.phase == SHUT_DOWN;
}
