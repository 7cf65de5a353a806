// What the rocdl dialect leaves to C++.
include "asmform/Syntax.td"
def : SyntaxFor<"rocdl", "::mlir::ROCDL">;

// %resource, %offset, %scalar_offset, %flags
def : Rule<"BufferAddress", "", [{
  $rsrc `,` $offset `,` $soffset `,` $aux
  set(type($rsrc), `vector<4xi32>`) set(type($offset), `i32`) set(type($soffset), `i32`)
  set(type($aux), `i32`)
}]>;

// %0 = rocdl.raw.buffer.load %resource, %offset, %scalar_offset, %flags : f32
def : OpSyntax<"rocdl.raw.buffer.load", "custom<BufferAddress>() attr-dict `:` type($res)">;

// rocdl.raw.buffer.store %value, %resource, %offset, %scalar_offset, %flags : f32
def : OpSyntax<"rocdl.raw.buffer.store rocdl.raw.buffer.atomic.*",
               "$vdata `,` custom<BufferAddress>() attr-dict `:` type($vdata)">;
