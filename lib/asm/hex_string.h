// Bytes written as a string, `"0x..."`, as dense elements and resource blobs are.
#ifndef ASMFORM_ASM_HEX_STRING_H
#define ASMFORM_ASM_HEX_STRING_H

#include "asm/parse/parser.h"
#include "asm/print/printer.h"

// Returns an allocation of `size` bytes, or NULL if the token is no such string.
unsigned char *hex_string_value(Arena *arena, Token token, size_t *size);

// Writes the bytes of `header` and then those of `data`.
void print_hex_string(af_printer *p, String header, String data);

#endif
