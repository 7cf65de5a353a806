// What no rule can say of quant's types: their C++ classes, which the constraints of other dialects
// test for, the range of scales, and the scales of blocks.
#include "dialects/registry.h"

#include "asmform/elements.h"
#include "asmform/verifier.h"
#include "support/float.h"
#include "support/integer.h"
#include "support/text.h"

#include <math.h>

static const af_type *quantized(const af_datum *arguments, size_t count) {
  const af_type *type = count ? arguments[0].type : NULL;
  return type && string_is(af_type_dialect(type), "quant") ? type : NULL;
}

// What shares a scale and a zero point.
typedef enum Granularity { NOT_UNIFORM, WHOLE_TENSOR, AXIS, BLOCK } Granularity;

static Granularity granularity(const af_datum *arguments, size_t count) {
  const af_type *type = quantized(arguments, count);
  if (!af_type_is_instance(type, "quant", "UniformType"))
    return NOT_UNIFORM;
  if (af_type_part(type, "quantizedDimension"))
    return AXIS;
  return af_type_part(type, "blockScales") ? BLOCK : WHOLE_TENSOR;
}

static af_datum is_quantized(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(quantized(arguments, count) != NULL);
}

static af_datum is_per_tensor(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(granularity(arguments, count) == WHOLE_TENSOR);
}

static af_datum is_per_axis(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(granularity(arguments, count) == AXIS);
}

static af_datum is_per_block(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(granularity(arguments, count) == BLOCK);
}

// A calibrated type has no storage type.
static af_datum storage_width(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  const af_attribute *storage = af_type_part(quantized(arguments, count), "storageType");
  return storage ? af_datum_integer(af_type_width(af_attribute_held_type(storage)))
                 : af_datum_unknown();
}

// Whether each zero point is in the range of the storage type.
static af_datum stores_zero_points(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  if (granularity(arguments, count) == NOT_UNIFORM)
    return af_datum_unknown();
  const af_type *type = arguments[0].type;
  int64_t least = af_attribute_integer(af_type_part(type, "storageTypeMin"));
  int64_t most = af_attribute_integer(af_type_part(type, "storageTypeMax"));
  const af_attribute *points = af_type_part(type, "zeroPoints"), *point;
  for (size_t i = 0; (point = af_attribute_element(points, i)); i++)
    if (af_attribute_integer(point) < least || af_attribute_integer(point) > most)
      return af_datum_integer(false);
  return af_datum_integer(true);
}

static const af_function_hook functions[] = {
    {"quant::QuantizedType", is_quantized},
    {"quant::UniformQuantizedType", is_per_tensor},
    {"quant::UniformQuantizedPerAxisType", is_per_axis},
    {"quant::UniformQuantizedSubChannelType", is_per_block},
    {".getStorageTypeIntegralWidth", storage_width},
    {".storesZeroPoints", stores_zero_points},
    {0},
};

static double largest_value(const FloatFormat *format) {
  // Some formats spend the last of their encodings on NaN.
  bool ends_in_nan =
      format->encoding == ENCODING_NAN_ALL_ONES || format->encoding == ENCODING_UNSIGNED;
  return ldexp(2 - ldexp(ends_in_nan ? 2 : 1, 1 - (int)format->precision), format->max_exponent);
}

// A scale lies between the least and the greatest positive value of the expressed type.
static const char *verify_scales(af_context *context, const af_type *type) {
  const af_type *expressed = af_attribute_held_type(af_type_part(type, "expressedType"));
  if (af_type_kind_of(expressed) != AF_TYPE_FLOAT)
    return NULL;
  const FloatFormat *format = float_format_named(string_from(af_type_float_name(expressed)));
  double least = ldexp(1, float_lowest_exponent(format)), most = largest_value(format);
  size_t count;
  const af_attribute *const *scales = af_attribute_elements(af_type_part(type, "scales"), &count);
  const af_attribute *blocks = af_type_part(type, "blockScales");
  for (size_t i = 0; i < count + af_elements_count(blocks); i++) {
    double scale = i < count ? af_attribute_float(scales[i]) : af_elements_float(blocks, i - count);
    if (scale < least || scale > most)
      return af_verifier_format(context, "scale %e out of expressed type range [%e, %e]", scale,
                                least, most);
  }
  return NULL;
}

static const af_type_hooks types[] = {
    {"UniformType", .verify = verify_scales, .parts = "expressedType scales blockScales"}, {0}};

// The scales of blocks are a tensor of the expressed type, so they are rounded to that. Their zero
// points wrap at the width of an integer storage type.

enum { SCALES, ZERO_POINTS, EXPRESSED_TYPE, STORAGE_TYPE };

typedef struct Blocks {
  AF_LIST(int64_t) shape;  // A size is 0 until the first list at that depth ends.
  AF_LIST(int64_t) counts; // Of the items in each list that is open.
  AF_LIST(double) scales;
  AF_LIST(int64_t) zero_points;
  unsigned zero_point_width;
} Blocks;

