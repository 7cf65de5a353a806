// A starting syntax file, with a draft of a record for each piece of syntax that a dialect lacks.
#ifndef ASMFORM_GEN_SYNTAX_DRAFTS_H
#define ASMFORM_GEN_SYNTAX_DRAFTS_H

#include "asmform/context.h"
#include "gen/subjects.h"

// What `context` already has a rule or a hook for gets no draft.
void gen_syntax_drafts(Buffer *out, const LoadedFile *loaded, const af_dialect_schema *dialect,
                       af_context *context);

#endif
