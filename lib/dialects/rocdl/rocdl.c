// The hooks of the rocdl dialect. Its syntax is in syntax.td.
#include "dialects/registry.h"

const af_dialect_hooks rocdl_hooks = {.dialect = "rocdl", .allows_unknown_ops = true};
