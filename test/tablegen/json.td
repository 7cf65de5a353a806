// --dump-json writes any text as valid JSON.
// RUN: fmt-verify --dump-json %s | %python -m json.tool --compact | FileCheck %s
// RUN: printf 'def X { string s = "\001\351"; }' | fmt-verify --dump-json \
// RUN:   | %python -m json.tool --compact | FileCheck %s --check-prefix=BYTES

// CHECK: {"!instanceof":{"Base":["X"],"Unused":[]},"!tablegen_json_version":1,
// CHECK-SAME: "X":{"!anonymous":false,"!fields":[],"!locs":["json.td:[[# @LINE + 4]]"],"!name":"X",
// CHECK-SAME: "!superclasses":["Base"],"text":"\"\\\t\n\u00e9"}}
class Base;
class Unused;
def X : Base { string text = "\"\\\t\né"; }

// BYTES: "s":"\u0001\ufffd"
