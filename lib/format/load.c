// The definition half in one call: a .td file to records, definitions and schemas.
#include "format/load.h"

#include "format/report.h"
#include "format/steps.h"

typedef struct Loader {
  LoadedFile *loaded;
  Diagnostics *sink;
  Arena *scratch;     // Holds one format's tree at a time.
  StepLowering steps; // Its `lowering` is NULL when only checking.
} Loader;

static void load_op(Loader *loader, const OdsOp *op) {
  const CheckedFormat *format =
      op->format ? format_check_op(loader->scratch, loader->sink, op) : NULL;
  if (!loader->steps.lowering || (op->format && !format))
    return;
  af_op_schema *schema = lower_op(loader->steps.lowering, op);
  if (format && format->is_broken)
    schema->format.syntax = AF_SYNTAX_NONE;
  else if (format)
    loader->loaded->step_sources[record_index(op->record)] =
        format_lower_op(&loader->steps, op, format, schema);
}

static void load_def(Loader *loader, const OdsDef *def) {
  const CheckedFormat *format =
      def->format ? format_check_def(loader->scratch, loader->sink, def) : NULL;
  if (!loader->steps.lowering || (def->format && !format))
    return;
  af_def_schema *schema = lower_def(loader->steps.lowering, def);
  if (format)
    loader->loaded->step_sources[record_index(def->record)] =
        format_lower_def(&loader->steps, def, format, schema);
}

static void load_definition(Loader *loader, const Record *record) {
  const OdsOp *op = ods_op_of(loader->loaded->ods, record);
  const OdsDef *def = ods_def_of(loader->loaded->ods, record);
  ArenaMark mark = arena_mark(loader->scratch);
  if (op)
    load_op(loader, op);
  else if (def)
    load_def(loader, def);
  arena_rewind(loader->scratch, mark);
}

bool load_dialects(Arena *arena, Diagnostics *sink, const LoadOptions *options, af_source file,
                   LoadedFile *loaded) {
  size_t earlier_errors = sink->error_count;
  *loaded = (LoadedFile){0};
  loaded->records = td_load(arena, sink, &options->td, file, &loaded->index);
  if (!loaded->records)
    return false;
  loaded->ods = ods_read(arena, sink, loaded->records);

  RecordList defs = records_defs(loaded->records);
  Loader loader = {.loaded = loaded, .sink = sink, .scratch = arena_create(arena->heap)};
  if (!options->checks_only) {
    Arena *schema_arena = options->schema_arena ? options->schema_arena : arena;
    loader.steps = (StepLowering){lowering_create(schema_arena, loaded->ods), schema_arena, arena};
    loaded->step_sources = NEW_ARRAY(arena, const String *, defs.count);
  }
  for (size_t i = 0; i < defs.count; i++)
    load_definition(&loader, defs.items[i]);
  arena_destroy(loader.scratch);
  if (!options->checks_only)
    loaded->schemas = lowering_finish(loader.steps.lowering, &loaded->schema_count);
  return sink->error_count == earlier_errors;
}

const OdsOp *loaded_op(const LoadedFile *loaded, const af_op_schema *schema) {
  return ods_op_of(loaded->ods, records_find_def(loaded->records, string_from(schema->def_name)));
}

const OdsDef *loaded_def(const LoadedFile *loaded, const af_def_schema *schema) {
  return ods_def_of(loaded->ods, records_find_def(loaded->records, string_from(schema->def_name)));
}

Span loaded_step_span(const LoadedFile *loaded, const Record *record, size_t step) {
  return format_span(record, loaded->step_sources[record_index(record)][step]);
}
