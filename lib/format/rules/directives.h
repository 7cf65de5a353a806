// The directives of rules: how each is written, and what lowers it.
#ifndef ASMFORM_FORMAT_RULES_DIRECTIVES_H
#define ASMFORM_FORMAT_RULES_DIRECTIVES_H

#include "format/rules/element.h"

struct RuleLowering;
struct RuleScope;
struct Target;

typedef struct RuleOption {
  const char *name;
  uint32_t flag; // An af_step_flag.
} RuleOption;

typedef struct RuleDirective {
  const char *name;
  // A letter for each argument, in upper case if it may be left out; NULL if it has no brackets.
  //   t  a variable, or a directive that names one    l  the name of a new local
  //   v  a value: that, an expression or a constant   e  an expression
  //   p  a pattern                                    m  a template
  //   s  a sequence, or a choice of them              w  a word
  //   *  any number of any elements
  const char *arguments;
  const char *usage; // How it is written, for notes and hover.
  // Appends its steps. NULL if it only names a variable.
  bool (*lower)(struct RuleLowering *l, const struct RuleScope *scope, const RuleElement *element);
  // Finds the variable that it names. NULL if it names none.
  bool (*resolve)(struct RuleLowering *l, const struct RuleScope *scope, const RuleElement *element,
                  struct Target *target);
  af_step_kind kind; // For a function that several directives share.
  uint32_t flags;
  const RuleOption *options; // The words that may stand in `<...>`. Ends in a zeroed row.
} RuleDirective;

// Ends in a zeroed row.
extern const RuleDirective rule_directives[];

const RuleDirective *rule_find_directive(String name);

static inline bool rule_is_directive(const RuleElement *element, const char *name) {
  return element->kind == RULE_DIRECTIVE && strcmp(element->directive->name, name) == 0;
}

#endif
