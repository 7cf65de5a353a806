// Giving each op, attribute and type its dialect, by following the names in the heads of classes
// and defs, and then choosing the roots that hold each dialect.
#include "project/discover/survey.h"

#include <stdlib.h>

enum { CLASS_DEPTH_LIMIT = 100 };

// They are known by name, so that a dialect is found even if MLIR's files are not.
static const struct {
  const char *name;
  SymbolKind kind;
} base_classes[] = {
    {"Dialect", SYMBOL_DIALECT},
    {"Op", SYMBOL_DEFINITION},
    {"AttrDef", SYMBOL_DEFINITION},
    {"TypeDef", SYMBOL_DEFINITION},
};

static const char *const build_files[] = {"CMakeLists.txt", "BUILD", "BUILD.bazel"};

typedef struct FoundDialect {
  const Symbol *symbol;
  SurveyFiles members; // The files that hold its def or its definitions.
  size_t definition_count;
  ProjectDialect dialect;
} FoundDialect;

typedef VECTOR(FoundDialect *) FoundDialects;

// A name that several files declare means the one that `user` includes, or else the nearest.
static Symbol *look_up(Survey *survey, SurveyFile *user, String name) {
  Symbol *nearest = string_map_get(&survey->symbols_by_name, name);
  if (!nearest || !nearest->namesake)
    return nearest;
  survey_reach(survey, user->root);
  for (Symbol *symbol = nearest; symbol; symbol = symbol->namesake) {
    if (survey_has_reached(survey, symbol->file))
      return symbol;
    if (survey_nearness(user, symbol->file) > survey_nearness(user, nearest->file))
      nearest = symbol;
  }
  return nearest;
}

static SymbolKind base_class_kind(String name) {
  for (size_t i = 0; i < COUNT_OF(base_classes); i++)
    if (string_is(name, base_classes[i].name))
      return base_classes[i].kind;
  return SYMBOL_OTHER;
}

static bool is_variable(const Symbol *symbol) {
  return !symbol->declaration->parents.count && symbol->declaration->arguments.count == 1;
}

static void classify(Survey *survey, Symbol *symbol, unsigned depth) {
  if (symbol->is_classified || depth > CLASS_DEPTH_LIMIT)
    return;
  symbol->is_classified = true;
  const Declaration *declaration = symbol->declaration;
  for (size_t i = 0; !symbol->kind && i < declaration->parents.count; i++) {
    symbol->kind = base_class_kind(declaration->parents.items[i]);
    Symbol *parent =
        symbol->kind ? NULL : look_up(survey, symbol->file, declaration->parents.items[i]);
    if (parent) {
      classify(survey, parent, depth + 1);
      symbol->kind = parent->kind;
      symbol->dialect = parent->dialect;
    }
  }
  if (symbol->kind == SYMBOL_DIALECT && declaration->is_def)
    symbol->dialect = symbol;
  if (symbol->kind != SYMBOL_DEFINITION && !is_variable(symbol))
    return;
  for (size_t i = 0; i < declaration->arguments.count; i++) {
    Symbol *argument = look_up(survey, symbol->file, declaration->arguments.items[i]);
    if (!argument)
      continue;
    classify(survey, argument, depth + 1);
    if (argument->dialect && argument->kind != SYMBOL_DEFINITION) {
      symbol->dialect = argument->dialect;
      return;
    }
  }
}

static bool is_named_by_build(Survey *survey, const SurveyFile *file) {
  const char *folder = path_folder(survey->arena, file->path);
  String text;
  for (size_t i = 0; !file->command && i < COUNT_OF(build_files); i++)
    if (file_log_read(survey->log, path_in(survey->arena, folder, build_files[i]), survey->arena,
                      &text) &&
        strstr(text.data,
               string_format(survey->arena, "%.*s", (int)strcspn(path_name(file->path), "."),
                             path_name(file->path))))
      return true;
  return file->command != NULL;
}

