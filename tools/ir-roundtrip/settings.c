// Checking ir-roundtrip's flags, and turning them into the library's.
#include "ir-roundtrip/settings.h"

#include <fnmatch.h>

Settings settings_defaults(void) {
  return (Settings){
      .element_limit = NOT_GIVEN, .hex_limit = NOT_GIVEN, .resource_limit = NOT_GIVEN};
}

static bool check_count(Tool *tool, const char *flag, int64_t value) {
  return value >= 0 || value == NOT_GIVEN || tool_error(tool, "--%s cannot be negative", flag);
}

static const char *const verbosities[] = {"errors", "warnings", "remarks"};

static size_t verbosity_of(const Settings *settings) {
  const char *name = settings->verbosity ? settings->verbosity : "remarks";
  size_t level = 0;
  while (level < COUNT_OF(verbosities) && strcmp(name, verbosities[level]) != 0)
    level++;
  return level;
}

bool settings_show(const Settings *settings, af_severity severity) {
  return verbosity_of(settings) >= (severity == AF_REMARK ? 2u : severity == AF_WARNING);
}

// In a pipeline, the name of an op is followed by `(`, and any other name is a pass.
static bool names_a_pass(const char *pipeline) {
  for (const char *at = pipeline; *(at += strspn(at, "(), \t\n"));) {
    at += strcspn(at, "(), \t\n");
    if (at[strspn(at, " \t\n")] != '(')
      return true;
  }
  return false;
}

static const char runs_no_passes[] = "does not run passes";

static bool refuse(Tool *tool, const char *flag, const char *reason) {
  return tool_error(tool, "'%s': asmform %s; use mlir-opt for that", flag, reason);
}

bool settings_check(Tool *tool, const Settings *settings) {
  const char *level = settings->verify_diagnostics;
  if (level && *level && strcmp(level, "all") != 0 && strcmp(level, "only-expected") != 0)
    return tool_error(tool, "--verify-diagnostics takes 'all' or 'only-expected', not '%s'", level);
  if (verbosity_of(settings) == COUNT_OF(verbosities))
    return tool_error(
        tool, "--mlir-diagnostic-verbosity-level takes 'errors', 'warnings' or 'remarks', not '%s'",
        settings->verbosity);
  if (settings->pipeline && names_a_pass(settings->pipeline))
    return refuse(tool, "--pass-pipeline", runs_no_passes);
  return check_count(tool, "mlir-elide-elementsattrs-if-larger", settings->element_limit) &&
         check_count(tool, "mlir-elide-resource-strings-if-larger", settings->resource_limit);
}

const char *settings_loss(const Settings *settings, const Source *file) {
  if (settings->cursor)
    return "--complete-at prints no IR";
  if (settings->skips_regions)
    return "--mlir-print-skip-regions leaves out the regions";
  if (settings->element_limit != NOT_GIVEN)
    return "--mlir-elide-elementsattrs-if-larger leaves out data";
  if (settings->resource_limit != NOT_GIVEN)
    return "--mlir-elide-resource-strings-if-larger leaves out data";
  if (settings->debug_info && settings->pretty_debug_info)
    return "--mlir-pretty-debuginfo prints text that cannot be read back";
  if (settings->local_scope && strstr(file->begin, "{-#"))
    return "--mlir-print-local-scope leaves out the resources";
  return NULL;
}

// The flags of mlir-opt that run no pass, and that ask for something which asmform does not do.
static const struct {
  const char *pattern, *reason;
} refusals[] = {
    {"*bytecode*", "does not read or write bytecode"},
    {"irdl-file", "loads dialects from .td files, with --dialect, and not from IRDL"},
    {"mlir-print-value-users", "does not track the users of values"},
    {"mlir-timing", "does not report its timing"},
    {"mlir-generate-reproducer", "does not write reproducers"},
    {"*-actions-to", "has no actions to record"},
    {"mlir-print-debug-counter", "has no actions to count"},
    {"remarks-output-file", "has no optimization remarks to write"},
    {"mlir-pass-statistics", "has no pass manager to report on"},
    {"dump-pass-pipeline", "has no pass manager to report on"},
    {"list-passes", "has no passes to list"},
    {"help-*", "has only --help"},
};

// Patterns for the names of MLIR's commonest passes, and of the flags that steer passes.
static const char *const pass_flags[] = {
    "*pass*",   "*pipeline*", "canonicalize", "cse",     "inline",      "sccp",
    "mem2reg",  "sroa",       "symbol-*",     "strip-*", "remove-*",    "reconcile-*",
    "test-*",   "*convert-*", "*lower*",      "*-to-*",  "*bufferize*", "loop-*",
    "affine-*", "arith-*",    "linalg-*",     "scf-*",   "transform-*", "run-reproducer",
};

static const char *reason_to_refuse(const char *name) {
  for (size_t i = 0; i < COUNT_OF(refusals); i++)
    if (fnmatch(refusals[i].pattern, name, 0) == 0)
      return refusals[i].reason;
  for (size_t i = 0; i < COUNT_OF(pass_flags); i++)
    if (fnmatch(pass_flags[i], name, 0) == 0)
      return runs_no_passes;
  return NULL;
}

bool settings_explain_unknown(Tool *tool, const char *flag) {
  const char *start = flag + strspn(flag, "-");
  const char *reason =
      reason_to_refuse(string_copy(tool->arena, (String){start, strcspn(start, "=")}));
  if (reason)
    refuse(tool, flag, reason);
  else
    tool_error(tool,
               "unknown option '%s'; asmform does not run passes or LLVM's back ends, and '%s "
               "--help' lists its flags",
               flag, tool->info->name);
  return true;
}

static unsigned bit_if(bool condition, unsigned bit) { return condition ? bit : 0; }

uint32_t settings_context_flags(const Settings *settings) {
  return bit_if(settings->allows_unregistered, AF_ALLOW_UNREGISTERED) |
         bit_if(settings->builtin_only, AF_BUILTIN_ONLY) |
         bit_if(settings->verify_diagnostics, AF_NO_WARNINGS) |
         bit_if(settings->debug_info, AF_LOCATIONS_IN_MESSAGES) |
         bit_if(settings->pretty_debug_info, AF_PRETTY_LOCATIONS_IN_MESSAGES);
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
