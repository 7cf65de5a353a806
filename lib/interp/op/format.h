// Running an op's declarative format as the parser and printer that ODS generates would.
#ifndef ASMFORM_INTERP_OP_FORMAT_H
#define ASMFORM_INTERP_OP_FORMAT_H

#include "interp/bind/binding.h"
#include "ir/ops/operation.h"

// What was read for one declared operand or result, or for all of them at once.
typedef struct ParsedValues {
  af_operand_list operands;
  af_position position; // Of the operands. NULL if the format never reached them.
  af_type_list types;
  af_integer_list group_sizes; // Of a variadic of variadics.
  size_t grouped_count;        // How many operands a hook has put in those groups.
} ParsedValues;

typedef AF_LIST(af_region *) RegionList;
typedef AF_LIST(af_block *) BlockList;

// Each array has an entry for each declared part. One more is for the directive that stands for
// them all, such as `operands`.
typedef struct OpParse {
  af_parser *parser;
  af_op_state *state;
  const OpBinding *op;
  const af_op_schema *schema;
  ParsedValues *operands, *results;
  RegionList *regions;
  BlockList *successors;
} OpParse;

// parser.c

bool op_run_parser(af_parser *parser, const OpBinding *op, af_op_state *state);
// Each returns where to store what is read for a variable, or for a directive such as `operands`.
ParsedValues *parsed_values(const OpParse *parse, const af_step *step);
RegionList *parsed_regions(const OpParse *parse, const af_step *step);
BlockList *parsed_successors(const OpParse *parse, const af_step *step);

// types.c

// Works out the types that were not written, and adds the operands and results to the state.
bool op_resolve_types(const OpParse *parse);

// printer.c

void op_run_printer(af_printer *printer, const af_op *op);

// parts.c: what a variable, or a directive such as `operands`, stands for in an op.

af_values op_step_values(const af_op *op, const af_step *step);
// For regions and successors.
af_range op_step_range(const af_op *op, const af_step *step);

#endif
