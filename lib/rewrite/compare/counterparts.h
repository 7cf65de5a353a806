// Which of the new definitions each old one has become.
#ifndef ASMFORM_REWRITE_COMPARE_COUNTERPARTS_H
#define ASMFORM_REWRITE_COMPARE_COUNTERPARTS_H

#include "interp/bind/binding.h"

#define NO_COUNTERPART SIZE_MAX

// The counterpart has the same name in IR, or else the same def name if that is unique, or else is
// the only new def with the same parts. Each of these returns NULL if there is none in
// `new_context`.
const OpKind *op_counterpart(af_context *new_context, const OpKind *old);
const DefBinding *def_counterpart(af_context *new_context, const DefKind *old);

// Rows of a schema's table, each of which starts with its name.
typedef struct NamedRows {
  const void *rows;
  size_t count, row_size;
} NamedRows;

#define NAMED_ROWS(rows, count) ((NamedRows){rows, count, sizeof(*(rows))})

// Returns the index in `old` of the part that is `new_rows[index]`, or NO_COUNTERPART. It has the
// same name. If as many names went as came, those are paired in order.
size_t part_counterpart(NamedRows old, NamedRows new_rows, size_t index);

// Whether two definitions differ in name, or in the steps of their formats or rules. Even if not,
// their text may differ, as when a default value has changed.
bool op_formats_differ(const af_op_schema *old, const af_op_schema *new_op);
bool def_formats_differ(const af_def_schema *old, const af_def_schema *new_def);

#endif
