// The map of a sparse encoding, which is C since its expressions use names that it declares itself,
// and the check of an encoding against its tensor.
//
// The format of each level is held as the text that is printed for it.
#include "dialects/registry.h"

#include "asmform/affine.h"
#include "asmform/parts.h"
#include "asmform/shapes.h"

#include <stdio.h>

enum { UNKNOWN_SIZE = -1 };

typedef struct MapParse {
  af_affine_scope *inputs, *declared_levels;
  AF_LIST(af_string) level_names;
  uint32_t dim_count, symbol_count;
  AF_LIST(const af_affine_expr *) levels;
  AF_LIST(const af_attribute *) formats, slices;
  bool has_slices;
} MapParse;

// Reads a name for `entry->expr`, and adds it to the scope.
static bool declare(af_parser *parser, af_affine_scope *scope, af_affine_name *entry) {
  af_position start = af_parser_position(parser);
  if (!af_parse_keyword(parser, &entry->name))
    return false;
  return af_declare_affine_name(parser, scope, *entry) ||
         af_parser_error(parser, start, "redefinition of identifier '%.*s'",
                         STRING_ARGS(entry->name));
}

static bool parse_symbol(af_parser *parser, void *user) {
  MapParse *map = user;
  af_affine_name symbol = {
      .expr = af_make_affine_symbol(af_parser_context(parser), map->symbol_count++)};
  return declare(parser, map->inputs, &symbol);
}

static bool parse_level_name(af_parser *parser, void *user) {
  MapParse *map = user;
  af_affine_name level = {
      .expr = af_make_affine_dim(af_parser_context(parser), (uint32_t)map->level_names.count)};
  if (!declare(parser, map->declared_levels, &level))
    return false;
  AF_LIST_PUSH(parser, &map->level_names, level.name);
  return true;
}

// dimension ::= name (`=` expression)? (`:` slice)?
// The expression gives the dimension in terms of levels, which is never printed.
static bool parse_dimension(af_parser *parser, void *user) {
  MapParse *map = user;
  af_affine_name dimension = {.expr =
                                  af_make_affine_dim(af_parser_context(parser), map->dim_count++)};
  if (!declare(parser, map->inputs, &dimension) ||
      (af_consume(parser, AF_TOKEN_EQUAL) &&
       !af_parse_affine_expr_in(parser, map->declared_levels)))
    return false;
  const af_attribute *slice = NULL;
  if (af_consume(parser, AF_TOKEN_COLON)) {
    af_position start = af_parser_position(parser);
    slice = af_parse_attribute(parser, NULL);
    if (!af_attribute_is_instance(slice, "sparse_tensor", "SparseTensorDimSliceAttr"))
      return slice && af_parser_error(parser, start, "expected SparseTensorDimSliceAttr");
    map->has_slices = true;
  }
  AF_LIST_PUSH(parser, &map->slices, slice);
  return true;
}

// In the order in which they are printed.
static const char *const properties[] = {"nonunique", "nonordered", "soa"};

static bool parse_property(af_parser *parser, void *has) {
  size_t index;
  if (!af_parse_optional_keyword_of(parser, properties, COUNT_OF(properties), &index))
    return af_parser_error(parser, NULL,
                           "expected valid level property (e.g. nonordered, nonunique or soa)");
  ((bool *)has)[index] = true;
  return true;
}

// block ::= `[` integer `,` integer `]`
static bool parse_block(af_parser *parser, char *text, size_t size) {
  int64_t kept, of;
  if (!af_expect(parser, AF_TOKEN_LEFT_SQUARE) ||
      af_parse_sized_integer(parser, 8, AF_INTEGER_UNSIGNED, &kept) != AF_PRESENT ||
      !af_expect(parser, AF_TOKEN_COMMA) ||
      af_parse_sized_integer(parser, 8, AF_INTEGER_UNSIGNED, &of) != AF_PRESENT)
    return false;
  snprintf(text, size, "structured[%u, %u]", (uint8_t)kept, (uint8_t)of);
  return (uint8_t)kept <= (uint8_t)of
             ? af_expect(parser, AF_TOKEN_RIGHT_SQUARE)
             : af_parser_error(parser, NULL, "expected n <= m in n_out_of_m");
}