// block ::= float (`:` integer)?
static bool parse_block(af_parser *parser, Blocks *blocks) {
  double scale;
  int64_t zero_point = 0;
  if (!af_parse_float(parser, &scale) ||
      (af_consume(parser, AF_TOKEN_COLON) && !af_parse_integer(parser, &zero_point)))
    return false;
  unsigned width = blocks->zero_point_width;
  AF_LIST_PUSH(parser, &blocks->scales, scale);
  AF_LIST_PUSH(parser, &blocks->zero_points,
               integer_sign_extend(integer_truncate((uint64_t)zero_point, width), width));
  return true;
}

static bool close_list(af_parser *parser, Blocks *blocks) {
  size_t depth = --blocks->counts.count;
  int64_t *size = &blocks->shape.items[depth];
  *size = *size ? *size : blocks->counts.items[depth];
  return *size == blocks->counts.items[depth]
             ? af_expect(parser, AF_TOKEN_RIGHT_BRACE)
             : af_parser_error(
                   parser, NULL,
                   "tensor literal is invalid; ranks are not consistent between elements");
}

// blocks ::= `{` (block (`,` block)* | blocks (`,` blocks)*) `}`
// The braces before the first block give the rank.
static bool parse_blocks(af_parser *parser, Blocks *blocks) {
  do {
    while (blocks->scales.count ? blocks->counts.count < blocks->shape.count
                                : !blocks->shape.count || af_next_is(parser, AF_TOKEN_LEFT_BRACE)) {
      if (!af_expect(parser, AF_TOKEN_LEFT_BRACE))
        return false;
      AF_LIST_PUSH(parser, &blocks->counts, 1);
      if (!blocks->scales.count)
        AF_LIST_PUSH(parser, &blocks->shape, 0);
    }
    if (!parse_block(parser, blocks))
      return false;
    while (blocks->counts.count && !af_consume(parser, AF_TOKEN_COMMA))
      if (!close_list(parser, blocks))
        return false;
    if (blocks->counts.count)
      blocks->counts.items[blocks->counts.count - 1]++;
  } while (blocks->counts.count);
  return true;
}

static af_match parse_block_scales(af_parser *parser, af_directive *directive) {
  af_context *context = af_parser_context(parser);
  const af_type *expressed =
      af_attribute_held_type(af_directive_attribute(directive, EXPRESSED_TYPE));
  const af_type *storage = af_attribute_held_type(af_directive_attribute(directive, STORAGE_TYPE));
  Blocks blocks = {.zero_point_width =
                       af_type_kind_of(storage) == AF_TYPE_INTEGER ? af_type_width(storage) : 64};
  if (!parse_blocks(parser, &blocks))
    return AF_FAILED;
  const af_type *type =
      af_make_tensor_type(context, NULL, blocks.shape.items, blocks.shape.count, expressed, NULL);
  const af_attribute *scales =
      af_make_dense_floats(context, NULL, type, blocks.scales.items, blocks.scales.count);
  const af_attribute *zero_points = af_make_dense_array_of_integers(
      context, NULL, af_make_integer_type(context, NULL, 64, AF_SIGNLESS), blocks.zero_points.items,
      blocks.zero_points.count);
  if (!scales || !zero_points)
    return AF_FAILED;
  af_directive_set_attribute(directive, SCALES, scales);
  af_directive_set_attribute(directive, ZERO_POINTS, zero_points);
  return AF_PRESENT;
}

// Writes a brace for each list that begins, or ends, just before the block at `index`.
static void print_braces(af_printer *printer, const af_type *type, size_t index, af_string brace) {
  const int64_t *shape = af_type_shape(type);
  for (size_t depth = af_type_rank(type); depth && index % (size_t)shape[depth - 1] == 0; depth--) {
    index /= (size_t)shape[depth - 1];
    af_print_text(printer, brace);
  }
}

static void print_block_scales(af_printer *printer, const af_directive *directive) {
  const af_attribute *scales = af_directive_attribute(directive, SCALES);
  const af_type *type = af_attribute_type(scales);
  for (size_t i = 0, count = af_elements_count(scales); i < count; i++) {
    af_print_format(printer, "%s", i ? ", " : "");
    print_braces(printer, type, i, AF_STRING("{"));
    af_print_attribute_without_type(printer, af_make_float(af_printer_context(printer), NULL,
                                                           af_type_element(type),
                                                           af_elements_float(scales, i)));
    int64_t zero_point = af_elements_integer(af_directive_attribute(directive, ZERO_POINTS), i);
    if (zero_point)
      af_print_format(printer, ":%lld", (long long)zero_point);
    print_braces(printer, type, i + 1, AF_STRING("}"));
  }
}

static const af_directive_hook directives[] = {
    {"BlockScales", NULL, parse_block_scales, print_block_scales}, {0}};

const af_dialect_hooks quant_hooks = {
    .dialect = "quant", .directives = directives, .types = types, .functions = functions};
