// Making and opening the views of a module.
#include "ir/ops/module_view.h"

void module_share(af_module *module) {
  af_context *first = module->context;
  if (!module->views) {
    size_t count = crew_size(first->shared->crew);
    module->views = NEW_ARRAY(module->arena, af_module, count);
    module->view_count = count;
  }
  if (first->relay_depth || !module->has_stale_views)
    return;
  for (size_t i = 0; i < module->view_count; i++)
    module->views[i].symbol_tables = (PointerMap){0};
  module->has_stale_views = false;
}

// A source indexes its lines on demand, so a view has its own.
static Source *copy_source(Arena *arena, const Source *original) {
  Source *copy = NEW(arena, Source);
  *copy = (Source){.name = original->name,
                   .begin = original->begin,
                   .end = original->end,
                   .arena = arena,
                   .skipped_lines = original->skipped_lines,
                   .skipped_columns = original->skipped_columns};
  return copy;
}

af_module *module_view_open(const af_module *module, af_context *worker) {
  af_module *view = &module->views[worker->member];
  if (!view->context) {
    view->whole = module->whole;
    view->arena = arena_create(&worker->heap);
    view->isolated_ops = arena_create(&worker->heap);
    view->source = copy_source(view->arena, module->source);
    view->top = module->top;
    view->context = worker;
  }
  view->holds_additions = false;
  view->additions.count = 0;
  return view;
}
