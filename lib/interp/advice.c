// Advice for input that needs a dialect or a hook that is not there.
#include "interp/advice.h"

#include "ir/context.h"
#include "support/spelling.h"

// Where MLIR defines the ops of each of its dialects, under mlir/Dialect.
static const struct {
  const char *dialect, *file;
} upstream_dialects[] = {
    {"acc", "OpenACC/OpenACCOps.td"},
    {"affine", "Affine/IR/AffineOps.td"},
    {"amdgpu", "AMDGPU/IR/AMDGPU.td"},
    {"amx", "AMX/AMX.td"},
    {"arith", "Arith/IR/ArithOps.td"},
    {"arm_neon", "ArmNeon/ArmNeon.td"},
    {"arm_sme", "ArmSME/IR/ArmSMEOps.td"},
    {"arm_sve", "ArmSVE/IR/ArmSVE.td"},
    {"async", "Async/IR/AsyncOps.td"},
    {"bufferization", "Bufferization/IR/BufferizationOps.td"},
    {"cf", "ControlFlow/IR/ControlFlowOps.td"},
    {"complex", "Complex/IR/ComplexOps.td"},
    {"dlti", "DLTI/DLTIAttrs.td"},
    {"emitc", "EmitC/IR/EmitC.td"},
    {"func", "Func/IR/FuncOps.td"},
    {"gpu", "GPU/IR/GPUOps.td"},
    {"index", "Index/IR/IndexOps.td"},
    {"irdl", "IRDL/IR/IRDLOps.td"},
    {"linalg", "Linalg/IR/LinalgOps.td"},
    {"llvm", "LLVMIR/LLVMOps.td"},
    {"math", "Math/IR/MathOps.td"},
    {"memref", "MemRef/IR/MemRefOps.td"},
    {"ml_program", "MLProgram/IR/MLProgramOps.td"},
    {"mpi", "MPI/IR/MPIOps.td"},
    {"nvgpu", "NVGPU/IR/NVGPUOps.td"},
    {"nvvm", "LLVMIR/NVVMOps.td"},
    {"omp", "OpenMP/OpenMPOps.td"},
    {"pdl", "PDL/IR/PDLOps.td"},
    {"pdl_interp", "PDLInterp/IR/PDLInterpOps.td"},
    {"ptr", "Ptr/IR/PtrOps.td"},
    {"quant", "Quant/IR/QuantOps.td"},
    {"rocdl", "LLVMIR/ROCDLOps.td"},
    {"scf", "SCF/IR/SCFOps.td"},
    {"shape", "Shape/IR/ShapeOps.td"},
    {"shard", "Shard/IR/ShardOps.td"},
    {"smt", "SMT/IR/SMT.td"},
    {"sparse_tensor", "SparseTensor/IR/SparseTensorOps.td"},
    {"spirv", "SPIRV/IR/SPIRVOps.td"},
    {"tensor", "Tensor/IR/TensorOps.td"},
    {"tosa", "Tosa/IR/TosaOps.td"},
    {"transform", "Transform/IR/TransformOps.td"},
    {"ub", "UB/IR/UBOps.td"},
    {"vector", "Vector/IR/VectorOps.td"},
    {"wasmssa", "WasmSSA/IR/WasmSSAOps.td"},
    {"x86vector", "X86Vector/X86Vector.td"},
    {"xegpu", "XeGPU/IR/XeGPUOps.td"},
    {"xevm", "LLVMIR/XeVMOps.td"},
};

bool report_missing_hook(af_parser *parser, const OpBinding *op) {
  Diagnostics *sink = &af_parser_context(parser)->diagnostics;
  af_parser_error(parser, af_parser_name_position(parser), "cannot be parsed without %s",
                  op->format.missing);
  report_note(sink, (Span){0}, "if a stock hook fits, give it with --bind NAME=STOCK");
  report_note(sink, (Span){0},
              "or fill in the skeleton that 'fmt-gen --gen-hooks' writes, and load it with "
              "--load-dialect-plugin");
  report_note(sink, (Span){0},
              "or pipe the input through 'your-opt --mlir-print-op-generic': generic form needs no "
              "hook");
  return false;
}

static void suggest_op(af_context *context, const DialectBinding *dialect, String name) {
  size_t prefix = dialect->dialect.name.size + 1; // It would make any two short names seem alike.
  Spelling spelling = {.word = {name.data + prefix, name.size - prefix}};
  for (size_t i = 0; i < dialect->schemas.count; i++)
    for (size_t k = 0; k < dialect->schemas.items[i]->op_count; k++) {
      String op = string_from(dialect->schemas.items[i]->ops[k].name);
      if (op.size > prefix)
        spelling_offer(&spelling, (String){op.data + prefix, op.size - prefix});
    }
  if (spelling.nearest.size)
    report_note(&context->diagnostics, (Span){0}, "did you mean '%s.%s'?",
                dialect->dialect.name.data, spelling.nearest.data);
  else if (!string_is(dialect->dialect.name, "builtin"))
    report_note(&context->diagnostics, (Span){0},
                "if another .td file defines it, load that too with --dialect");
}

void explain_unknown_name(af_context *context, String name) {
  const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
  String prefix = dot ? string_between(name.data, dot) : name;
  const DialectBinding *dialect = registry_find_dialect(context, prefix);
  if (dialect && dialect->dialect.has_ops) {
    if (dot)
      suggest_op(context, dialect, name);
    return;
  }
  for (size_t i = 0; i < COUNT_OF(upstream_dialects); i++) {
    if (string_is(prefix, upstream_dialects[i].dialect)) {
      report_note(&context->diagnostics, (Span){0},
                  "MLIR's '%s' dialect is not loaded; load it with --dialect mlir/Dialect/%s",
                  upstream_dialects[i].dialect, upstream_dialects[i].file);
      return;
    }
  }
  report_note(&context->diagnostics, (Span){0},
              dialect
                  ? "no loaded file defines ops of '%.*s'; load the one that does with --dialect"
                  : "load the .td file that defines '%.*s' with --dialect",
              STRING_ARGS(prefix));
}
