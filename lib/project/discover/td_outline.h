// What a .td file includes, defines and uses, found by a scan that evaluates nothing. It is far
// quicker than TableGen, and works as well on a fragment or on a file with a mistake.
#ifndef ASMFORM_PROJECT_DISCOVER_TD_OUTLINE_H
#define ASMFORM_PROJECT_DISCOVER_TD_OUTLINE_H

#include "support/table.h"
#include "support/vector.h"

typedef VECTOR(String) Names;

// A class, multiclass, def, defm or variable. A multiclass has the parents and the arguments of
// the defs in it.
typedef struct Declaration {
  String name;     // Empty for an anonymous def.
  bool is_def;     // Or defm.
  bool has_format; // Its body sets `assemblyFormat`.
  Names parents;
  Names arguments; // The names that it passes to its parents. Of a variable: those in its value.
  String dialect_name, cpp_namespace; // Where its body sets `name` or `cppNamespace` to a literal.
} Declaration;

typedef struct TdOutline {
  Names includes;
  VECTOR(Declaration) declarations;
  Names uses;           // Each name that starts with a capital, once.
  bool has_placeholder; // Such as `{{ name }}` or `@NAME@`, so it may be a template.
  bool has_run_line;    // It is a lit test.
} TdOutline;

// The outline points into `text`, which ends in a NUL.
TdOutline td_outline_scan(Arena *arena, String text);

#endif
