// The table of asmform-lsp's flags.
#include "asmform-lsp/configure.h"

#define FLAG(name, field, help) {name, OPTION_FLAG, offsetof(Settings, field), NULL, help}

const Option asmform_lsp_flags[] = {
    DIALECT_OPTIONS(offsetof(Settings, dialects)),
    FLAG("allow-unregistered-dialect", allows_unregistered,
         "Accept ops, types and attributes of unknown dialects"),
    FLAG("builtin-only", builtin_only, "Leave out the built-in dialects, except builtin"),
    FLAG("no-implicit-module", no_implicit_module, "Expect one op at the top of each chunk"),
    WARNING_OPTIONS(offsetof(Settings, warnings)),
    {"tablegen-compilation-database", OPTION_PATH_LIST, offsetof(Settings, databases), "FILE",
     "The same as --compile-commands, but skipped if there is no such file"},
    {"tablegen-extra-dir", OPTION_PATH_LIST, offsetof(Settings, extra_folders), "DIR",
     "The same as -I"},
    {"clientProcessId", OPTION_NUMBER, offsetof(Settings, client_process), "PID",
     "End when this process does"},
    {"log", OPTION_TEXT, offsetof(Settings, log_level), "LEVEL",
     "Log no messages (error), their starts (info) or all (verbose)"},
    FLAG("pretty", is_pretty, "Indent the JSON that is sent"),
    FLAG("stdio", ignored, "Ignored: there is no other transport"),
    {0},
};
