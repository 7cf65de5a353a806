// The definitions that a file gets warnings about.
#ifndef ASMFORM_ANALYSIS_REPORT_DEFINITIONS_H
#define ASMFORM_ANALYSIS_REPORT_DEFINITIONS_H

#include "analysis/analysis.h"
#include "analysis/report/warnings.h"
#include "format/rules/lower.h"

// An op, attribute or type; or, if the subject has neither `op` nor `def`, a dialect.
typedef struct Definition {
  SummarySubject subject;
  const Record *record;
} Definition;

typedef VECTOR(Definition) Definitions;

// In own_dialects.c. Returns a set of OdsDialect.
PointerMap find_own_dialects(Arena *arena, const LoadedFile *loaded);

// Returns the format of an op, attribute or type.
const af_format *definition_format(const Definition *definition);
// Returns the record that a rule is made from, or NULL. `rule` may be NULL.
const SyntaxRecord *rule_record(const LoadedFile *loaded, const af_rule *rule);

// From the most trusted to the least. A built-in dialect's rules are tested against the very C++
// that they describe. A pack's were written for one commit of a project, and not the user's.
typedef enum RuleOrigin { FROM_USER, FROM_BUILT_IN_DIALECT, FROM_PACK } RuleOrigin;

// What has no rule is the user's own.
RuleOrigin rule_origin(const LoadedFile *loaded, const af_rule *rule);

const Record *dialect_record(const LoadedFile *loaded, const af_dialect_schema *dialect);

// Returns those of the file's own dialects, in source order.
Definitions own_definitions(Analysis *analysis);

// Returns a name such as "arith.addi", "#arith.fastmath" or "arith".
const char *definition_ir_name(Arena *arena, const Definition *definition);

// Starts a warning, which still needs its `message`.
DefWarning warning_at(Arena *arena, const Definition *definition, Warning kind, Span span);
// The same, but if `span` lies outside the def, as in a base class, it gets a note such as "in the
// format of 'AddOp'", with `part` for "format".
DefWarning warning_about(Arena *arena, const Definition *definition, Warning kind, Span span,
                         const char *part);

#endif
