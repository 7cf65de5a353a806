// Opening and closing views of a shared module.
#include "ir/ops/module_view.h"

static _Thread_local ModuleView *open_view;

static void fill_header(void *data) {
  ModuleView *view = data;
  af_module *header = &view->header;
  header->arena = arena_create(&header->context->heap);
  const Source *original = view->module->source;
  if (!original)
    return;
  // A source indexes its lines on demand, so the view has its own.
  header->source = NEW(header->arena, Source);
  *header->source = (Source){.name = original->name,
                             .begin = original->begin,
                             .end = original->end,
                             .arena = header->arena,
                             .skipped_lines = original->skipped_lines,
                             .skipped_columns = original->skipped_columns};
  context_add_source(header->context, header->source);
}

bool module_view_open(ModuleView *view, const af_module *module, af_context *worker) {
  *view = (ModuleView){.module = module,
                       .header = {.context = worker,
                                  .top = module->top,
                                  .value_count = module->value_count,
                                  .is_verified = module->is_verified,
                                  .externals = module->externals}};
  open_view = view;
  if (heap_protect(&worker->heap, fill_header, view))
    return true;
  module_view_close(view);
  report_out_of_memory(&worker->diagnostics);
  return false;
}

void module_view_close(ModuleView *view) {
  context_remove_source(view->header.context, view->header.source);
  if (view->header.arena)
    arena_destroy(view->header.arena);
  open_view = NULL;
}

af_module *module_view_find(const af_module *module) {
  return open_view && open_view->module == module ? &open_view->header : (af_module *)module;
}
