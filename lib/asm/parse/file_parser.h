// Parsing a whole file.
#ifndef ASMFORM_ASM_PARSE_FILE_PARSER_H
#define ASMFORM_ASM_PARSE_FILE_PARSER_H

#include "asm/parse/observer.h"
#include "asmform/operations.h"

// As af_parse_module_with(). `observer` may be NULL. What it is shown lives as long as the module,
// so only until this returns if parsing fails.
af_module *parse_observed_module(af_context *context, af_source source,
                                 const af_parse_options *options, Observer *observer);

#endif
