// A request about the name at the cursor in a .mlir document.
#ifndef ASMFORM_LSP_REQUESTS_IR_QUERY_H
#define ASMFORM_LSP_REQUESTS_IR_QUERY_H

#include "lsp/requests/requests.h"
#include "lsp/workspace/ir_file.h"
#include "source/index.h"

typedef struct IrQuery {
  const Request *request;
  IrFile file;
  af_context *context;
  const IrIndex *index; // Of the cursor's chunk.
  const Occurrence *occurrence;
} IrQuery;

// Returns NULL, without calling `answer`, if there is no name there.
json_t *ir_answer(const Request *request, json_t *(*answer)(const IrQuery *query));

static inline Span ir_span(const IrFile *file, String text) {
  return (Span){file->source, text.data, text.data + text.size};
}

#endif
