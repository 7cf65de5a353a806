// Checking documents, and publishing their diagnostics.
#ifndef ASMFORM_LSP_CHECKS_CHECKS_H
#define ASMFORM_LSP_CHECKS_CHECKS_H

#include "lsp/workspace/projects.h"

// Checks a document that may be stale. It publishes unless nothing that matters has changed.
void check_document(Workspace *workspace, Document *document);
// Searches a .td document for a few milliseconds, and publishes again when there is no more to do.
void search_document(Workspace *workspace, Document *document);
void publish_nothing(Workspace *workspace, const Document *document);

#endif
