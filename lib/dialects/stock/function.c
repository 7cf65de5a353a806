// Printing function-like ops. asm/parse/function_parser.c reads them.
#include "asmform/stock.h"

static bool has_entries(const af_attribute *dictionary) {
  size_t count;
  af_attribute_entries(dictionary, &count);
  return count != 0;
}

static const af_attribute *element_at(const af_attribute *array, size_t index) {
  size_t count;
  const af_attribute *const *elements = af_attribute_elements(array, &count);
  return index < count ? elements[index] : NULL;
}

static void print_type_and_entries(af_printer *printer, const af_type *type,
                                   const af_attribute *dictionary) {
  af_print_type(printer, type);
  if (has_entries(dictionary)) {
    af_print(printer, " ");
    af_print_attribute(printer, dictionary);
  }
}

static void print_results(af_printer *printer, const af_type *type,
                          const af_attribute *dictionaries) {
  size_t count;
  const af_type *const *results = af_type_results(type, &count);
  if (!count)
    return;
  bool enclosed = count > 1 || af_type_kind_of(results[0]) == AF_TYPE_FUNCTION ||
                  has_entries(element_at(dictionaries, 0));
  af_print(printer, enclosed ? " -> (" : " -> ");
  for (size_t i = 0; i < count; i++) {
    af_print(printer, i ? ", " : "");
    print_type_and_entries(printer, results[i], element_at(dictionaries, i));
  }
  af_print(printer, enclosed ? ")" : "");
}

void af_print_signature(af_printer *printer, const af_op *op, const af_type *type, bool is_variadic,
                        const af_region *body) {
  const af_attribute *dictionaries = af_op_attribute(op, "arg_attrs");
  size_t count;
  const af_type *const *inputs = af_type_inputs(type, &count);
  af_print(printer, "(");
  for (size_t i = 0; i < count; i++) {
    const af_value *argument = af_block_argument(af_region_entry(body), i);
    af_print(printer, i ? ", " : "");
    if (argument)
      af_print_argument(printer, argument, element_at(dictionaries, i), true);
    else
      print_type_and_entries(printer, inputs[i], element_at(dictionaries, i));
  }
  if (is_variadic)
    af_print(printer, count ? ", ..." : "...");
  af_print(printer, ")");
  print_results(printer, type, af_op_attribute(op, "res_attrs"));
}

void af_print_function_op(af_printer *printer, const af_op *op) {
  static const char *const elided[] = {"sym_name",  "sym_visibility", "function_type",
                                       "arg_attrs", "res_attrs",      NULL};
  const af_attribute *visibility = af_op_attribute(op, "sym_visibility");
  const af_region *body = af_op_region(op, 0);
  af_print(printer, " ");
  if (visibility) {
    af_print_text(printer, af_attribute_string(visibility));
    af_print(printer, " ");
  }
  af_print_symbol_name(printer, af_attribute_string(af_op_attribute(op, "sym_name")));
  af_print_signature(printer, op, af_attribute_held_type(af_op_attribute(op, "function_type")),
                     false, body);
  af_print_op_attributes_with_keyword(printer, op, elided);
  if (af_region_entry(body)) {
    af_print(printer, " ");
    af_print_region(printer, body, AF_REGION_HIDE_ARGUMENTS);
  }
}
