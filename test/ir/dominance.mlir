// A value is used only where it is certain to have been defined.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// Order means nothing in a module, or in an unregistered op's only block.
"t.use"(%a) : (i1) -> ()
%a = "t.loop"() ({
  %b = "t.self"(%b, %a) : (i1, i1) -> i1
}) : () -> i1

// -----
// Nothing is checked in a block that cannot be reached.
"t.op"() ({
  "t.end"() : () -> ()
^unreachable:
  %a = "t.self"(%a) : (i1) -> i1
}) : () -> ()

// -----
// Every way to ^exit leads through ^head, though it is written last.
"t.op"() ({
  "t.branch"()[^head] : () -> ()
^exit:
  "t.end"(%a) : (i1) -> ()
^body:
  "t.branch"(%a)[^head, ^exit] : (i1) -> ()
^head:
  %a = "t.branch"()[^body, ^exit] : () -> i1
}) : () -> ()

// -----
"t.op"() ({
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "t.use"(%a) : (i1) -> ()
  // expected-note @+1 {{operand defined here (op in the same block)}}
  %a = "t.branch"()[^next] : () -> i1
^next:
  "t.end"() : () -> ()
}) : () -> ()

// -----
"t.op"() ({
  "t.branch"()[^left, ^join] : () -> ()
^left:
  // expected-note @+1 {{operand defined here (op in the same region)}}
  %a = "t.branch"()[^join] : () -> i1
^join:
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "t.end"(%a) : (i1) -> ()
}) : () -> ()

// -----
// expected-note @+1 {{operand defined as a block argument (block #1 in the same region)}}
"t.op"() ({
  // expected-error @+1 {{operand #0 does not dominate this use}}
  "t.branch"(%a)[^next] : (i1) -> ()
^next(%a: i1):
  "t.end"() : () -> ()
}) : () -> ()

// -----
// expected-error @+1 {{operand #0 does not dominate this use}}
"t.use"(%a) : (i1) -> ()
"t.op"() ({
  // expected-note @+1 {{operand defined here (op in a child region)}}
  %a = "t.inner"() : () -> i1
}) : () -> ()

// -----
%a = "t.op"() : () -> i1
// expected-note @+1 {{required by region isolation constraints}}
"builtin.module"() ({
  // expected-error @+1 {{'t.use' op using value defined outside the region}}
  "t.use"(%a) : (i1) -> ()
}) : () -> ()