// format ::= (name | `structured` block) (`(` property (`,` property)* `)`)?
static const af_attribute *parse_format(af_parser *parser) {
  enum { STRUCTURED };
  static const char *const formats[] = {"structured", "batch",     "compressed",
                                        "dense",      "singleton", "loose_compressed"};
  char text[sizeof "structured[255, 255](nonunique, nonordered, soa)"];
  bool has[COUNT_OF(properties)] = {false};
  size_t format;
  if (!af_parse_optional_keyword_of(parser, formats, COUNT_OF(formats), &format)) {
    af_parser_error(parser, NULL,
                    "expected valid level format (e.g. dense, compressed or singleton)");
    return NULL;
  }
  snprintf(text, sizeof text, "%s", formats[format]);
  if ((format == STRUCTURED && !parse_block(parser, text, sizeof text)) ||
      !af_parse_list(parser, AF_DELIMITER_OPTIONAL_PAREN, parse_property, has, NULL))
    return NULL;
  size_t plain_size = strlen(text), size = plain_size;
  for (size_t i = 0; i < COUNT_OF(properties); i++)
    if (has[i])
      size += (size_t)snprintf(text + size, sizeof text - size, "%s%s",
                               size == plain_size ? "(" : ", ", properties[i]);
  snprintf(text + size, sizeof text - size, "%s", size == plain_size ? "" : ")");
  return af_make_string(af_parser_context(parser), string_from(text));
}

// Levels are defined in the order in which they were declared.
static bool parse_declared_level(af_parser *parser, const MapParse *map) {
  af_position start = af_parser_position(parser);
  af_string name;
  if (!af_parse_keyword(parser, &name))
    return false;
  size_t index = map->levels.count;
  if (index >= map->level_names.count || !string_equal(map->level_names.items[index], name))
    return af_parser_error(parser, start, "'%.*s' was not declared as level %zu", STRING_ARGS(name),
                           index);
  return af_expect(parser, AF_TOKEN_EQUAL);
}

// level ::= (name `=`)? expression `:` format, with the name if the levels were declared
static bool parse_level(af_parser *parser, void *user) {
  MapParse *map = user;
  if (map->level_names.count && !parse_declared_level(parser, map))
    return false;
  const af_affine_expr *expr = af_parse_affine_expr_in(parser, map->inputs);
  const af_attribute *format =
      expr && af_expect(parser, AF_TOKEN_COLON) ? parse_format(parser) : NULL;
  AF_LIST_PUSH(parser, &map->levels, expr);
  AF_LIST_PUSH(parser, &map->formats, format);
  return format;
}

static bool parse_levels(af_parser *parser, MapParse *map) {
  af_position start = af_parser_position(parser);
  if (!af_parse_list(parser, AF_DELIMITER_PAREN, parse_level, map, NULL))
    return false;
  return map->level_names.count <= map->levels.count ||
         af_parser_error(parser, start,
                         "Level-rank mismatch between forward-declarations and specifiers. "
                         "Declared %zu level-variables; but got %zu level-specifiers.",
                         map->level_names.count, map->levels.count);
}

static const af_attribute *whole_slice(af_context *context) {
  const af_type *i64 = af_make_integer_type(context, NULL, 64, AF_SIGNLESS);
  const af_attribute *parts[] = {af_make_integer(context, NULL, i64, 0),
                                 af_make_integer(context, NULL, i64, UNKNOWN_SIZE),
                                 af_make_integer(context, NULL, i64, 1)};
  return af_make_dialect_attribute(context, NULL, "sparse_tensor", "SparseTensorDimSliceAttr",
                                   parts, COUNT_OF(parts));
}

