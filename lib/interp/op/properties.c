// Filling an op's property slots, as the functions that ODS generates for its Properties do.
#include "interp/op/properties.h"

#include "interp/codec/codec.h"
#include "interp/verify/verify.h"
#include "ir/nodes/elements.h"

// Returns the name that segment sizes had before, and that MLIR still reads, or NULL.
static const char *old_name(const af_property_schema *property) {
  if (property->kind == AF_PROPERTY_OPERAND_SEGMENTS)
    return "operand_segment_sizes";
  return property->kind == AF_PROPERTY_RESULT_SEGMENTS ? "result_segment_sizes" : NULL;
}

// Returns the slot count if there is no such slot.
static size_t find_slot(const OpKind *kind, const af_attribute *name) {
  for (size_t i = 0; i < kind->slot_count; i++)
    if (kind->slot_names[i] == name)
      return i;
  for (size_t i = 0; i < kind->slot_count; i++) {
    const char *old = old_name(&kind->schema->properties[i]);
    if (old && string_is(node_string(&name->node), old))
      return i;
  }
  return kind->slot_count;
}

static const af_attribute *find_entry(const af_attribute *dictionary, const af_attribute *name) {
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(dictionary, &count);
  for (size_t i = 0; i < count; i++)
    if (entries[i].name == name)
      return entries[i].value;
  return NULL;
}

static size_t segment_count(const OpKind *kind, size_t slot) {
  return af_elements_count(kind->binding->defaults[slot].value);
}

static bool has_class(af_context *context, const af_property_schema *property,
                      const af_attribute *value) {
  return class_includes(context, property->codec->value_class, NULL, value) != TRUTH_FALSE;
}

const af_attribute *properties_convert(af_context *context, const OpKind *kind, size_t slot,
                                       const af_attribute *given, Complaint *complaint) {
  const af_property_schema *property = &kind->schema->properties[slot];
  if (property->kind == AF_PROPERTY_NATIVE)
    return codec_convert(context, property->codec, given, complaint);
  if (property->kind == AF_PROPERTY_ATTRIBUTE) {
    if (has_class(context, property, given))
      return given;
    buffer_format(complaint, "Invalid attribute `%s` in property conversion: %s", property->name,
                  af_attribute_text(context, given));
  } else if (!attribute_is_i32_array(given)) {
    buffer_append_text(complaint, "expected DenseI32ArrayAttr for key `value`");
  } else if (af_elements_count(given) != segment_count(kind, slot)) {
    buffer_format(complaint, "size mismatch in attribute conversion: %zu vs %zu",
                  af_elements_count(given), segment_count(kind, slot));
  } else {
    return given;
  }
  return NULL;
}

static bool check_dictionary(const af_attribute *properties, Complaint *complaint) {
  if (attribute_kind(properties) == AF_ATTRIBUTE_DICTIONARY)
    return true;
  buffer_append_text(complaint, "expected DictionaryAttr to set properties");
  return false;
}

// Converts the inherent attributes, or else all the other properties.
static bool set_some(af_context *context, const OpKind *kind, const af_attribute *properties,
                     bool attributes, const af_attribute **slots, Complaint *complaint) {
  for (size_t i = 0; i < kind->slot_count; i++) {
    const af_property_schema *property = &kind->schema->properties[i];
    if ((property->kind == AF_PROPERTY_ATTRIBUTE) != attributes)
      continue;
    const af_attribute *given = find_entry(properties, kind->slot_names[i]);
    if (!given && old_name(property))
      given = af_attribute_find(properties, string_from(old_name(property)));
    if (!given)
      continue;
    slots[i] = properties_convert(context, kind, i, given, complaint);
    if (!slots[i])
      return false;
  }
  return true;
}

bool properties_set(af_context *context, const OpKind *kind, const af_attribute *properties,
                    const af_attribute **slots, Complaint *complaint) {
  if (!kind->slot_count || (kind->traits & OP_NO_PROPERTIES)) {
    buffer_append_text(complaint, "this operation does not support properties");
    return false;
  }
  return check_dictionary(properties, complaint) &&
         set_some(context, kind, properties, true, slots, complaint) &&
         set_some(context, kind, properties, false, slots, complaint);
}

static bool belongs_in_prop_dict(const OpKind *kind, size_t slot) {
  return slot < kind->slot_count && !old_name(&kind->schema->properties[slot]) &&
         !kind->binding->properties[slot].in_format;
}

bool properties_is_required(const OpBinding *op, size_t slot) {
  const af_property_schema *property = &op->schema->properties[slot];
  return !old_name(property) && !op->properties[slot].in_format &&
         !(property->flags & (AF_PROPERTY_OPTIONAL | AF_PROPERTY_HAS_DEFAULT));
}

