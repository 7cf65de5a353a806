// Reads the steps of a rule that stand for one thing.
#include "asm/parse/op_parser.h"
#include "interp/bind/plan.h"
#include "interp/codec/classes.h"
#include "interp/def/defs.h"
#include "interp/rules/implied.h"
#include "interp/rules/reader.h"
#include "interp/rules/starts.h"
#include "ir/ops/region_copy.h"
#include "schema/enums.h"
#include "support/integer.h"

static bool give(Reader *r, const af_step *use, const void *item) {
  if (!item || !reader_awaits_single(r, use))
    return item && reader_give(r, use, item);
  r->singles[use->index] = item;
  return true;
}

static bool give_type(Reader *r, const af_step *use, const af_type *type) {
  return type && give(r, use, type_item(r->run.context, step_variable(r->rule, use), type));
}

bool reader_read_literal(Reader *r, const af_step *literal) {
  af_parser *parser = r->parser;
  bool starts_with_x = *parser->token.begin == 'x' && af_peek(parser) == AF_TOKEN_KEYWORD;
  if (starts_with_x && strcmp(literal->text, "x") == 0)
    return af_expect_dimension_x(parser);
  return expect_literal(parser, &r->rule->format, literal);
}

// Data.

static const af_attribute *read_integer(Reader *r, const af_codec *codec, bool is_hexadecimal) {
  af_parser *parser = r->parser;
  uint32_t flags = r->rule->has_dimensions && !is_hexadecimal ? AF_INTEGER_DECIMAL : 0;
  const af_attribute *wide = NULL;
  int64_t number;
  if (codec->kind == AF_CODEC_UNKNOWN || (codec->kind == AF_CODEC_INTEGER && !codec->width)) {
    if (af_parse_wide_integer(parser, flags, &wide) != AF_PRESENT)
      return NULL;
    if (codec->kind == AF_CODEC_INTEGER ||
        !integer_to_int64(attribute_words(wide), af_type_width(af_attribute_type(wide)), true,
                          &number))
      return wide;
    return codec_make_integer(parser->context, codec, (uint64_t)number);
  }
  // A signless integer may be written either way.
  unsigned width = codec->kind == AF_CODEC_BOOL ? 1 : codec->width;
  bool is_signed = (codec->flags & AF_CODEC_SIGNFUL) || codec->cpp_name || !width || width == 64;
  bool is_bits = is_hexadecimal && integer_literal_is_hex(token_text(parser->token));
  if (is_bits || (codec->flags & AF_CODEC_UNSIGNED) || codec->kind == AF_CODEC_BOOL ||
      (!is_signed && af_peek(parser) != AF_TOKEN_MINUS))
    flags |= AF_INTEGER_UNSIGNED;
  return af_parse_sized_integer(parser, width, flags, &number) == AF_PRESENT
             ? codec_make_integer(parser->context, codec, (uint64_t)number)
             : NULL;
}

static const af_attribute *read_float(Reader *r, const af_codec *codec) {
  return af_parse_typed_float(
      r->parser, type_float(r->run.context, codec->width == 32 ? FLOAT_F32 : FLOAT_F64));
}

static const af_attribute *read_text(Reader *r, const af_codec *codec, bool is_quoted) {
  af_position start = af_parser_position(r->parser);
  String text;
  uint64_t value;
  if (!(is_quoted ? af_parse_string : af_parse_keyword)(r->parser, &text))
    return NULL;
  if (codec->kind != AF_CODEC_ENUM)
    return af_make_string(r->run.context, text);
  if (enum_from_text(codec->enumeration, text, &value))
    return codec_make_integer(r->run.context, codec, value);
  af_parser_error(r->parser, start, "'%.*s' is not a valid %s", STRING_ARGS(text),
                  codec->enumeration->name);
  return NULL;
}

static const af_attribute *read_symbol(Reader *r, const af_codec *codec) {
  const af_attribute *name = af_parse_symbol_name(r->parser);
  return name && codec_is_symbol_reference(codec) ? af_make_symbol_ref(r->run.context, &name, 1)
                                                  : name;
}

static const af_attribute *read_ssa_name(Reader *r) {
  af_operand value;
  return parse_value_name(r->parser, false, &value)
             ? af_make_string(r->run.context, (String){value.name.data + 1, value.name.size - 1})
             : NULL;
}

