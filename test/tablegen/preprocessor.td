// #define, #ifdef, #ifndef, #else and -D.
// RUN: fmt-verify %s 2>&1 | FileCheck %s --check-prefixes=CHECK,PLAIN
// RUN: fmt-verify %s -D FAST 2>&1 | FileCheck %s --check-prefixes=CHECK,FAST
// RUN: not fmt-verify %s -D a=b 2>&1 | FileCheck %s --check-prefix=INVALID
// INVALID: error: invalid macro name `a=b` specified on command line

#define SEEN // A comment may follow.
  /* And may precede. */ #ifdef FAST
// FAST: note: fast
dump "fast";
#else
// PLAIN: note: plain
dump "plain";
#endif

#ifndef SEEN
Skipped text "need not be TableGen.
#ifdef SEEN
dump "wrong";
#else
#define FAST
#endif
/* A comment hides a directive:
#endif
*/
#endif

// Elsewhere than at the start of a line, a `#` pastes.
// CHECK-NOT: note: wrong
// CHECK: note: adefine
dump "a" #define ;
def Last;

// CHECK: [[# @LINE + 1]]:1: warning: duplicate definition of macro: SEEN
#define SEEN
