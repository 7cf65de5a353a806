// The syntax of function-like ops.
#include "asmform/stock.h"

#include <string.h>

static const af_attribute *parse_optional_dictionary(af_parser *parser) {
  af_named_list entries = {0};
  if (!af_parse_optional_entries(parser, &entries))
    return NULL;
  return af_make_dictionary(af_parser_context(parser), NULL, entries.items, entries.count);
}

// argument ::= (`%`name `:`)? type dictionary? location? | `...`
static bool parse_argument(af_parser *parser, void *user) {
  af_signature *signature = user;
  af_argument_list *arguments = &signature->arguments;
  af_argument argument = {0};
  af_position start = af_parser_position(parser);
  if (signature->is_variadic)
    return af_parser_error(parser, start,
                           "variadic arguments must be in the end of the argument list");
  signature->is_variadic = signature->allows_variadic && af_consume(parser, AF_TOKEN_ELLIPSIS);
  if (signature->is_variadic)
    return true;
  af_match named =
      af_parse_optional_argument(parser, AF_ARGUMENT_TYPE | AF_ARGUMENT_ATTRIBUTES, &argument);
  if (named == AF_FAILED)
    return false;
  if (arguments->count && (arguments->items[0].name.name.size != 0) != (named == AF_PRESENT))
    return af_parser_error(parser, start,
                           named ? "expected type instead of SSA identifier"
                                 : "expected SSA identifier");
  if (named == AF_ABSENT) {
    argument.type = af_parse_type(parser);
    argument.attributes = argument.type ? parse_optional_dictionary(parser) : NULL;
    if (!argument.attributes || !af_parse_optional_written_location(parser, &argument.location))
      return false;
  }
  af_argument_list_add(parser, arguments, argument);
  return true;
}

static bool add_result(af_parser *parser, af_signature *signature, const af_type *type,
                       const af_attribute *attributes) {
  if (!type || !attributes)
    return false;
  AF_LIST_PUSH(parser, &signature->results, type);
  AF_LIST_PUSH(parser, &signature->result_attributes, attributes);
  return true;
}

// result ::= type dictionary?
static bool parse_result(af_parser *parser, void *signature) {
  const af_type *type = af_parse_type(parser);
  return type && add_result(parser, signature, type, parse_optional_dictionary(parser));
}

// signature ::= `(` argument,* `)` (`->` (type | `(` result,* `)`))?
bool af_parse_signature(af_parser *parser, af_signature *signature) {
  if (!af_parse_list(parser, AF_DELIMITER_PAREN, parse_argument, signature, NULL))
    return false;
  if (!af_consume(parser, AF_TOKEN_ARROW))
    return true;
  if (af_next_is(parser, AF_TOKEN_LEFT_PAREN))
    return af_parse_list(parser, AF_DELIMITER_PAREN, parse_result, signature, NULL);
  return add_result(parser, signature, af_parse_type(parser),
                    af_make_dictionary(af_parser_context(parser), NULL, NULL, 0));
}

static bool has_entries(const af_attribute *dictionary) {
  size_t count;
  af_attribute_entries(dictionary, &count);
  return count != 0;
}

// The array is left out when all its dictionaries are empty.
static bool add_dictionaries(af_context *context, af_op_state *state, const char *name,
                             const af_attribute_list *list) {
  for (size_t i = 0; i < list->count; i++)
    if (has_entries(list->items[i]))
      return af_op_state_add_attribute(state, name,
                                       af_make_array(context, list->items, list->count));
  return true;
}

bool af_add_signature(af_parser *parser, af_op_state *state, const af_signature *signature) {
  af_context *context = af_parser_context(parser);
  const af_attribute *empty = af_make_dictionary(context, NULL, NULL, 0);
  af_type_list inputs = {0};
  af_attribute_list attributes = {0};
  for (size_t i = 0; i < signature->arguments.count; i++) {
    const af_argument *argument = &signature->arguments.items[i];
    AF_LIST_PUSH(parser, &inputs, argument->type);
    AF_LIST_PUSH(parser, &attributes, argument->attributes ? argument->attributes : empty);
  }
  const af_type *type = af_make_function_type(context, inputs.items, inputs.count,
                                              signature->results.items, signature->results.count);
  return af_op_state_add_attribute(state, "function_type", af_make_type_attribute(context, type)) &&
         add_dictionaries(context, state, "arg_attrs", &attributes) &&
         add_dictionaries(context, state, "res_attrs", &signature->result_attributes);
}

static const af_attribute *element_at(const af_attribute *array, size_t index) {
  size_t count;
  const af_attribute *const *elements = af_attribute_elements(array, &count);
  return index < count ? elements[index] : NULL;
}

static void print_type_and_entries(af_printer *printer, const af_type *type,
                                   const af_attribute *dictionary) {
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(dictionary, &count);
  af_print_type(printer, type);
  af_print_optional_entries(printer, entries, count, NULL);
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

// name ::= (`public` | `private` | `nested`)? `@`name
static bool parse_name(af_parser *parser, af_op_state *state) {
  static const char *const visibilities[] = {"public", "private", "nested"};
  size_t index;
  if (af_parse_optional_keyword_of(parser, visibilities, 3, &index)) {
    af_string text = {visibilities[index], strlen(visibilities[index])};
    af_op_state_add_attribute(state, "sym_visibility",
                              af_make_string(af_parser_context(parser), text));
  }
  const af_attribute *name = af_parse_symbol_name(parser);
  return name && af_op_state_add_attribute(state, "sym_name", name);
}

// other-attributes ::= (`attributes` dictionary)?
static bool parse_other_attributes(af_parser *parser, af_op_state *state) {
  static const af_string inferred[] = {
      {"sym_visibility", 14}, {"sym_name", 8}, {"function_type", 13}};
  af_position start = af_parser_position(parser);
  af_named_list entries = {0};
  if (!af_parse_optional_entries_with_keyword(parser, &entries))
    return false;
  if (!entries.count)
    return true;
  const af_attribute *dictionary =
      af_make_dictionary(af_parser_context(parser), NULL, entries.items, entries.count);
  for (size_t i = 0; i < sizeof inferred / sizeof *inferred; i++)
    if (af_attribute_find(dictionary, inferred[i]))
      return af_parser_error(parser, start,
                             "'%s' is an inferred attribute and should not be specified in the "
                             "explicit attribute dictionary",
                             inferred[i].data);
  return af_op_state_add_attributes(state, dictionary);
}

// function ::= name signature other-attributes region?
bool af_parse_function_op(af_parser *parser, af_op_state *state) {
  af_signature signature = {0};
  if (!parse_name(parser, state) || !af_parse_signature(parser, &signature) ||
      !parse_other_attributes(parser, state) || !af_add_signature(parser, state, &signature))
    return false;
  af_region *body = af_op_state_add_region(state);
  af_position start = af_parser_position(parser);
  af_match match = af_parse_optional_region(parser, body, signature.arguments.items,
                                            signature.arguments.count, false);
  if (match == AF_PRESENT && !af_region_entry(body))
    return af_parser_error(parser, start, "expected non-empty function body");
  return match != AF_FAILED;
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
