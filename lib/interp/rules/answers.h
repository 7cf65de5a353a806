// The values of a rule's constants and expressions.
#ifndef ASMFORM_INTERP_RULES_ANSWERS_H
#define ASMFORM_INTERP_RULES_ANSWERS_H

#include "snippet/run/datum.h"

// Evaluates a CONSTANT, or an EXPRESSION whose inputs `subject` gives.
Datum rule_expression_datum(Run *run, const af_step *value, const Subject *subject);

#endif
