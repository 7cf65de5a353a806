// A .mlir document, made ready for parsing.
#ifndef ASMFORM_LSP_IR_FILE_H
#define ASMFORM_LSP_IR_FILE_H

#include "lsp/projects.h"

// It lasts for one step.
typedef struct IrFile {
  Files *files;
  Document *document;
  const Configuration *configuration;
  UnitList units;
  Source *source; // Over the document's text.
  VECTOR(String)
  chunks; // The parts of `source` between lines of `// -----`. There is at least one.
} IrFile;

IrFile ir_file_open(Workspace *workspace, Document *document);
// Returns the chunk that holds `at`, or else the one before.
String ir_file_chunk_at(const IrFile *file, const char *at);
// Returns a context with the project's dialects, which the caller destroys.
af_context *ir_file_create_context(const IrFile *file, af_diagnostic_handler handler);

#endif
