// What the llvm dialect checks beyond ODS.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{struct without a body only allowed in a recursive struct}}
"t.a"() {a = !llvm.struct<"a">} : () -> ()

// -----

// expected-error @below {{only identified structs can be opaque}}
"t.a"() {a = !llvm.struct<opaque>} : () -> ()

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.void'}}
"t.a"() {a = !llvm.struct<(void)>} : () -> ()

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
"t.a"() {a = !llvm.struct<"a", (struct<"a", (i32)>)>} : () -> ()

// -----

// expected-error @below {{identified type already used with a different body}}
"t.a"() {a = !llvm.func<void (struct<"a", (i32)>, struct<"a", (i8)>)>} : () -> ()

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
"t.a"() {a = !llvm.func<void (struct<"a", (i32)>, struct<"a", opaque>)>} : () -> ()

// -----

// expected-error @below {{invalid array element type: '!llvm.void'}}
"t.a"() {a = !llvm.array<2 x void>} : () -> ()

// -----

// expected-error @below {{invalid function result type: '!llvm.label'}}
"t.a"() {a = !llvm.func<label ()>} : () -> ()

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
"t.a"() {a = !llvm.func<void (void)>} : () -> ()

// -----

// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'tag' which is to be a}}
// expected-error @below {{invalid debug info debug info tag name: DW_TAG_unheard_of}}
"t.a"() {a = #llvm.di_basic_type<tag = DW_TAG_unheard_of, name = "a">} : () -> ()

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected array type of 3 i8 elements for the string constant}}
  %0 = llvm.mlir.constant("abc") : !llvm.array<2 x i8>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected integer type}}
  %0 = llvm.mlir.constant(1 : i32) : f32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{attribute and type have different float semantics}}
  %0 = llvm.mlir.constant(1.0 : f32) : f64
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected integer type of width 16}}
  %0 = llvm.mlir.constant(1.0 : f16) : i8
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{type and attribute have a different number of elements: 3 vs. 2}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected vector or array type}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : i8
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected integer element type for integer elements attribute}}
  %0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<2xf32>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{only supports integer, float, string or elements attributes}}
  %0 = llvm.mlir.constant(@f) : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected array attribute for struct type}}
  %0 = llvm.mlir.constant(1 : i32) : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected array attribute of size 2}}
  %0 = llvm.mlir.constant([1 : i32]) : !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected array or struct type for array attribute}}
  %0 = llvm.mlir.constant([1 : i32]) : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{scalable vector type requires a splat attribute}}
  %0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  %0 = llvm.extractvalue %s[2] : !llvm.struct<(i32, f32)>
  // expected-error @below {{position out of bounds: 2}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  %0 = llvm.extractvalue %s[0, 0] : !llvm.struct<(i32, f32)>
  // expected-error @below {{expected LLVM IR structure/array type, got: 'i32'}}
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32, f32)>) {
  // expected-error @below {{Type mismatch: extracting from '!llvm.struct<(i32, f32)>' should}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32, f32)>) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected index 1 indexing a struct to be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{index 1 indexing a struct is out of bounds}}
  %0 = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{type 'i32' cannot be indexed (index #2)}}
  %0 = llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, f32)>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer}}
  %0 = llvm.zext %i : i32 to i8
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  %0 = llvm.sext %i : i32 to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{cannot cast pointers of different address spaces, use}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{unsupported ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4 : i64} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected alignment for atomic access}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{unsupported type 'i1' for atomic access}}
  %0 = llvm.load %p atomic acquire {alignment = 4 : i64} : !llvm.ptr -> i1
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{result #0 must be LLVM type with size, but got '!llvm.struct<"a",}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<"a", opaque>
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected LLVM IR floating point type}}
  %0 = llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected at least 'monotonic' ordering}}
  %0 = llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{failure ordering cannot be 'release' or 'acq_rel'}}
  %0 = llvm.cmpxchg %p, %i, %i acquire release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'g' does not reference a symbol in the current scope}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{incorrect number of operands (1) for callee (expecting: 2)}}
  llvm.call @f(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{operand type mismatch for operand 1: 'i32' != '!llvm.ptr'}}
  llvm.call @f(%i, %i) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{calling function with void result must not produce values}}
  %0 = llvm.call @f(%i, %p) : (i32, !llvm.ptr) -> i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{indirect call expects a pointer as callee: 'i32'}}
  llvm.call %i() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{var_callee_type parameter type mismatch: '!llvm.ptr' != 'i32'}}
  llvm.call %p(%i) vararg(!llvm.func<void (ptr, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "trap"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{must reference a global defined by 'llvm.mlir.global',}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{branch has 0 operands for successor #0, but target block has 1}}
  llvm.br ^next
^next(%a: i32):
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  llvm.switch %i : i32, ^end [0: ^next(%p : !llvm.ptr)]
^next(%a: i32):
  llvm.return
^end:
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  llvm.indirectbr %p : !llvm.ptr, [^next(%i : i32)]
^next:
  llvm.return
}

// -----

llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad}}
  llvm.invoke %p() to ^next unwind ^next : !llvm.ptr, () -> ()
