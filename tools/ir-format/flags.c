// The table of ir-format's flags.
#include "ir-format/settings.h"

#define FLAG(name, field, help) {name, OPTION_FLAG, offsetof(Settings, field), NULL, help}

const Option ir_format_flags[] = {
    FLAG("i", edits_in_place, "Replace each file that changes"),
    FLAG("check", checks, "List the files that would change, and fail if there are any"),
    FLAG("diff", shows_diff, "Show the changes, and make none"),
    DIALECT_OPTIONS(offsetof(Settings, dialects)),
    {"from", OPTION_SOUGHT_PATH_LIST, offsetof(Settings, old_paths), "OLD",
     "Migrate from the dialects of OLD, a .td file or a checkout"},
    {"from-syntax", OPTION_PATH_LIST, offsetof(Settings, old_syntax_files), "OLD.td",
     "Migrate from this syntax file to those of --syntax"},
    {"since", OPTION_TEXT, offsetof(Settings, revision), "REV",
     "Migrate from the dialects as they were at the git revision REV"},
    {"Werror", OPTION_OPTIONAL_TEXT, offsetof(Settings, error_kind), "NAME",
     "Fail if a migration leaves anything as it was; with a NAME, it is fmt-verify's flag"},
    {0},
};
