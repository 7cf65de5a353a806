// The dialects that lib/project finds in some folders. Each is loaded when a .mlir file first names
// it, and again after one of its files has changed, on disk or in the editor.
#ifndef ASMFORM_LSP_WORKSPACE_CHECKOUT_H
#define ASMFORM_LSP_WORKSPACE_CHECKOUT_H

#include "asmform/context.h"
#include "lsp/workspace/dialects.h"
#include "project/project.h"

typedef struct CheckoutDialect {
  DeferredDialect deferred; // First, so that its address is this one's.
  struct Checkout *checkout;
  const ProjectDialect *found; // In the index. NULL if the dialect has gone from there.
  Dependencies dependencies;   // It has no arena unless the dialect is loaded and up to date.
  Dialects *dialects;          // From its best load. It may be NULL.
  const char *error;           // The first of the latest load, or NULL.
  bool is_needed;              // A context has asked for it since checkout_refresh().
} CheckoutDialect;

// Start one as `(Checkout){files, arena, options, syntax_files}`, and call checkout_discover().
typedef struct Checkout {
  Files *files;
  Arena *arena;
  DiscoveryOptions options;
  Paths syntax_files; // Beside those that the folders hold.
  Arena *set_arena;
  ProjectSet *set;      // NULL if there are no folders, or they could not be read.
  uint64_t fingerprint; // Of its index.
  uint64_t revision;    // Changes whenever a dialect may have.
  VECTOR(CheckoutDialect *) dialects;
} Checkout;

// Looks through the folders, unless nothing there has changed since the last time. Returns whether
// that changed which files there are, or how they are loaded.
bool checkout_discover(Checkout *checkout, af_diagnostic_handler handler);
void checkout_release(Checkout *checkout);

// Forgets what is out of date. No context may be alive that has the checkout's dialects.
void checkout_refresh(Checkout *checkout);
void checkout_register(const Checkout *checkout, af_context *context);

// Returns NULL if the checkout has no such file.
const ProjectFile *checkout_find_file(const Checkout *checkout, const char *path);

#endif
