// Finds the methods that an op, type or attribute declares in C++ of its own.
#include "ods/definitions.h"

static void add_declared(Arena *arena, String code, CppMethods *methods) {
  if (code.size)
    cpp_list_methods(arena, cpp_tokenize(arena, code), methods);
}

CppMethods ods_read_methods(Arena *arena, const Record *record, OdsTraits traits) {
  CppMethods methods = {0};
  add_declared(arena, record_string(record, "extraClassDeclaration"), &methods);
  add_declared(arena, record_string(record, "extraClassDefinition"), &methods);
  for (size_t i = 0; i < traits.count; i++) {
    const Record *trait = traits.items[i].record;
    add_declared(arena, record_string(trait, "extraConcreteClassDeclaration"), &methods);
    // These have a name alone, and a number of parameters that no call has.
    const TdValue *overridden = record_field(trait, "alwaysOverriddenMethods");
    for (size_t j = 0; j < td_count(overridden); j++)
      VECTOR_PUSH(
          arena, &methods,
          (CppMethod){.name = td_string(td_item(overridden, j)), .parameter_count = SIZE_MAX});
  }
  return methods;
}

bool ods_has_method(const CppMethods *methods, String name) {
  for (size_t i = 0; i < methods->count; i++)
    if (string_equal(methods->items[i].name, name))
      return true;
  return false;
}

const CppExpression *ods_method_result(Arena *arena, const CppMethods *methods, const char *name) {
  const CppExpression *method = cpp_parse_method(arena, methods, string_from(name), 0);
  return method ? method->operands.items[0] : NULL;
}

bool ods_op_names_values(const OdsOp *op) {
  return ods_has_method(&op->methods, AF_STRING("getAsmResultNames")) ||
         ods_has_method(&op->methods, AF_STRING("getAsmBlockArgumentNames"));
}

bool ods_op_hides_default_dialect(const OdsOp *op) {
  return !op->default_dialect && ods_has_method(&op->methods, AF_STRING("getDefaultDialect"));
}
