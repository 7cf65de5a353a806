// What ir-format's flags set.
#ifndef ASMFORM_IR_FORMAT_SETTINGS_H
#define ASMFORM_IR_FORMAT_SETTINGS_H

#include "common/dialects.h"

typedef struct Settings {
  DialectFlags dialects;
  bool edits_in_place, checks, shows_diff;
  int64_t jobs; // 0 means one for each processor.
} Settings;

extern const Option ir_format_flags[];

#endif
