// The table of ir-format's flags.
#include "ir-format/settings.h"

#define FLAG(name, field, help) {name, OPTION_FLAG, offsetof(Settings, field), NULL, help}

const Option ir_format_flags[] = {
    FLAG("i", edits_in_place, "Replace each file that changes"),
    FLAG("check", checks, "List the files that would change, and fail if there are any"),
    FLAG("diff", shows_diff, "Show the changes, and make none"),
    DIALECT_OPTIONS(offsetof(Settings, dialects)),
    {"jobs", OPTION_NUMBER, offsetof(Settings, jobs), "N",
     "Work on N files at a time; the default is one for each processor"},
    {0},
};
