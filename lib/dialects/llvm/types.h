// The types of the llvm dialect that no rule can describe.
#ifndef DIALECTS_LLVM_TYPES_H
#define DIALECTS_LLVM_TYPES_H

#include "asmform/hooks.h"

/// Reads and writes all that follows `!llvm.struct`.
const af_type *llvm_parse_struct(af_parser *parser);
void llvm_print_struct(af_printer *printer, const af_type *type);

/// Returns whether LLVM has the type, and all the types in it.
bool llvm_has_type(const af_type *type);

/// The same, for expressions.
af_function llvm_is_compatible_type;

/// Returns whether the type is written with no `!llvm.` inside another of the dialect's.
af_function llvm_drops_prefix;

/// Returns the types of a struct's members, or null if it is opaque.
af_function llvm_struct_members;

#endif
