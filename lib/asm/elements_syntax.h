// Parsing and printing the attributes that hold many elements.
#ifndef ASMFORM_ASM_ELEMENTS_SYNTAX_H
#define ASMFORM_ASM_ELEMENTS_SYNTAX_H

#include "asmform/elements.h"
#include "asmform/parser.h"
#include "asmform/printer.h"

// Each stands at its keyword. With a NULL `type`, it reads `: type` after the literal.
const af_attribute *parse_dense_attribute(af_parser *parser, const af_type *type);
const af_attribute *parse_sparse_attribute(af_parser *parser, const af_type *type);
const af_attribute *parse_dense_resource_attribute(af_parser *parser, const af_type *type);
const af_attribute *parse_dense_array_attribute(af_parser *parser);
// Reads the stripped form of a dense array, `[1, 2]`.
const af_attribute *parse_stripped_dense_array(af_parser *parser, const af_type *element);

// Writes a dense, sparse or dense_resource attribute, without `: type`.
void print_elements_attribute(af_printer *printer, const af_attribute *attribute);
void print_dense_array_attribute(af_printer *printer, const af_attribute *array);
void print_stripped_dense_array(af_printer *printer, const af_attribute *array);

#endif
