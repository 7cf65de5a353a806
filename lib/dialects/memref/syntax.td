// The names that the memref dialect gives its results in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"memref", "::mlir::memref">;

def : ValueNames<"memref.alloc", "results", "'alloc'">;
def : ValueNames<"memref.alloca", "results", "'alloca'">;
def : ValueNames<"memref.assume_alignment", "results", "'assume_align'">;
def : ValueNames<"memref.cast", "results", "'cast'">;
def : ValueNames<"memref.collapse_shape", "results", "'collapse_shape'">;
def : ValueNames<"memref.dim", "results", "'dim'">;
def : ValueNames<"memref.expand_shape", "results", "'expand_shape'">;
def : ValueNames<"memref.extract_aligned_pointer_as_index", "results", "'intptr'">;
def : ValueNames<"memref.memory_space_cast", "results", "'memspacecast'">;
def : ValueNames<"memref.reinterpret_cast", "results", "'reinterpret_cast'">;
def : ValueNames<"memref.reshape", "results", "'reshape'">;
def : ValueNames<"memref.subview", "results", "'subview'">;
def : ValueNames<"memref.transpose", "results", "'transpose'">;
def : ValueNames<"memref.view", "results", "'view'">;
