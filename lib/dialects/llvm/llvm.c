// The hooks of the llvm dialect. All else that it leaves to C++ is in syntax.td.
#include "dialects/llvm/parameters.h"
#include "dialects/llvm/types.h"
#include "dialects/registry.h"

static const af_type_hooks types[] = {
    {"LLVMStructType", .parse = llvm_parse_struct, .print = llvm_print_struct, .mutable_count = 1,
     .parts = "name body"},
    {0},
};

static const af_function_hook functions[] = {
    {"LLVM::dropsPrefix", llvm_drops_prefix},
    {"LLVM::isCompatibleType", llvm_is_compatible_type},
    {"LLVM::structMembers", llvm_struct_members},
    {0},
};

const af_dialect_hooks llvm_hooks = {
    .dialect = "llvm",
    .types = types,
    .functions = functions,
    .verify_argument_attribute = llvm_verify_argument_attribute,
    .verify_result_attribute = llvm_verify_result_attribute,
};
