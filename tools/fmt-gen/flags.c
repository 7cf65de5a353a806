// The table of fmt-gen's flags.
#include "fmt-gen/settings.h"

#define MODE(name, help) {name, OPTION_MODE, offsetof(Settings, mode), NULL, help}

const Option fmt_gen_flags[] = {
    MODE("gen-c", "Write the dialect as C, to link into a program or build as a plugin"),
    MODE("gen-h", "Write its C API: accessors, enums and the hooks' prototypes"),
    MODE("gen-syntax", "Write a syntax file with a draft for each piece of syntax that is missing"),
    MODE("gen-hooks", "Write a plugin with a skeleton for each missing hook"),
    MODE("gen-tests", "Write a lit test of round trips"),
    MODE("gen-docs", "Write an HTML page with diagrams and examples"),
    GENERATE_OPTIONS,
    {"opt", OPTION_TEXT, offsetof(Settings, opt), "COMMAND",
     "With --gen-tests: the tool that the test runs, in place of ir-roundtrip"},
    {"verified-only", OPTION_FLAG, offsetof(Settings, verified_only), NULL,
     "With --gen-tests: leave out what a verifier in C++ may reject"},
    {"markdown", OPTION_FLAG, offsetof(Settings, markdown), NULL,
     "With --gen-docs: write Markdown, with EBNF"},
    DIALECT_OPTIONS(offsetof(Settings, dialects)),
    {0},
};
