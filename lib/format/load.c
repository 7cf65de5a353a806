// The definition half in one call: a .td file to records, definitions and schemas.
#include "format/load.h"

#include "format/report.h"
#include "format/rules/attach.h"
#include "format/steps.h"

typedef struct Loader {
  const LoadOptions *options;
  LoadedFile *loaded;
  Diagnostics *sink;
  Diagnostics silent;
  Arena *scratch;
  const CheckedFormat **formats; // By record_index(). NULL where there is none, or a bad one.
  StepLowering steps;
} Loader;

static void check_generated_cpp(Loader *loader, Arena *arena, const OdsOp *op) {
  const CheckedFormat *format = loader->formats[record_index(op->record)];
  const BrokenCpp *broken =
      format && format->broken_cpp ? format->broken_cpp : find_broken_default(loader->scratch, op);
  if (broken && loader->options->keeps_broken_cpp) {
    BrokenCpp *kept = arena_copy(arena, broken, sizeof(*broken));
    kept->message = string_copy(arena, string_from(broken->message));
    pointer_map_set(arena, &loader->loaded->broken_cpp, op->record, kept);
  } else if (broken) {
    report_warning(loader->sink, broken->span, "%s", broken->message);
    format_note_def(loader->sink, op->record, broken->span);
  }
}

static void check_format(void *user, const Ods *ods, const Record *record) {
  Loader *loader = user;
  const OdsOp *op = ods_op_of(ods, record);
  const OdsDef *def = ods_def_of(ods, record);
  if (!op && !def)
    return;
  bool is_subject =
      loaded_is_about(loader->loaded, (op ? op->dialect : def->dialect)->name, record);
  Diagnostics *sink = is_subject ? loader->sink : &loader->silent;
  if (op && op->format)
    loader->formats[record_index(record)] = format_check_op(loader->scratch, sink, op, NULL);
  else if (def && def->format)
    loader->formats[record_index(record)] = format_check_def(loader->scratch, sink, def, NULL);
  if (op && is_subject)
    check_generated_cpp(loader, ods->arena, op);
}

static void add_op(Loader *loader, const OdsOp *op) {
  size_t index = record_index(op->record);
  const CheckedFormat *format = loader->formats[index];
  if (op->format && !format)
    return;
  af_op_schema *schema = lower_op(loader->steps.lowering, op);
  if (format && format->broken_cpp)
    schema->format.syntax = AF_SYNTAX_NONE;
  else if (format)
    loader->loaded->step_sources[index] = format_lower_op(&loader->steps, op, format, schema);
}

static void add_def(Loader *loader, const OdsDef *def) {
  size_t index = record_index(def->record);
  const CheckedFormat *format = loader->formats[index];
  if (def->format && !format)
    return;
  af_def_schema *schema = lower_def(loader->steps.lowering, def);
  if (format)
    loader->loaded->step_sources[index] = format_lower_def(&loader->steps, def, format, schema);
}

static SyntaxFiles read_syntax_files(const LoadOptions *options, const SyntaxReader *reader) {
  SyntaxFiles files = {0};
  for (size_t i = 0; i < options->syntax_file_count; i++) {
    SyntaxFile *file = syntax_read_file(reader, options->syntax_files[i]);
    if (file)
      VECTOR_PUSH(reader->arena, &files, file);
  }
  return files;
}

static void make_schemas(Loader *loader, const SyntaxReader *reader, Arena *schema_arena) {
  Arena *arena = reader->arena;
  LoadedFile *loaded = loader->loaded;
  Ods *ods = loaded->ods;
  loader->steps = (StepLowering){lowering_create(schema_arena, ods), schema_arena, arena};
  loaded->step_sources = NEW_ARRAY(arena, const String *, records_defs(loaded->records).count);
  loaded->syntax_files = read_syntax_files(loader->options, reader);
  SyntaxAttacher attacher = {loader->steps.lowering, *reader, loaded->syntax_files,
                             &loaded->rule_sources};
  syntax_declare(&attacher);
  for (size_t i = 0; i < ods->defs.count; i++)
    add_def(loader, ods->defs.items[i]);
  for (size_t i = 0; i < ods->ops.count; i++)
    add_op(loader, ods->ops.items[i]);
  syntax_attach(&attacher);
  loaded->schemas = lowering_finish(loader->steps.lowering, &loaded->schema_count);
}

void load_definitions(Arena *arena, Diagnostics *sink, const LoadOptions *options,
                      LoadedFile *loaded) {
  Loader loader = {
      .options = options, .loaded = loaded, .sink = sink, .scratch = arena_create(arena->heap)};
  diagnostics_init(&loader.silent, loader.scratch, (af_diagnostic_handler){0});
  loaded->subject = options->subject;
  loader.formats =
      NEW_ARRAY(loader.scratch, const CheckedFormat *, records_defs(loaded->records).count);
  loaded->ods = ods_read(arena, sink, loaded->records, (OdsVisitor){check_format, &loader});
  SyntaxReader reader = {arena, sink, &options->td, &loaded->index};
  if (syntax_is_file(loaded->records))
    syntax_check_file(&reader, loaded->records);
  else if (!options->checks_only)
    make_schemas(&loader, &reader, options->schema_arena ? options->schema_arena : arena);
  arena_destroy(loader.scratch);
}

bool load_dialects(Arena *arena, Diagnostics *sink, const LoadOptions *options, af_source file,
                   LoadedFile *loaded) {
  size_t earlier_errors = sink->error_count;
  *loaded = (LoadedFile){0};
  TdOptions td = syntax_td_options(&options->td);
  loaded->records = td_load(arena, sink, &td, file, &loaded->index);
  if (!loaded->records)
    return false;
  load_definitions(arena, sink, options, loaded);
  return sink->error_count == earlier_errors;
}

bool loaded_is_about(const LoadedFile *loaded, const char *dialect, const Record *record) {
  const LoadSubject *subject = &loaded->subject;
  const Source *file = record_written_span(record).source;
  return (!subject->dialect || strcmp(subject->dialect, dialect) == 0) &&
         (!subject->has_file || !file || subject->has_file(subject->user, file->name));
}

const OdsOp *loaded_op(const LoadedFile *loaded, const af_op_schema *schema) {
  return ods_op_of(loaded->ods, records_find_def(loaded->records, string_from(schema->def_name)));
}

const OdsDef *loaded_def(const LoadedFile *loaded, const af_def_schema *schema) {
  return ods_def_of(loaded->ods, records_find_def(loaded->records, string_from(schema->def_name)));
}

const BrokenCpp *loaded_broken_cpp(const LoadedFile *loaded, const Record *record) {
  return pointer_map_get(&loaded->broken_cpp, record);
}

Span loaded_step_span(const LoadedFile *loaded, const Record *record, size_t step) {
  return format_span(record, loaded->step_sources[record_index(record)][step]);
}

bool loaded_defines_dialect(const LoadedFile *loaded, size_t index) {
  const af_dialect_schema *schema = &loaded->schemas[index];
  if (strcmp(schema->name, "builtin") == 0)
    return schema->op_count;
  return schema->op_count || schema->attribute_count || schema->type_count ||
         record_span(loaded->ods->dialects.items[index]->record).source ==
             loaded->index.files.items[0].source;
}
