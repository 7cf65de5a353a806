// Choosing the dialect to generate, and writing the output with its depfile.
#include "common/generate.h"

#include "common/depfile.h"
#include "common/includes.h"
#include "common/input.h"
#include "common/output.h"

// How plainly a file is about a dialect. A file also holds the dialects of all that it includes.
typedef enum Claim {
  CLAIM_INCLUDED,
  CLAIM_INCLUDED_DEFS,
  CLAIM_INCLUDED_OPS,
  CLAIM_OWN_DIALECT,
  CLAIM_OWN_DEFS,
  CLAIM_OWN_OPS,
} Claim;

static bool is_in_main_file(const LoadedFile *loaded, const Record *record) {
  return record_span(record).source == loaded->index.files.items[0].source;
}

static bool has_own_def(const LoadedFile *loaded, const af_def_schema *defs, size_t count) {
  for (size_t i = 0; i < count; i++) {
    const OdsDef *ods = loaded_def(loaded, &defs[i]);
    if (ods && is_in_main_file(loaded, ods->record))
      return true;
  }
  return false;
}

static Claim claim_of(const LoadedFile *loaded, size_t dialect) {
  const af_dialect_schema *schema = &loaded->schemas[dialect];
  for (size_t i = 0; i < schema->op_count; i++)
    if (is_in_main_file(loaded, loaded_op(loaded, &schema->ops[i])->record))
      return CLAIM_OWN_OPS;
  if (has_own_def(loaded, schema->attributes, schema->attribute_count) ||
      has_own_def(loaded, schema->types, schema->type_count))
    return CLAIM_OWN_DEFS;
  if (is_in_main_file(loaded, loaded->ods->dialects.items[dialect]->record))
    return CLAIM_OWN_DIALECT;
  if (strcmp(schema->name, "builtin") == 0)
    return CLAIM_INCLUDED;
  if (schema->op_count)
    return CLAIM_INCLUDED_OPS;
  return schema->attribute_count || schema->type_count ? CLAIM_INCLUDED_DEFS : CLAIM_INCLUDED;
}

// Returns the names of the dialects whose claim is at least `least`.
static const char *list_dialects(Tool *tool, const LoadedFile *loaded, Claim least) {
  Buffer names = {.arena = tool->arena};
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (claim_of(loaded, i) >= least)
      buffer_format(&names, "%s'%s'", names.size ? ", " : "", loaded->schemas[i].name);
  return buffer_string(&names).data;
}

static const af_dialect_schema *find_dialect(Tool *tool, const LoadedFile *loaded, const char *path,
                                             const char *name) {
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (strcmp(loaded->schemas[i].name, name) == 0)
      return &loaded->schemas[i];
  tool_error(tool, "'%s' defines no dialect '%s'; it has %s", path, name,
             list_dialects(tool, loaded, CLAIM_INCLUDED));
  return NULL;
}

static const af_dialect_schema *infer_dialect(Tool *tool, const LoadedFile *loaded,
                                              const char *path) {
  Claim best = CLAIM_INCLUDED;
  const af_dialect_schema *chosen = &loaded->schemas[0];
  for (size_t i = 0; i < loaded->schema_count; i++) {
    Claim claim = claim_of(loaded, i);
    if (claim > best) {
      best = claim;
      chosen = &loaded->schemas[i];
    } else if (claim == best && i > 0) {
      chosen = NULL;
    }
  }
  if (!chosen)
    tool_error(tool, "'%s' defines several dialects; choose with --dialect-name among %s", path,
               list_dialects(tool, loaded, best));
  return chosen;
}

static const af_dialect_schema *choose_dialect(Tool *tool, const LoadedFile *loaded,
                                               const char *name) {
  const char *path = loaded->index.files.items[0].source->name;
  if (!loaded->schema_count) {
    tool_error(tool, "'%s' defines no dialect", path);
    return NULL;
  }
  return name ? find_dialect(tool, loaded, path, name) : infer_dialect(tool, loaded, path);
}

// Nothing is written unless both files can be opened.
static bool write_files(Tool *tool, const GenerateSettings *settings, String text) {
  Buffer rule = {.arena = tool->arena};
  if (settings->depfile &&
      !depfile_make_rule(tool, settings->depfile_reader, settings->output, &rule))
    return false;
  Output *output = output_open(tool, settings->output);
  if (!output ||
      (settings->depfile && !output_write_file(tool, settings->depfile, buffer_string(&rule))))
    return false;
  af_writer writer = output_writer(output);
  writer.write(writer.user, text.data, text.size);
  return output_commit(output);
}

bool generate(Tool *tool, const GenerateSettings *settings, Generator *generator) {
  if (settings->depfile && !settings->output)
    return tool_error(tool, "-d needs -o, which names the rule's target");
  const char *path = tool_single_input(tool);
  af_source file;
  LoadOptions options = {0};
  LoadedFile loaded = {0};
  if (!path || !input_read(tool, path, &file) || !tool_load_options(tool, path, &options) ||
      !load_dialects(tool->arena, &tool->diagnostics, &options, file, &loaded))
    return false;
  Buffer out = {.arena = tool->arena};
  Generation generation = {tool, &loaded, choose_dialect(tool, &loaded, settings->dialect_name),
                           &out, settings};
  return generation.schema && generator(&generation) &&
         write_files(tool, settings, buffer_string(&out));
}
