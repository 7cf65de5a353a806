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
     "The same as --compile-commands, as tblgen-lsp-server spells it"},
    FLAG("stdio", ignored, "Ignored: there is no other transport"),
    {0},
};
