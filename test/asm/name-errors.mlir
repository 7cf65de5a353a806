// Errors in the names of values, blocks and aliases.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{use of undeclared SSA value name}}
"t.op"(%a) : (i1) -> ()

// -----
// expected-note @+1 {{previously defined here}}
%a = "t.op"() : () -> i1
// expected-error @+1 {{redefinition of SSA value '%a'}}
%a = "t.op"() : () -> i1

// -----
// expected-note @+1 {{prior use here}}
%a = "t.op"() : () -> i1
// expected-error @+1 {{use of value '%a' expects different type than prior uses: 'i2' vs 'i1'}}
"t.op"(%a) : (i2) -> ()

// -----
// expected-note @+1 {{previously used here with type 'i2'}}
"t.op"(%a) : (i2) -> ()
// expected-error @+1 {{definition of SSA value '%a#0' has type 'i1'}}
%a = "t.op"() : () -> i1

// -----
%a = "t.op"() : () -> i1
// expected-error @+1 {{reference to invalid result number}}
"t.op"(%a#1) : (i1) -> ()

// -----
// A name ends with its region.
"t.op"() ({
  %a = "t.op"() : () -> i1
}) : () -> ()
// expected-error @+1 {{use of undeclared SSA value name}}
"t.op"(%a) : (i1) -> ()

// -----
"t.op"() ({
  // expected-error @+1 {{reference to an undefined block}}
  "t.branch"()[^nowhere] : () -> ()
}) : () -> ()

// -----
"t.op"() ({
^same:
  "t.end"() : () -> ()
// expected-error @+1 {{redefinition of block '^same'}}
^same:
}) : () -> ()

// -----
"t.op"() ({
// expected-error @+1 {{expected ':' and type for SSA operand}}
^entry(%a):
}) : () -> ()

// -----
#a = 1
// expected-error @+1 {{redefinition of attribute alias id 'a'}}
#a = 2

// -----
!a = i1
// expected-error @+1 {{redefinition of type alias id 'a'}}
!a = i2

// -----
// expected-error @+1 {{attribute names with a '.' are reserved for dialect-defined names}}
#t.a = 1

// -----
// expected-error @+1 {{expected '=' in type alias definition}}
!a i1
