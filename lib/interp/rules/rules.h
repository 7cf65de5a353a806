// Running the rules of syntax files, as the rest of the interpreter sees it.
//
// The parser reads text into the rule's variables, works out those that are `set`, and then hands
// them to the op or def. The printer first plans: it finds a way through the rule that uses up
// every variable. Only then does it write, so an op that has no such way can still take its generic
// form.
#ifndef ASMFORM_INTERP_RULES_RULES_H
#define ASMFORM_INTERP_RULES_RULES_H

#include "asmform/rule.h"
#include "interp/op/format.h"

typedef uint64_t TokenSet; // See starts.h.

// What the last thing written means for the space before the next.
typedef enum RuleSpacing {
  AFTER_WORD,
  AFTER_PUNCTUATION,
  NO_SPACE,
  AT_START // No space either, but the one that belongs to a dictionary.
} RuleSpacing;

// How a literal or white space is written.
typedef struct LiteralText {
  String text;
  bool wants_space[AT_START + 1]; // For each spacing before it.
  RuleSpacing spacing;            // After it.
} LiteralText;

// What is worked out once for a step of a rule.
typedef struct StepFacts {
  TokenSet first, follow;
  bool may_be_empty;
  bool is_anchored; // It, or a step around it, is marked `^`.
  bool has_index;   // Of an EACH: some expression looks at its `$_index`.
  bool has_singles; // Of an EACH: it gives a value to a variable that is no list.
  LiteralText literal;
} StepFacts;

enum { NO_SUCH_VARIABLE = UINT16_MAX };

typedef struct RuleBinding {
  const af_rule *rule;
  FormatBinding format;  // Of the rule's own steps.
  StepFacts *facts;      // For each step.
  const af_step **calls; // For each CUSTOM, a copy in the shape that a hook expects.
  // For each operand and each property of an op, the variable that stands for it, if there is one.
  uint16_t *operand_variables, *slot_variables;
  // The variables whose cells an op's parser makes at the start, and those that it hands to the op.
  VECTOR(uint16_t) loaded, stored;
  VECTOR(const af_step *) sequence; // The leaves of its usual way, or none: see plan_sequence.c.
  const af_step *last_step;         // Of that way. It may be an empty branch.
  bool has_conditions;              // The parser tests some.
  bool has_prop_dict;
  // It may imply the op's one region, and looks at no names and calls no hook.
  bool may_imply_region;
  bool has_dimensions; // It has the literal `x`, so `0x4` is not one number.
} RuleBinding;

static inline StepFacts *step_facts(const RuleBinding *rule, const af_step *step) {
  return &rule->facts[step - rule->format.steps];
}

// bind.c

// `op` is NULL for the rule of an attribute or type.
const RuleBinding *rule_bind(af_context *context, const DialectBinding *dialect,
                             const af_op_schema *op, const af_rule *rule);
// Binds the rule of a codec, once.
const RuleBinding *rule_of_codec(af_context *context, const af_codec *codec);

bool rule_has_step(const af_rule *rule, af_step_kind kind);
// Whether the text may depend on what values are called.
bool rule_depends_on_names(const af_rule *rule);

// If the steps call a function that nothing defines, returns words that say so. Otherwise NULL.
const char *rule_undefined_call(af_context *context, Arena *arena, const af_step *steps,
                                size_t count);

// Whether the rule, and not a hook, serves what both could. The user's comes before what asmform
// ships, and of two such, the rule.
static inline bool rule_precedes(const af_rule *rule, bool has_hook) {
  return rule && (!has_hook || !(rule->flags & AF_RULE_SHIPPED || rule->misfit));
}

// read_parts.c. These report their errors. With `is_optional`, a rule that reads nothing is absent.

af_match rule_parse_op(OpParse *parse, const RuleBinding *rule, bool is_optional);
af_match rule_parse_parameters(af_parser *parser, const RuleBinding *rule, const DefBinding *def,
                               const af_attribute **parameters, bool is_optional);

// For a codec that has a rule.
af_match rule_parse_value(af_parser *parser, const af_codec *codec, bool is_optional,
                          const af_attribute **value);

// lookahead.c

// How well the next tokens fit the start of the rule: the more the better, and 0 for not at all.
int rule_fit(af_parser *parser, const RuleBinding *rule);

// plan.c and write.c

typedef struct RulePlan RulePlan;

// These return NULL if the rule cannot write it. A plan lives in the printer's scratch memory.
// `custom` is the directive that the rule serves, or NULL if it is the op's whole format.
const RulePlan *rule_plan_op(af_printer *printer, const RuleBinding *rule, const af_op *op,
                             const af_step *custom);
// `node` is the instance, if the rule is its whole format. With no `def`, there is one parameter.
const RulePlan *rule_plan_parameters(af_printer *printer, const RuleBinding *rule,
                                     const DefBinding *def, const af_attribute *const *parameters,
                                     const Node *node);
// For a rule that `may_imply_region`. If the plan does, returns the model of that region. Any op
// that is alike, and whose region matches the model, has the same text but for its operands' names.
const af_region *rule_plan_model(const RulePlan *plan);
// `follows_name` says that an op's name or a mnemonic has just been written.
void rule_write(af_printer *printer, const RulePlan *plan, bool follows_name);

// For a codec that has a rule.
void rule_print_value(af_printer *printer, const af_codec *codec, const af_attribute *value);
// An attribute or type has no generic form to fall back on, so this makes the printer fail.
void rule_report_unwritable(af_printer *printer, const char *name);

// queries.c: the rules that have no text.

// Adds the result types to a state that has all else, or reports that they cannot be worked out.
bool rule_infer_results(af_parser *parser, af_op_state *state);
// The same for an op that is complete. The list is in `arena`.
bool rule_inferred_types(af_context *context, Arena *arena, const af_op *op, af_types *types);
// Whether the op has the result types that its parser would infer.
bool rule_infers_these_results(af_printer *printer, const af_op *op);
// If the op's ValueNames only give its first result a name that never varies, returns that.
const char *rule_fixed_result_name(const af_op_schema *op);
void rule_name_values(af_context *context, const af_op *op, af_namer *namer);
// Returns an empty string for none.
String rule_alias(af_context *context, const DefBinding *def, const Node *node);
// Returns what the def's Simplify record makes of an instance, or else the instance.
const Node *rule_simplify(af_context *context, const DefBinding *def, const Node *node);
// Runs the op's Check records, and reports the first that fails.
bool rule_check_op(af_context *context, const af_op *op);
// Returns the message of the first that fails, in the context's memory, or NULL.
const char *rule_check_instance(af_context *context, const DefBinding *def, const Node *node);

#endif
