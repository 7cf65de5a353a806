// MLIR's affine dialect, with the two ops that MLIR defines only in C++.
include "mlir/Dialect/Affine/IR/AffineOps.td"

// The maps of these ops are ordinary attributes, and their sizes say which operand is which.
class Affine_DmaOp<string mnemonic> : Op<Affine_Dialect, mnemonic> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def AffineDmaStartOp : Affine_DmaOp<"dma_start"> {
  let summary = "starts a copy between memrefs, and names a tag to wait on";
}

def AffineDmaWaitOp : Affine_DmaOp<"dma_wait"> {
  let summary = "waits for the copy that a tag stands for";
}
