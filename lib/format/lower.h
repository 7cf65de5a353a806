// Definitions to schemas: everything but a format's steps and type rules.
#ifndef ASMFORM_FORMAT_LOWER_H
#define ASMFORM_FORMAT_LOWER_H

#include "ods/definitions.h"

typedef struct Lowering Lowering;

// Schemas go into `arena`, and point into neither `ods` nor its records.
Lowering *lowering_create(Arena *arena, Ods *ods);

// Each adds a definition to its dialect and returns its schema, with `format.syntax` set. The
// caller fills in the steps, the type rules and AF_OP_PARSER_INFERS before lowering_finish().
af_op_schema *lower_op(Lowering *lowering, const OdsOp *op);
af_def_schema *lower_def(Lowering *lowering, const OdsDef *def);

// Compiles a builder call, a transformer or a directive's argument. `scope` is the op's or def's
// record.
const af_snippet *lower_snippet(Lowering *lowering, const Record *scope, String code);

// Returns a schema for each dialect, in the order of `ods->dialects`.
const af_dialect_schema *lowering_finish(Lowering *lowering, size_t *count);

#endif
