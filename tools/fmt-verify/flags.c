// The table of fmt-verify's flags.
#include "fmt-verify/settings.h"

const Option fmt_verify_flags[] = {
    WARNING_OPTIONS(offsetof(Settings, warnings)),
    {"witness-dir", OPTION_PATH, offsetof(Settings, witness_folder), "DIR",
     "Write a file that shows each round-trip fault"},
    {"summary", OPTION_FLAG, offsetof(Settings, summarizes), NULL,
     "List what is left to C++, and what was not searched"},
    DIALECT_OPTIONS(offsetof(Settings, hooks)),
    {"asmformat-error-is-fatal", OPTION_FLAG, offsetof(Settings, format_errors_are_fatal), NULL,
     "With =false, report bad formats but exit with 0"},
    {"dump-json", OPTION_FLAG, offsetof(Settings, dumps_json), NULL,
     "Print the records as llvm-tblgen does, and check no formats"},
    {"complete-at", OPTION_TEXT, offsetof(Settings, cursor), "LINE:COL",
     "List what may come at that place in a format, and check nothing"},
    {"o", OPTION_PATH, offsetof(Settings, output), "FILE",
     "Write the summary or the records to FILE"},
    {0},
};