static bool read_property(Reader *r, const af_step *use, const af_variable *variable) {
  const af_property_schema *property = &r->op->schema->properties[variable->index];
  const af_attribute *value = NULL;
  if (property->kind == AF_PROPERTY_NATIVE)
    codec_parse_property(r->parser, syntax_codec(variable, 0), false, &value);
  else if (use->flags & AF_STEP_QUALIFIED)
    value = class_parse_full_attribute(r->parser, property->codec->value_class, NULL);
  else
    op_parse_attribute(r->op, &(af_step){.index = variable->index}, false, &value);
  return give(r, use, value);
}

static bool read_data(Reader *r, const af_step *use, const af_variable *variable) {
  af_parser *parser = r->parser;
  const af_codec *codec = syntax_codec(variable, use->flags);
  if (!codec->rule && (use->flags & AF_STEP_AS_TYPE))
    return give_type(r, use, af_parse_type(parser));
  if (codec->kind == AF_CODEC_UNIT)
    return give(r, use, af_make_unit(parser->context));
  if (variable->kind == AF_VARIABLE_PROPERTY && !(use->flags & AF_STEP_ITEM))
    return read_property(r, use, variable);
  const af_attribute *value = NULL;
  if (codec->rule)
    return codec_parse_parameter(parser, codec, &value) && (!value || give(r, use, value));
  if (codec->kind == AF_CODEC_TYPE && (use->flags & AF_STEP_QUALIFIED))
    return give_type(r, use, af_parse_type(parser));
  if (codec->kind == AF_CODEC_UNKNOWN || (use->flags & AF_STEP_QUALIFIED))
    value = class_parse_full_attribute(parser, codec->value_class, NULL);
  else if (codec->kind == AF_CODEC_INTEGER)
    value = read_integer(r, codec, false);
  else
    codec_parse_parameter(parser, codec, &value);
  return give(r, use, value);
}

// Values, types, regions and successors.

static bool read_value(Reader *r, const af_step *use, const af_variable *variable) {
  af_operand name;
  if (!parse_value_name(r->parser, variable->kind != AF_VARIABLE_ARGUMENT, &name) ||
      !give(r, use, reader_new_value(r, name)))
    return false;
  ReadCell *cell = r->cells[use->index];
  if (cell && !cell->position)
    cell->position = name.name.data;
  return true;
}

static bool read_type(Reader *r, const af_step *use, const af_variable *variable) {
  return give(
      r, use,
      class_parse_type(r->parser, r->op ? stripped_class(r->op->schema, variable, use) : NULL));
}

static bool gather_arguments(Reader *r, const ReadCell *region, af_argument_list *arguments) {
  Things names = {0}, types = {0};
  if (!region->arguments || !region->arguments->variable)
    return true;
  if (!reader_things(r, region->arguments, &names) ||
      (region->argument_types->variable && !reader_things(r, region->argument_types, &types)))
    return false;
  if (names.count && names.count != types.count)
    return af_parser_error(r->parser, af_parser_name_position(r->parser),
                           "the region has %zu arguments, but %zu types for them", names.count,
                           types.count);
  for (size_t i = 0; i < names.count; i++) {
    const WrittenValue *name = names.items[i];
    af_argument_list_add(
        r->parser, arguments,
        (af_argument){.name = name->name, .type = types.items[i], .location = name->location});
  }
  return true;
}

// `body` is the BODY around the use, or the use itself.
static bool read_region(Reader *r, const af_step *use, const af_step *body) {
  af_argument_list arguments = {0};
  af_region *region = region_create(r->op->state->module);
  if (!gather_arguments(r, reader_cell(r, use), &arguments) ||
      !af_parse_region(r->parser, region, arguments.items, arguments.count,
                       body->flags & AF_STEP_ISOLATED))
    return false;
  if (body->kind == AF_STEP_BODY && body->text)
    af_ensure_terminator(r->parser, region, body->text);
  else if (r->op->op->implicit_terminator || !(body->flags & AF_STEP_KEEP_TERMINATOR))
    op_complete_region(r->op, region);
  if ((body->flags & AF_STEP_ADD_BLOCK) && !region->first_block)
    af_region_add_block(region);
  return give(r, use, region);
}

