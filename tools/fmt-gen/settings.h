// What fmt-gen's flags set.
#ifndef ASMFORM_TOOLS_FMT_GEN_SETTINGS_H
#define ASMFORM_TOOLS_FMT_GEN_SETTINGS_H

#include "common/dialects.h"
#include "common/generate.h"

typedef struct Settings {
  GenerateSettings generate;
  const char *mode;
  DialectFlags dialects;
  const char *opt;
  bool verified_only, markdown;
} Settings;

extern const Option fmt_gen_flags[];

#endif
