// Looks up the names that a snippet may use.
#include "snippet/names.h"

typedef struct FunctionRow {
  String name;
  size_t least, most;
} FunctionRow;

static const FunctionRow *find_function(String name) {
#define ROW(name, least, most, implementation) {{name, sizeof(name) - 1}, least, most},
  static const FunctionRow functions[] = {SNIPPET_FORMS(ROW) SNIPPET_FUNCTIONS(ROW)};
#undef ROW
  for (size_t i = 0; i < COUNT_OF(functions); i++)
    if (string_equal(name, functions[i].name))
      return &functions[i];
  return NULL;
}

bool snippet_function_exists(String name, size_t argument_count) {
  const FunctionRow *row = find_function(name);
  return row && row->least <= argument_count && argument_count <= row->most;
}

bool snippet_function_is_named(String name) { return find_function(name) != NULL; }

bool snippet_class_exists(String name) {
#define ROW(name, ...) {name, sizeof(name) - 1},
  static const String classes[] = {SNIPPET_CLASSES(ROW)};
#undef ROW
  for (size_t i = 0; i < COUNT_OF(classes); i++)
    if (string_equal(name, classes[i]))
      return true;
  return false;
}
