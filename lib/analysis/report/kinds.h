// The kinds of warning, and the options that choose among them.
#ifndef ASMFORM_ANALYSIS_REPORT_KINDS_H
#define ASMFORM_ANALYSIS_REPORT_KINDS_H

#include "support/text.h"

// The gravest come first. docs/warnings.md describes each.
typedef enum Warning {
  WARNING_BROKEN_CPP,
  WARNING_PRINTER_CRASH,
  WARNING_WRONG_INFERENCE,
  WARNING_INVALID_DEFAULT,
  WARNING_EMPTY_LIST,
  WARNING_GLUED_TOKENS,
  WARNING_GREEDY_LIST,
  WARNING_AMBIGUOUS_OPTIONAL,
  WARNING_UNREADABLE_VALUE,
  WARNING_DROPPED_DATA,
  WARNING_AMBIGUOUS_END,
  WARNING_GREEDY_VALUE,
  WARNING_LOST_TYPE,
  WARNING_DROPPED_DEFAULT,
  WARNING_EMPTY_REGION,
  WARNING_COMPATIBLE_SHAPES,
  WARNING_TYPED_STRING,
  WARNING_BAD_EXAMPLE,
  WARNING_UNMATCHED_RECORD,
  WARNING_COUNT
} Warning;

// Users' flags, comments and baselines hold these names, so they never change.
const char *warning_name(Warning warning);
// Returns one sentence that says what the kind means.
const char *warning_description(Warning warning);
// Returns WARNING_COUNT if there is none of that name. Then `nearest`, which may be empty, is what
// was likely meant.
Warning warning_named(String name, String *nearest);

// A warning is uncertain if C++ that cannot be run, such as a verifier, might rule its fault out.
typedef enum Certainty { CERTAIN, UNCERTAIN, CERTAINTY_COUNT } Certainty;

// What a flag has said about something that also has a default.
typedef enum Switch { SWITCH_UNSET, SWITCH_ON, SWITCH_OFF } Switch;

// Zeroed, it gives the defaults.
typedef struct WarningOptions {
  bool shows_all; // Also the kinds that are off by default.
  Switch shows_kind[WARNING_COUNT];
  bool hides[CERTAINTY_COUNT];
  bool are_errors;
  Switch is_error[WARNING_COUNT][CERTAINTY_COUNT]; // Where set, it overrides `are_errors`.
} WarningOptions;

bool warning_is_enabled(const WarningOptions *options, Warning warning);
af_severity warning_severity(const WarningOptions *options, Warning warning, Certainty certainty);

#endif
