// Printing attributes and the entries of dictionaries.
#include "asm/affine_syntax.h"
#include "asm/elements_syntax.h"
#include "asm/print/printer.h"
#include "ir/workers.h"
#include "support/float_text.h"
#include "support/integer.h"

static void print_attribute(af_printer *p, const af_attribute *attribute, TypeElision elision) {
  if (attribute)
    print_node(p, &attribute->node, elision);
  else
    print_text(p, "<<NULL ATTRIBUTE>>");
}

void af_print_attribute(af_printer *p, const af_attribute *attribute) {
  print_attribute(p, attribute, ELIDE_NEVER);
}

void af_print_attribute_without_type(af_printer *p, const af_attribute *attribute) {
  print_attribute(p, attribute, ELIDE_ALWAYS);
}

// Dictionaries

void af_print_entry(af_printer *p, af_named_attribute entry) {
  af_print_keyword_or_string(p, af_attribute_string(entry.name));
  if (af_attribute_kind_of(entry.value) == AF_ATTRIBUTE_UNIT)
    return;
  print_text(p, " = ");
  af_print_attribute(p, entry.value);
}

static bool is_elided(const af_attribute *name, const char *const *elided) {
  String text = af_attribute_string(name);
  for (; elided && *elided; elided++)
    if (text.size && *text.data == **elided && string_is(text, *elided))
      return true;
  return false;
}

// Writes nothing if no entry is left.
static void print_entries(af_printer *p, const char *opening, const af_named_attribute *entries,
                          size_t count, const char *const *elided) {
  bool has_any = false;
  for (size_t i = 0; i < count; i++) {
    if (is_elided(entries[i].name, elided))
      continue;
    print_text(p, has_any ? ", " : opening);
    af_print_entry(p, entries[i]);
    has_any = true;
  }
  if (has_any)
    print_char(p, '}');
}

void af_print_optional_entries(af_printer *p, const af_named_attribute *entries, size_t count,
                               const char *const *elided) {
  print_entries(p, " {", entries, count, elided);
}

void af_print_optional_entries_with_keyword(af_printer *p, const af_named_attribute *entries,
                                            size_t count, const char *const *elided) {
  print_entries(p, " attributes {", entries, count, elided);
}

static void print_dictionary(af_printer *p, const af_attribute *dictionary) {
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(dictionary, &count);
  if (count)
    print_entries(p, "{", entries, count, NULL);
  else
    print_text(p, "{}");
}

// Numbers. Each returns whether its type must follow.

static bool print_integer(af_printer *p, const af_attribute *integer, TypeElision elision) {
  const af_type *type = integer->node.type;
  if (type_is_signless(type, 1)) {
    print_text(p, *attribute_words(integer) ? "true" : "false");
    return false;
  }
  integer_print(&p->out, attribute_words(integer), af_type_width(type),
                af_type_signedness(type) != AF_UNSIGNED);
  return elision != ELIDE_DEFAULT || !type_is_signless(type, 64);
}

static bool print_float(af_printer *p, const af_attribute *number, TypeElision elision) {
  const FloatFormat *format = type_float_format(number->node.type);
  FloatBits bits = {{0}};
  memcpy(bits.words, attribute_words(number), integer_word_count(format->width) * sizeof(uint64_t));
  bool is_decimal = float_print(&p->out, format, bits);
  return elision != ELIDE_DEFAULT || format != &float_formats[FLOAT_F64] || !is_decimal;
}

// Other kinds

static void print_array(af_printer *p, const Node *array) {
  print_char(p, '[');
  for (size_t i = 0; i < array->child_count; i++) {
    print_separator(p, i);
    print_attribute(p, node_child(array, i), ELIDE_DEFAULT);
  }
  print_char(p, ']');
}

static void print_symbol_ref(af_printer *p, const Node *reference) {
  for (size_t i = 0; i < reference->child_count; i++) {
    if (i)
      print_text(p, "::");
    af_print_symbol_name(p, node_string(node_child(reference, i)));
  }
}

