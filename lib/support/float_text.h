// Floats to and from decimal text, with MLIR's choice of digits. The locale plays no part.
#ifndef ASMFORM_SUPPORT_FLOAT_TEXT_H
#define ASMFORM_SUPPORT_FLOAT_TEXT_H

#include "support/float.h"

// Returns the double nearest to a literal of the form `[0-9]+ (. [0-9]*)? ([eE] [-+]? [0-9]+)?`.
// As in MLIR, one that is too large gives infinity.
double float_parse(String text);

// Returns whether `bits`, made from the literal by way of a double, differs from the value nearest
// to the literal. Only formats wider than double can.
bool float_lost_in_double(const FloatFormat *format, String literal, FloatBits bits);

// Appends six digits if they read back exactly, else the long form, else the bits in hexadecimal.
// Returns false in the last case, where the text makes sense only beside its type.
bool float_print(Buffer *out, const FloatFormat *format, FloatBits bits);

// Appends six digits, whether or not they read back, or `+Inf`, `-Inf` or `NaN`.
void float_print_short(Buffer *out, double value);

// Appends what MLIR's C++ writes for a plain double: printf's `%e`, but `INF` and `nan`.
void float_print_as_stream(Buffer *out, double value);

#endif
