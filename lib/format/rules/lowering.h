// What the files that lower a rule share. Lowering fits a rule's tree to one definition: it finds
// what each name stands for, writes called rules out in place, and appends steps.
//
// A function that finds that the rule does not fit notes why, and returns false.
#ifndef ASMFORM_FORMAT_RULES_LOWERING_H
#define ASMFORM_FORMAT_RULES_LOWERING_H

#include "asmform/rule.h"
#include "format/lowering.h"
#include "format/rules/directives.h"
#include "format/rules/lower.h"

enum { RULE_STEP_LIMIT = 1 << 16, NO_VARIABLE = UINT16_MAX };

// A parameter of a rule, which stands for an argument; or a local, which has a variable.
typedef struct RuleName {
  String name;
  const RuleElement *argument;
  const struct RuleScope *argument_scope;
  uint32_t variable;
  const struct RuleName *outer;
} RuleName;

typedef struct RuleScope {
  SyntaxRecord *record; // Whose text is being lowered.
  const RuleName *names;
  const struct RuleScope *caller;
  const RuleElement *call; // In the caller's text.
  bool is_nested;          // In a group, a clause or a loop, where nothing is optional by itself.
} RuleScope;

// A variable, as one place in a rule names it.
typedef struct Target {
  uint32_t variable;
  uint32_t flags; // Of its step.
} Target;

typedef struct LoweredVariable {
  af_variable variable;
  unsigned loop_depth; // Where it is declared.
  bool is_given;       // A declarative format passes it for the rule to bind.
} LoweredVariable;

// An `each` whose body is being lowered.
typedef struct RuleLoop {
  VECTOR(Target) lists;    // What it goes through. Those that its own body takes from are ITEMs.
  VECTOR(size_t) mentions; // Steps that look at a variable, and may yet turn out to mean an item.
  struct RuleLoop *outer;
} RuleLoop;

typedef struct RuleLowering {
  const RuleSubject *subject;
  Lowering *lowering;
  Arena *arena;
  VECTOR(af_step) steps;
  VECTOR(RuleSource) sources; // For each step.
  VECTOR(LoweredVariable) variables;
  uint32_t packs[AF_VARIABLE_SUCCESSOR + 1]; // For `operands` and its like, by the kind of member.
  RuleLoop *loop;
  unsigned loop_depth, depth;
  bool is_directive; // The rule serves a `custom` of a declarative format.
  bool has_attr_dict, has_prop_dict;
  uint32_t flags;

  const char *misfit, *hint;
  Span misfit_span, call_span;
} RuleLowering;

// lower.c

bool rule_misfit(RuleLowering *l, const RuleScope *scope, String at, const char *format, ...)
    AF_PRINTF(4);
// Appends a step, and returns its index. All until rule_close() goes inside it.
size_t rule_open(RuleLowering *l, const RuleScope *scope, String at, af_step step);
// Returns `ok`.
bool rule_close(RuleLowering *l, size_t step, bool ok);

// elements.c

bool lower_element(RuleLowering *l, const RuleScope *scope, const RuleElement *element);
// Lowers `first` and all that follows it as a BRANCH.
bool lower_branch(RuleLowering *l, const RuleScope *scope, const RuleElement *first);

// The same shape as a directive's `lower`.
typedef bool LowerDirective(RuleLowering *l, const RuleScope *scope, const RuleElement *element);
LowerDirective lower_each, lower_indent, lower_oilist, lower_struct, lower_condition, lower_set;
// leaves.c
LowerDirective lower_use, lower_leaf, lower_dictionary, lower_functional_type;
// calls.c
LowerDirective lower_call;
// Lowers `rule`, with `call`'s children as its arguments.
bool lower_called_rule(RuleLowering *l, const RuleScope *caller, const RuleElement *call,
                       SyntaxRecord *rule);
// patterns.c. Each also lowers all that follows the element, where its locals live.
LowerDirective lower_let, lower_match;

// variables.c

typedef bool ResolveDirective(RuleLowering *l, const RuleScope *scope, const RuleElement *element,
                              Target *target);
ResolveDirective resolve_target, resolve_all, resolve_arguments, resolve_attribute, resolve_flagged,
    resolve_operand, resolve_reference, resolve_sizes, resolve_type;

static inline af_variable *rule_variable(const RuleLowering *l, uint32_t index) {
  return &l->variables.items[index].variable;
}

// Follows a parameter to its argument, and changes `scope` to the argument's.
const RuleElement *rule_follow(const RuleScope **scope, const RuleElement *element);
// Returns the variable for a part of the definition, and adds it if it is new.
uint32_t rule_part(RuleLowering *l, af_variable_kind kind, size_t index);
size_t rule_part_count(const RuleLowering *l, af_variable_kind kind);
// Returns NO_VARIABLE if the rule has not named that part.
uint32_t rule_find_part(const RuleLowering *l, af_variable_kind kind, size_t index);
// `codec` is NULL for data of no particular kind.
uint32_t rule_add_local(RuleLowering *l, String name, af_sort sort, const af_codec *codec);
// Returns the target as a use here would take it: as an item, if a loop goes through it.
Target rule_as_taken(const RuleLowering *l, Target target);
// Appends a VARIABLE that the parser gives to and the printer takes from.
bool rule_take(RuleLowering *l, const RuleScope *scope, String at, Target target);
// Appends a VARIABLE that is only looked at.
void rule_mention(RuleLowering *l, const RuleScope *scope, String at, Target target);
// Appends a VARIABLE that is being declared.
void rule_declare(RuleLowering *l, const RuleScope *scope, String at, uint32_t variable);

// expressions.c

// Appends an expression, a template, a constant or a variable that is looked at.
bool lower_value(RuleLowering *l, const RuleScope *scope, const RuleElement *element);
// Appends an expression of ours, in which `$v0`, `$v1`... are the inputs.
bool lower_fixed_code(RuleLowering *l, const RuleScope *scope, String at, const char *code,
                      const Target *inputs, size_t input_count);

// attribute_codecs.c

// Returns how a rule sees an op's attribute: an I64Attr as an integer, say.
const af_codec *rule_attribute_codec(Lowering *lowering, const OdsProperty *property);

// completeness.c. These run once the text is lowered.

// Adds the types that an op's rule leaves out, and checks that it covers the rest.
bool rule_complete_op(RuleLowering *l, const RuleScope *scope);
bool rule_complete_def(RuleLowering *l, const RuleScope *scope);
bool rule_complete_directive(RuleLowering *l, const RuleScope *scope);

#endif