// map ::= (`[` names `]`)? (`{` names `}`)? `(` dimensions `)` `->` `(` levels `)`
static af_match parse_map(af_parser *parser, af_directive *directive) {
  af_context *context = af_parser_context(parser);
  MapParse map = {.inputs = af_new_affine_scope(parser),
                  .declared_levels = af_new_affine_scope(parser)};
  if (!af_parse_list(parser, AF_DELIMITER_OPTIONAL_SQUARE, parse_symbol, &map, NULL) ||
      !af_parse_list(parser, AF_DELIMITER_OPTIONAL_BRACE, parse_level_name, &map, NULL) ||
      !af_parse_list(parser, AF_DELIMITER_PAREN, parse_dimension, &map, NULL) ||
      !af_expect(parser, AF_TOKEN_ARROW) || !parse_levels(parser, &map))
    return AF_FAILED;
  for (size_t i = 0; map.has_slices && i < map.slices.count; i++)
    if (!map.slices.items[i])
      map.slices.items[i] = whole_slice(context);
  const af_attribute *parts[] = {
      af_make_array(context, map.formats.items, map.formats.count),
      af_make_affine_map(context, NULL, map.dim_count, map.symbol_count, map.levels.items,
                         map.levels.count),
      af_make_array(context, map.slices.items, map.has_slices ? map.slices.count : 0)};
  for (size_t i = 0; i < COUNT_OF(parts); i++) {
    if (!parts[i])
      return AF_FAILED;
    af_directive_set_attribute(directive, i, parts[i]);
  }
  return AF_PRESENT;
}

static void print_map(af_printer *printer, const af_directive *directive) {
  size_t format_count, slice_count;
  const af_attribute *const *formats =
      af_attribute_elements(af_directive_attribute(directive, 0), &format_count);
  const af_attribute *map = af_directive_attribute(directive, 1);
  const af_attribute *const *slices =
      af_attribute_elements(af_directive_attribute(directive, 2), &slice_count);
  for (size_t i = 0; i < af_affine_symbol_count(map); i++)
    af_print_format(printer, "%ss%zu", i ? ", " : "[", i);
  af_print_format(printer, "%s(", af_affine_symbol_count(map) ? "]" : "");
  for (size_t i = 0; i < af_affine_dim_count(map); i++) {
    af_print_format(printer, "%sd%zu%s", i ? ", " : "", i, i < slice_count ? " : " : "");
    if (i < slice_count)
      af_print_attribute(printer, slices[i]);
  }
  af_print_format(printer, ") -> (");
  for (size_t i = 0; i < format_count && i < af_affine_expr_count(map); i++) {
    af_print_format(printer, "%s", i ? ", " : "");
    af_print_affine_expr(printer, af_affine_expr_at(map, i));
    af_print_format(printer, " : %.*s", STRING_ARGS(af_attribute_string(formats[i])));
  }
  af_print_format(printer, ")");
}

static const char *encoding_fault(af_context *context, const af_attribute *encoding,
                                  const af_type *tensor) {
  size_t rank = af_affine_dim_count(af_attribute_part(encoding, "dimToLvl"));
  if (!af_type_rank(tensor))
    return "expected non-scalar sparse tensor";
  if (af_type_rank(tensor) != rank)
    return af_verifier_format(
        context, "dimension-rank mismatch between encoding and tensor shape: %zu != %zu", rank,
        af_type_rank(tensor));
  static const char *const values[] = {"explicitVal", "implicitVal"};
  for (size_t i = 0; i < COUNT_OF(values); i++) {
    const af_type *type = af_attribute_type(af_attribute_part(encoding, values[i]));
    if (type && type != af_type_element(tensor))
      return af_verifier_format(
          context, "%s value type mismatch between encoding and tensor element type: '%s' != '%s'",
          i ? "implicit" : "explicit", af_type_text(context, type),
          af_type_text(context, af_type_element(tensor)));
  }
  return "";
}

static af_datum get_encoding_fault(af_context *context, const af_datum *arguments, size_t count) {
  if (count != 2)
    return af_datum_unknown();
  return af_datum_string(
      string_from(encoding_fault(context, arguments[0].attribute, arguments[1].type)));
}

static const af_attribute_hooks attributes[] = {
    {"SparseTensorEncodingAttr", .parts = "dimToLvl explicitVal implicitVal",
     .methods = AF_METHODS({"getEncodingFault", .call = get_encoding_fault})},
    {0},
};

static const af_directive_hook directives[] = {{"DimLvlMap", NULL, parse_map, print_map}, {0}};

const af_dialect_hooks sparse_tensor_hooks = {
    .dialect = "sparse_tensor", .directives = directives, .attributes = attributes};
