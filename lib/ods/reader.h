// What the files that read definitions share.
#ifndef ASMFORM_ODS_READER_H
#define ASMFORM_ODS_READER_H

#include "ods/definitions.h"

// Each map is from a record to what was read from it.
typedef struct OdsCache {
  PointerMap dialects, constraints, enums, traits, ops, defs;
  StringMap verified_interfaces; // By `cpp_name`. See ods_interface_verifies().
  bool has_listed_interfaces;
} OdsCache;

// The reading of one op, AttrDef or TypeDef.
typedef struct OdsReader {
  Ods *ods;
  Arena *arena;
  Arena *scratch; // Rewound after each definition.
  Diagnostics *sink;
  const Record *record;
} OdsReader;

// Reports an error at `name`, or at the def if `name` is NULL. Returns false.
bool ods_error(OdsReader *reader, const TdValue *name, const char *format, ...) AF_PRINTF(3);

// Returns a string field with no white space around it, or NULL if that leaves nothing.
const char *ods_code_field(Arena *arena, const Record *record, const char *field);
// Returns a field if it is a string, even an empty one, and otherwise NULL.
const TdValue *ods_string_field(const Record *record, const char *field);
// Returns NULL after reporting an error, if `field` names no dialect.
const OdsDialect *ods_read_dialect(OdsReader *reader, const char *field);

// Flattens the `traits` field.
bool ods_read_traits(OdsReader *reader, OdsTraits *traits);
const OdsTrait *ods_trait(Ods *ods, const Record *record);

// These return NULL after reporting an error.
const OdsOp *ods_read_op(OdsReader *reader);
const OdsDef *ods_read_def(OdsReader *reader);

// Makes the checks of an op that mlir-tblgen makes before it looks at the format.
bool ods_check_op(OdsReader *reader, const OdsOp *op);
// If ODS generates inferReturnTypes(), sets `inference` and adds InferTypeOpInterface.
void ods_infer_results(OdsReader *reader, OdsOp *op);

#endif
