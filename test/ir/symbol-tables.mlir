// The symbols of one table have different names.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

module @a {
  module @a {}
}
module @b {
  module @a {}
}

// -----
// expected-note @+1 {{see existing symbol definition here}}
module @a {}
// expected-error @+1 {{redefinition of symbol named 'a'}}
"t.symbol"() {sym_name = "a"} : () -> ()

// -----
// expected-error @+1 {{'builtin.module' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
module @a attributes {sym_visibility = "secret"} {}
