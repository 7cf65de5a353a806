// Keeping up with what the client tells of its documents, files and folders.
#ifndef ASMFORM_LSP_NOTIFICATIONS_H
#define ASMFORM_LSP_NOTIFICATIONS_H

#include "lsp/workspace/projects.h"

// An unknown or malformed notification is ignored, since it has no reply. But if that loses an
// edit, the document is out of step until the client sends all its text again.
void handle_notification(Workspace *workspace, const char *method, const json_t *parameters);
// For a message that could not be read. `method` and `uri` are what is known of it, or NULL.
void note_lost_notification(Workspace *workspace, const char *method, const char *uri);

// `parameters` are those of `initialize`.
void note_initial_folders(Workspace *workspace, const json_t *parameters);

// Returns the open document that a message's parameters name, or NULL.
Document *named_document(const Workspace *workspace, const json_t *parameters);

#endif
