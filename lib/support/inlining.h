// Telling the compiler what to inline, where it has been seen to choose badly.
#ifndef ASMFORM_SUPPORT_INLINING_H
#define ASMFORM_SUPPORT_INLINING_H

// For a rare path, so that the usual one need save no registers.
#define OUT_OF_LINE __attribute__((noinline))

// For the definition of a public function that mostly gets a constant text. GCC then inlines it in
// other files, and works out the text's length and bytes beforehand. Clang would only warn.
#ifdef __clang__
#define FOR_CONSTANT_TEXT
#else
#define FOR_CONSTANT_TEXT inline
#endif

#endif
