// Errors in the syntax of an op.
// RUN: ir-roundtrip --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{expected operation name in quotes}}
%x = 1

// -----
// expected-error @+1 {{expected '=' after SSA name}}
%x "t.op"() : () -> i1

// -----
// expected-error @+1 {{expected named operation to have at least 1 result}}
%x:0 = "t.op"() : () -> ()

// -----
// expected-error @+1 {{cannot name an operation with no results}}
%x = "t.op"() : () -> ()

// -----
// expected-error @+1 {{operation defines 2 results but was provided 3 to bind}}
%x, %y:2 = "t.op"() : () -> (i1, i1)

// -----
// expected-error @+1 {{empty operation name is invalid}}
""() : () -> ()

// -----
// expected-error @+1 {{null character not allowed in operation name}}
"t.\00"() : () -> ()

// -----
// expected-error @+1 {{expected '(' to start operand list}}
"t.op" : () -> ()

// -----
// expected-error @+1 {{expected ')' to end operand list}}
"t.op"(1) : () -> ()

// -----
// expected-error @+1 {{expected '>' to close properties}}
"t.op"() <1 : i1 () -> ()

// -----
// expected-error @+1 {{expected ')' to end region list}}
"t.op"() ({} {}) : () -> ()

// -----
// expected-error @+1 {{expected ':' followed by operation type}}
"t.op"() -> ()

// -----
// expected-error @+1 {{expected function type}}
"t.op"() : i1

// -----
// expected-error @+1 {{expected 0 operand types but had 1}}
"t.op"() : (i1) -> ()

// -----
// expected-error @+1 {{successors in non-terminator}}
"builtin.module"()[^next] : () -> ()

// -----
// expected-error @+1 {{invalid properties 1 : i64 for op builtin.module: expected DictionaryAttr to set properties}}
"builtin.module"() <1> ({^body:}) : () -> ()

// -----
// expected-error @+1 {{'builtin.module' op attribute 'sym_name' failed to satisfy constraint: string attribute}}
"builtin.module"() ({^body:}) {sym_name = 1} : () -> ()

// -----
// expected-error @+1 {{custom op 'modul' is unknown (tried 'builtin.modul' as well)}}
modul {}

// -----
// expected-error @+2 {{Dialect `nowhere' not found for custom op 'nowhere.op'}}
// expected-note-re @+1 {{Available dialects: {{.*}}builtin{{.*}}}}
nowhere.op

// -----
// expected-error @+1 {{operation location alias was never defined}}
"t.op"() : () -> () loc(#nowhere)

// -----
// expected-error @+1 {{expected location, but found '1 : i64'}}
"t.op"() : () -> () loc(#one)
#one = 1
