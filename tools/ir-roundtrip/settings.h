// ir-roundtrip's flags, and what they ask of the library.
#ifndef ASMFORM_TOOLS_SETTINGS_H
#define ASMFORM_TOOLS_SETTINGS_H

#include "common/dialects.h"

// The value of a number that no flag has set.
#define NOT_GIVEN INT64_MIN

typedef struct Settings {
  DialectFlags dialects;
  const char *output;
  const char *cursor;                       // LINE:COL, or NULL.
  const char *input_marker, *output_marker; // NULL if not given, and empty for the usual one.
  const char *verify_diagnostics;           // Likewise.
  bool builtin_only, allows_unregistered, allows_unchecked;
  bool no_implicit_module, skips_verifier, verifies_roundtrip, shows_dialects;
  bool generic, debug_info, pretty_debug_info, local_scope, skips_regions;
  bool unique_ids, name_prefixes;
  int64_t element_limit, hex_limit, resource_limit;
  const char *verbosity, *pipeline; // NULL if not given.
  bool ignored;
  const char *ignored_text;
} Settings;

extern const Option ir_roundtrip_flags[];

Settings settings_defaults(void);
// Reports flags whose values make no sense.
bool settings_check(Tool *tool, const Settings *settings);
// Says what of `file` the flags keep out of the output, or returns NULL if it will all be there.
const char *settings_loss(const Settings *settings, const Source *file);
// For ToolInfo: says why a flag of mlir-opt is not taken.
bool settings_explain_unknown(Tool *tool, const char *flag);

// Whether --mlir-diagnostic-verbosity-level lets such a diagnostic through.
bool settings_show(const Settings *settings, af_severity severity);

uint32_t settings_context_flags(const Settings *settings);
unsigned settings_parse_flags(const Settings *settings);
af_print_options settings_print_options(const Settings *settings);

#endif
