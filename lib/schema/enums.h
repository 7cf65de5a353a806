// Enum values to text and back, as the functions that ODS generates do it.
#ifndef ASMFORM_SCHEMA_ENUMS_H
#define ASMFORM_SCHEMA_ENUMS_H

#include "asmform/schema.h"
#include "support/text.h"

// Returns the first case with this value, or NULL.
const af_enum_case *enum_find_value(const af_enum_schema *enumeration, uint64_t value);

// Reads one case, or for a bit enum, any number of them joined by its separator.
bool enum_from_text(const af_enum_schema *enumeration, String text, uint64_t *value);

// Appends nothing for a value that has no name.
void enum_append_text(Buffer *out, const af_enum_schema *enumeration, uint64_t value);

// Whether a case can be written without quotes.
bool enum_case_is_keyword(const af_enum_case *enum_case);

#endif
