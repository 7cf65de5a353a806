// What to tell someone whose input needs a dialect or a hook that is not there.
#ifndef ASMFORM_INTERP_BIND_ADVICE_H
#define ASMFORM_INTERP_BIND_ADVICE_H

#include "interp/bind/binding.h"

// Reports that the op's custom form cannot be read, and the ways forward. Returns false.
bool report_missing_hook(af_parser *parser, const OpBinding *op);

// Adds notes to an error about an unknown op or dialect.
void explain_unknown_name(af_context *context, String name);

#endif
