// Attributes that a verifier leaves on the ops that it checks. Other workers may be reading those
// ops, so the attributes wait in the module's header until all is verified.
#ifndef ASMFORM_IR_OPS_ADDITIONS_H
#define ASMFORM_IR_OPS_ADDITIONS_H

#include "ir/ops/operation.h"

// Gives the ops what has waited, unless they have an attribute of that name by now.
void module_apply_additions(af_module *module);

#endif
