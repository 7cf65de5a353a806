// A dialect's enums as C types, with their conversions to and from text.
#ifndef ASMFORM_GEN_API_ENUMS_H
#define ASMFORM_GEN_API_ENUMS_H

#include "gen/api/source.h"

// Maps the `cpp_name` of each enum that has been written to its type in C.
typedef StringMap EnumTypes;

// Writes the enums in the dialect's C++ namespace, and any others that it uses.
EnumTypes write_enums(CSource *source);

#endif
