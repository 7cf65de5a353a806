// Fitting a record of a syntax file to a definition, which makes an af_rule of it.
#ifndef ASMFORM_FORMAT_RULES_LOWER_H
#define ASMFORM_FORMAT_RULES_LOWER_H

#include "format/lower.h"
#include "format/rules/syntax.h"

// Where a step of a rule was written. See syntax_span().
typedef struct RuleSource {
  const SyntaxRecord *record;
  String slice;
} RuleSource;

// What a rule is fitted to: an op, a def, or else a value with this codec.
typedef struct RuleSubject {
  Lowering *lowering;
  Diagnostics *sink;
  const SyntaxFiles *files;
  PointerMap *sources; // Gains, for each af_rule, an array with a RuleSource for each step.
  const OdsDialect *dialect;
  const Record *scope; // For C++ names.
  const char *name;    // For warnings.
  const OdsOp *op;
  const af_op_schema *op_schema;
  const af_def_schema *def;
  const af_codec *codec;
} RuleSubject;

// These return NULL if the record has an error. If it does not fit, they warn (unless asmform ships
// it), and return a rule with a `misfit`.

// For an OpSyntax, a TypeSyntax, an AttrSyntax or a ParameterSyntax.
const af_rule *rule_lower_format(const RuleSubject *subject, SyntaxRecord *record);
// For a Rule that serves a CUSTOM step.
const af_rule *rule_lower_directive(const RuleSubject *subject, SyntaxRecord *record,
                                    const af_step *custom);
// For a ResultTypes or an Alias.
const af_rule *rule_lower_value(const RuleSubject *subject, SyntaxRecord *record);
// For all the ValueNames of an op.
const af_rule *rule_lower_names(const RuleSubject *subject, SyntaxRecord *const *records,
                                size_t count);
// For all the Checks of an op or def.
const af_rule *rule_lower_checks(const RuleSubject *subject, SyntaxRecord *const *records,
                                 size_t count);

// Returns the C++ that a record's text stands for: it may write strings in single quotes.
String rule_plain_code(Arena *arena, String text);

#endif
