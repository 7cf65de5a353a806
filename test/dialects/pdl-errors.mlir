// Invalid IR of the pdl dialect.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-error @below {{element of pdl.range cannot be another range, but got'!pdl.range<value>'}}
func.func private @f(!pdl.range<range<value>>)

// -----

pdl.pattern : benefit(1) {
  // expected-error @below {{expected a bindable user when defined in the matcher body of a}}
  %x = operand
  %op = operation
  rewrite %op with "r"
}

// -----

pdl.pattern : benefit(1) {
  // expected-error @below {{expected a bindable user when defined in the matcher body of a}}
  %unused = operation
  %r = result 0 of %unused
  %op = operation
  rewrite %op with "r"
}

// -----

// expected-error @below {{the operations must form a connected component}}
pdl.pattern : benefit(1) {
  %other = operation
  // expected-note @below {{see a disconnected value / operation here}}
  %op = operation
  rewrite %op with "r"(%other : !pdl.operation)
}

// -----

// expected-error @below {{the pattern must contain at least one `pdl.operation`}}
pdl.pattern : benefit(1) {
  rewrite with "r"
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  // expected-error @below {{expected rewrite region to be non-empty if external name is not}}
  rewrite %op
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    // expected-error @below {{must have an operation name when nested within a `pdl.rewrite`}}
    %new = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    // expected-error @below {{expected constant value when specified within a `pdl.rewrite`}}
    %a = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  %x = operand
  %t = type
  %op = operation
  rewrite %op {
    // expected-error @below {{expected operand to have element type '!pdl.value', but got '!pdl.type'}}
    %r = range %x, %t : !pdl.value, !pdl.type
  }
}

// -----

pdl_interp.func @f(%op: !pdl.operation) {
  // expected-error @below {{expected number of cases to match the number of case values, got 1 but}}
  pdl_interp.switch_operation_name of %op to ["a", "b"](^end) -> ^end
^end:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%x: i32) {
  // expected-error @below {{invalid kind of type specified}}
  pdl_interp.is_not_null %x : i32 -> ^end, ^end
^end:
  pdl_interp.finalize
}