static bool read_one(Reader *r, const af_step *use, const af_step *step) {
  const af_variable *variable = step_variable(r->rule, use);
  switch (variable->sort) {
  case AF_SORT_VALUE:
    return read_value(r, use, variable);
  case AF_SORT_TYPE:
    return read_type(r, use, variable);
  case AF_SORT_REGION:
    return read_region(r, use, step);
  case AF_SORT_SUCCESSOR:
    return give(r, use, af_parse_successor(r->parser));
  default:
    return read_data(r, use, variable);
  }
}

// Whether the next token, or with `after_comma` the one after that, starts an item of a list.
static bool at_item(const Reader *r, af_sort sort, bool after_comma) {
  af_parser *parser = r->parser;
  Token token = parser->token;
  if (after_comma && !parser_at(parser, AF_TOKEN_COMMA))
    return false;
  if (after_comma)
    lex_token(token.end, parser->source->end, &token);
  else if (sort == AF_SORT_VALUE || sort == AF_SORT_TYPE)
    parser_expects(parser, sort == AF_SORT_VALUE ? EXPECT_VALUE : EXPECT_TYPE, NULL);
  if (after_comma && token.kind == AF_TOKEN_END)
    return true;
  if (sort == AF_SORT_TYPE)
    return token_starts_type(parser, token);
  return token.kind == (sort == AF_SORT_VALUE    ? AF_TOKEN_PERCENT_NAME
                        : sort == AF_SORT_REGION ? AF_TOKEN_LEFT_BRACE
                                                 : AF_TOKEN_CARET_NAME);
}

// Whether the text can only go on with a type, since there are values that lack one.
static bool lacks_type(const Reader *r, const ReadCell *cell, const af_step *step) {
  return cell->typed && cell->typed->items.count > cell->items.count &&
         !(step_facts(r->rule, step)->follow & next_token_bits(r->parser));
}

static bool read_variable(Reader *r, const af_step *use, const af_step *step) {
  const af_variable *variable = step_variable(r->rule, use);
  if (!is_whole_list(variable, use->flags))
    return read_one(r, use, step);
  ReadCell *cell = reader_cell(r, use);
  cell->has_items = cell->is_complete = true;
  if (!at_item(r, variable->sort, false) && !lacks_type(r, cell, step))
    return true;
  bool owns_commas = !(step_facts(r->rule, step)->follow & TOKEN_BIT(AF_TOKEN_COMMA));
  do {
    if (!read_one(r, use, step))
      return false;
  } while ((owns_commas || at_item(r, variable->sort, true)) &&
           parser_consume(r->parser, AF_TOKEN_COMMA));
  return true;
}

// The other leaves.

static bool give_types(Reader *r, const af_step *use, const af_type *const *types, size_t count) {
  reader_cell(r, use)->has_items = true;
  for (size_t i = 0; i < count; i++)
    if (!give(r, use, types[i]))
      return false;
  return true;
}

static bool read_functional_type(Reader *r, const af_step *step) {
  const af_type *type = op_parse_function_type(r->parser);
  size_t input_count, result_count;
  const af_type *const *inputs = af_type_inputs(type, &input_count);
  const af_type *const *results = af_type_results(type, &result_count);
  return type && give_types(r, step + 1, inputs, input_count) &&
         give_types(r, step + 2, results, result_count);
}

static bool read_typed(Reader *r, const af_step *step) {
  const af_type *type = datum_as_type(reader_evaluate(r, step + 2));
  if (!type)
    return af_parser_error(r->parser, NULL, "cannot work out the type of this attribute");
  return give(r, step + 1, af_parse_attribute(r->parser, type));
}

static bool read_unprefixed(Reader *r, const af_step *step) {
  bool is_type = holds_types(step_variable(r->rule, step + 1), step[1].flags);
  const Node *node = def_parse_unprefixed(r->parser, step->text, is_type);
  return is_type ? give_type(r, step + 1, (const af_type *)node) : give(r, step + 1, node);
}

static bool read_dictionary(Reader *r, const af_step *use) {
  if (parser_at(r->parser, AF_TOKEN_LEFT_BRACE))
    return give(r, use, parse_dictionary(r->parser));
  bool may_be_absent =
      (step_variable(r->rule, use)->flags & AF_VARIABLE_OPTIONAL) && !(use->flags & AF_STEP_ITEM);
  return may_be_absent || give(r, use, attribute_dictionary(r->run.context, NULL, 0));
}

