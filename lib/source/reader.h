// Reads a text with the real parser, and reads on past whatever that cannot read.
//
// An op that fails is skipped by its outline (outline.h). In the module it becomes a stand-in: an
// unregistered op with its results and regions, but no operands. The parser still reads the ops in
// those regions. A result or region argument of a stand-in takes the type of its first use.
//
// Diagnostics go to the context's handler, and those of a skipped op are not counted. An op that is
// wrong gets its error. An op that may well be right, but needs a dialect or a hook that is not
// there, gets one AF_REMARK and no error.
#ifndef ASMFORM_SOURCE_READER_H
#define ASMFORM_SOURCE_READER_H

#include "asm/parse/observer.h"
#include "asmform/operations.h"

// Returns the module, which has not been verified. If a value or block is never defined, that is
// reported, and the ops that use it keep a ForwardValue, or a block that is in no region.
//
// Returns NULL if a region never closes, a location's alias is not defined, or a limit is reached.
// By then `observer` has been told of all that came before.
//
// `observer` may be NULL, and only its `on_event` and `expect` are called. Each PARSED_OP_NAME is
// matched by a PARSED_OP or a PARSED_SKIPPED_OP, unless the result is NULL. A name in a skipped op
// may be reported twice. If it stands for nothing that is defined so far, its entity is NULL.
af_module *source_read(af_context *context, af_source source, unsigned parse_flags,
                       Observer *observer);

bool op_is_stand_in(const af_op *op);
// Whether this is the type of a stand-in's value that has not been used.
bool type_is_unknown(const af_type *type);

#endif
