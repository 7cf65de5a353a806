// Errors of the lexer and the preprocessor. Each line is a case of its own.
// RUN: %python %S/Inputs/each_case.py %s fmt-verify | FileCheck %s

// CHECK: :5: error: unexpected character
def @;
// CHECK: :21: error: end of line in string literal
def X { string s = "open; }
// CHECK: :22: error: invalid escape in string literal
def X { string s = "\q"; }
// CHECK: :18: error: unterminated code block
def X { code c = [{ open; }
// CHECK: :1: error: unterminated comment
/* open /* nested */
// CHECK: :12: error: number out of range
defvar x = 99999999999999999999;
// CHECK: :17: error: invalid '..' punctuation
defvar x = [1][0..1];
// CHECK: :12: error: invalid "!operator"
defvar x = !1;
// CHECK: :12: error: invalid variable name
defvar x = $1;
// CHECK: :9: error: expected filename after include
include Other
// CHECK: :9: error: could not find include file 'Absent.td'
include "Absent.td"
// CHECK: :7: error: expected macro name after #ifdef
#ifdef
// CHECK: :10: error: only comments are supported after #ifdef NAME
#ifdef A B
// CHECK: :11: error: only comments are supported after #define NAME
#define A def X;
// CHECK: :2: error: #else without #ifdef or #ifndef
#else
// CHECK: :2: error: #endif without #ifdef
#endif
// CHECK: :2: error: double #else
#ifndef A<newline>#else<newline>#else<newline>#endif
// CHECK: :8: error: only comments are supported after #endif
#ifdef A<newline>#endif x
// CHECK: :1: error: reached EOF without matching #endif
#ifdef A
// CHECK: :8: error: Unexpected token at top level
def X; #define A
