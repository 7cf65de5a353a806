// Checks that an attribute of a function's argument or result has the right kind of value, and
// stands on the right kind of type.
#include "dialects/llvm/parameters.h"

#include "asmform/verifier.h"
#include "dialects/llvm/types.h"

typedef enum Subject { ON_ANYTHING, ON_POINTER, ON_INTEGER } Subject;

typedef struct ParameterAttribute {
  const char *name;
  af_attribute_kind kind;
  Subject subject;
  bool is_for_arguments_only;
} ParameterAttribute;

static const ParameterAttribute known[] = {
    {"llvm.align", AF_ATTRIBUTE_INTEGER, ON_POINTER, false},
    {"llvm.alignstack", AF_ATTRIBUTE_INTEGER, ON_ANYTHING, true},
    {"llvm.allocalign", AF_ATTRIBUTE_UNIT, ON_INTEGER, true},
    {"llvm.allocptr", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.byref", AF_ATTRIBUTE_TYPE, ON_POINTER, true},
    {"llvm.byval", AF_ATTRIBUTE_TYPE, ON_POINTER, true},
    {"llvm.dereferenceable", AF_ATTRIBUTE_INTEGER, ON_POINTER, false},
    {"llvm.dereferenceable_or_null", AF_ATTRIBUTE_INTEGER, ON_POINTER, false},
    {"llvm.inalloca", AF_ATTRIBUTE_TYPE, ON_POINTER, true},
    {"llvm.inreg", AF_ATTRIBUTE_UNIT, ON_ANYTHING, false},
    {"llvm.nest", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.noalias", AF_ATTRIBUTE_UNIT, ON_POINTER, false},
    {"llvm.nocapture", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.nofree", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.nonnull", AF_ATTRIBUTE_UNIT, ON_POINTER, false},
    {"llvm.noundef", AF_ATTRIBUTE_UNIT, ON_ANYTHING, false},
    {"llvm.preallocated", AF_ATTRIBUTE_TYPE, ON_POINTER, true},
    {"llvm.readnone", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.readonly", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.returned", AF_ATTRIBUTE_UNIT, ON_ANYTHING, true},
    {"llvm.signext", AF_ATTRIBUTE_UNIT, ON_INTEGER, false},
    {"llvm.sret", AF_ATTRIBUTE_TYPE, ON_POINTER, true},
    {"llvm.writeonly", AF_ATTRIBUTE_UNIT, ON_POINTER, true},
    {"llvm.zeroext", AF_ATTRIBUTE_UNIT, ON_INTEGER, false},
};

static const ParameterAttribute *find_known(af_named_attribute attribute) {
  for (size_t i = 0; i < sizeof known / sizeof *known; i++)
    if (af_string_is(af_attribute_string(attribute.name), known[i].name))
      return &known[i];
  return NULL;
}

static const af_type *type_at(const af_op *function, bool is_result, size_t index) {
  const af_type *signature = af_attribute_held_type(af_op_attribute(function, "function_type"));
  af_types types;
  types.items = (is_result ? af_type_results : af_type_inputs)(signature, &types.count);
  if (af_type_kind_of(signature) != AF_TYPE_FUNCTION)
    types = af_op_call(function, is_result ? "getResultTypes" : "getArgumentTypes").types;
  return index < types.count ? types.items[index] : NULL;
}

// A type that LLVM lacks may yet be lowered to the right one.
static bool verify_use(const af_op *function, const ParameterAttribute *row,
                       const af_attribute *value, const af_type *type) {
  if (af_attribute_kind_of(value) != row->kind)
    return af_op_plain_error(function, "\"%s\" should be %s attribute", row->name,
                             row->kind == AF_ATTRIBUTE_UNIT   ? "a unit"
                             : row->kind == AF_ATTRIBUTE_TYPE ? "a type"
                                                              : "an integer");
  bool fits = row->subject == ON_POINTER ? af_type_is_instance(type, "llvm", "LLVMPointerType")
                                         : af_type_kind_of(type) == AF_TYPE_INTEGER;
  return row->subject == ON_ANYTHING || fits || !llvm_has_type(type) ||
         af_op_plain_error(function, "\"%s\" attribute attached to non-%s LLVM type", row->name,
                           row->subject == ON_POINTER ? "pointer" : "integer");
}

bool llvm_verify_argument_attribute(af_context *context, const af_op *function, size_t index,
                                    af_named_attribute attribute) {
  (void)context;
  const ParameterAttribute *row = find_known(attribute);
  return !row || verify_use(function, row, attribute.value, type_at(function, false, index));
}

bool llvm_verify_result_attribute(af_context *context, const af_op *function, size_t index,
                                  af_named_attribute attribute) {
  (void)context;
  const ParameterAttribute *row = find_known(attribute);
  if (row && row->is_for_arguments_only)
    return af_op_plain_error(function, "\"%s\" is not a valid result attribute", row->name);
  return !row || verify_use(function, row, attribute.value, type_at(function, true, index));
}
