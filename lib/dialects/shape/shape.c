// The hooks of the shape dialect. Its syntax and its checks are in syntax.td.
#include "dialects/registry.h"

const af_dialect_hooks shape_hooks = {.dialect = "shape", .allows_unknown_ops = true};