static bool is_doubtful(Survey *survey, const SurveyFile *file) {
  return (file->standing & STANDING_TEST) && !is_named_by_build(survey, file->root);
}

// Tests and examples that build on a dialect are no part of it.
static bool may_add_to(Survey *survey, const SurveyFile *file, const SurveyFile *home) {
  uint32_t further = file->standing & ~home->standing;
  if (home->standing & STANDING_OUTSIDE)
    return !is_doubtful(survey, file);
  return !(further & (STANDING_TEST | STANDING_EXAMPLE | STANDING_VENDORED));
}

static void add_member(Survey *survey, const Symbol *symbol, FoundDialects *all) {
  Symbol *dialect = symbol->dialect;
  FoundDialect *found = dialect->found;
  if (!found || VECTOR_LAST(&found->members) != symbol->file) {
    if (!may_add_to(survey, symbol->file, dialect->file))
      return;
    if (!found) {
      found = dialect->found = NEW(survey->arena, FoundDialect);
      found->symbol = dialect;
      VECTOR_PUSH(survey->arena, all, found);
    }
    VECTOR_PUSH(survey->arena, &found->members, symbol->file);
  }
  found->definition_count += symbol != dialect;
}

// Returns the members' roots, without those that another of them includes.
static SurveyFiles choose_roots(Survey *survey, SurveyFiles members) {
  SurveyFiles roots = {0};
  PointerMap covered = {0};
  for (size_t i = 0; i < members.count; i++) {
    SurveyFile *root = members.items[i]->root;
    if (pointer_map_get(&covered, root))
      continue;
    SurveyFiles files = survey_reach(survey, root);
    for (size_t k = 0; k < files.count; k++) {
      pointer_map_set(survey->arena, &covered, files.items[k], root);
      files.items[k]->is_stray = false;
    }
    VECTOR_PUSH(survey->arena, &roots, root);
  }
  size_t kept = 0;
  for (size_t i = 0; i < roots.count; i++)
    if (pointer_map_get(&covered, roots.items[i]) == roots.items[i])
      roots.items[kept++] = roots.items[i];
  roots.count = kept;
  return roots;
}

// For a dialect whose name or namespace is not written as a plain string in its def.
static void evaluate_names(Survey *survey, const Symbol *symbol, ProjectDialect *dialect) {
  Arena *arena = arena_create(survey->arena->heap);
  Diagnostics silent;
  diagnostics_init(&silent, arena, (af_diagnostic_handler){0});
  TdOptions options = {.include_folders = dialect->include_folders.items,
                       .include_folder_count = dialect->include_folders.count,
                       .macros = survey->options->macros.items,
                       .macro_count = survey->options->macros.count,
                       .mlir_version = survey->options->mlir_version,
                       .reader = file_log_reader(survey->log),
                       .is_in_project = true};
  const char *path = symbol->file->root->path;
  String text;
  const Records *records =
      file_log_read(survey->log, path, arena, &text)
          ? td_load(arena, &silent, &options, (af_source){path, text.data, text.size}, NULL)
          : NULL;
  const Record *def = records ? records_find_def(records, symbol->declaration->name) : NULL;
  if (def) {
    dialect->name = string_copy(survey->arena, record_string(def, "name"));
    dialect->cpp_namespace = string_copy(survey->arena, record_string(def, "cppNamespace"));
  }
  arena_destroy(arena);
}

