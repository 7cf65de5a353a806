// Records as JSON, in the layout of `llvm-tblgen --dump-json`.
#ifndef ASMFORM_TABLEGEN_JSON_H
#define ASMFORM_TABLEGEN_JSON_H

#include "tablegen/records.h"

// Call it under heap_protect(). Returns false if a write failed.
bool records_write_json(const Records *records, af_writer writer);

#endif
