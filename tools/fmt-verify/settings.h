// What fmt-verify's flags set.
#ifndef ASMFORM_TOOLS_FMT_VERIFY_SETTINGS_H
#define ASMFORM_TOOLS_FMT_VERIFY_SETTINGS_H

#include "common/dialects.h"
#include "common/warning_flags.h"

typedef struct Settings {
  WarningFlags warnings;
  bool format_errors_are_fatal;
  bool dumps_json;
  bool summarizes, summarizes_in_full;
  const char *cursor;
  const char *output;
  const char *witness_folder;
  const char *old_path; // --against.
  const char *baseline;
  bool updates_baseline;
  const char *confirming_tool;
  const char *diagnostics_format;
  bool keeps_source_order;
  bool checks_examples;
  DialectFlags hooks;
} Settings;

extern const Option fmt_verify_flags[];

#endif
