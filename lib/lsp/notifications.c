// One function for each notification, and their table.
#include "lsp/notifications.h"

#include "lsp/checks/checks.h"
#include "lsp/protocol/paths.h"

static const json_t *document_field(const json_t *parameters, const char *key) {
  return json_object_get(json_object_get(parameters, "textDocument"), key);
}

Document *named_document(const Workspace *workspace, const json_t *parameters) {
  const char *uri = json_string_value(document_field(parameters, "uri"));
  return uri ? files_find_uri(&workspace->files, uri) : NULL;
}

static void recheck_all(Workspace *workspace) {
  for (Document *document = workspace->files.documents; document; document = document->next)
    document->may_be_stale = true;
}

// Documents.

static void note_change(Workspace *workspace, Document *document, const json_t *parameters) {
  document->version = json_integer_value(document_field(parameters, "version"));
  document->may_be_stale = true;
  if (document->is_td)
    recheck_all(workspace);
}

static void open_document(Workspace *workspace, const json_t *parameters) {
  const char *uri = json_string_value(document_field(parameters, "uri"));
  const char *language = json_string_value(document_field(parameters, "languageId"));
  if (!uri || !json_is_string(document_field(parameters, "text")))
    return;
  Document *document = named_document(workspace, parameters);
  if (!document) {
    document = files_open(&workspace->files, uri);
    document->is_td = string_ends_with(string_from(uri), ".td") ||
                      (language && strcmp(language, "tablegen") == 0);
  }
  workspace_note_disk_change(workspace); // Not every client watches files.
  files_edit(&workspace->files, document, json_object_get(parameters, "textDocument"));
  note_change(workspace, document, parameters);
}

static void change_document(Workspace *workspace, const json_t *parameters) {
  Document *document = named_document(workspace, parameters);
  if (!document)
    return;
  const json_t *changes = json_object_get(parameters, "contentChanges");
  for (size_t i = 0; i < json_array_size(changes); i++)
    files_edit(&workspace->files, document, json_array_get(changes, i));
  note_change(workspace, document, parameters);
}

static void close_document(Workspace *workspace, const json_t *parameters) {
  Document *document = named_document(workspace, parameters);
  if (!document)
    return;
  publish_nothing(workspace, document);
  files_close(&workspace->files, document);
  recheck_all(workspace);
}

void note_lost_notification(Workspace *workspace, const char *method, const char *uri) {
  bool opens = method && strcmp(method, "textDocument/didOpen") == 0;
  if (!opens && !(method && strcmp(method, "textDocument/didChange") == 0))
    return;
  if (opens)
    show_message(workspace, AF_ERROR,
                 string_format(workspace->files.scratch,
                               "cannot open %s: its text is not valid UTF-8 in JSON",
                               uri ? uri : "a document"));
  for (Document *document = workspace->files.documents; document; document = document->next)
    if (uri ? strcmp(document->uri, uri) == 0 : !opens)
      document->is_out_of_step = document->may_be_stale = true;
}

// Files.

static void note_files_changed(Workspace *workspace, const json_t *parameters) {
  (void)parameters;
  workspace_note_disk_change(workspace);
  recheck_all(workspace);
}

static void watch_files(Workspace *workspace, const json_t *parameters) {
  (void)parameters;
  if (!workspace->files.client.watches_files)
    return;
  transport_call(workspace->transport, "watch", "client/registerCapability",
                 json_pack("{s[{sssss{s[{ss}{ss}{ss}]}}]}", "registrations", "id", "watch",
                           "method", "workspace/didChangeWatchedFiles", "registerOptions",
                           "watchers", "globPattern", "**/*.td", "globPattern",
                           "**/asmform-flags.txt", "globPattern",
                           "**/tablegen_compile_commands.yml"));
}

// Folders.

static void set_folder(Workspace *workspace, const json_t *uri, bool is_open) {
  if (!json_is_string(uri))
    return;
  const char *path = path_from_uri(workspace->files.scratch, json_string_value(uri));
  if (is_open)
    json_object_set_new_nocheck(workspace->folders, path, json_true());
  else
    json_object_del(workspace->folders, path);
}

static void set_folders(Workspace *workspace, const json_t *folders, bool are_open) {
  for (size_t i = 0; i < json_array_size(folders); i++)
    set_folder(workspace, json_object_get(json_array_get(folders, i), "uri"), are_open);
}

void note_initial_folders(Workspace *workspace, const json_t *parameters) {
  workspace->folders = json_object();
  set_folders(workspace, json_object_get(parameters, "workspaceFolders"), true);
  if (!json_object_size(workspace->folders))
    set_folder(workspace, json_object_get(parameters, "rootUri"), true);
  if (!json_object_size(workspace->folders))
    set_folder(workspace, json_object_get(parameters, "rootPath"), true);
}

static void change_folders(Workspace *workspace, const json_t *parameters) {
  const json_t *event = json_object_get(parameters, "event");
  set_folders(workspace, json_object_get(event, "removed"), false);
  set_folders(workspace, json_object_get(event, "added"), true);
  recheck_all(workspace);
}

static const struct {
  const char *method;
  void (*handle)(Workspace *workspace, const json_t *parameters);
} notifications[] = {
    {"initialized", watch_files},
    {"textDocument/didOpen", open_document},
    {"textDocument/didChange", change_document},
    {"textDocument/didClose", close_document},
    {"textDocument/didSave", note_files_changed},
    {"workspace/didChangeWatchedFiles", note_files_changed},
    {"workspace/didChangeWorkspaceFolders", change_folders},
};

void handle_notification(Workspace *workspace, const char *method, const json_t *parameters) {
  for (size_t i = 0; i < COUNT_OF(notifications); i++)
    if (strcmp(method, notifications[i].method) == 0)
      notifications[i].handle(workspace, parameters);
}
