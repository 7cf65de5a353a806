// The hooks of the linalg dialect. Its syntax is in syntax.td, but for two directives.
#include "dialects/linalg/linalg.h"

#include <string.h>

// The arguments of custom<Traits>, in the order in which they are printed.
static const char *const trait_names[] = {"doc", "indexing_maps", "iterator_types", "library_call"};
enum { ITERATOR_TYPES = 2, TRAIT_COUNT = 4 };

// Makes `[#linalg.iterator_type<parallel>]` of `["parallel"]`.
static const af_attribute *parse_iterators(af_parser *parser, const af_attribute *names) {
  af_context *context = af_parser_context(parser);
  af_attribute_list iterators = {0};
  const af_attribute *name;
  for (size_t i = 0; (name = af_attribute_element(names, i)); i++) {
    bool is_string = af_attribute_kind_of(name) == AF_ATTRIBUTE_STRING;
    af_string text = af_attribute_string(name);
    bool is_reduction = af_string_is(text, "reduction");
    if (!is_string || (!is_reduction && !af_string_is(text, "parallel"))) {
      af_parser_error(parser, NULL, "unexpected iterator_type (%s)",
                      is_string ? text.data : af_attribute_text(context, name));
      return NULL;
    }
    const af_attribute *value = af_make_integer(
        context, NULL, af_make_integer_type(context, NULL, 32, AF_SIGNLESS), is_reduction);
    AF_LIST_PUSH(
        parser, &iterators,
        af_make_dialect_attribute(context, parser, "linalg", "IteratorTypeAttr", &value, 1));
  }
  return af_make_array(context, iterators.items, iterators.count);
}

// The dictionary that starts `linalg.generic`. It may be an alias, and may hold any attribute.
static af_match parse_traits(af_parser *parser, af_directive *directive) {
  af_position start = af_parser_position(parser);
  const af_attribute *traits = af_parse_attribute_of_kind(parser, AF_ATTRIBUTE_DICTIONARY, NULL);
  if (!traits)
    return AF_FAILED;
  const af_attribute *names = af_attribute_find(traits, AF_STRING("iterator_types"));
  if (af_attribute_kind_of(names) != AF_ATTRIBUTE_ARRAY) {
    af_parser_error(parser, start, "expected \"iterator_types\" array attribute");
    return AF_FAILED;
  }
  const af_attribute *iterators = parse_iterators(parser, names);
  size_t count;
  const af_named_attribute *entries = af_attribute_entries(traits, &count);
  for (size_t i = 0; iterators && i < count; i++) {
    af_string name = af_attribute_string(entries[i].name);
    af_op_state_add_attribute(af_directive_op_state(directive), name.data,
                              af_string_is(name, "iterator_types") ? iterators : entries[i].value);
  }
  return iterators ? AF_PRESENT : AF_FAILED;
}

static const af_attribute *iterator_names(af_printer *printer, const af_attribute *iterators) {
  af_context *context = af_printer_context(printer);
  size_t count;
  const af_attribute *const *items = af_attribute_elements(iterators, &count);
  const af_attribute **names = af_printer_allocate(printer, count * sizeof *names);
  for (size_t i = 0; i < count; i++) {
    const char *keyword = af_attribute_keyword(items[i]);
    names[i] = af_make_string(context, (af_string){keyword, strlen(keyword)});
  }
  return af_make_array(context, names, count);
}

static void print_traits(af_printer *printer, const af_directive *directive) {
  af_context *context = af_printer_context(printer);
  af_named_attribute entries[TRAIT_COUNT];
  size_t count = 0;
  for (size_t i = 0; i < TRAIT_COUNT; i++) {
    const af_attribute *value = af_directive_attribute(directive, i);
    if (value)
      entries[count++] = (af_named_attribute){
          af_make_string(context, (af_string){trait_names[i], strlen(trait_names[i])}),
          i == ITERATOR_TYPES ? iterator_names(printer, value) : value};
  }
  af_print_attribute(printer, af_make_dictionary(context, NULL, entries, count));
}

