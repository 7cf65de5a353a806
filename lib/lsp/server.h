// The language server.
//
// It has one thread. It handles messages while there are any (server.c), and checks documents when
// there are none. A document belongs to a project (projects.h), whose dialects are found in its
// folders (checkout.h) or named by flags. A .td file that is open or named is a unit (units.h).
// Dialects and units are loaded again when a file that they read has changed. Nothing of a .mlir
// file is kept: each check and each request reads it in a new context.
//
// Each folder uses only those before it: protocol, workspace, checks, requests.
#ifndef ASMFORM_LSP_SERVER_H
#define ASMFORM_LSP_SERVER_H

#include "lsp/protocol/transport.h"
#include "lsp/workspace/configuration.h"

typedef struct ServerOptions {
  Channel channel;
  int64_t client_process; // The server ends when that does. 0 is none.
  ConfigurationReader configuration;
} ServerOptions;

// Serves until the client says `exit` or goes away. Returns whether it said `shutdown` first. Call
// it under heap_protect().
bool server_run(Heap *heap, const ServerOptions *options);

#endif
