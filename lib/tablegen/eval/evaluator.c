// Starting an evaluator, and reporting its errors.
#include "tablegen/eval/record.h"

void td_evaluator_init(TdEvaluator *e, Arena *arena, Diagnostics *sink) {
  static const Span nowhere;
  *e = (TdEvaluator){.arena = arena,
                     .sink = sink,
                     .here = &nowhere,
                     .total_limit = TD_STEP_LIMIT,
                     .step_limit = TD_STEP_LIMIT};
  e->scratch = arena_create(arena->heap);
  e->records = NEW(arena, Records);
  e->records->names.arena = arena;
  td_init_types(e);
  td_init_values(e);
  td_init_records(e);
}

_Noreturn void td_stop(TdEvaluator *e) { longjmp(e->failure, 1); }

_Noreturn void td_fail(TdEvaluator *e, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_list(e->sink, AF_ERROR, span, format, arguments);
  va_end(arguments);
  td_stop(e);
}

static void report_in(TdEvaluator *e, const Record *record, const char *format, va_list arguments) {
  enum { MOST_NOTES = 16 };
  report_list(e->sink, AF_ERROR, record ? record->span : *e->here, format, arguments);
  for (size_t i = 0; i < record_instantiation_count(record) && i < MOST_NOTES; i++)
    report_note(e->sink, record_instantiation(record, i), "instantiated from multiclass");
}

void td_report_in(TdEvaluator *e, const Record *record, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_in(e, record, format, arguments);
  va_end(arguments);
}

_Noreturn void td_fail_in(TdEvaluator *e, const Record *record, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_in(e, record, format, arguments);
  va_end(arguments);
  td_stop(e);
}
