// Warnings for each --bind, and each row of a plugin's hooks, that names nothing.
//
// No dialect is loaded for this. What concerns one that the run did not need gets no verdict.
#ifndef ASMFORM_TOOLS_UNMATCHED_HOOKS_H
#define ASMFORM_TOOLS_UNMATCHED_HOOKS_H

#include "common/dialects.h"

typedef struct HookNames HookNames;

// Lists the names that the bindings and plugins of `set` give.
HookNames *hook_names_create(Tool *tool, const DialectSet *set);

// Looks for them in a context with which `set` is registered, once that has done its work.
void hook_names_look_in(HookNames *names, af_context *context);

// Warns of those that no context had.
void hook_names_warn(const HookNames *names, Diagnostics *sink);

#endif
