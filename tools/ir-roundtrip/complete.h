// --complete-at: listing what may come at a place.
#ifndef ASMFORM_TOOLS_COMPLETE_H
#define ASMFORM_TOOLS_COMPLETE_H

#include "asmform/context.h"
#include "common/cursor.h"

// Writes a line for each thing that may follow `text`.
bool write_candidates(af_context *context, String text, af_writer writer);

#endif
