#include "interp/verify/dialect_attributes.h"

#include "ir/ops/operation.h"

// Returns the hooks of the dialect that owns the attribute. They are all NULL if there is none.
// Few dialects check attributes, so asking those first spares the others from being bound.
static const af_dialect_hooks *owner_of(af_context *context, af_named_attribute attribute) {
  static const af_dialect_hooks nobody;
  const Registry *registry = context->registry;
  String name = af_attribute_string(attribute.name), prefix = op_name_dialect(name);
  for (size_t i = 0; prefix.size < name.size && i < registry->attribute_verifiers.count; i++) {
    if (string_is(prefix, registry->attribute_verifiers.items[i]->dialect)) {
      const DialectBinding *dialect = registry_find_dialect(context, prefix);
      return dialect ? &dialect->own : &nobody;
    }
  }
  return &nobody;
}

bool verify_dialect_attributes(af_context *context, const af_op *op) {
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(op->attributes, &count);
  bool is_valid = true;
  for (size_t i = 0; is_valid && i < count; i++) {
    const af_dialect_hooks *owner = owner_of(context, entries[i]);
    if (!owner->verify_op_attribute)
      continue;
    ArenaMark mark = arena_mark(context->scratch);
    is_valid = owner->verify_op_attribute(context, op, entries[i]);
    arena_rewind(context->scratch, mark);
  }
  return is_valid;
}

bool verify_signature_attribute(af_context *context, const af_op *function, bool is_result,
                                size_t index, af_named_attribute attribute) {
  const af_dialect_hooks *owner = owner_of(context, attribute);
  bool (*verify)(af_context *, const af_op *, size_t, af_named_attribute) =
      is_result ? owner->verify_result_attribute : owner->verify_argument_attribute;
  return !verify || verify(context, function, index, attribute);
}
