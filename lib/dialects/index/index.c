// The index dialect: the names of booleans, and casts.
#include "asmform/shapes.h"
#include "dialects/registry.h"

static void name_bool(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  bool value = af_attribute_integer(af_op_attribute(op, "value"));
  af_name_value(namer, af_op_result(op, 0), value ? AF_STRING("true") : AF_STRING("false"));
}

// One side is an index, and the other an integer.
static af_datum casts_index(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  return af_datum_integer(count == 3 && arguments[1].types.count && arguments[2].types.count &&
                          af_type_kind_of(arguments[1].types.items[0]) !=
                              af_type_kind_of(arguments[2].types.items[0]));
}

static const af_op_hooks ops[] = {
    {"index.bool.constant", .name_values = name_bool, .parts = "value"},
    {"index.casts", .methods = AF_METHODS({"areCastCompatible", .call = casts_index})},
    {"index.castu", .methods = AF_METHODS({"areCastCompatible", .call = casts_index})},
    {0},
};

const af_dialect_hooks index_hooks = {.dialect = "index", .ops = ops};
