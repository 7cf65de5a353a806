// Telling roots from fragments. A fragment uses names that none of its own includes declares, and
// its root is the file above it that supplies them.
#include "project/discover/survey.h"

// An includer with unmet needs of its own takes longer to judge, so only the nearest are tried.
enum { MOST_DOUBTFUL_ROOTS = 8 };

static bool is_set_apart(const SurveyFile *file) {
  return file->kind == PROJECT_FILE_SYNTAX || file->kind == PROJECT_FILE_TEST;
}

static void add_symbols(Survey *survey, SurveyFile *file) {
  for (size_t i = 0; i < file->outline.declarations.count; i++) {
    const Declaration *declaration = &file->outline.declarations.items[i];
    Symbol *symbol = NEW(survey->arena, Symbol);
    *symbol = (Symbol){.declaration = declaration,
                       .file = file,
                       .namesake = string_map_get(&survey->symbols_by_name, declaration->name)};
    string_map_set(survey->arena, &survey->symbols_by_name, declaration->name, symbol);
    VECTOR_PUSH(survey->arena, &survey->symbols, symbol);
  }
}

// Whether some file declares the name, but none of those just reached.
static bool is_out_of_reach(const Survey *survey, String name) {
  const Symbol *first = string_map_get(&survey->symbols_by_name, name);
  for (const Symbol *symbol = first; symbol; symbol = symbol->namesake)
    if (survey_has_reached(survey, symbol->file))
      return false;
  return first != NULL;
}

static void add_unmet(Survey *survey, Names names, Names *unmet) {
  for (size_t i = 0; i < names.count; i++)
    if (is_out_of_reach(survey, names.items[i]))
      VECTOR_PUSH(survey->arena, unmet, names.items[i]);
}

// Lists what `file`, or one that it includes, would lack if it were read alone.
static void list_unmet_needs(Survey *survey, SurveyFile *file, Names *unmet) {
  unmet->count = 0;
  SurveyFiles files = survey_reach(survey, file);
  for (size_t i = 0; i < files.count; i++)
    add_unmet(survey, files.items[i]->needs, unmet);
}

// Lists `file` and all that include it, at any depth, nearest first.
static void list_includers(Survey *survey, SurveyFile *file, SurveyFiles *found) {
  file->mark = ++survey->mark;
  survey->reached.count = found->count = 0;
  VECTOR_PUSH(survey->arena, found, file);
  for (size_t i = 0; i < found->count; i++) {
    SurveyFiles includers = found->items[i]->includers;
    for (size_t k = 0; k < includers.count; k++) {
      SurveyFile *includer = includers.items[k];
      if (survey_has_reached(survey, includer) || is_set_apart(includer))
        continue;
      includer->mark = survey->mark;
      VECTOR_PUSH(survey->arena, found, includer);
    }
  }
}

// How badly a file would serve as a fragment's root. The first count that differs decides.
typedef struct Unfitness {
  size_t counts[5];
} Unfitness;

static Unfitness judge_root(Survey *survey, SurveyFile *root, const SurveyFile *fragment,
                            Names needs) {
  size_t still_unmet = 0;
  if (root->unmet_count) {
    survey_reach(survey, root);
    for (size_t i = 0; i < needs.count; i++)
      still_unmet += is_out_of_reach(survey, needs.items[i]);
  }
  return (Unfitness){{still_unmet, root->unmet_count, root->standing,
                      SIZE_MAX - survey_nearness(root, fragment), root->reach_count}};
}

static bool is_fitter(Unfitness a, Unfitness b) {
  for (size_t i = 0; i < COUNT_OF(a.counts); i++)
    if (a.counts[i] != b.counts[i])
      return a.counts[i] < b.counts[i];
  return false;
}

// A local name can look like an unmet need. No includer meets that, so the file stays a root.
static void choose_root(Survey *survey, SurveyFile *file, Names needs, SurveyFiles candidates) {
  Unfitness best = {{needs.count}};
  for (size_t i = 1; i < candidates.count; i++) {
    if (candidates.items[i]->standing & STANDING_OUTSIDE)
      continue;
    if (candidates.items[i]->unmet_count && i > MOST_DOUBTFUL_ROOTS)
      continue;
    Unfitness unfitness = judge_root(survey, candidates.items[i], file, needs);
    if (is_fitter(unfitness, best)) {
      best = unfitness;
      file->root = candidates.items[i];
      file->kind = PROJECT_FILE_FRAGMENT;
    }
  }
}

void survey_find_roots(Survey *survey) {
  SurveyFiles own = {0};
  for (size_t i = 0; i < survey->files.count; i++) {
    SurveyFile *file = survey->files.items[i];
    if (is_set_apart(file))
      continue;
    add_symbols(survey, file);
    if (!(file->standing & STANDING_OUTSIDE))
      VECTOR_PUSH(survey->arena, &own, file);
  }
  for (size_t i = 0; i < own.count; i++) {
    survey_reach(survey, own.items[i]);
    add_unmet(survey, own.items[i]->outline.uses, &own.items[i]->needs);
  }
  Names needs = {0};
  for (size_t i = 0; i < own.count; i++) {
    list_unmet_needs(survey, own.items[i], &needs);
    own.items[i]->unmet_count = needs.count;
    own.items[i]->reach_count = survey->reached.count;
  }
  SurveyFiles includers = {0};
  for (size_t i = 0; i < own.count; i++) {
    if (!own.items[i]->unmet_count || own.items[i]->command)
      continue;
    list_unmet_needs(survey, own.items[i], &needs);
    list_includers(survey, own.items[i], &includers);
    choose_root(survey, own.items[i], needs, includers);
  }
}
