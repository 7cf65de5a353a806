// Advice for input that needs a dialect or a hook that is not there.
#include "interp/bind/advice.h"

#include "asm/parse/parser.h"
#include "support/spelling.h"

// Where MLIR defines the ops of each of its dialects, under mlir/Dialect. Some take several rows.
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
    {"arm_sme", "ArmSME/IR/ArmSMEIntrinsicOps.td"},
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
    {"linalg", "Linalg/IR/LinalgStructuredOps.td"},
    {"linalg", "Linalg/IR/LinalgRelayoutOps.td"},
    {"llvm", "LLVMIR/LLVMOps.td"},
    {"llvm", "LLVMIR/LLVMIntrinsicOps.td"},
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
  observe(parser->observer, (ParseEvent){.kind = PARSED_MISSING_HOOK});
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

// `word` has no prefix, which would make any two short names seem alike.
static bool suggest_op(af_context *context, const DialectBinding *dialect, String word) {
  size_t prefix = dialect->dialect.name.size + 1;
  Spelling spelling = {.word = word};
  for (size_t i = 0; i < dialect->schemas.count; i++) {
    for (size_t k = 0; k < dialect->schemas.items[i]->op_count; k++) {
      String op = string_from(dialect->schemas.items[i]->ops[k].name);
      if (op.size > prefix)
        spelling_offer(&spelling, (String){op.data + prefix, op.size - prefix});
    }
  }
  if (spelling.nearest.size)
    report_note(&context->diagnostics, (Span){0}, "did you mean '%s.%s'?",
                dialect->dialect.name.data, spelling.nearest.data);
  return spelling.nearest.size;
}

// Appends the flags that load one of MLIR's dialects, and returns how many there are.
static size_t append_upstream_flags(Buffer *flags, String dialect) {
  size_t count = 0;
  for (size_t i = 0; i < COUNT_OF(upstream_dialects); i++) {
    if (string_is(dialect, upstream_dialects[i].dialect)) {
      buffer_format(flags, " --dialect mlir/Dialect/%s", upstream_dialects[i].file);
      count++;
    }
  }
  return count;
}

static void suggest_files(af_context *context, String name, const DialectBinding *dialect) {
  Diagnostics *sink = &context->diagnostics;
  ArenaMark mark = arena_mark(context->scratch);
  Buffer flags = {.arena = context->scratch};
  size_t count = append_upstream_flags(&flags, name);
  bool has_ops = dialect && dialect->dialect.has_ops;
  if (count > has_ops)
    report_note(sink, (Span){0}, "MLIR's '%.*s' dialect %s; load it with%s", STRING_ARGS(name),
                has_ops ? "spans several files" : "is not loaded", buffer_string(&flags).data);
  else if (!name.size)
    report_note(sink, (Span){0},
                "write the dialect's prefix; if C++ gives the enclosing op a default dialect, a "
                "hook must give it too");
  else if (!dialect)
    report_note(sink, (Span){0}, "load the .td file that defines '%.*s' with --dialect",
                STRING_ARGS(name));
  else if (!has_ops)
    report_note(sink, (Span){0},
                "no loaded file defines ops of '%.*s'; load the one that does with --dialect",
                STRING_ARGS(name));
  else if (!string_is(name, "builtin"))
    report_note(sink, (Span){0}, "if another .td file defines it, load that too with --dialect");
  arena_rewind(context->scratch, mark);
}

void explain_unknown_name(af_context *context, String name) {
  const char *dot = name.size ? memchr(name.data, '.', name.size) : NULL;
  String prefix = dot ? string_between(name.data, dot) : name;
  const DialectBinding *dialect = registry_find_dialect(context, prefix);
  if (!dialect || !dot ||
      !suggest_op(context, dialect, string_between(dot + 1, name.data + name.size)))
    suggest_files(context, prefix, dialect);
}
