// DynamicIndexList and DimensionList.
#include "dialects/stock/lists.h"

#include "asmform/elements.h"
#include "asmform/stock.h"

#include <string.h>

typedef struct Brackets {
  const char *enumerator; // How a format's C++ names them.
  af_delimiter delimiter;
  const char *open, *close;
} Brackets;

// The first row is the default.
static const Brackets all_brackets[] = {
    {"Delimiter::Square", AF_DELIMITER_SQUARE, "[", "]"},
    {"Delimiter::Paren", AF_DELIMITER_PAREN, "(", ")"},
    {"Delimiter::LessGreater", AF_DELIMITER_ANGLE, "<", ">"},
    {"Delimiter::Braces", AF_DELIMITER_BRACE, "{", "}"},
    {0},
};

static const Brackets *brackets_of(af_delimiter delimiter) {
  for (const Brackets *row = all_brackets; row->enumerator; row++)
    if (row->delimiter == delimiter)
      return row;
  return all_brackets;
}

static const af_attribute *make_integers(af_context *context, unsigned width,
                                         af_integer_list list) {
  const af_type *element = af_make_integer_type(context, NULL, width, AF_SIGNLESS);
  return af_make_dense_array_of_integers(context, NULL, element, list.items, list.count);
}

// The arguments of DynamicIndexList. Its types and delimiter follow these.
enum { VALUES, INTEGERS, SCALABLE_FLAGS };

// Which optional parts a use of the directive has.
typedef struct ListForm {
  bool has_flags;
  size_t types; // The argument that holds the values' types, or 0.
  const Brackets *brackets;
} ListForm;

static ListForm form_of(const af_directive *directive, bool has_flags) {
  ListForm form = {.has_flags = has_flags, .brackets = all_brackets};
  size_t next = has_flags ? SCALABLE_FLAGS + 1 : INTEGERS + 1;
  if (next < af_directive_argument_count(directive) && !af_directive_text(directive, next))
    form.types = next;
  const char *delimiter = af_directive_text(directive, next + 1);
  for (const Brackets *row = all_brackets; delimiter && row->enumerator; row++)
    if (strstr(delimiter, row->enumerator))
      form.brackets = row;
  return form;
}

typedef struct ParsedList {
  bool has_types;
  af_operand_list *operands;
  af_type_list types;
  af_integer_list integers, flags;
} ParsedList;

// index ::= value (`:` type)? | integer | `[` integer `]`
static bool parse_index(af_parser *parser, void *user) {
  ParsedList *list = user;
  af_operand operand;
  bool is_value = af_parse_optional_operand(parser, &operand) == AF_PRESENT;
  bool is_scalable = af_consume(parser, AF_TOKEN_LEFT_SQUARE);
  int64_t integer = AF_DYNAMIC;
  if (is_value)
    af_operand_list_add(parser, list->operands, operand);
  else if (!af_parse_integer(parser, &integer))
    return false;
  if (is_value && list->has_types) {
    const af_type *type = af_parse_colon_type(parser);
    if (!type)
      return false;
    AF_LIST_PUSH(parser, &list->types, type);
  }
  AF_LIST_PUSH(parser, &list->integers, integer);
  AF_LIST_PUSH(parser, &list->flags, is_scalable);
  return !is_scalable || af_consume(parser, AF_TOKEN_RIGHT_SQUARE);
}

// index-list ::= `[` (index (`,` index)*)? `]`
static bool parse_indices(af_parser *parser, af_delimiter delimiter, ParsedList *list) {
  return af_parse_list(parser, delimiter, parse_index, list, " in dynamic index list") ||
         af_parser_error(parser, af_parser_name_position(parser), "expected SSA value or integer");
}

const af_attribute *af_parse_index_list(af_parser *parser, af_delimiter delimiter,
                                        af_operand_list *operands) {
  ParsedList list = {.operands = operands};
  return parse_indices(parser, delimiter, &list)
             ? make_integers(af_parser_context(parser), 64, list.integers)
             : NULL;
}

static af_match parse_in_form(af_parser *parser, af_directive *directive, ListForm form) {
  af_operand_list operands = {0};
  ParsedList list = {.has_types = form.types, .operands = &operands};
  if (!parse_indices(parser, form.brackets->delimiter, &list))
    return AF_FAILED;
  for (size_t i = 0; i < operands.count; i++)
    af_directive_add_operand(directive, VALUES, operands.items[i]);
  for (size_t i = 0; i < list.types.count; i++)
    af_directive_add_type(directive, form.types, list.types.items[i]);
  af_context *context = af_parser_context(parser);
  af_directive_set_attribute(directive, INTEGERS, make_integers(context, 64, list.integers));
  if (form.has_flags)
    af_directive_set_attribute(directive, SCALABLE_FLAGS, make_integers(context, 1, list.flags));
  return AF_PRESENT;
}

