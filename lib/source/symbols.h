// Which ops of an index define symbols, and which definition each `@name` means.
#ifndef ASMFORM_SOURCE_SYMBOLS_H
#define ASMFORM_SOURCE_SYMBOLS_H

#include "source/index.h"

// Makes a finished op define the symbol `name`, a string attribute. Returns its occurrence, which
// is the `@name` or string in the op's own text, or else the op's name.
Occurrence *symbols_define(IrIndex *index, IndexedOp *op, const af_attribute *name);

// Decides which skipped ops define a symbol, and then sets the definition of each use. The
// occurrences must be in order.
void symbols_link(IrIndex *index);

// If `at` follows `@outer::`, returns the occurrence of that name. Otherwise returns NULL.
const Occurrence *symbols_qualifier(const IrIndex *index, const char *at);

#endif
