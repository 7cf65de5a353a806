// A `dump` outside a record settles lookups with the defs that exist where it stands.
// RUN: fmt-verify %s 2>&1 | FileCheck %s
class Kind;

// CHECK: [[# @LINE + 1]]:1: note: 0
dump !repr(!exists<Kind>("Late"));

defvar exists = !exists<Kind>("Late");
defvar found = !cast<Kind>("Late");
def Late : Kind;

// CHECK: note: found Late
dump !if(exists, "found " # !cast<string>(found), "missing");

// CHECK: note: in a loop: 0
foreach i = [1] in
  dump "in a loop: " # !repr(!exists<Kind>("Never"));
