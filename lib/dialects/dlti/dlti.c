// The checks of data layouts and target descriptions.
#include "asmform/elements.h"
#include "asmform/verifier.h"

#include <stdlib.h>
#include <string.h>

typedef struct Entries {
  const af_attribute *const *items;
  size_t count;
} Entries;

static Entries entries_of(const af_attribute *spec) {
  Entries entries;
  entries.items = af_attribute_elements(af_attribute_part(spec, "entries"), &entries.count);
  return entries;
}

static const af_attribute *key_of(const af_attribute *entry) {
  return af_attribute_part(entry, "key");
}

static int compare_addresses(const void *a, const void *b) { return memcmp(a, b, sizeof(void *)); }

// Returns the first key that another entry has too, or NULL.
static const af_attribute *find_repeated_key(af_context *context, Entries entries) {
  const void **keys = af_verifier_allocate(context, entries.count + 1, sizeof *keys);
  const void **repeated = af_verifier_allocate(context, entries.count + 1, sizeof *repeated);
  for (size_t i = 0; i < entries.count; i++)
    keys[i] = key_of(entries.items[i]);
  qsort((void *)keys, entries.count, sizeof *keys, compare_addresses);
  size_t count = 0;
  for (size_t i = 1; i < entries.count; i++)
    if (keys[i] && keys[i] == keys[i - 1])
      repeated[count++] = keys[i];
  for (size_t i = 0; count && i < entries.count; i++) {
    const af_attribute *key = key_of(entries.items[i]);
    if (bsearch((const void *)&key, (const void *)repeated, count, sizeof *keys, compare_addresses))
      return key;
  }
  return NULL;
}

static const char *verify_map(af_context *context, const af_attribute *map) {
  Entries entries = entries_of(map);
  for (size_t i = 0; i < entries.count; i++)
    if (key_of(entries.items[i]) == af_make_string(context, AF_STRING("")))
      return "empty string as DLTI key is not allowed";
  const af_attribute *key = find_repeated_key(context, entries);
  return key ? af_verifier_format(context, "repeated DLTI key: %s", af_attribute_text(context, key))
             : NULL;
}

static const char *verify_device(af_context *context, const af_attribute *device) {
  Entries entries = entries_of(device);
  for (size_t i = 0; i < entries.count; i++)
    if (af_attribute_held_type(key_of(entries.items[i])))
      return "type as DLTI key is not allowed";
  return entries.count ? verify_map(context, device) : "no DLTI entries provided";
}

static const char *verify_system(af_context *context, const af_attribute *system) {
  Entries entries = entries_of(system);
  for (size_t i = 0; i < entries.count; i++) {
    const af_attribute *key = key_of(entries.items[i]);
    if (af_attribute_held_type(key))
      return "non-string key of DLTI system spec";
    if (!af_attribute_has_trait(af_attribute_part(entries.items[i], "value"),
                                "TargetDeviceSpecInterface"))
      return af_verifier_format(context, "value associated with key %s is not a DLTI device spec",
                                af_attribute_text(context, key));
  }
  const af_attribute *key = find_repeated_key(context, entries);
  if (key)
    return af_verifier_format(context, "repeated device ID in dlti.target_system_spec: %s",
                              af_attribute_text(context, key));
  return entries.count ? NULL : "no DLTI entries provided";
}

// A number's layout is its alignment in the ABI, and perhaps a preferred one.
static bool verify_alignments(const af_op *op, const af_attribute *entry) {
  af_context *context = af_op_context(op);
  const af_attribute *value = af_attribute_part(entry, "value");
  const af_type *element = af_type_element(af_attribute_type(value));
  size_t count = af_elements_count(value);
  const char *fault = NULL;
  if (af_attribute_kind_of(value) != AF_ATTRIBUTE_DENSE ||
      element != af_make_integer_type(context, NULL, 64, AF_SIGNLESS))
    fault = "expected a dense i64 elements attribute in the data layout entry";
  else if (count != 1 && count != 2)
    fault = "expected 1 or 2 elements in the data layout entry";
  else if ((uint64_t)af_elements_integer(value, count - 1) <
           (uint64_t)af_elements_integer(value, 0))
    fault = "preferred alignment is expected to be greater than or equal to the abi alignment in "
            "data layout entry";
  return !fault || af_op_plain_error(op, "%s %s", fault, af_attribute_text(context, entry));
}