// An attribute cannot wait for an alias that is defined further on, as an argument can.
static bool read_location(Reader *r, const af_step *use) {
  af_parser *parser = r->parser;
  af_position start = af_parser_position(parser);
  af_written_location written = start == r->location_end ? r->location : (af_written_location){0};
  if (!written.bits && !af_parse_optional_written_location(parser, &written))
    return false;
  parser->side_effects += r->op != NULL;
  r->location = written;
  r->location_end = af_parser_position(parser);
  ReadCell *cell = reader_cell(r, use);
  if (cell->variable->sort == AF_SORT_VALUE) {
    if (cell->items.count && VECTOR_LAST(&cell->items))
      ((WrittenValue *)VECTOR_LAST(&cell->items))->location = written;
    return true;
  }
  LazyLocation location = {written.bits};
  bool is_known = location.bits && !lazy_location_cell(location);
  return give(r, use,
              is_known ? lazy_location_resolve(parser->ops->module, location)
                       : af_parser_location(parser, start));
}

static bool read_implied(Reader *r, const af_step *step) {
  af_parser *parser = r->parser;
  String text;
  const char *fault = "the rule's expression does not apply to this text";
  const af_region *model = datum_text(reader_evaluate(r, step + 2), &text)
                               ? implied_model(parser->context, text, &fault)
                               : NULL;
  if (!model)
    return !reader_follow_near_miss(r) && af_parser_error(parser, af_parser_name_position(parser),
                                                          "cannot build its region: %s", fault);
  af_op_state *state = r->op->state;
  state->shares_location |= (step->flags & AF_STEP_OP_LOCATION) != 0;
  af_region *region = region_copy(state->module, parser->scratch, model, state->location);
  parser->ops->implied = (ImpliedRegion){model, region};
  return give(r, step + 1, region);
}

static bool read_scalar(Reader *r, const af_step *step) {
  const af_codec *codec = use_codec(step_variable(r->rule, step + 1), step[1].flags);
  if (step->kind == AF_STEP_INTEGER)
    return give(r, step + 1, read_integer(r, codec, step->flags & AF_STEP_HEXADECIMAL));
  if (step->kind == AF_STEP_FLOAT)
    return give(r, step + 1, read_float(r, codec));
  if (step->kind == AF_STEP_SYMBOL)
    return give(r, step + 1, step->flags & AF_STEP_NAME ? read_ssa_name(r) : read_symbol(r, codec));
  return give(r, step + 1, read_text(r, codec, step->kind == AF_STEP_QUOTED));
}

static bool read_plain_leaf(Reader *r, const af_step *step) {
  switch (step->kind) {
  case AF_STEP_VARIABLE:
    return read_variable(r, step, step);
  case AF_STEP_BODY:
    return read_variable(r, step + 1, step);
  case AF_STEP_FUNCTIONAL_TYPE:
    return read_functional_type(r, step);
  case AF_STEP_TYPED:
    return read_typed(r, step);
  case AF_STEP_UNPREFIXED:
    return read_unprefixed(r, step);
  case AF_STEP_DICTIONARY:
    return read_dictionary(r, step + 1);
  case AF_STEP_LOCATION:
    return read_location(r, step + 1);
  case AF_STEP_IMPLIED:
    return read_implied(r, step);
  case AF_STEP_ATTR_DICT:
    return op_parse_attr_dict(r->op, step);
  case AF_STEP_PROP_DICT:
    return op_parse_prop_dict(r->op);
  default:
    return read_scalar(r, step);
  }
}

af_match reader_read_leaf(Reader *r, const af_step *step) {
  if (step->kind == AF_STEP_CUSTOM)
    return reader_call_hook(r, step);
  af_position start = af_parser_position(r->parser);
  if (read_plain_leaf(r, step))
    return AF_PRESENT;
  // As in MLIR, the parser of a value may fail without a word.
  if (r->run.context->diagnostics.error_count == r->error_count && step->kind == AF_STEP_VARIABLE)
    af_parser_error(r->parser, start, "expected a value for '%s'",
                    step_variable(r->rule, step)->name);
  return AF_FAILED;
}
