// A project is all the files that have the same workspace folder, and find the same flags file and
// compile commands above them.
#ifndef ASMFORM_LSP_WORKSPACE_PROJECTS_H
#define ASMFORM_LSP_WORKSPACE_PROJECTS_H

#include "lsp/protocol/transport.h"
#include "lsp/workspace/units.h"

typedef struct Project {
  Arena *arena;
  ProjectFiles files;
  Dependencies dependencies;
  uint64_t revision;
  Configuration configuration;
  Checkout checkout;
  bool may_have_new_files; // Something has been saved since the checkout was looked through.
  Unit *units;
  struct Project *next;
} Project;

typedef struct Workspace {
  ConfigurationReader configuration;
  Transport *transport;
  Files files;
  json_t *folders; // Its keys are the canonical paths of the client's workspace folders.
  Project *projects;
} Workspace;

// Shows the user a message that belongs to no document.
void show_message(Workspace *workspace, af_severity severity, const char *text);

// Sets the document's `project`. One whose files have changed is replaced, and what is wrong with
// them is shown to the user.
void workspace_find_project(Workspace *workspace, Document *document);
// Says that files may have been written, added or removed.
void workspace_note_disk_change(Workspace *workspace);
// Frees what no open document needs.
void workspace_collect(Workspace *workspace);

// Returns the one unit for a canonical path. It may not be loaded yet.
Unit *project_unit(Files *files, Project *project, const char *path);

typedef VECTOR(Unit *) UnitList;

// Returns the units, each up to date, whose dialects come before those of the checkout.
UnitList project_dialects(Files *files, Project *project);
// Sets a .td document's `unit`, which is then up to date and has a load.
void project_load_document(Files *files, Document *document);

#endif
