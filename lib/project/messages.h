// Diagnostics that are held back, to be dropped, cached or reported later.
#ifndef ASMFORM_PROJECT_MESSAGES_H
#define ASMFORM_PROJECT_MESSAGES_H

#include "support/diagnostic.h"
#include "support/table.h"

// It holds its own line of source, and so outlives the file.
typedef struct HeldMessage {
  const char *text;
  const char *file, *source_line; // NULL if it has no place.
  uint64_t line;
  uint64_t begin, end; // The part of `source_line` to underline.
  af_severity severity;
} HeldMessage;

// Start one as `(HeldMessages){.arena = arena}`.
typedef struct HeldMessages {
  Arena *arena;
  VECTOR(HeldMessage) list;
} HeldMessages;

// Returns a handler that appends to `messages`.
af_diagnostic_handler messages_handler(HeldMessages *messages);

// Reports the messages, with errors as `error_severity`. `arena` is for scratch.
void messages_report(Arena *arena, Diagnostics *sink, const HeldMessage *messages, size_t count,
                     af_severity error_severity);

// Reports each message, with its notes, unless an earlier call with this `seen` has. `seen` grows
// in `arena`.
void messages_report_unseen(Arena *arena, Diagnostics *sink, const HeldMessages *messages,
                            StringMap *seen);

#endif
