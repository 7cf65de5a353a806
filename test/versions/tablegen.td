// RUN: fmt-verify --mlir-version=23 --dump-json %s | FileCheck %s
// RUN: not fmt-verify %s 2>&1 | FileCheck %s --check-prefix=OLD
// RUN: not fmt-verify -DSORT %s 2>&1 | FileCheck %s --check-prefix=SORT
// RUN: not fmt-verify -DSWITCH %s 2>&1 | FileCheck %s --check-prefix=SWITCH
// RUN: not fmt-verify --mlir-version=23 -DMISFIT %s 2>&1 | FileCheck %s --check-prefix=MISFIT

#ifdef SORT
// SORT: [[# @LINE + 1]]:17: error: '!sort' needs MLIR 23, and this is MLIR 22; pass newer includes with -I, or --mlir-version=23
defvar sorted = !sort(x, [2, 1], x);
#endif
#ifdef SWITCH
// SWITCH: [[# @LINE + 1]]:17: error: '!switch' needs MLIR 23
defvar chosen = !switch(1, 1: 2, 3);
#endif

def op;
class Base<string word> {
  string text = word;
  list<string> words = [word];
  dag tree = (op 1);
  string unset;
  int append = 0;
}

class Longer<string word> : Base<word> {
  // OLD: [[# @LINE + 1]]:7: error: 'let append' or 'let prepend' needs MLIR 23
  let append text = "b";
  let prepend words = ["zz", "y"];
  let append = 7;
}

class Size<int n> {
  string word = !switch(n, 1: "one", 2: "two", "many");
}

let append text = "c", prepend unset = "u" in
def Whole : Longer<"a"> {
  let prepend text = "<";
  let append tree = (op 2);
  string all = text # " " # unset # " " # !repr(tree) # " " # append # " " #
               !interleave(!sort(w, words, !size(w)), "") # " " #
               !interleave(!sort(w, words, w), "") # " " # Size<2>.word # Size<5>.word;
}
// CHECK: "all":{{ ?}}"<abc u (op 1, 2) 7 yazz ayzz twomany"

#ifdef MISFIT
// MISFIT: [[# @LINE + 1]]:36: error: Cannot append to field 'append' of type 'int'
def Wrong : Base<"a"> { let append append = 1; }
#endif
