// A report on each dialect of a file: what is declarative, which hooks are missing, and what goes
// unchecked.
#ifndef ASMFORM_FORMAT_SUMMARY_H
#define ASMFORM_FORMAT_SUMMARY_H

#include "format/load.h"
#include "format/tally.h"

// An op, an attribute or a type.
typedef struct SummarySubject {
  const af_dialect_schema *dialect;
  const af_op_schema *op; // One of this and `def` is set.
  const af_def_schema *def;
  bool is_type;
} SummarySubject;

typedef enum NeedKind {
  NEED_FORMAT,         // A hand-written format.
  NEED_DIALECT_SYNTAX, // The dialect's own parser and printer.
  NEED_DIRECTIVE,
  NEED_PARAMETER, // The syntax of a parameter, which a fuller copy of its def may have.
  NEED_INFERENCE,
  NEED_TERMINATOR, // The definition of the op that a format leaves implicit.
  NEED_NAMES,
  NEED_DEFAULT_DIALECT,
  NEED_ALIAS,
  NEED_VERIFIER,
  NEED_INFERRED_TYPES, // Inference for the verifier, where the parser needs none.
  NEED_SYMBOL_USES,
  NEED_TRAIT, // The verifier of a native trait or an interface, and the methods that it calls.
  NEED_ATTRIBUTE_VERIFIER, // The dialect's check of the attributes that carry its name.
  NEED_FUNCTION,           // One that a snippet calls.
} NeedKind;

// Something that a .td file leaves to C++.
typedef struct Need {
  NeedKind kind;
  size_t step;                 // The index of a directive in the format, or of a parameter.
  const char *trait;           // Of a trait or function: its name. Of a terminator: its C++ class.
  const char **lacking_method; // Of a trait: is set if a method is all that it lacks.
} Need;

// What only the layers above know. Either function may be NULL.
typedef struct SummaryOracle {
  // Whether a built-in, stock or plugin hook meets the need.
  bool (*is_supplied)(void *user, const SummarySubject *subject, Need need);
  // Why the search for round-trip faults passed the subject over, or NULL if it did not. It
  // sets `is_in_part` if the search tried some instances even so.
  const char *(*why_not_searched)(void *user, const SummarySubject *subject, bool *is_in_part);
  void *user;
} SummaryOracle;

// Appends the report. The file must have been loaded with schemas.
void summary_write(Buffer *out, const LoadedFile *loaded, SummaryOracle oracle);
// Adds to `tally` what the report would say about syntax.
void summary_tally(Tally *tally, const LoadedFile *loaded, SummaryOracle oracle);

#endif
