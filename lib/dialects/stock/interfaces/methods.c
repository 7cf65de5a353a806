// Ready-made methods, which many ops share.
#include "asmform/shapes.h"

af_datum af_regions_run_once(af_context *context, const af_datum *arguments, size_t count) {
  static const int64_t parent = AF_PARENT;
  if (count != 2)
    return af_datum_unknown();
  if (arguments[1].integer != AF_PARENT)
    return af_datum_integers((af_integers){&parent, 1});
  const af_op *op = arguments[0].op;
  size_t region_count = af_op_region_count(op);
  int64_t *targets = af_new_integers(context, region_count);
  for (size_t i = 0; i < region_count; i++)
    targets[i] = af_region_entry(af_op_region(op, i)) ? (int64_t)i : AF_PARENT;
  return af_datum_integers((af_integers){targets, region_count});
}

af_datum af_region_repeats(af_context *context, const af_datum *arguments, size_t count) {
  static const int64_t body_or_parent[] = {0, AF_PARENT};
  (void)context, (void)arguments, (void)count;
  return af_datum_integers((af_integers){body_or_parent, 2});
}

af_datum af_no_values(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_values((af_values){0});
}

af_datum af_all_operands(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(af_op_operands(arguments[0].op));
}

af_datum af_all_results(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(af_op_results(arguments[0].op));
}

af_datum af_always(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)arguments, (void)count;
  return af_datum_integer(true);
}

af_datum af_loop_iter_args(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(
      af_values_slice(af_region_arguments(af_op_region(arguments[0].op, 0)), 1, SIZE_MAX));
}

af_datum af_loop_yielded_values(af_context *context, const af_datum *arguments, size_t count) {
  (void)context, (void)count;
  return af_datum_values(af_op_operands(af_region_terminator(af_op_region(arguments[0].op, 0))));
}

af_datum af_loop_inputs(af_context *context, const af_datum *arguments, size_t count) {
  bool is_parent = count == 2 && arguments[1].integer == AF_PARENT;
  return (is_parent ? af_all_results : af_loop_iter_args)(context, arguments, count);
}
