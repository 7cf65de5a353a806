// The hooks of the ub dialect.
#include "dialects/registry.h"

// C++ can attach the interface to any attribute, but it means nothing on a builtin one.
static af_datum is_poison(af_context *context, const af_datum *arguments, size_t count) {
  (void)context;
  af_attribute_kind kind = af_attribute_kind_of(count ? arguments[0].attribute : NULL);
  return kind == AF_ATTRIBUTE_DIALECT || kind == AF_ATTRIBUTE_OPAQUE ? af_datum_unknown()
                                                                     : af_datum_integer(false);
}

static const af_function_hook functions[] = {{"ub::PoisonAttrInterface", is_poison}, {0}};

const af_dialect_hooks ub_hooks = {.dialect = "ub", .functions = functions};
