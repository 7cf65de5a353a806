// The pieces of syntax, and the checks, that scf's ops with regions share.
#include "dialects/scf/scf.h"

bool scf_parse_region(af_parser *parser, af_op_state *state, const af_argument_list *arguments,
                      const char *terminator) {
  af_region *region = af_op_state_add_region(state);
  if (!af_parse_region(parser, region, arguments ? arguments->items : NULL,
                       arguments ? arguments->count : 0, false))
    return false;
  if (terminator)
    af_ensure_terminator(parser, region, terminator);
  return true;
}

void scf_print_body(af_printer *printer, const af_op *op, size_t region) {
  unsigned terminators = af_op_results(op).count ? 0 : AF_REGION_HIDE_TERMINATORS;
  af_print_region(printer, af_op_region(op, region), AF_REGION_HIDE_ARGUMENTS | terminators);
}

void scf_print_assignments(af_printer *printer, const char *prefix, af_values arguments,
                           af_values inits) {
  if (!inits.count)
    return;
  af_print(printer, prefix);
  af_print(printer, "(");
  for (size_t i = 0; i < inits.count && i < arguments.count; i++) {
    af_print(printer, i ? ", " : "");
    af_print_value(printer, arguments.items[i]);
    af_print(printer, " = ");
    af_print_value(printer, inits.items[i]);
  }
  af_print(printer, ")");
}

void scf_print_tuple(af_printer *printer, const char *prefix, af_values values) {
  af_print(printer, prefix);
  af_print(printer, "(");
  af_print_values(printer, values);
  af_print(printer, ")");
}

void scf_print_arrow_types(af_printer *printer, af_values values) {
  if (!values.count)
    return;
  af_print(printer, " -> (");
  af_print_value_types(printer, values);
  af_print(printer, ")");
}

bool scf_verify_terminator(const af_op *op, const char *region, const char *subject,
                           const char *name) {
  const af_op *last = af_region_terminator(af_part_region(op, region));
  if (af_op_is(last, name))
    return true;
  af_op_error(op, "expects %s to terminate with '%s'", subject, name);
  if (last)
    af_op_report(last, AF_NOTE, "terminator here");
  return false;
}