af_match parse_dynamic_index_list(af_parser *parser, af_directive *directive) {
  return parse_in_form(parser, directive, form_of(directive, false));
}

af_match parse_scalable_index_list(af_parser *parser, af_directive *directive) {
  return parse_in_form(parser, directive, form_of(directive, true));
}

// An op with no verifier may have too few values or flags for its integers. A marker that has no
// value is written as the integer it is, which reads back the same.
static void print_indices(af_printer *printer, ListForm form, af_values values,
                          const af_attribute *integers, const af_attribute *flags) {
  af_print(printer, form.brackets->open);
  size_t used = 0;
  for (size_t i = 0; i < af_elements_count(integers); i++) {
    bool is_scalable = i < af_elements_count(flags) && af_elements_integer(flags, i);
    int64_t integer = af_elements_integer(integers, i);
    af_print(printer, i ? ", " : "");
    af_print(printer, is_scalable ? "[" : "");
    if (integer == AF_DYNAMIC && used < values.count) {
      const af_value *value = values.items[used++];
      af_print_value(printer, value);
      if (form.types) {
        af_print(printer, " : ");
        af_print_type(printer, af_value_type(value));
      }
    } else {
      af_print_integer(printer, integer);
    }
    af_print(printer, is_scalable ? "]" : "");
  }
  af_print(printer, form.brackets->close);
}

void af_print_index_list(af_printer *printer, af_delimiter delimiter, af_values values,
                         const af_attribute *integers) {
  print_indices(printer, (ListForm){.brackets = brackets_of(delimiter)}, values, integers, NULL);
}

static void print_in_form(af_printer *printer, const af_directive *directive, ListForm form) {
  print_indices(printer, form, af_directive_values(directive, VALUES),
                af_directive_attribute(directive, INTEGERS),
                form.has_flags ? af_directive_attribute(directive, SCALABLE_FLAGS) : NULL);
}

void print_dynamic_index_list(af_printer *printer, const af_directive *directive) {
  print_in_form(printer, directive, form_of(directive, false));
}

void print_scalable_index_list(af_printer *printer, const af_directive *directive) {
  print_in_form(printer, directive, form_of(directive, true));
}

// dimension-list ::= `[` `]` | dimension (`x` dimension)*
static bool parse_dimensions(af_parser *parser, af_integer_list *dimensions) {
  bool is_empty = af_consume(parser, AF_TOKEN_LEFT_SQUARE);
  if (is_empty ? !af_expect(parser, AF_TOKEN_RIGHT_SQUARE)
               : !af_parse_dimensions(parser, 0, dimensions))
    return af_parser_error(parser, NULL, "Failed parsing dimension list.");
  if (!is_empty && !dimensions->count)
    return af_parser_error(
        parser, NULL,
        "Failed parsing dimension list. Did you mean an empty list? It must be denoted "
        "by \"[]\".");
  return true;
}

af_match parse_dimension_list(af_parser *parser, af_directive *directive) {
  af_integer_list dimensions = {0};
  if (!parse_dimensions(parser, &dimensions))
    return AF_FAILED;
  af_directive_set_attribute(directive, 0,
                             make_integers(af_parser_context(parser), 64, dimensions));
  return AF_PRESENT;
}

// An array parameter is held as an array of integers.
af_match parse_dimension_parameter(af_parser *parser, af_directive *directive) {
  af_context *context = af_parser_context(parser);
  af_integer_list dimensions = {0};
  if (!parse_dimensions(parser, &dimensions))
    return AF_FAILED;
  const af_type *i64 = af_make_integer_type(context, NULL, 64, AF_SIGNLESS);
  af_attribute_list elements = {0};
  for (size_t i = 0; i < dimensions.count; i++)
    AF_LIST_PUSH(parser, &elements, af_make_integer(context, NULL, i64, dimensions.items[i]));
  af_directive_set_attribute(directive, 0, af_make_array(context, elements.items, elements.count));
  return AF_PRESENT;
}

void print_dimension_list(af_printer *printer, const af_directive *directive) {
  const af_attribute *array = af_directive_attribute(directive, 0);
  size_t count;
  const af_attribute *const *elements = af_attribute_elements(array, &count);
  count = count ? count : af_elements_count(array);
  if (!count) {
    af_print(printer, "[]");
    return;
  }
  int64_t *dimensions = af_printer_allocate(printer, count * sizeof *dimensions);
  for (size_t i = 0; i < count; i++)
    dimensions[i] = elements ? af_attribute_integer(elements[i]) : af_elements_integer(array, i);
  af_print_dimensions(printer, dimensions, count);
}
