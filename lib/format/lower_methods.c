// Lowers the methods of its interfaces that an op, type or attribute has of its own.
#include "format/lowering.h"

const af_method_schema *lower_methods(Lowering *lowering, OdsTraits traits,
                                      const CppMethods *declared, size_t *count) {
  Arena *arena = lowering->ods->arena;
  VECTOR(af_method_schema) methods = {0};
  for (size_t i = 0; i < traits.count; i++) {
    const TdValue *listed = record_field(traits.items[i].record, "methods");
    for (size_t j = 0; j < td_count(listed); j++) {
      const Record *method = td_def(td_item(listed, j));
      String name = record_string(method, "name");
      size_t parameter_count = td_count(record_field(method, "arguments"));
      const af_snippet *body =
          snippet_compile_method(lowering->snippets, lowering->scope, name, parameter_count,
                                 ods_has_method(declared, name));
      if (body)
        VECTOR_PUSH(arena, &methods,
                    (af_method_schema){lower_text(lowering, name.data), parameter_count, body});
    }
  }
  *count = methods.count;
  return methods.count
             ? arena_copy(lowering->arena, methods.items, methods.count * sizeof(*methods.items))
             : NULL;
}
