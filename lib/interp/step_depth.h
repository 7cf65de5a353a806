// A format's groups nest, and so does the IR inside them. Each has its limit, but the stack holds
// their product. So the total nesting of steps has a limit too.
#ifndef ASMFORM_INTERP_STEP_DEPTH_H
#define ASMFORM_INTERP_STEP_DEPTH_H

#include "asm/parse/parser.h"
#include "asm/print/printer.h"

enum { STEP_DEPTH_LIMIT = 4 * DEPTH_LIMIT };

#define STEP_DEPTH_FAULT "formats and their groups nested deeper than the limit of %d"

// After a call that succeeds, call the matching leave function.
static inline bool parser_enter_steps(af_parser *parser) {
  if (parser->step_depth < STEP_DEPTH_LIMIT) {
    parser->step_depth++;
    return true;
  }
  parser_error(parser, STEP_DEPTH_FAULT, STEP_DEPTH_LIMIT);
  parser->past_limit = true;
  return false;
}

static inline void parser_leave_steps(af_parser *parser) { parser->step_depth--; }

static inline bool printer_enter_steps(af_printer *printer) {
  if (printer->step_depth < STEP_DEPTH_LIMIT) {
    printer->step_depth++;
    return true;
  }
  if (!printer->failed)
    af_report(printer->context, AF_ERROR, NULL, STEP_DEPTH_FAULT, STEP_DEPTH_LIMIT);
  printer->failed = true;
  return false;
}

static inline void printer_leave_steps(af_printer *printer) { printer->step_depth--; }

#endif
