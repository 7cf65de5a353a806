// The C++ classes of quant's types, which the constraints of other dialects test for.
#include "dialects/registry.h"

#include "asmform/parts.h"
#include "support/text.h"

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
  size_t block_count;
  af_attribute_elements(af_type_part(type, "blocks"), &block_count);
  return block_count ? BLOCK : WHOLE_TENSOR;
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

static const af_function_hook functions[] = {
    {"quant::QuantizedType", is_quantized},
    {"quant::UniformQuantizedType", is_per_tensor},
    {"quant::UniformQuantizedPerAxisType", is_per_axis},
    {"quant::UniformQuantizedSubChannelType", is_per_block},
    {".getStorageTypeIntegralWidth", storage_width},
    {0},
};

const af_dialect_hooks quant_hooks = {.dialect = "quant", .functions = functions};
