// Parameters by name, and enums by keyword.
#include "interp/bind/binding.h"
#include "ir/nodes/attribute.h"
#include "ir/nodes/type.h"
#include "ir/ops/operation.h"
#include "schema/enums.h"

// Returns SIZE_MAX if there is no such parameter. `def` may be NULL.
static size_t parameter_named(const DefKind *def, const char *name) {
  for (size_t i = 0; def && i < def->schema->parameter_count; i++)
    if (strcmp(def->schema->parameters[i].name, name) == 0)
      return i;
  return SIZE_MAX;
}

const af_attribute *af_type_part(const af_type *type, const char *name) {
  return type ? af_type_parameter(type, parameter_named(type_def(type), name)) : NULL;
}

const af_attribute *af_attribute_part(const af_attribute *attribute, const char *name) {
  return attribute
             ? af_attribute_parameter(attribute, parameter_named(attribute_def(attribute), name))
             : NULL;
}

static const char *keyword_of(const af_enum_schema *enumeration, const af_attribute *number) {
  if (!enumeration || af_attribute_kind_of(number) != AF_ATTRIBUTE_INTEGER)
    return NULL;
  uint64_t mask = enumeration->width < 64 ? (UINT64_C(1) << enumeration->width) - 1 : UINT64_MAX;
  const af_enum_case *found =
      enum_find_value(enumeration, (uint64_t)af_attribute_integer(number) & mask);
  return found ? found->keyword : NULL;
}

const char *af_attribute_keyword(const af_attribute *attribute) {
  const DefKind *def = attribute ? attribute_def(attribute) : NULL;
  if (!def || def->schema->parameter_count != 1)
    return NULL;
  return keyword_of(def->schema->parameters[0].codec->enumeration,
                    af_attribute_parameter(attribute, 0));
}

const char *af_part_keyword(const af_op *op, const char *name) {
  const af_attribute *value = af_op_attribute_or_default(op, name);
  if (af_attribute_kind_of(value) != AF_ATTRIBUTE_INTEGER)
    return af_attribute_keyword(value);
  size_t slot = op_kind_slot_named(op->kind, string_from(name));
  return slot < op->kind->slot_count
             ? keyword_of(op->kind->schema->properties[slot].codec->enumeration, value)
             : NULL;
}
