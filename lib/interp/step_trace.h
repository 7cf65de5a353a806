// How the search for round-trip faults learns which text each step of a format writes and reads.
#ifndef ASMFORM_INTERP_STEP_TRACE_H
#define ASMFORM_INTERP_STEP_TRACE_H

#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "interp/bind/binding.h"

typedef enum StepEvent { STEP_BEGINS, STEP_ENDS } StepEvent;

// A step that begins also ends, even if it fails. `offset` is how much has been written or read.
typedef struct StepTracer {
  void (*see)(struct StepTracer *tracer, const af_step *step, StepEvent event, size_t offset);
} StepTracer;

static inline void trace_parser(const af_parser *parser, const af_step *step, StepEvent event) {
  StepTracer *tracer = parser->context->interpreter->tracer;
  if (tracer)
    tracer->see(tracer, step, event, (size_t)(parser->previous_end - parser->source->begin));
}

static inline void trace_printer(const af_printer *printer, const af_step *step, StepEvent event) {
  StepTracer *tracer = printer->context->interpreter->tracer;
  if (tracer && !printer->collect)
    tracer->see(tracer, step, event, printer_written_size(printer));
}

#endif