^next:
  llvm.return
}

// -----

func.func private @g()
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'g' does not reference a valid LLVM function or IFunc}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g(...)
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{missing var_callee_type attribute for vararg call}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @g() -> i32
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected function call to produce a value}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.mlir.global @g() : i32
llvm.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{pointer address space must match address space of the referenced global}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f() -> i32 {
  // expected-error @below {{expected 1 operand}}
  llvm.return
}

// -----

llvm.func @f(%i: i8) -> i32 {
  // expected-error @below {{mismatching result types}}
  llvm.return %i : i8
}

// -----

// expected-error @below {{external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@a::@b)

// -----

// expected-error @below {{arguments may only have dialect attributes}}
llvm.func @f(i32 {plain})

// -----

// expected-error @below {{entry block must have 1 arguments to match function signature}}
"llvm.func"() <{function_type = !llvm.func<void (i32)>, sym_name = "f"}> ({
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : index

// -----

// expected-error @below {{requires an i8 array type of the length equal to that of the string}}
llvm.mlir.global @g("abc") : i32

// -----

// expected-error @below {{expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 3 : i64} : i32

// -----

// expected-error @below {{initializer region type 'i8' does not match global type 'i32'}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @below {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i32 {llvm.noalias})

// -----

// expected-error @below {{"llvm.noalias" should be a unit attribute}}
llvm.func @f(!llvm.ptr {llvm.noalias = 1})

// -----

// expected-error @below {{"llvm.signext" attribute attached to non-integer LLVM type}}
llvm.func @f(!llvm.ptr {llvm.signext})

// -----

// expected-error @below {{"llvm.byval" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{"llvm.align" should be an integer attribute}}
llvm.func @f(!llvm.ptr {llvm.align})

// -----

// expected-error @below {{"llvm.noundef" should be a unit attribute}}
llvm.func @f(i32 {llvm.noundef = 1})

// -----

// expected-error @below {{"llvm.sret" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.sret = i32})

// -----

func.func @f() {
  // expected-error @below {{struct element at index 0 is of wrong type}}
  %0 = llvm.mlir.constant([1 : i8, 2 : i32]) : !llvm.struct<(i16, i32)>
  return
}

// -----

// expected-error @below {{expected element of array attribute to be floating point or integer}}
%0 = llvm.mlir.constant([1 : i32, "a"]) : !llvm.struct<(i32, i32)>

// -----

// expected-error @below {{expected struct element types to be floating point type or integer type}}
%0 = llvm.mlir.constant([1 : i32, 2 : i32]) : !llvm.struct<(i32, ptr)>

// -----

func.func @f(%i: i32) {
  // expected-error @below {{has 1 case destinations, but 'case_operand_segments' has only 0 sizes}}
  "llvm.switch"(%i)[^end, ^end] <{case_operand_segments = array<i32>,
      case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}>
      : (i32) -> ()
^end:
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{has 2 successors, but 'indbr_operand_segments' has only 1 sizes}}
  "llvm.indirectbr"(%p)[^end, ^end] <{indbr_operand_segments = array<i32: 0>}> : (!llvm.ptr) -> ()
^end:
  return
}

// -----

// expected-error @below {{unknown LLVM type: pointer}}
"t.a"() {a = !llvm.pointer<1>} : () -> ()

// -----

// expected-error @below {{unknown LLVM type: pointer}}
"t.a"() {a = !llvm.struct<(i32, pointer)>} : () -> ()

// -----

// expected-error @below {{unknown LLVM type: pointer}}
"t.a"() {a = !llvm.array<2 x pointer>} : () -> ()

// -----

// expected-error @below {{unknown LLVM type: pointer}}
"t.a"() {a = !llvm.func<pointer (i32)>} : () -> ()
