// The hooks of the nvvm dialect. Its syntax and its checks are in syntax.td.
#include "dialects/registry.h"

const af_dialect_hooks nvvm_hooks = {.dialect = "nvvm", .allows_unknown_ops = true};
