// A small table is searched and a large one is indexed, with the same results.
// REQUIRES: mlir-td
// RUN: ir-roundtrip %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// expected-note@below {{see existing symbol definition here}}
"x.symbol"() {sym_name = "b"} : () -> ()
"x.symbol"() {sym_name = "a"} : () -> ()
"x.plain"() : () -> ()
"x.plain"() : () -> ()
// expected-error@below {{redefinition of symbol named 'b'}}
"x.symbol"() {sym_name = "b"} : () -> ()
"x.symbol"() {sym_name = "a"} : () -> ()

// -----

// expected-note@below {{see existing symbol definition here}}
"x.symbol"() {sym_name = "b"} : () -> ()
"x.symbol"() {sym_name = "a"} : () -> ()
"x.plain"() : () -> ()
"x.plain"() : () -> ()
"x.plain"() : () -> ()
"x.plain"() : () -> ()
"x.plain"() : () -> ()
// expected-error@below {{redefinition of symbol named 'b'}}
"x.symbol"() {sym_name = "b"} : () -> ()
"x.symbol"() {sym_name = "a"} : () -> ()

// -----

// A table inside hides its own users, but not those around it.
func.func @caller() {
  // expected-error@below {{'inner' does not reference a valid function}}
  call @inner() : () -> ()
  return
}
module {
  func.func @inner() {
    call @inner() : () -> ()
    return
  }
}
