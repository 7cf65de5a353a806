// What ir-format's flags set.
#ifndef ASMFORM_IR_FORMAT_SETTINGS_H
#define ASMFORM_IR_FORMAT_SETTINGS_H

#include "common/dialects.h"

typedef struct Settings {
  DialectFlags dialects;
  bool edits_in_place, checks, shows_diff;
  StringList old_paths;        // --from.
  StringList old_syntax_files; // --from-syntax.
  const char *revision;        // --since.
  const char *error_kind;      // What follows -Werror.
} Settings;

static inline bool settings_migrate(const Settings *settings) {
  return settings->old_paths.count || settings->old_syntax_files.count || settings->revision;
}

// `-Werror=NAME` is meant for another tool that reads the same flags file.
static inline bool settings_warnings_are_errors(const Settings *settings) {
  return settings->error_kind && !*settings->error_kind;
}

extern const Option ir_format_flags[];

#endif
