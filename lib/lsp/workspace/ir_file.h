// A .mlir document, made ready for parsing.
#ifndef ASMFORM_LSP_WORKSPACE_IR_FILE_H
#define ASMFORM_LSP_WORKSPACE_IR_FILE_H

#include "lsp/workspace/projects.h"
#include "source/index.h"

// It lasts for one step.
typedef struct IrFile {
  Files *files;
  Document *document;
  const Configuration *configuration;
  const Checkout *checkout;
  UnitList units;
  const char *text; // A copy of the document's, with a NUL after each chunk.
  Source *source;   // Over that copy.
  // The parts of `source` between lines of `// -----`. There is at least one.
  VECTOR(String) chunks;
} IrFile;

IrFile ir_file_open(Workspace *workspace, Document *document);
// Returns the place in the file's copy that stands for one in the document's own text.
const char *ir_file_place(const IrFile *file, const char *in_document);
// Returns the chunk that holds `at`, or else the one before.
String ir_file_chunk_at(const IrFile *file, const char *at);
// Returns a context with the project's dialects, which the caller destroys.
af_context *ir_file_create_context(const IrFile *file, af_diagnostic_handler handler);
// Returns where a dialect that a context has asked for defines `key`, "dialect.DefName", or NULL.
const DefPlace *ir_file_find_def(const IrFile *file, String key);
// The index lasts for this step at most.
IrIndex *ir_file_index(const IrFile *file, af_context *context, String chunk);

#endif
