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
// What rules read as formats do.
af_match op_parse_attribute(const OpParse *parse, const af_step *step, bool optional,
                            const af_attribute **value);
// Reads an attribute or a native property into its slot.
af_match op_parse_property(const OpParse *parse, const af_step *step, bool optional);
const af_type *op_parse_function_type(af_parser *parser);
bool op_parse_attr_dict(const OpParse *parse, const af_step *step);
bool op_parse_prop_dict(const OpParse *parse);
// Adds the block or the terminator that the op's traits imply.
void op_complete_region(const OpParse *parse, af_region *region);
// Each returns where to store what is read for a variable, or for a directive such as `operands`.
ParsedValues *parsed_values(const OpParse *parse, const af_step *step);
RegionList *parsed_regions(const OpParse *parse, const af_step *step);
BlockList *parsed_successors(const OpParse *parse, const af_step *step);

// types.c

// Works out the types that were not written, and adds the operands and results to the state.
bool op_resolve_types(const OpParse *parse);

static inline bool op_infers_by_rule(const OpBinding *op) {
  return op->parser_infers && op->schema->result_types && !op->hooks.infer_results;
}

// printer.c

// These two are the DialectMethods `plan_op` and `print_op`.
const void *op_plan_printer(af_printer *printer, const af_op *op);
void op_run_printer(af_printer *printer, const af_op *op, const void *plan);
// Returns false if the value is absent.
bool op_print_attribute(af_printer *printer, const af_op *op, const af_step *step,
                        const af_attribute *value);
// Whether the last op of the region's first block has nothing of its own, and so may be implicit.
bool region_ends_plainly(const af_region *region);

// parts.c: what a variable, or a directive such as `operands`, stands for in an op.

af_values op_step_values(const af_op *op, const af_step *step);
// `index` is a place in the binding's `value_index`. Past its end, the `items` are NULL.
af_values op_values_at(const af_op *op, size_t index);
// For regions and successors.
af_range op_step_range(const af_op *op, const af_step *step);
// Without segment sizes, the parts of variable length share equally what the others leave.
af_range parts_range(const af_part_schema *parts, size_t count, size_t index, size_t total);

#endif
