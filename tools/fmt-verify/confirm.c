// Takes a witness from generic form to custom form and back, in the user's tool.
#include "fmt-verify/confirm.h"

#include "common/subprocess.h"

#define GENERIC " --mlir-print-op-generic"

enum { QUOTED_ERROR_LENGTH = 300, TOOL_SECONDS = 60 };

static Subprocess run_tool(const Confirmer *confirmer, const char *flags, String input) {
  Arena *arena = confirmer->tool->arena;
  const char *command =
      string_format(arena, "%.*s --allow-unregistered-dialect%s",
                    STRING_ARGS(string_trim(string_from(confirmer->command))), flags);
  return subprocess_run(arena, (const char *[]){"/bin/sh", "-c", command, NULL}, input,
                        TOOL_SECONDS);
}

bool confirmer_check(const Confirmer *confirmer) {
  Tool *tool = confirmer->tool;
  Subprocess run = run_tool(confirmer, GENERIC, AF_STRING("\"some.op\"() : () -> ()\n"));
  if (run.exit == EXIT_OK && strstr(run.output.data, "\"some.op\""))
    return true;
  tool_error(tool,
             "--confirm-with needs a tool like mlir-opt, but '%s' did not print a test module",
             confirmer->command);
  if (run.errors.size)
    report_note(&tool->diagnostics, (Span){0}, "%s",
                string_excerpt(tool->arena, string_trim(run.errors), QUOTED_ERROR_LENGTH));
  return false;
}

// A tool takes any op or attribute of a dialect that it lacks, so it would seem to refute
// every witness there.
static bool knows_dialect(Confirmer *confirmer, const char *dialect) {
  static const bool answers[] = {false, true};
  Arena *arena = confirmer->tool->arena;
  const bool *is_known = string_map_get(&confirmer->dialects, string_from(dialect));
  if (!is_known) {
    const char *probe = string_format(
        arena, "\"%s.no_such_op\"() {a = #%s.no_such_attribute} : () -> ()\n", dialect, dialect);
    is_known = &answers[run_tool(confirmer, "", string_from(probe)).exit != EXIT_OK];
    string_map_set(arena, &confirmer->dialects, string_from(dialect), is_known);
  }
  return *is_known;
}

// Whether the errors are MLIR's words for an op, attribute or type that a dialect lacks.
static bool lacks_definition(String errors) {
  static const char *const phrases[] = {"unregistered operation", "unknown attribute `",
                                        "unknown  type `", "unknown type `"};
  return text_contains_any(errors.data, phrases, COUNT_OF(phrases));
}

static Confirmation leave_untried(const Confirmer *confirmer, DefWarning *warning,
                                  const char *reason) {
  Arena *arena = confirmer->tool->arena;
  VECTOR_PUSH(arena, &warning->notes,
              (WarningNote){.text = string_format(arena, "not confirmed: %s", reason)});
  return UNTRIED;
}

static Confirmation try_witness(const Confirmer *confirmer, DefWarning *warning) {
  Subprocess before = run_tool(confirmer, GENERIC, warning->witness);
  if (before.exit == EXIT_FAILED && lacks_definition(before.errors))
    return leave_untried(confirmer, warning, "your tool lacks a definition that the witness uses");
  if (before.exit == EXIT_FAILED && !strstr(before.errors.data, "<stdin>:"))
    return leave_untried(confirmer, warning, "your tool fails, but with no error in the witness");
  if (before.exit == EXIT_FAILED)
    return REFUTED;
  if (before.exit != EXIT_OK)
    return leave_untried(confirmer, warning, "your tool crashes or hangs on the generic form");
  Subprocess custom = run_tool(confirmer, warning->needs_locations ? " --mlir-print-debuginfo" : "",
                               warning->witness);
  if (custom.exit != EXIT_OK)
    return CONFIRMED;
  Subprocess after = run_tool(confirmer, GENERIC, custom.output);
  return after.exit == EXIT_OK && string_equal(before.output, after.output) ? REFUTED : CONFIRMED;
}

Confirmation confirm_warning(Confirmer *confirmer, DefWarning *warning) {
  if (!warning->witness.size)
    return UNTRIED;
  if (!knows_dialect(confirmer, warning->dialect))
    return leave_untried(confirmer, warning, "your tool does not have this dialect");
  Confirmation confirmation = try_witness(confirmer, warning);
  if (confirmation == CONFIRMED)
    warning->caveat = NULL;
  return confirmation;
}
