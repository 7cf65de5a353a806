// Telling one build of asmform from another.
#ifndef ASMFORM_PROJECT_CACHE_BUILD_ID_H
#define ASMFORM_PROJECT_CACHE_BUILD_ID_H

#include "support/text.h"

// Returns the linker's hash of the program or shared library that holds this code. It is empty if
// that was linked with no --build-id.
String build_id(void);

#endif
