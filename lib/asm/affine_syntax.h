// Parsing and printing affine expressions, maps and integer sets.
#ifndef ASMFORM_ASM_AFFINE_SYNTAX_H
#define ASMFORM_ASM_AFFINE_SYNTAX_H

#include "asmform/affine.h"
#include "asmform/parser.h"
#include "asmform/printer.h"
#include "support/text.h"

// These stand at the keyword, `affine_map` or `affine_set`.
const af_attribute *parse_affine_map_attribute(af_parser *parser);
const af_attribute *parse_integer_set_attribute(af_parser *parser);

// Reads an SSA value that an expression names for the first time. It becomes the next dimension or
// the next symbol.
typedef struct AffineOperandReader {
  bool (*read)(af_parser *parser, bool is_symbol, void *user);
  void *user;
} AffineOperandReader;

const af_attribute *parse_affine_map_over(af_parser *parser, af_delimiter delimiter,
                                          AffineOperandReader operands);
const af_affine_expr *parse_affine_expr_over(af_parser *parser, AffineOperandReader operands);

// Writes what stands for a dimension or a symbol. The printer itself adds `symbol(...)`.
typedef struct AffineOperandWriter {
  void (*write)(af_printer *printer, bool is_symbol, size_t position, void *user);
  void *user;
} AffineOperandWriter;

// Writes `affine_map<...>` or `affine_set<...>`.
void print_affine_attribute(af_printer *printer, const af_attribute *map_or_set);
// Writes the map's results, separated by commas.
void print_affine_map_over(af_printer *printer, const af_attribute *map,
                           AffineOperandWriter operands);
void print_affine_expr_over(af_printer *printer, const af_affine_expr *expr,
                            AffineOperandWriter operands);

#endif
