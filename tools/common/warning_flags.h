// The flags that steer warnings.
#ifndef ASMFORM_TOOLS_WARNING_FLAGS_H
#define ASMFORM_TOOLS_WARNING_FLAGS_H

#include "analysis/report/kinds.h"
#include "common/tool.h"

typedef struct WarningFlags {
  bool are_off;
  StringList names; // What follows each -W.
} WarningFlags;

// Rows for a tool whose settings have a WarningFlags at `offset`.
// clang-format off
#define WARNING_OPTIONS(offset)                                                                    \
  {"w", OPTION_FLAG, (offset) + offsetof(WarningFlags, are_off), NULL,                             \
   "Report errors only, and skip the search for round-trip faults"},                               \
  {"Wall", OPTION_ORDERED, (offset) + offsetof(WarningFlags, names), NULL,                         \
   "Also give the kinds of warning that are off by default"},                                      \
  {"W", OPTION_TEXT_LIST, (offset) + offsetof(WarningFlags, names), "[no-]NAME",                   \
   "Give or silence one kind of warning, or the group 'certain' or 'uncertain'"},                  \
  {"Werror", OPTION_ORDERED, (offset) + offsetof(WarningFlags, names), "NAME",                     \
   "Treat all warnings, or one kind or group, as errors"},                                         \
  {"Wno-error", OPTION_ORDERED, (offset) + offsetof(WarningFlags, names), "NAME",                  \
   "Keep them as warnings"}
// clang-format on

// Applies the flags to `options` in order, or reports an unknown name.
bool warning_flags_read(Tool *tool, const WarningFlags *flags, WarningOptions *options);

#endif
