// REQUIRES: project-circt
// RUN: ir-roundtrip --project %project-circt %s --split-input-file --verify-diagnostics

hw.module @m(in %s : !hw.struct<a: i1>) {
  // expected-error @+1 {{field name 'b' not found in aggregate type}}
  %0 = hw.struct_extract %s["b"] : !hw.struct<a: i1> loc(unknown)
}

// -----

hw.module @m(in %a : i1) {
  // expected-error @+1 {{Cannot construct an array of length 0}}
  %0 = hw.array_create : i1
}

// -----

// expected-error @+1 {{unknown parameter expr operator name}}
hw.module.extern @m() attributes {a = #hw.param.expr.pow<2, 3> : i8}

// -----

hw.module @m(in %a : i2) {
  sv.initial {
    sv.case %a : i2
    // expected-error @+1 {{unexpected case bit '2'}}
    case b12: {}
  }
}

// -----

hw.module @m(in %a : i1) {
  // expected-error @+1 {{expected keyword "async" or "sync"}}
  %0 = verif.has_been_reset %a, later %a
}

// -----

hw.module @m(in %a : f32) {
  // expected-error @+1 {{must be variadic of a signless integer bitvector, but got 'f32'}}
  %0 = comb.add %a, %a : f32
}

// -----

// expected-error @+1 {{duplicate field name 'a'}}
hw.module.extern @m(in %s : !hw.struct<a: i1, b: i1, a: i2>)

// -----

// expected-error @+1 {{invalid element for hw.inout type 'f32'}}
func.func private @f(!hw.inout<f32>)