static void describe(Survey *survey, FoundDialect *found) {
  const Declaration *def = found->symbol->declaration;
  bool is_extension = found->symbol->file->standing & STANDING_OUTSIDE;
  SurveyFiles roots = choose_roots(survey, found->members);
  PathList paths = {0};
  uint32_t flags = PROJECT_DIALECT_VENDORED | PROJECT_DIALECT_DOUBTFUL;
  for (size_t i = 0; i < roots.count; i++) {
    VECTOR_PUSH(survey->arena, &paths, roots.items[i]->path);
    if (!(roots.items[i]->standing & STANDING_VENDORED))
      flags &= ~(uint32_t)PROJECT_DIALECT_VENDORED;
    if (!is_doubtful(survey, roots.items[i]))
      flags &= ~(uint32_t)PROJECT_DIALECT_DOUBTFUL;
  }
  found->dialect = (ProjectDialect){
      .name = string_copy(survey->arena, def->dialect_name),
      .cpp_namespace = string_copy(survey->arena, def->cpp_namespace),
      .roots = PATHS_OF(paths),
      .include_folders = survey_include_folders(survey, roots),
      .flags = flags | (is_extension ? PROJECT_DIALECT_EXTENSION : 0),
      .project = (is_extension ? roots.items[0] : found->symbol->file)->project,
  };
  if (!def->dialect_name.size || !def->cpp_namespace.size)
    evaluate_names(survey, found->symbol, &found->dialect);
  if (string_starts_with(string_from(found->dialect.cpp_namespace), "::"))
    found->dialect.cpp_namespace += 2;
}

// A template's placeholder is not a name.
static bool is_dialect_name(const char *name) {
  for (const char *c = name; *c; c++)
    if (!is_letter(*c) && !is_digit(*c) && *c != '_' && *c != '$')
      return false;
  return *name;
}

static int compare_numbers(size_t a, size_t b) { return (a > b) - (a < b); }

// By name, and then by which is more likely the one that a user means.
static int compare_dialects(const void *first, const void *second) {
  const FoundDialect *a = *(const FoundDialect *const *)first;
  const FoundDialect *b = *(const FoundDialect *const *)second;
  const SurveyFile *a_file = a->symbol->file, *b_file = b->symbol->file;
  const int keys[] = {
      strcmp(a->dialect.name, b->dialect.name),
      compare_numbers(a_file->standing & STANDING_OUTSIDE, b_file->standing & STANDING_OUTSIDE),
      compare_numbers(a->dialect.project, b->dialect.project),
      compare_numbers(a_file->standing, b_file->standing),
      compare_numbers(b->definition_count, a->definition_count),
      compare_numbers(strlen(a_file->path), strlen(b_file->path)),
  };
  for (size_t i = 0; i < COUNT_OF(keys); i++)
    if (keys[i])
      return keys[i];
  return strcmp(a_file->path, b_file->path);
}

ProjectDialects survey_find_dialects(Survey *survey) {
  FoundDialects all = {0};
  for (size_t i = 0; i < survey->symbols.count; i++) {
    Symbol *symbol = survey->symbols.items[i];
    if (!symbol->declaration->is_def || (symbol->file->standing & STANDING_OUTSIDE))
      continue;
    classify(survey, symbol, 0);
    if (symbol->kind && symbol->dialect)
      add_member(survey, symbol, &all);
    else if (symbol->declaration->has_format && !symbol->file->outline.has_placeholder)
      symbol->file->is_stray = true;
  }
  for (size_t i = 0; i < all.count; i++)
    describe(survey, all.items[i]);
  for (size_t i = 0; i < survey->files.count; i++)
    if (survey->files.items[i]->standing &
        (STANDING_TEST | STANDING_TEST_INPUT | STANDING_VENDORED))
      survey->files.items[i]->is_stray = false;
  if (all.count)
    qsort((void *)all.items, all.count, sizeof *all.items, compare_dialects);

  ProjectDialects dialects = {0};
  for (size_t i = 0; i < all.count; i++) {
    ProjectDialect dialect = all.items[i]->dialect;
    if (dialects.count && strcmp(VECTOR_LAST(&dialects).name, dialect.name) == 0)
      dialect.flags |= PROJECT_DIALECT_SHADOWED;
    if (is_dialect_name(dialect.name))
      VECTOR_PUSH(survey->arena, &dialects, dialect);
  }
  return dialects;
}
