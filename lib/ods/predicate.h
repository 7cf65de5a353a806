// A tree of Pred records as one C++ condition.
#ifndef ASMFORM_ODS_PREDICATE_H
#define ASMFORM_ODS_PREDICATE_H

#include "tablegen/records.h"

// Shared subtrees can double the text at each level, so it is cut off at this many bytes.
enum { PREDICATE_SIZE_LIMIT = 1 << 20 };

// Appends the condition that mlir-tblgen would generate, with `$_self` and the like left in.
// Returns false if the tree is too deep or too large.
bool ods_predicate_condition(Buffer *out, const Record *predicate);

#endif
