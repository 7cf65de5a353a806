// The rules of a user's syntax file are searched for round-trip faults, as formats are.
// REQUIRES: mlir-td
// RUN: rm -rf %t && mkdir %t
// DEFINE: %{flags} = -I %S/Inputs --syntax %s
// RUN: fmt-verify %S/Inputs/Searched.td %{flags} --source-order --witness-dir %t 2>&1 | FileCheck %s
//
// A witness is valid, and what it prints is not.
// DEFINE: %{opt} = ir-roundtrip --dialect %S/Inputs/Searched.td %{flags} --allow-unregistered-dialect
// RUN: %{opt} %t/ListsOp.mlir -o %t/printed
// RUN: not %{opt} %t/printed
include "asmform/Syntax.td"

// CHECK: [[# @LINE + 4]]:34: warning: 'r.branches' prints text that reads back as a different op [-Wambiguous-optional]
// CHECK: note: `x` collides with `x`
// CHECK: note: it prints `r.branches x 1`; reading that back, `x` takes the `x` that another branch wrote
// CHECK: note: start the two with different tokens, or choose between them with if(...)
def : OpSyntax<"r.branches", [{ (`x` int($low) | `x` int($high)) attr-dict }]>;
// CHECK: [[# @LINE + 4]]:30: warning: 'r.lists' prints text that its parser rejects [-Wgreedy-list]
// CHECK: note: 'each(int($firsts))' collides with `,`
// CHECK: note: it prints `r.lists 1, 1`; reading that back, 'each(int($firsts))' takes the comma of what follows for its own: expected ','
// CHECK: note: enclose the list in brackets, or put it last
def : OpSyntax<"r.lists", [{ each(int($firsts)) `,` int($last) attr-dict }]>;
// CHECK: [[# @LINE + 3]]:39: warning: 'r.tail' prints text that its parser rejects [-Wambiguous-end]
// CHECK: note: it prints `r.tail`; reading that back, if an op with a result follows, '$x' takes its `%0`: expected operation name in quotes
// CHECK: note: start it with a keyword of its own, or end the rule with something that is required
def : OpSyntax<"r.tail", [{ attr-dict $x }]>;
// CHECK: [[# @LINE + 4]]:29: warning: 'r.glue' prints text that its parser rejects [-Wglued-tokens]
// CHECK: note: 'keyword($word)' collides with 'int($n)'
// CHECK: note: it prints `r.glue text1`; reading that back, 'keyword($word)' and 'int($n)' run together as one token: expected integer value
// CHECK: note: remove the `` between them, or put punctuation there
def : OpSyntax<"r.glue", [{ keyword($word) `` int($n) attr-dict }]>;
// CHECK: [[# @LINE + 3]]:30: warning: 'r.lossy' prints text that reads back as a different op [-Wdropped-data]
// CHECK: note: it prints `r.lossy`; reading that back, '$note' is lost
// CHECK: note: if the C++ loses it too, mend that; otherwise write it in the rule
def : OpSyntax<"r.lossy", [{ drop($note) attr-dict }]>;
// CHECK: [[# @LINE + 4]]:73: warning: 'r.picky' prints text that its parser rejects [-Wambiguous-optional]
// CHECK: note: `a` collides with `a`
// CHECK: note: it prints `r.picky 1 a b`; reading that back, `a` takes the `a` that another branch wrote: expected 'b'
// CHECK: note: start the two with different tokens, or choose between them with if(...)
def : OpSyntax<"r.picky", [{ let($m, "$n") int($m) set($n, "$m") (`a` | `a` `b`) `b` attr-dict }]>;

// The parser takes the first branch here, but that is not what loses the note.
// CHECK: [[# @LINE + 1]]:68: warning: 'r.detour' {{.*}} [-Wdropped-data]
def : OpSyntax<"r.detour", [{ (`x` print-if("false") | `x`) `done` drop($note) attr-dict }]>;

// The caret is on the call of a stock rule.
// CHECK: [[# @LINE + 4]]:30: warning: 'r.stock' prints text that its parser rejects [-Wambiguous-optional]
// CHECK: note: `public` collides with `public`
// CHECK: note: it prints `r.stock public`; reading that back, `public` takes the `public` that another branch wrote: expected 'public'
// CHECK: note: start the two with different tokens, or choose between them with if(...)
def : OpSyntax<"r.stock", [{ custom<Visibility>($visibility) `public` attr-dict }]>;

// A directive's fault is shown in the format, with a note on its rule.
// CHECK: Searched.td:{{[0-9]+}}:69: warning: 'r.loose' prints text that its parser rejects
// CHECK: [[# @LINE + 1]]:13: note: this rule serves it
def : Rule<"Loose", "$xs", [{ $xs }]>;

// asmform: allow(dropped-data)
def : OpSyntax<"r.allowed", [{ drop($note) attr-dict }]>;

// These are sound. What a rule cannot write is no fault: such an op takes generic form, and such
// a value is none of its type's.
def : OpSyntax<"r.sound", [{ `[` each(int($low) `to` int($high)) `]` attr-dict }]>;
def : HeldAs<"Side", "int">;
def : ParameterSyntax<"Side", [{ (`front` set($value, "0") | `back` set($value, "1")) }]>;
def : ParameterSyntax<"Opaque", "keyword($value)">;

// The text of a struct is searched in the attribute that holds it.
// CHECK: Searched.td:{{[0-9]+}}:{{[0-9]+}}: warning: '#r.stripe' prints text that its parser rejects
// CHECK: note: it prints `#r.stripe<text1>`
def : CxxStruct<"r", "Pick", (ins "StringRef":$colour, "int":$width)>;
def : AttrSyntax<"Pick", "keyword($colour) `` int($width)">;

// A type that only C++ defines is searched too.
def : CxxType<"r", "SpoolType", "spool", (ins "int64_t":$length)>;
// CHECK: [[# @LINE + 5]]:39: warning: '!r.spool' prints text that reads back as a different type when C++ builds it [-Wambiguous-optional]
// CHECK: note: `one` collides with `one`
// CHECK: note: it prints `!r.spool<one>`; reading that back, `one` takes the `one` that another branch wrote
// CHECK: note: start the two with different tokens, or choose between them with if(...)
// CHECK: note: no text is read as this value, so there is no witness
def : TypeSyntax<"SpoolType", [{ `<` (`one` set($length, "1") | `one` set($length, "2") | int($length)) `>` }]>;
// CHECK-NEXT: 11 warnings