static void print_strided(af_printer *p, const af_attribute *layout) {
  size_t count;
  const int64_t *strides = af_attribute_strides(layout, &count);
  print_text(p, "strided<[");
  for (size_t i = 0; i < count; i++) {
    print_separator(p, i);
    print_dimension(p, strides[i]);
  }
  print_char(p, ']');
  if (af_attribute_offset(layout)) {
    print_text(p, ", offset: ");
    print_dimension(p, af_attribute_offset(layout));
  }
  print_char(p, '>');
}

// They are numbered in the order in which they are printed.
static void print_distinct(af_printer *p, const af_attribute *distinct) {
  uint64_t *id = pointer_map_get(&p->distinct_ids, distinct);
  if (!id) {
    require_first_worker();
    id = NEW(p->arena, uint64_t);
    *id = p->distinct_ids.table.count;
    pointer_map_set(p->arena, &p->distinct_ids, distinct, id);
  }
  print_text(p, "distinct[");
  buffer_append_unsigned(&p->out, *id);
  print_text(p, "]<");
  const af_attribute *referenced = af_attribute_referenced(distinct);
  if (attribute_kind(referenced) != AF_ATTRIBUTE_UNIT)
    af_print_attribute(p, referenced);
  print_char(p, '>');
}

// Writes an attribute that never has `: type` after it.
static void print_untyped(af_printer *p, const af_attribute *attribute) {
  switch (attribute_kind(attribute)) {
  case AF_ATTRIBUTE_UNIT:
    print_text(p, "unit");
    break;
  case AF_ATTRIBUTE_TYPE:
    af_print_type(p, af_attribute_held_type(attribute));
    break;
  case AF_ATTRIBUTE_ARRAY:
    print_array(p, &attribute->node);
    break;
  case AF_ATTRIBUTE_DICTIONARY:
    print_dictionary(p, attribute);
    break;
  case AF_ATTRIBUTE_SYMBOL_REF:
    print_symbol_ref(p, &attribute->node);
    break;
  case AF_ATTRIBUTE_STRIDED:
    print_strided(p, attribute);
    break;
  case AF_ATTRIBUTE_DISTINCT:
    print_distinct(p, attribute);
    break;
  case AF_ATTRIBUTE_DENSE_ARRAY:
    print_dense_array_attribute(p, attribute);
    break;
  case AF_ATTRIBUTE_RESOURCE:
    af_print_resource(p, af_attribute_resource(attribute));
    break;
  case AF_ATTRIBUTE_AFFINE_MAP:
  case AF_ATTRIBUTE_INTEGER_SET:
    print_affine_attribute(p, attribute);
    break;
  default:
    print_location(p, attribute, false);
  }
}

// Writes all but the type. Returns whether that must follow.
static bool print_value(af_printer *p, const af_attribute *attribute, TypeElision elision) {
  switch (attribute_kind(attribute)) {
  case AF_ATTRIBUTE_INTEGER:
    return print_integer(p, attribute, elision);
  case AF_ATTRIBUTE_FLOAT:
    return print_float(p, attribute, elision);
  case AF_ATTRIBUTE_STRING:
    af_print_string(p, node_string(&attribute->node));
    return true;
  case AF_ATTRIBUTE_DENSE:
  case AF_ATTRIBUTE_DENSE_STRINGS:
  case AF_ATTRIBUTE_DENSE_RESOURCE:
  case AF_ATTRIBUTE_SPARSE:
    print_elements_attribute(p, attribute);
    return true;
  case AF_ATTRIBUTE_DIALECT:
  case AF_ATTRIBUTE_OPAQUE:
    print_dialect_symbol(p, &attribute->node);
    return true;
  default:
    print_untyped(p, attribute);
    return false;
  }
}

void print_attribute_syntax(af_printer *p, const af_attribute *attribute, TypeElision elision) {
  const af_type *type = attribute->node.type;
  if (!print_value(p, attribute, elision) || elision == ELIDE_ALWAYS || !type ||
      type_kind(type) == AF_TYPE_NONE)
    return;
  print_text(p, " : ");
  af_print_type(p, type);
}
