// The shapes of the three transforms of a Winograd convolution. Each treats height and width alike,
// and leaves one alone where a tile has the extent 1.
#include "dialects/linalg/linalg.h"

// `F_4_3` gives 4 outputs for each tile, with a filter of 3.
typedef struct Winograd {
  int64_t outputs, filter, tile;
} Winograd;

static const char *const axes[] = {"height", "width"};

static Winograd winograd_of(const af_op *op) {
  const char *name = af_part_keyword(op, "fmr");
  int64_t outputs = name[2] - '0', filter = name[4] - '0';
  return (Winograd){outputs, filter, outputs + filter - 1};
}

static const int64_t *shape_of_part(const af_op *op, const char *name) {
  return af_type_shape(af_part_type(op, name));
}

static bool verify_output(const af_op *op, const int64_t *expected) {
  af_integers actual = af_shape_of(af_part_type(op, "output"));
  return af_integers_compatible((af_integers){expected, actual.count}, actual) ||
         af_op_error(op, "the output shape is not expected");
}

// FxHxWxC to HxWxCxF.
bool linalg_verify_winograd_filter(af_context *context, const af_op *op) {
  (void)context;
  Winograd w = winograd_of(op);
  const int64_t *filter = shape_of_part(op, "filter");
  int64_t expected[] = {0, 0, filter[3], filter[0]};
  for (size_t i = 0; i < 2; i++) {
    if (filter[1 + i] != w.filter && filter[1 + i] != 1)
      return af_op_error(op, "expect filter %s either equals to r or 1", axes[i]);
    expected[i] = filter[1 + i] == 1 ? 1 : w.tile;
  }
  if (filter[1] == 1 && filter[2] == 1)
    return af_op_error(op, "expect either filter height or width equals to r");
  return verify_output(op, expected);
}

// NxHxWxC to a tile's height and width, the tiles down and across, N and C.
bool linalg_verify_winograd_input(af_context *context, const af_op *op) {
  (void)context;
  Winograd w = winograd_of(op);
  const int64_t *input = shape_of_part(op, "input"), *output = shape_of_part(op, "output");
  int64_t expected[] = {0, 0, 0, 0, input[0], input[3]};
  for (size_t i = 0; i < 2; i++) {
    int64_t extent = input[1 + i];
    bool is_dynamic = extent == AF_DYNAMIC, is_tiled = output[i] != 1;
    expected[i] = is_dynamic || is_tiled ? w.tile : 1;
    expected[2 + i] = is_dynamic || !is_tiled ? extent : (extent - (w.filter - 1)) / w.outputs;
  }
  return verify_output(op, expected);
}

// The other way.
bool linalg_verify_winograd_output(af_context *context, const af_op *op) {
  (void)context;
  Winograd w = winograd_of(op);
  const int64_t *value = shape_of_part(op, "value");
  int64_t expected[] = {value[4], AF_DYNAMIC, AF_DYNAMIC, value[5]};
  for (size_t i = 0; i < 2; i++) {
    if (value[i] == AF_DYNAMIC || value[2 + i] == AF_DYNAMIC)
      continue;
    if (value[i] != 1 && value[i] != w.tile)
      return af_op_error(op, "expect input %s equals to input tile size", axes[i]);
    expected[1 + i] = af_multiply_extents(value[i] == 1 ? 1 : w.outputs, value[2 + i]);
  }
  return verify_output(op, expected);
}
