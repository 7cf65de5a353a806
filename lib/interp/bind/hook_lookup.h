// Finding the hooks for a definition: in its dialect, newest first, and then among the stock ones.
#ifndef ASMFORM_INTERP_BIND_HOOK_LOOKUP_H
#define ASMFORM_INTERP_BIND_HOOK_LOOKUP_H

#include "interp/bind/binding.h"

// Returns the hook for a directive with these arguments, or NULL. Then `other_signature` is that of
// a hook of the same name, if there is one.
const af_directive_hook *find_directive_hook(const Registry *registry,
                                             const DialectBinding *dialect, const char *name,
                                             const char *signature, const char **other_signature);

// These merge, one hook at a time, all the entries for a definition.
af_op_hooks find_op_hooks(const Registry *registry, const DialectBinding *dialect,
                          const af_op_schema *op);
af_type_hooks find_type_hooks(const DialectBinding *dialect, const char *class_name);
af_attribute_hooks find_attribute_hooks(const DialectBinding *dialect, const char *class_name);

#endif
