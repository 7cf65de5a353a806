// What the nvvm dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"nvvm", "::mlir::NVVM">;

// The PTX type that a multiplicand of this type has if none is given, or null.
def : Function<"NVVM::impliedMMAType", "$type", [{
  if ($type.isF64())
    return MMATypes::f64;
  if ($type.isF16() || $type == parseType("vector<2xf16>"))
    return MMATypes::f16;
  return $type.isF32() ? MMATypes::tf32 : nullptr;
}]>;

// A[%a, %b]
def : Rule<"Fragment", "$name, $values", [{ $name `[` $values `]` }]>;

def : Rule<"Matrices", "", [{
  custom<Fragment>(`A`, $operandA) custom<Fragment>(`B`, $operandB) custom<Fragment>(`C`, $operandC)
}]>;

// sparseMetadata[%a] selector[%b]
def : Rule<"Sparsity", "", [{
  custom<Fragment>(`sparseMetadata`, $sparseMetadata)
  custom<Fragment>(`selector`, $sparsitySelector)
}]>;

// scaleA[%data, %byte, %thread] scaleB[%data, %byte, %thread]
def : Rule<"Scales", "", [{
  `scaleA` `[` $scaleAData `,` $byteIdA `,` $threadIdA `]`
  `scaleB` `[` $scaleBData `,` $byteIdB `,` $threadIdB `]`
}]>;

// The one type of all the values.
def : Rule<"FragmentType", "$values", [{
  let($type, "type($values)[0]") type($type) set(type($values), $type)
}]>;

// It has no text. The attribute is left out if there is a PTX type for `deciding`.
def : Rule<"PtxType", "$attribute, $values, $deciding", [{
  ( print-if("impliedMMAType(type($deciding)[0]) != nullptr")
    (set($attribute, "impliedMMAType(type($values)[0])") | drop($attribute)))?
}]>;

// : (vector<2xf16>, vector<2xf16>, f32) -> !llvm.struct<(f32, f32)>
def : Rule<"MMATypes", "", [{
  `:` ` ` `(` custom<FragmentType>($operandA) `,` custom<FragmentType>($operandB) `,`
  custom<FragmentType>($operandC) `)` `->` type($res)
}]>;

def : Rule<"MMAEnd", "", [{
  custom<PtxType>($multiplicandAPtxType, $operandA, $operandA)
  custom<PtxType>($multiplicandBPtxType, $operandB, $operandB) attr-dict custom<MMATypes>()
}]>;

// %0 = nvvm.mma.sync A[%a]  B[%b]  C[%c, %d]  {shape = ...} : (f64, f64, f64) -> ...
def : OpSyntax<"nvvm.mma.sync", [{
  custom<Fragment>(`A`, $operandA) ` ` ` ` custom<Fragment>(`B`, $operandB) ` ` ` `
  custom<Fragment>(`C`, $operandC) ` ` ` `
  custom<PtxType>($multiplicandAPtxType, $operandA, $operandA)
  custom<PtxType>($multiplicandBPtxType, $operandB, $operandA) attr-dict custom<MMATypes>()
}]>;

def : OpSyntax<"nvvm.mma.sp.sync", "custom<Matrices>() custom<Sparsity>() custom<MMAEnd>()">;
def : OpSyntax<"nvvm.mma.block_scale", "custom<Matrices>() custom<Scales>() custom<MMAEnd>()">;

// Its metadata is ordered, whether or not the dictionary says so.
def : OpSyntax<"nvvm.mma.sp.block_scale", [{
  custom<Matrices>() custom<Sparsity>() custom<Scales>()
  (print-if("false") set($orderedMetadata, "UnitAttr::get()"))? custom<MMAEnd>()
}]>;

def : Check<"NVVMTargetAttr", "0 <= $O && $O <= 3",
            "The optimization level must be a number between 0 and 3.">;
def : Check<"NVVMTargetAttr", "!$triple.empty()", "The target triple cannot be empty.">;
def : Check<"NVVMTargetAttr", "!$chip.empty()", "The target chip cannot be empty.">;
