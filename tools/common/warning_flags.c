// Reading -W flags.
#include "common/warning_flags.h"

bool warning_flags_read(Tool *tool, const WarningFlags *flags, WarningOptions *options) {
  for (size_t i = 0; i < flags->names.count; i++) {
    const char *negation =
        string_starts_with(string_from(flags->names.items[i]), "no-") ? "no-" : "";
    String nearest;
    Warning warning =
        warning_named(string_from(flags->names.items[i] + strlen(negation)), &nearest);
    if (warning == WARNING_COUNT && nearest.size)
      return tool_error(tool, "unknown warning '-W%s'; did you mean '-W%s%.*s'?",
                        flags->names.items[i], negation, STRING_ARGS(nearest));
    if (warning == WARNING_COUNT)
      return tool_error(tool, "unknown warning '-W%s'", flags->names.items[i]);
    options->is_silenced[warning] = *negation;
  }
  return true;
}
