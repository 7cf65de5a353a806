// The one guard against deep recursion.
#ifndef ASMFORM_SUPPORT_DEPTH_H
#define ASMFORM_SUPPORT_DEPTH_H

#include "support/diagnostic.h"

// Users are promised 1,000 levels on an 8 MB stack. The rest is for what encloses them.
enum { DEPTH_LIMIT = 2048 };

// Goes one level down, or reports that `what` is too deep. Only on success, call depth_leave().
static inline bool depth_enter(unsigned *depth, Diagnostics *sink, Span span, const char *what) {
  if (*depth >= DEPTH_LIMIT)
    return report_error(sink, span, "%s nested deeper than the limit of %d", what, DEPTH_LIMIT);
  ++*depth;
  return true;
}

static inline void depth_leave(unsigned *depth) { --*depth; }

#endif
