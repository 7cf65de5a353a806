// The table of ir-roundtrip's flags. Those that mlir-opt has too mean the same.
#include "ir-roundtrip/settings.h"

#include <fnmatch.h>

#define FLAG(name, field, help) {name, OPTION_FLAG, offsetof(Settings, field), NULL, help}
#define LIMIT(name, field, help) {name, OPTION_NUMBER, offsetof(Settings, field), "N", help}

const Option settings_options[] = {
    {"o", OPTION_PATH, offsetof(Settings, output), "FILE", "Write to FILE"},
    DIALECT_OPTIONS(offsetof(Settings, dialects)),
    FLAG("builtin-only", builtin_only, "Leave out the built-in dialects, except builtin"),
    FLAG("show-dialects", shows_dialects, "List the registered dialects"),
    {"complete-at", OPTION_TEXT, offsetof(Settings, cursor), "LINE:COL",
     "List what may come at that place in the file"},
    FLAG("allow-unregistered-dialect", allows_unregistered,
         "Accept ops, types and attributes of unknown dialects"),
    FLAG("no-implicit-module", no_implicit_module, "Do not wrap the input's one op in a module"),
    {"split-input-file", OPTION_OPTIONAL_TEXT, offsetof(Settings, input_marker), "MARK",
     "Treat the text between lines of '// -----' as separate files"},
    {"output-split-marker", OPTION_TEXT, offsetof(Settings, output_marker), "MARK",
     "Write MARK between their outputs"},
    {"verify-diagnostics", OPTION_OPTIONAL_TEXT, offsetof(Settings, verify_diagnostics),
     "only-expected", "Check diagnostics against the input's expected-* comments"},
    FLAG("allow-unchecked", allows_unchecked,
         "Skip unmet expectations on ops whose verifier is in C++"),
    FLAG("verify-roundtrip", verifies_roundtrip, "Check that the printed IR reads back the same"),
    FLAG("mlir-print-op-generic", generic, "Print every op in generic form"),
    FLAG("mlir-print-debuginfo", debug_info, "Print locations"),
    FLAG("mlir-pretty-debuginfo", pretty_debug_info, "Print them in a form that cannot be parsed"),
    FLAG("mlir-print-local-scope", local_scope, "Print no aliases or resources"),
    FLAG("mlir-print-skip-regions", skips_regions, "Print regions as {...}"),
    FLAG("mlir-print-unique-ssa-ids", unique_ids, "Give no two values the same name"),
    FLAG("mlir-use-nameloc-as-prefix", name_prefixes, "Name values after their name locations"),
    LIMIT("mlir-elide-elementsattrs-if-larger", element_limit,
          "Leave out the data of attributes with more than N elements"),
    LIMIT("mlir-print-elementsattrs-with-hex-if-larger", hex_limit,
          "Print more than N elements in hex (100; -1 for never)"),
    LIMIT("mlir-elide-resource-strings-if-larger", resource_limit,
          "Leave out resources of more than N characters"),
    FLAG("mlir-very-unsafe-disable-verifier-on-parsing", skips_verifier,
         "Accept IR that does not verify, and print it in generic form"),
    FLAG("mlir-disable-threading", ignored, "Ignored: there is one thread"),
    FLAG("mlir-print-op-on-diagnostic", ignored, "Ignored: diagnostics show the source instead"),
    FLAG("verify-each", ignored, "Ignored: there are no passes"),
    {0},
};

Settings settings_defaults(void) {
  return (Settings){
      .element_limit = NOT_GIVEN, .hex_limit = NOT_GIVEN, .resource_limit = NOT_GIVEN};
}

static bool check_count(Tool *tool, const char *flag, int64_t value) {
  return value >= 0 || value == NOT_GIVEN || tool_error(tool, "--%s cannot be negative", flag);
}

bool settings_check(Tool *tool, const Settings *settings) {
  const char *level = settings->verify_diagnostics;
  if (level && *level && strcmp(level, "all") != 0 && strcmp(level, "only-expected") != 0)
    return tool_error(tool, "--verify-diagnostics takes 'all' or 'only-expected', not '%s'", level);
  return check_count(tool, "mlir-elide-elementsattrs-if-larger", settings->element_limit) &&
         check_count(tool, "mlir-elide-resource-strings-if-larger", settings->resource_limit);
}

// Patterns for the names of MLIR's commonest passes, and of the flags that steer passes.
static const char *const pass_flags[] = {
    "p",          "*pass*",  "*pipeline*",  "canonicalize",    "cse",      "inline",      "sccp",
    "mem2reg",    "sroa",    "symbol-*",    "strip-*",         "remove-*", "reconcile-*", "test-*",
    "*convert-*", "*lower*", "*-to-*",      "*bufferize*",     "loop-*",   "affine-*",    "arith-*",
    "linalg-*",   "scf-*",   "transform-*", "mlir-print-ir-*",
};

bool settings_explain_unknown(Tool *tool, const char *flag) {
  const char *start = flag + strspn(flag, "-");
  const char *name = string_copy(tool->arena, (String){start, strcspn(start, "=")});
  if (strstr(name, "bytecode")) {
    tool_error(tool, "'%s': asmform does not read or write bytecode; use mlir-opt for that", flag);
    return true;
  }
  for (size_t i = 0; i < COUNT_OF(pass_flags); i++)
    if (fnmatch(pass_flags[i], name, 0) == 0) {
      tool_error(tool, "'%s': asmform does not run passes; use mlir-opt for that", flag);
      return true;
    }
  tool_error(tool,
             "unknown option '%s'; asmform does not run passes, and '%s --help' lists its flags",
             flag, tool->info->name);
  return true;
}

static unsigned bit_if(bool condition, unsigned bit) { return condition ? bit : 0; }

uint32_t settings_context_flags(const Settings *settings) {
  return bit_if(settings->allows_unregistered, AF_ALLOW_UNREGISTERED) |
         bit_if(settings->builtin_only, AF_BUILTIN_ONLY) |
         bit_if(settings->verify_diagnostics, AF_NO_WARNINGS);
}

unsigned settings_parse_flags(const Settings *settings) {
  return bit_if(settings->no_implicit_module, AF_PARSE_NO_IMPLICIT_MODULE) |
         bit_if(settings->skips_verifier, AF_PARSE_UNVERIFIED);
}

af_print_options settings_print_options(const Settings *s) {
  unsigned flags = bit_if(s->generic, AF_PRINT_GENERIC) |
                   bit_if(s->debug_info, AF_PRINT_DEBUG_INFO) |
                   bit_if(s->pretty_debug_info, AF_PRINT_PRETTY_DEBUG_INFO) |
                   bit_if(s->local_scope, AF_PRINT_LOCAL_SCOPE) |
                   bit_if(s->skips_regions, AF_PRINT_SKIP_REGIONS) |
                   bit_if(s->unique_ids, AF_PRINT_UNIQUE_SSA_IDS) |
                   bit_if(s->name_prefixes, AF_PRINT_NAME_LOCATION_AS_PREFIX) |
                   bit_if(s->element_limit != NOT_GIVEN, AF_PRINT_ELIDE_ELEMENTS) |
                   bit_if(s->hex_limit != NOT_GIVEN, AF_PRINT_HEX_LIMIT) |
                   bit_if(s->resource_limit != NOT_GIVEN, AF_PRINT_ELIDE_RESOURCES);
  return (af_print_options){flags, s->element_limit, s->hex_limit, s->resource_limit};
}
