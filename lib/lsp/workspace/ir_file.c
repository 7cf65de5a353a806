// Splitting a .mlir document into chunks, and making a context for each.
#include "lsp/workspace/ir_file.h"

#include "asmform/hooks.h"
#include "source/chunks.h"

// The parser needs a NUL after each chunk. It takes the place of the first byte of the marker.
static void split_into_chunks(IrFile *file) {
  String rest = string_between(file->source->begin, file->source->end);
  do {
    String chunk = chunk_take(&rest);
    if (rest.size) {
      for (chunk.size--; chunk.size && chunk.data[chunk.size - 1] != '\n';)
        chunk.size--;
      ((char *)chunk.data)[chunk.size] = '\0';
    }
    VECTOR_PUSH(file->files->scratch, &file->chunks, chunk);
  } while (rest.size);
}

IrFile ir_file_open(Workspace *workspace, Document *document) {
  Files *files = &workspace->files;
  String text = buffer_string(&document->text);
  checkout_refresh(&document->project->checkout);
  IrFile file = {files, document, &document->project->configuration, &document->project->checkout,
                 .units = project_dialects(files, document->project)};
  file.text = string_copy(files->scratch, text);
  file.source = source_create(files->scratch, (af_source){document->path, file.text, text.size});
  split_into_chunks(&file);
  return file;
}

const char *ir_file_place(const IrFile *file, const char *in_document) {
  return file->text + (in_document - file->document->text.data);
}

IrIndex *ir_file_index(const IrFile *file, af_context *context, String chunk) {
  af_source source = {file->source->name, chunk.data, chunk.size};
  return ir_index_build(file->files->scratch->heap, context, source,
                        file->configuration->parse_flags);
}

String ir_file_chunk_at(const IrFile *file, const char *at) {
  size_t index = file->chunks.count - 1;
  while (index && file->chunks.items[index].data > at)
    index--;
  return file->chunks.items[index];
}

af_context *ir_file_create_context(const IrFile *file, af_diagnostic_handler handler) {
  af_context *context = af_context_create(handler, file->configuration->context_flags, NULL);
  if (!context)
    heap_exhausted(file->files->heap);
  checkout_register(file->checkout, context);
  file->configuration->add_hooks(file->configuration->hooks, context);
  for (size_t i = 0; i < file->units.count; i++) {
    const Dialects *dialects = file->units.items[i]->dialects;
    for (size_t k = 0; dialects && k < dialects->schemas.count; k++)
      af_register_dialect(context, &dialects->schemas.items[k]);
  }
  return context;
}

const DefPlace *ir_file_find_def(const IrFile *file, String key) {
  const DefPlace *place = NULL;
  for (size_t i = file->units.count; i && !place; i--) {
    const Dialects *dialects = file->units.items[i - 1]->dialects;
    place = dialects ? string_map_get(&dialects->places, key) : NULL;
  }
  for (size_t i = 0; i < file->checkout->dialects.count && !place; i++) {
    const CheckoutDialect *dialect = file->checkout->dialects.items[i];
    place = dialect->is_needed && dialect->dialects
                ? string_map_get(&dialect->dialects->places, key)
                : NULL;
  }
  return place;
}
