// Looks up the names that a snippet may use.
#include "snippet/names.h"

bool snippet_function_exists(String name, size_t argument_count) {
#define ROW(name, least, most, implementation) {{name, sizeof(name) - 1}, least, most},
  static const struct {
    String name;
    size_t least, most;
  } functions[] = {SNIPPET_FORMS(ROW) SNIPPET_FUNCTIONS(ROW)};
#undef ROW
  for (size_t i = 0; i < COUNT_OF(functions); i++)
    if (string_equal(name, functions[i].name))
      return functions[i].least <= argument_count && argument_count <= functions[i].most;
  return false;
}

bool snippet_class_exists(String name) {
#define ROW(name, ...) {name, sizeof(name) - 1},
  static const String classes[] = {SNIPPET_CLASSES(ROW)};
#undef ROW
  for (size_t i = 0; i < COUNT_OF(classes); i++)
    if (string_equal(name, classes[i]))
      return true;
  return false;
}
