// Formatting a .mlir document, or some of its lines, as ir-format does.
#include "lsp/requests/requests.h"

#include "ir/context.h"
#include "lsp/workspace/ir_file.h"
#include "rewrite/layout/layout.h"

// `part` is a slice of the document's own text.
static json_t *format_part(const Request *request, String part) {
  IrFile file = ir_file_open(request->workspace, request->document);
  String text = buffer_string(&request->document->text);
  Source *source =
      source_create(request->arena, (af_source){request->document->path, text.data, text.size});
  af_context *context = ir_file_create_context(&file, (af_diagnostic_handler){0});
  context->flags |= AF_ALLOW_UNREGISTERED;
  Edits edits = layout_edits(request->arena, context, string_between(source->begin, source->end));
  json_t *list = json_array();
  for (size_t i = 0; i < edits.count; i++) {
    Edit edit = edits.items[i];
    Span old = {source, edit.old.data, edit.old.data + edit.old.size};
    if (old.begin >= part.data && old.end <= part.data + part.size)
      json_array_append_new(list, text_edit_json(request, old, edit.replacement));
  }
  af_context_destroy(context);
  return list;
}

json_t *ir_format(const Request *request) {
  return format_part(request, buffer_string(&request->document->text));
}

// Whole lines are formatted. A range that ends at the start of a line does not hold that line.
json_t *ir_format_range(const Request *request) {
  String text = buffer_string(&request->document->text);
  const json_t *range = json_object_get(request->parameters, "range");
  const char *begin = text_at(text, json_object_get(range, "start"));
  const char *end = text_at(text, json_object_get(range, "end"));
  if (!begin || !end || end < begin)
    return refuse_request(request, "expected a range");
  end -= end > begin && end[-1] == '\n';
  while (begin > text.data && begin[-1] != '\n')
    begin--;
  return format_part(request, string_between(begin, end + strcspn(end, "\n")));
}
