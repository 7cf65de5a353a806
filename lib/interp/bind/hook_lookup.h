// Finding the hooks for a definition: in its dialect, newest first, and then among the stock ones.
#ifndef ASMFORM_INTERP_BIND_HOOK_LOOKUP_H
#define ASMFORM_INTERP_BIND_HOOK_LOOKUP_H

#include "interp/bind/binding.h"

// Returns the hook for a directive with these arguments, or NULL. Then `other_signature` is that of
// a hook of the same name, if there is one.
const af_directive_hook *find_directive_hook(const Registry *registry,
                                             const DialectBinding *dialect, const char *name,
                                             const char *signature, const char **other_signature);

// These merge, one hook at a time, all the entries that fit a definition. The `parts` of an op's
// are those of an entry that does not, if there is one.
af_op_hooks find_op_hooks(const Registry *registry, const DialectBinding *dialect,
                          const af_op_schema *op);
af_type_hooks find_type_hooks(const DialectBinding *dialect, const af_def_schema *def);
af_attribute_hooks find_attribute_hooks(const DialectBinding *dialect, const af_def_schema *def);

// Returns the hooks for a trait of a definition in `dialect`, or NULL. They may be any dialect's.
const af_trait_hooks *find_trait_hooks(af_context *context, const DialectBinding *dialect,
                                       const af_trait *trait);

Methods find_methods(af_context *context, Arena *arena, const DialectBinding *dialect,
                     MethodOwner owner);

// Whether the hook is the stock one that is called `name`.
bool is_stock_directive(const Registry *registry, const af_directive_hook *hook, const char *name);

#endif
