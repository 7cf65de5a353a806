// Most variables of a rule stand for exactly one operand, type or attribute of the op. While a rule
// does no more than pass such a *single* on, it needs no cell: an array by variable holds its item.
#ifndef ASMFORM_INTERP_RULES_SINGLES_H
#define ASMFORM_INTERP_RULES_SINGLES_H

#include "interp/rules/things.h"

static inline bool is_single(const af_variable *variable) {
  if (variable->flags & (AF_VARIABLE_LIST | AF_VARIABLE_OPTIONAL))
    return false;
  if (variable->kind == AF_VARIABLE_PROPERTY)
    return variable->codec->kind != AF_CODEC_OPTIONAL && variable->codec->kind != AF_CODEC_UNIT;
  return variable->kind >= AF_VARIABLE_OPERAND && variable->kind <= AF_VARIABLE_RESULT_TYPE;
}

// Returns the items of a complete op. It is NULL if one is absent, or some part is no single.
const void **singles_of_op(Arena *arena, const af_rule *rule, const af_op *op);

// Whether all that the value reads is a type or an attribute, and has an item.
bool singles_suffice(const af_rule *rule, const void *const *items, const af_step *value);
// For a value that they suffice for. It sets the `input` and the `user` of the subject.
Datum singles_evaluate(Run *run, const af_rule *rule, const void *const *items, Subject *subject,
                       const af_step *value);

#endif
