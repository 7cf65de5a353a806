// The ops of the llvm dialect that define a function, a global or an alias.

// internal. If it is left out, it is external.
def : Rule<"LLVMLinkage", "$attribute", [{
  match($attribute, LinkageAttr($kind)) (keyword($kind) | set($kind, "Linkage::External"))
}]>;

// fastcc, or nothing for that of C
def : Rule<"Convention", "$attribute", [{
  match($attribute, CConvAttr($convention)) (set($convention, "0") | keyword($convention))
}]>;

// hidden. The first case of the enum has no keyword.
def : Rule<"Qualifier", "$case", [{ (keyword($case) | set($case, "0") | ) }]>;

// internal hidden thread_local unnamed_addr
def : Rule<"Qualifiers", "", [{
  custom<LLVMLinkage>($linkage) custom<Qualifier>($visibility_) (`thread_local` $thread_local_)?
  custom<Qualifier>($unnamed_addr)
}]>;

// comdat(@table::@any)
def : Rule<"Comdat", "", [{ (`comdat` `(` $comdat `)`)? }]>;

// llvm.mlir.global internal constant @one(1 : i32) {addr_space = 0 : i32} : i32
// llvm.mlir.global private @text("abc") {addr_space = 0 : i32}
def : OpSyntax<"llvm.mlir.global", [{
  custom<Qualifiers>() (`constant` $constant)? symbol($sym_name) `(` ($value)? `)`
  custom<Comdat>() attr-dict
  ( if("isa_and_nonnull<StringAttr>($value)")
    set($global_type,
        "LLVM::LLVMArrayType::get($_ctxt, IntegerType::get(8), size($value.getValue()))")
  | `:` $global_type (body<keep-terminator>($initializer)^)?)
}]>;

// llvm.mlir.alias external @other : i32 { ... }
def : OpSyntax<"llvm.mlir.alias", [{
  custom<Qualifiers>() symbol($sym_name) attr-dict `:` $alias_type
  body<keep-terminator>($initializer)
}]>;

// (%a: i32 {llvm.signext}, ...), or with no body, (i32 {llvm.signext}, ...)
def : Rule<"Parameters", "$types, $isVariadic", [{
  `(` ( print-if("$types.empty()") `...` set($isVariadic, "true")
      | ( each(arg($body)^ `` `:` type($types) dict($arg_attrs) loc(arg($body)))
          set(type(arg($body)), $types)
        | each(type($types) dict($arg_attrs) (print-if("false") let($lost, "nullptr") loc($lost))?))
        (`,` `...` set($isVariadic, "true") | set($isVariadic, "false"))) `)`
  ( print-if("false") if("!all_of($types, [](Type type) { return isCompatibleType(type); })")
    if("false", "failed to construct function type: expected LLVM type for function arguments"))?
}]>;

// -> f32, -> (f32 {llvm.noundef}), or nothing for void
def : Rule<"Returned", "$type", [{
  ( set($type, `!llvm.void`) drop($res_attrs)
  | `->` ( print-if("!$res_attrs || $res_attrs[0].empty()") type($type) drop($res_attrs)
         | `(` (type($type) dict(next($res_attrs)) | set($type, `!llvm.void`)) `)`))
  ( print-if("false") if("!isCompatibleType($type)")
    if("false", "failed to construct function type: expected LLVM type for function results"))?
}]>;

// llvm.func internal fastcc @f(%a: i32) -> f32 vscale_range(1, 2) attributes {no_inline} { ... }
def : OpSyntax<"llvm.func", [{
  (match($linkage, LinkageAttr($kind)) (set($kind, "Linkage::External") | keyword($kind)))
  custom<Qualifier>($visibility_) custom<Qualifier>($unnamed_addr) custom<Convention>($CConv)
  symbol($sym_name)
  let($returned, "$function_type.getReturnType()") let($inputs, "$function_type.getParams()")
  let($isVariadic, "$function_type.getVarArg()")
  set($function_type, "LLVM::LLVMFunctionType::get($_ctxt, $returned, $inputs, $isVariadic)")
  custom<Parameters>($inputs, $isVariadic) custom<Returned>($returned)
  (`vscale_range` match($vscale_range, VScaleRangeAttr($least, $most))
   `(` typed($least, `i32`) `,` typed($most, `i32`) `)`)?
  custom<Comdat>() attr-dict-with-keyword (body<keep-terminator>($body)^)?
}]>;

def : Function<"LLVM::LLVMFunctionType.getReturnTypes", "", "TypeRange($_self.getReturnType())">;
def : Function<"LLVM::resultsOf", "$function", [{
  isa<LLVMVoidType>($function.getReturnType()) ? TypeRange() : TypeRange($function.getReturnType())
}]>;
