// The typed functions that read one op, attribute or type.
#ifndef ASMFORM_GEN_API_ACCESSORS_H
#define ASMFORM_GEN_API_ACCESSORS_H

#include "gen/api/enums.h"

// Writes the function that recognises the subject, and one or more for each of its parts.
void write_accessors(CSource *source, const EnumTypes *enums, const GenSubject *subject);

#endif
