// Parsing and printing resource handles and blobs.
#ifndef ASMFORM_ASM_RESOURCE_SYNTAX_H
#define ASMFORM_ASM_RESOURCE_SYNTAX_H

#include "asmform/parser.h"
#include "asmform/printer.h"
#include "ir/nodes/resource.h"

// Reads a key, and returns the resource that it stands for throughout this parse.
af_resource *parse_resource_handle(af_parser *parser, String dialect);
// Reads the value of the entry `key` in `dialect_resources`, and gives it to the resource.
bool parse_resource_blob(af_parser *parser, af_resource *resource);

// Writes the key, and on first use adds the resource to `printer->resources`.
void print_resource_handle(af_printer *printer, const af_resource *resource);
// Writes `"0x..."`.
void print_resource_blob(af_printer *printer, Blob blob);

#endif
