// What the verifier asks of blocks, terminators and successors.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{empty block: expect at least a terminator}}
"t.op"() ({
  "t.branch"()[^empty] : () -> ()
^empty:
}) : () -> ()

// -----
"t.op"() ({
  "t.branch"()[^next] : () -> ()
^next:
  // expected-error @+1 {{block with no terminator, has %0 = "builtin.unrealized_conversion_cast"() : () -> i1}}
  %a = builtin.unrealized_conversion_cast to i1
}) : () -> ()

// -----
"t.op"() ({
  // expected-error @+1 {{operation with block successors must terminate its parent block}}
  "t.branch"()[^next] : () -> ()
  "t.end"() : () -> ()
^next:
  "t.end"() : () -> ()
}) : () -> ()

// -----
// expected-error @+1 {{entry block of region may not have predecessors}}
"t.op"() ({
^entry:
  "t.branch"()[^entry] : () -> ()
}) : () -> ()

// -----
// expected-error @+1 {{unregistered operation 'builtin.nothing' found in dialect ('builtin') that does not allow unknown operations}}
"builtin.nothing"() : () -> ()
