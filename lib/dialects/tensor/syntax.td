// The names that the tensor dialect gives its results in C++.
include "asmform/Syntax.td"
def : SyntaxFor<"tensor", "::mlir::tensor">;

def : ValueNames<"tensor.cast", "results", "'cast'">;
def : ValueNames<"tensor.collapse_shape", "results", "'collapsed'">;
def : ValueNames<"tensor.concat", "results", "'concat'">;
def : ValueNames<"tensor.dim", "results", "'dim'">;
def : ValueNames<"tensor.expand_shape", "results", "'expanded'">;
def : ValueNames<"tensor.extract", "results", "'extracted'">;
def : ValueNames<"tensor.extract_slice", "results", "'extracted_slice'">;
def : ValueNames<"tensor.from_elements", "results", "'from_elements'">;
def : ValueNames<"tensor.gather", "results", "'gather'">;
def : ValueNames<"tensor.generate", "results", "'generated'">;
def : ValueNames<"tensor.insert", "results", "'inserted'">;
def : ValueNames<"tensor.insert_slice", "results", "'inserted_slice'">;
def : ValueNames<"tensor.pad", "results", "'padded'">;
def : ValueNames<"tensor.rank", "results", "'rank'">;
def : ValueNames<"tensor.reshape", "results", "'reshape'">;
def : ValueNames<"tensor.scatter", "results", "'scatter'">;
def : ValueNames<"tensor.splat", "results", "'splat'">;
