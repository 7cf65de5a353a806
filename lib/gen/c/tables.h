// Writing a schema as C.
#ifndef ASMFORM_GEN_C_TABLES_H
#define ASMFORM_GEN_C_TABLES_H

#include "asmform/schema.h"
#include "support/text.h"

// Appends a C file that defines NAME_schema and NAME_register() or, when it is compiled with
// -DASMFORM_PLUGIN, a plugin. NAME is c_identifier() of the dialect's name.
void gen_c_dialect(Buffer *out, const af_dialect_schema *schema);

#endif
