// Loads a file again, together with the files that define its dialects' types.
#include "analysis/instances/companions.h"

#include "analysis/search/search.h"
#include "asmform/hooks.h"

static void include_companion(const Analysis *analysis, const OdsDialect *dialect, Buffer *text) {
  static const char suffix[] = "Dialect.td";
  const Source *source = record_span(dialect->record).source;
  String name = string_from(source ? source->name : "");
  if (!string_ends_with(name, suffix) || strpbrk(name.data, "\"\\\n"))
    return;
  name.size -= strlen(suffix);
  const char *path = string_format(analysis->arena, "%.*sTypes.td", STRING_ARGS(name));
  TdReader reader = analysis->td->reader;
  if ((reader.read ? reader.read : td_read_file)(reader.user, path, analysis->arena, &(String){0}))
    buffer_format(text, "\ninclude \"%s\"\n", path);
}

static Analysis *load_companions(Analysis *analysis) {
  const LoadedFile *loaded = analysis->loaded;
  const Source *file = loaded->index.files.items[0].source;
  Buffer text = {.arena = analysis->arena};
  buffer_append(&text, string_between(file->begin, file->end));
  size_t own_size = text.size;
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (!loaded->schemas[i].type_count)
      include_companion(analysis, loaded->ods->dialects.items[i], &text);
  if (text.size == own_size)
    return NULL;

  Diagnostics silent;
  diagnostics_init(&silent, analysis->arena, (af_diagnostic_handler){0});
  LoadedFile *extended_file = NEW(analysis->arena, LoadedFile);
  load_dialects(analysis->arena, &silent, &(LoadOptions){.td = *analysis->td},
                (af_source){file->name, buffer_string(&text).data, text.size}, extended_file);
  if (!extended_file->records)
    return NULL;
  Analysis *extended = analysis_create(analysis->results, extended_file);
  Registry *registry = extended->context->registry;
  const Registry *own = analysis->context->registry;
  for (size_t i = registry->hooks.count; i < own->hooks.count; i++)
    af_register_hooks(extended->context, own->hooks.items[i]);
  for (size_t i = 0; i < own->stock_bindings.count; i++)
    af_bind_stock_hook(extended->context, own->stock_bindings.items[i].name,
                       own->stock_bindings.items[i].stock);
  return extended;
}

Analysis *analysis_with_companions(Analysis *analysis, const SummarySubject *op,
                                   SummarySubject *same_op) {
  if (analysis->td)
    analysis->with_companions = load_companions(analysis);
  analysis->td = NULL;
  Analysis *extended = analysis->with_companions;
  if (!extended)
    return NULL;
  analysis_enter(extended);
  const DialectBinding *dialect =
      registry_find_dialect(extended->context, string_from(op->dialect->name));
  *same_op = (SummarySubject){.op = dialect ? registry_find_op(dialect, op->op->name) : NULL};
  return same_op->op && same_op->op->format.step_count == op->op->format.step_count ? extended
                                                                                    : NULL;
}

void analysis_allow_companions(Analysis *analysis, const TdOptions *options) {
  analysis->td = options;
}
