#include "dialects/common/names.h"

#include <string.h>

void name_after_op(af_context *context, const af_op *op, af_namer *namer) {
  (void)context;
  af_string name = af_op_name(op);
  size_t prefix = strcspn(name.data, ".") + 1;
  af_name_value(namer, af_op_result(op, 0), (af_string){name.data + prefix, name.size - prefix});
}
