// The hooks of the llvm dialect. All else that it leaves to C++ is in syntax.td.
#include "dialects/common/switches.h"
#include "dialects/llvm/branches.h"
#include "dialects/llvm/parameters.h"
#include "dialects/llvm/types.h"
#include "dialects/registry.h"

// Returns the parameter of a type that has the given name.
static af_datum part_of(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  if (count != 2 || arguments[1].kind != AF_DATUM_STRING)
    return af_datum_unknown();
  return af_datum_attribute(af_type_part(arguments[0].type, arguments[1].string.data));
}

static const af_op_hooks ops[] = {
    {"llvm.indirectbr", .verify = llvm_verify_indirect_branch,
     .parts = "succOperands indbr_operand_segments",
     .methods = AF_METHODS({"getSuccessorOperands", .call = llvm_indirect_operands})},
    {"llvm.switch", .verify = verify_case_groups,
     .parts = "defaultOperands caseOperands case_operand_segments",
     .methods = AF_METHODS({"getSuccessorOperands", .call = llvm_switch_operands})},
    {0},
};

static const af_type_hooks types[] = {
    {"LLVMStructType", .parse = llvm_parse_struct, .print = llvm_print_struct, .mutable_count = 1,
     .parts = "name body"},
    {0},
};

// ODS's constraints state all that the first two check, and a Check does so for the third.
static const af_trait_hooks traits[] = {
    {.name = "LLVM::AccessGroupOpInterface"},
    {.name = "LLVM::AliasAnalysisOpInterface"},
    {.name = "LLVM::DereferenceableOpInterface"},
    {0},
};

static const af_function_hook functions[] = {
    {"LLVM::caseValues", llvm_case_values},
    {"LLVM::dropsPrefix", llvm_drops_prefix},
    {"LLVM::isCompatibleType", llvm_is_compatible_type},
    {"LLVM::partOf", part_of},
    {"LLVM::structMembers", llvm_struct_members},
    {0},
};

const af_dialect_hooks llvm_hooks = {
    .dialect = "llvm",
    .ops = ops,
    .types = types,
    .traits = traits,
    .functions = functions,
    .verify_argument_attribute = llvm_verify_argument_attribute,
    .verify_result_attribute = llvm_verify_result_attribute,
    .allows_unknown_ops = true,
    .unknown_type_error = "unknown LLVM type: ",
};
