// Every name that a snippet may use is in the manual, and in a line of a script that states a
// result. The manual's tables name nothing else.
//
// RUN: %cc_internal %s %link -o %t
// RUN: %t | %python %S/Inputs/coverage.py %root | FileCheck %s
// CHECK: {{^[1-9][0-9][0-9]}} names, 0 faults
#include "snippet/names.h"
#include "snippet/compile/compiler.h"

#include <stdio.h>

int main(void) {
#define ROW(name, ...) puts(name);
  SNIPPET_FORMS(ROW)
  SNIPPET_FUNCTIONS(ROW)
  SNIPPET_CLASSES(ROW)
#undef ROW
  for (const LibraryRow *row = snippet_library; row->name; row++)
    puts(row->name);
  return 0;
}
