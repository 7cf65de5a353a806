// The flags that steer warnings.
#ifndef ASMFORM_TOOLS_WARNING_FLAGS_H
#define ASMFORM_TOOLS_WARNING_FLAGS_H

#include "analysis/search/search.h"
#include "common/tool.h"

typedef struct WarningFlags {
  bool are_off, are_errors;
  StringList names; // What follows each -W.
} WarningFlags;

// Rows for a tool whose settings have a WarningFlags at `offset`.
// clang-format off
#define WARNING_OPTIONS(offset)                                                                    \
  {"w", OPTION_FLAG, (offset) + offsetof(WarningFlags, are_off), NULL,                             \
   "Report errors only, and skip the search for round-trip faults"},                               \
  {"Werror", OPTION_FLAG, (offset) + offsetof(WarningFlags, are_errors), NULL,                     \
   "Treat warnings as errors"},                                                                    \
  {"W", OPTION_TEXT_LIST, (offset) + offsetof(WarningFlags, names), "no-NAME",                     \
   "Silence one kind of warning"}
// clang-format on

// Sets `options->is_silenced`, or reports an unknown name. Of `-Wno-NAME` and `-WNAME`, the later
// wins.
bool warning_flags_read(Tool *tool, const WarningFlags *flags, WarningOptions *options);

#endif