// As in MLIR, a named op is taken to have the body that its name implies.
static void print_implied_body(af_printer *printer, const af_directive *directive) {
  (void)printer;
  (void)directive;
}

static bool verify_fill(af_context *context, const af_op *op, const af_trait *trait) {
  (void)trait;
  if (af_part_values(op, "inputs").count != 1 || af_part_values(op, "outputs").count != 1)
    return af_op_plain_error(op, "expected op with 1 input and 1 output");
  const af_type *value = af_part_type(op, "inputs");
  const af_type *element = af_type_element_or_self(af_part_type(op, "outputs"));
  if (af_type_is_tensor(value) || af_type_is_memref(value))
    return af_op_plain_error(op, "expected op with scalar input");
  return value == element ||
         af_op_error(op, "expected fill value type ('%s') to match output element type ('%s')",
                     af_type_text(context, value), af_type_text(context, element));
}

static bool verify_attribute(af_context *context, const af_op *op, af_named_attribute attribute) {
  return af_string_is(af_attribute_string(attribute.name), MEMOIZED_MAPS) ||
         af_op_plain_error(op, "attribute '%s' not supported by the linalg dialect",
                           af_attribute_text(context, attribute.name));
}

static const af_directive_hook directives[] = {
    {"ImpliedBody", NULL, linalg_parse_implied_body, print_implied_body},
    {"Traits", "attribute...", parse_traits, print_traits},
    {0},
};

#define TILE_PARTS "source dest outer_dims_perm inner_dims_pos inner_tiles static_inner_tiles"

static const af_op_hooks ops[] = {
    {"linalg.batch_matmul", .verify = linalg_verify_batch_matmul, .parts = "indexing_maps"},
    {"linalg.batch_reduce_matmul", .verify = linalg_verify_batch_matmul, .parts = "indexing_maps"},
    {"linalg.broadcast", .verify = linalg_verify_broadcast, .parts = "input init dimensions"},
    {"linalg.contract", .verify = linalg_verify_contract, .parts = "indexing_maps"},
    {"linalg.index", .verify = linalg_verify_index, .parts = "dim"},
    {"linalg.map", .verify = linalg_verify_map, .parts = "inputs init"},
    {"linalg.matmul", .verify = linalg_verify_matmul, .parts = "indexing_maps"},
    {"linalg.pack", .verify = linalg_verify_pack, .parts = TILE_PARTS " padding_value"},
    {"linalg.reduce", .verify = linalg_verify_reduce, .parts = "inputs inits dimensions"},
    {"linalg.softmax", .verify = linalg_verify_softmax, .parts = "input output dimension"},
    {"linalg.transpose", .verify = linalg_verify_transpose, .parts = "input init permutation"},
    {"linalg.unpack", .verify = linalg_verify_unpack, .parts = TILE_PARTS},
    {"linalg.winograd_filter_transform", .verify = linalg_verify_winograd_filter,
     .parts = "filter output fmr"},
    {"linalg.winograd_input_transform", .verify = linalg_verify_winograd_input,
     .parts = "input output fmr"},
    {"linalg.winograd_output_transform", .verify = linalg_verify_winograd_output,
     .parts = "value output fmr"},
    {"linalg.yield", .verify = linalg_verify_yield},
    {0},
};

static const af_trait_hooks traits[] = {
    {"linalg::ContractionOpInterface", .verify_regions = linalg_verify_contraction},
    {"linalg::ConvolutionOpInterface", .verify = linalg_verify_convolution},
    {"linalg::FillOpInterface", .verify = verify_fill},
    {"linalg::LinalgOp", .verify_regions = linalg_verify_structured},
    {0},
};

const af_dialect_hooks linalg_hooks = {.dialect = "linalg",
                                       .directives = directives,
                                       .ops = ops,
                                       .traits = traits,
                                       .verify_op_attribute = verify_attribute};
