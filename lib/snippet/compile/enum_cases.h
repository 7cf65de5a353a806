// The predicate of an enum attribute, which ODS writes as one comparison for each case.
#ifndef ASMFORM_SNIPPET_COMPILE_ENUM_CASES_H
#define ASMFORM_SNIPPET_COMPILE_ENUM_CASES_H

#include "tablegen/records.h"

// If `alternatives`, the children of an `Or`, are many and all test for a case, appends C++ that
// finds the case by binary search. Otherwise returns false.
bool append_enum_search(Buffer *out, const TdValue *alternatives);

#endif