static bool verify_type_entry(const af_op *op, const af_type *type, const af_attribute *entry) {
  af_type_kind kind = af_type_kind_of(type);
  if (kind == AF_TYPE_INDEX)
    return af_attribute_kind_of(af_attribute_part(entry, "value")) == AF_ATTRIBUTE_INTEGER ||
           af_op_plain_error(op, "expected integer attribute in the data layout entry for 'index'");
  if (kind == AF_TYPE_INTEGER || kind == AF_TYPE_FLOAT)
    return verify_alignments(op, entry);
  return kind == AF_TYPE_DIALECT || kind == AF_TYPE_OPAQUE ||
         af_op_plain_error(op, "unexpected data layout for a built-in type");
}

static bool verify_named_entry(const af_op *op, af_string name, const af_attribute *entry) {
  static const char *const others[] = {
      "dlti.alloca_memory_space",  "dlti.default_memory_space", "dlti.function_pointer_alignment",
      "dlti.global_memory_space",  "dlti.legal_int_widths",     "dlti.mangling_mode",
      "dlti.program_memory_space", "dlti.stack_alignment"};
  af_string value = af_attribute_string(af_attribute_part(entry, "value"));
  if (af_string_is(name, "dlti.endianness"))
    return af_string_is(value, "big") || af_string_is(value, "little") ||
           af_op_plain_error(op, "'dlti.endianness' data layout entry is expected to be either "
                                 "'big' or 'little'");
  for (size_t i = 0; i < sizeof others / sizeof *others; i++)
    if (af_string_is(name, others[i]))
      return true;
  return name.size < strlen("dlti.") || memcmp(name.data, "dlti.", strlen("dlti.")) != 0 ||
         af_op_plain_error(op, "unknown data layout entry name: %s", name.data);
}

static bool verify_layout(af_context *context, const af_op *op, const af_trait *trait) {
  (void)context;
  (void)trait;
  Entries entries = entries_of(af_op_attribute(op, "dlti.dl_spec"));
  for (size_t i = 0; i < entries.count; i++) {
    const af_attribute *entry = entries.items[i], *key = key_of(entry);
    const af_type *type = af_attribute_held_type(key);
    if (type ? !verify_type_entry(op, type, entry)
             : !verify_named_entry(op, af_attribute_string(key), entry))
      return false;
  }
  return true;
}

static bool verify_attribute(af_context *context, const af_op *op, af_named_attribute attribute) {
  static const char *const classes[][2] = {{"dlti.dl_spec", "DataLayoutSpecAttr"},
                                           {"dlti.map", "MapAttr"},
                                           {"dlti.target_system_spec", "TargetSystemSpecAttr"}};
  af_string name = af_attribute_string(attribute.name);
  for (size_t i = 0; i < sizeof classes / sizeof *classes; i++) {
    if (!af_string_is(name, classes[i][0]))
      continue;
    if (!af_attribute_is_instance(attribute.value, "dlti", classes[i][1]))
      return af_op_plain_error(op, "'%s' is expected to be a #%s attribute", name.data, name.data);
    // Other ops have their layout checked by a trait, which builtin.module lacks here.
    bool is_module_layout = af_string_is(name, "dlti.dl_spec") && af_op_is(op, "builtin.module");
    return !is_module_layout || verify_layout(context, op, NULL);
  }
  return af_op_plain_error(op, "attribute '%s' not supported by dialect", name.data);
}

static af_datum index_bitwidth(af_context *context, const af_datum *arguments, size_t count) {
  (void)count;
  Entries entries = entries_of(arguments[0].attribute);
  for (size_t i = 0; i < entries.count; i++)
    if (af_attribute_held_type(key_of(entries.items[i])) == af_make_index_type(context))
      return af_datum_integer(af_attribute_integer(af_attribute_part(entries.items[i], "value")));
  return af_datum_integer(64);
}

static const af_attribute_hooks attributes[] = {
    {"DataLayoutSpecAttr", .verify = verify_map, .parts = "entries",
     .methods = AF_METHODS({"getIndexBitwidth", .call = index_bitwidth})},
    {"MapAttr", .verify = verify_map, .parts = "entries"},
    {"TargetDeviceSpecAttr", .verify = verify_device, .parts = "entries"},
    {"TargetSystemSpecAttr", .verify = verify_system, .parts = "entries"},
    {0},
};

static const af_trait_hooks traits[] = {
    {"DataLayoutOpInterface", .verify = verify_layout},
    {.name = "HasDefaultDLTIDataLayout"},
    {0},
};

const af_dialect_hooks dlti_hooks = {.dialect = "dlti",
                                     .attributes = attributes,
                                     .traits = traits,
                                     .verify_op_attribute = verify_attribute};
