// Printing types and lists of them.
#include "asm/print/printer.h"

void af_print_type(af_printer *p, const af_type *type) {
  if (type)
    print_node(p, &type->node, ELIDE_NEVER);
  else
    print_text(p, "<<NULL TYPE>>");
}

void af_print_types(af_printer *p, const af_type *const *types, size_t count) {
  for (size_t i = 0; i < count; i++) {
    print_separator(p, i);
    af_print_type(p, types[i]);
  }
}

void af_print_arrow_types(af_printer *p, const af_type *const *types, size_t count) {
  bool is_bare = count == 1 && af_type_kind_of(types[0]) != AF_TYPE_FUNCTION;
  print_text(p, is_bare ? " -> " : " -> (");
  af_print_types(p, types, count);
  if (!is_bare)
    print_char(p, ')');
}

void af_print_optional_arrow_types(af_printer *p, const af_type *const *types, size_t count) {
  if (count)
    af_print_arrow_types(p, types, count);
}

void af_print_functional_type(af_printer *p, const af_type *const *inputs, size_t input_count,
                              const af_type *const *results, size_t result_count) {
  print_char(p, '(');
  af_print_types(p, inputs, input_count);
  print_char(p, ')');
  af_print_arrow_types(p, results, result_count);
}

static void print_function(af_printer *p, const af_type *type) {
  size_t input_count, result_count;
  const af_type *const *inputs = af_type_inputs(type, &input_count);
  const af_type *const *results = af_type_results(type, &result_count);
  af_print_functional_type(p, inputs, input_count, results, result_count);
}

// Writes a type whose children are all types.
static void print_members(af_printer *p, const char *opening, const af_type *type) {
  print_text(p, opening);
  af_print_types(p, (const af_type *const *)node_children(&type->node), type->node.child_count);
  print_char(p, '>');
}

static void print_part(af_printer *p, const af_attribute *part, TypeElision elision) {
  if (!part)
    return;
  print_text(p, ", ");
  print_node(p, &part->node, elision);
}

static void print_shaped(af_printer *p, const char *opening, const af_type *type) {
  ShapedType parts = type_shaped_parts(type);
  print_text(p, opening);
  for (size_t i = 0; i < parts.rank; i++) {
    bool is_scalable = parts.scalable && parts.scalable[i];
    if (is_scalable)
      print_char(p, '[');
    print_dimension(p, parts.shape[i]);
    print_text(p, is_scalable ? "]x" : "x");
  }
  af_print_type(p, parts.element);
  print_part(p, parts.encoding, ELIDE_NEVER);
  print_part(p, af_type_layout(type), ELIDE_DEFAULT);
  print_part(p, parts.memory_space, ELIDE_DEFAULT);
  print_char(p, '>');
}

static const char *const openings[] = {
    [AF_TYPE_INDEX] = "index",    [AF_TYPE_NONE] = "none",
    [AF_TYPE_TOKEN] = "token",    [AF_TYPE_COMPLEX] = "complex<",
    [AF_TYPE_TUPLE] = "tuple<",   [AF_TYPE_VECTOR] = "vector<",
    [AF_TYPE_TENSOR] = "tensor<", [AF_TYPE_UNRANKED_TENSOR] = "tensor<*x",
    [AF_TYPE_MEMREF] = "memref<", [AF_TYPE_UNRANKED_MEMREF] = "memref<*x",
};

void print_type_syntax(af_printer *p, const af_type *type) {
  static const char *const prefixes[] = {
      [AF_SIGNLESS] = "i", [AF_SIGNED] = "si", [AF_UNSIGNED] = "ui"};
  af_type_kind kind = type_kind(type);
  switch (kind) {
  case AF_TYPE_INTEGER:
    print_text(p, prefixes[af_type_signedness(type)]);
    buffer_append_unsigned(&p->out, af_type_width(type));
    break;
  case AF_TYPE_FLOAT:
    print_text(p, af_type_float_name(type));
    break;
  case AF_TYPE_INDEX:
  case AF_TYPE_NONE:
  case AF_TYPE_TOKEN:
    print_text(p, openings[kind]);
    break;
  case AF_TYPE_COMPLEX:
  case AF_TYPE_TUPLE:
    print_members(p, openings[kind], type);
    break;
  case AF_TYPE_FUNCTION:
    print_function(p, type);
    break;
  case AF_TYPE_DIALECT:
  case AF_TYPE_OPAQUE:
    print_dialect_symbol(p, &type->node);
    break;
  default:
    print_shaped(p, openings[kind], type);
  }
}