static bool set_some_parsed(af_context *context, const OpKind *kind, const af_attribute *properties,
                            af_property_kind which, const af_attribute **slots,
                            Complaint *complaint) {
  for (size_t i = 0; i < kind->slot_count; i++) {
    const af_property_schema *property = &kind->schema->properties[i];
    if (property->kind != which || !belongs_in_prop_dict(kind, i))
      continue;
    const af_attribute *given = find_entry(properties, kind->slot_names[i]);
    if (given) {
      slots[i] = properties_convert(context, kind, i, given, complaint);
      if (!slots[i])
        return false;
    } else if (properties_is_required(kind->binding, i)) {
      buffer_format(complaint, "expected key entry for %s in DictionaryAttr to set Properties.",
                    property->name);
      return false;
    }
  }
  return true;
}

bool properties_set_parsed(af_context *context, const OpKind *kind, const af_attribute *properties,
                           const af_attribute **slots, Complaint *complaint) {
  if (!check_dictionary(properties, complaint) ||
      !set_some_parsed(context, kind, properties, AF_PROPERTY_NATIVE, slots, complaint) ||
      !set_some_parsed(context, kind, properties, AF_PROPERTY_ATTRIBUTE, slots, complaint))
    return false;
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(properties, &count);
  for (size_t i = 0; i < count; i++) {
    if (!belongs_in_prop_dict(kind, find_slot(kind, entries[i].name))) {
      buffer_format(complaint, "unknown key '%s' when parsing properties dictionary",
                    af_attribute_text(context, entries[i].name));
      return false;
    }
  }
  return true;
}

bool properties_check_entry(af_context *context, const OpKind *kind, af_named_attribute entry,
                            Complaint *complaint) {
  size_t slot = find_slot(kind, entry.name);
  const af_property_schema *property =
      slot < kind->slot_count ? &kind->schema->properties[slot] : NULL;
  if (!property || property->kind != AF_PROPERTY_ATTRIBUTE || (kind->traits & OP_NO_PROPERTIES) ||
      constraint_on_attribute(context, property->constraint, entry.value) != TRUTH_FALSE)
    return true;
  buffer_format(complaint, "attribute '%s' failed to satisfy constraint: %s", property->name,
                property->constraint->summary ? property->constraint->summary : "");
  return false;
}

bool properties_check_inherent(af_context *context, const OpKind *kind,
                               const af_attribute *attributes, Complaint *complaint) {
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(attributes, &count);
  for (size_t i = 0; i < count; i++)
    if (!properties_check_entry(context, kind, entries[i], complaint))
      return false;
  return true;
}

// An op with no properties takes a wrong attribute, and its verifier then refuses it.
static bool is_left_to_verifier(af_context *context, const OpKind *kind,
                                const af_property_schema *property, const af_attribute *value) {
  return (kind->traits & OP_NO_PROPERTIES) &&
         (property->kind != AF_PROPERTY_ATTRIBUTE ||
          constraint_on_attribute(context, property->constraint, value) == TRUTH_FALSE);
}

bool properties_set_inherent(af_context *context, const OpKind *kind, const af_attribute *name,
                             const af_attribute *value, const af_attribute **slots) {
  size_t slot = find_slot(kind, name);
  if (slot == kind->slot_count || kind->schema->properties[slot].kind == AF_PROPERTY_NATIVE)
    return false;
  const af_property_schema *property = &kind->schema->properties[slot];
  bool is_attribute = property->kind == AF_PROPERTY_ATTRIBUTE;
  bool fits = is_attribute ? has_class(context, property, value)
                           : attribute_is_i32_array(value) &&
                                 af_elements_count(value) == segment_count(kind, slot);
  if (fits || is_left_to_verifier(context, kind, property, value))
    slots[slot] = value;
  else if (is_attribute)
    slots[slot] = NULL;
  return true;
}

void properties_complete(af_context *context, const OpKind *kind, const af_attribute **slots) {
  (void)context;
  const OpBinding *op = kind->binding;
  for (size_t i = 0; op->has_defaults && i < kind->slot_count; i++) {
    const af_property_schema *property = &kind->schema->properties[i];
    bool has_default =
        property->kind == AF_PROPERTY_ATTRIBUTE || !(kind->traits & OP_NO_PROPERTIES);
    if (!slots[i] && has_default && !(property->flags & AF_PROPERTY_OPTIONAL))
      slots[i] = op->defaults[i].value;
  }
}
