// Native traits and interfaces that concern where an op stands and what it holds.
// RUN: ir-roundtrip %s --dialect %S/Inputs/Checked.td --allow-unregistered-dialect \
// RUN:   --split-input-file --verify-diagnostics

// expected-error@below {{expects parent op to be one of 'c.loop, c.regions'}}
"c.end"() : () -> ()

// -----

"c.loop"() ({
  // expected-error@below {{must be the last operation in the parent block}}
  "c.end"() : () -> ()
  "c.end"() : () -> ()
}) : () -> ()

// -----

// expected-error@below {{expects region #0 to have 0 or 1 blocks}}
"c.loop"() ({
  "c.end"() : () -> ()
^second:
  "c.end"() : () -> ()
}) : () -> ()

// -----

// expected-error@below {{expects a non-empty block}}
"c.loop"() ({
^entry:
}) : () -> ()

// -----

// expected-error@below {{region should have no arguments}}
"c.loop"() ({
^entry(%i: index):
  "c.end"() : () -> ()
}) : () -> ()

// -----

// expected-error@below {{expects regions to end with 'c.end', found 'x.end'}}
// expected-note@below {{in custom textual format, the absence of terminator implies 'c.end'}}
"c.loop"() ({
  "x.end"() : () -> ()
}) : () -> ()

// -----

// expected-error@below {{requires string attribute 'sym_name'}}
"c.symbol"() : () -> ()

// -----

// expected-error@below {{requires visibility attribute 'sym_visibility' to be a string attribute, but got 1 : i64}}
"c.symbol"() {sym_name = "a", sym_visibility = 1} : () -> ()

// -----

// expected-error@below {{visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
"c.symbol"() {sym_name = "a", sym_visibility = "secret"} : () -> ()

// -----

"c.regions"() ({
  // expected-error@below {{symbol's parent must have the SymbolTable trait}}
  "c.symbol"() {sym_name = "a"} : () -> ()
}) : () -> ()

// -----

// expected-error@below {{symbol declaration cannot have public visibility}}
func.func @declared()

// -----

// expected-error@below {{entry block must have 1 arguments to match function signature}}
"func.func"() <{sym_name = "f", function_type = (i32) -> ()}> ({
  "func.return"() : () -> ()
}) : () -> ()

// -----

// expected-error@below {{arguments may only have dialect attributes}}
func.func private @f(i32 {plain})
