// Which methods an op, type or attribute has. af_call() runs them.
#ifndef ASMFORM_INTERP_HOOKS_CALLS_H
#define ASMFORM_INTERP_HOOKS_CALLS_H

#include "interp/bind/binding.h"

// How much of a trait or interface is checked for one definition.
typedef struct TraitSupport {
  bool has_hooks;
  const char *lacking_method; // One that its checks need and that cannot be run, or NULL.
} TraitSupport;

// `name` is that of a trait of `owner`.
TraitSupport trait_support(af_context *context, const DialectBinding *dialect, MethodOwner owner,
                           const char *name);

#endif
