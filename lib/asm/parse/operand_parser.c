// Parsing the names of values: operands, arguments, and lists of both.
#include "asm/parse/op_parser.h"

#include "asm/affine_syntax.h"
#include "support/integer.h"

static af_match match_of(bool succeeded) { return succeeded ? AF_PRESENT : AF_FAILED; }

// Operands.

static bool at_use(const af_parser *p) {
  parser_expects(p, EXPECT_VALUE, NULL);
  return parser_at(p, AF_TOKEN_PERCENT_NAME);
}

// use ::= value-name (`#` digits)?
bool parse_value_name(af_parser *p, bool allow_number, af_operand *operand) {
  *operand = (af_operand){token_text(p->token), 0};
  if (allow_number)
    parser_expects(p, EXPECT_VALUE, NULL);
  if (!parser_expect(p, AF_TOKEN_PERCENT_NAME, "expected SSA operand"))
    return false;
  if (!parser_at(p, AF_TOKEN_HASH_NAME))
    return true;
  if (!allow_number)
    return parser_error(p, "result number not allowed in argument list");
  String digits = string_between(p->token.begin + 1, p->token.end);
  uint64_t number;
  if (*digits.data < '0' || *digits.data > '9' || !integer_parse_word(digits, &number) ||
      number > UINT32_MAX)
    return parser_error(p, "invalid SSA value result number");
  operand->number = (uint32_t)number;
  parser_advance(p);
  return true;
}

static bool parse_listed_use(af_parser *p, void *list) {
  af_operand operand;
  if (!parse_value_name(p, true, &operand))
    return false;
  af_operand_list_add(p, list, operand);
  return true;
}

// uses ::= use (`,` use)*
bool parse_optional_uses(af_parser *p, af_operand_list *operands) {
  if (!at_use(p))
    return true;
  do {
    if (!parse_listed_use(p, operands))
      return false;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return true;
}

af_position af_operand_position(af_operand operand) { return operand.name.data; }

void af_operand_list_add(af_parser *p, af_operand_list *list, af_operand operand) {
  VECTOR_PUSH(p->scratch, list, operand);
}

bool af_parse_operand(af_parser *p, af_operand *operand) {
  return parse_value_name(p, true, operand);
}

af_match af_parse_optional_operand(af_parser *p, af_operand *operand) {
  return at_use(p) ? match_of(af_parse_operand(p, operand)) : AF_ABSENT;
}

bool af_parse_operands(af_parser *p, af_delimiter delimiter, af_operand_list *list) {
  if (delimiter == AF_DELIMITER_NONE)
    return parse_optional_uses(p, list);
  return af_parse_list(p, delimiter, parse_listed_use, list, " in operand list");
}

bool af_parse_counted_operands(af_parser *p, af_delimiter delimiter, size_t count,
                               af_operand_list *list) {
  if (delimiter == AF_DELIMITER_NONE && !at_use(p)) {
    if (!count)
      return true;
    if (af_peek(p) == AF_TOKEN_LEFT_PAREN || af_peek(p) == AF_TOKEN_LEFT_SQUARE)
      return parser_error(p, "unexpected delimiter");
    return parser_wrong_token(p, "expected operand");
  }
  af_position start = p->token.begin;
  return af_parse_operands(p, delimiter, list) &&
         (list->count == count || af_parser_error(p, start, "expected %zu operands", count));
}

// Resolving.

bool resolve_use(af_parser *p, af_op_state *state, const af_operand *operand, const af_type *type) {
  OpParser *ops = p->ops;
  if (ops->use_count++ < MOST_LOGGED_USES)
    ops->uses[ops->use_count - 1] = *operand;
  const af_value *value = scope_use_value(p, operand, type);
  if (value)
    VECTOR_PUSH(state->arena, &state->operands, value);
  return value != NULL;
}

static bool resolve_for_hook(af_parser *p, af_op_state *state, const af_operand *operand,
                             const af_type *type) {
  return parser_is_in_op(p) && type && operand->name.size && resolve_use(p, state, operand, type);
}

bool af_resolve_operand(af_parser *p, af_op_state *state, af_operand operand, const af_type *type) {
  return resolve_for_hook(p, state, &operand, type);
}

bool af_resolve_operands_as(af_parser *p, af_op_state *state, const af_operand *operands,
                            size_t count, const af_type *type) {
  for (size_t i = 0; i < count; i++)
    if (!resolve_for_hook(p, state, &operands[i], type))
      return false;
  return true;
}

bool af_resolve_operands(af_parser *p, af_op_state *state, const af_operand *operands, size_t count,
                         const af_type *const *types, size_t type_count, af_position position) {
  if (count != type_count)
    return af_parser_error(
        p, position, "number of operands and types do not match: got %zu operands and %zu types",
        count, type_count);
  for (size_t i = 0; i < count; i++)
    if (!resolve_for_hook(p, state, &operands[i], types[i]))
      return false;
  return true;
}

// Affine maps and expressions over operands.

typedef struct AffineOperands {
  af_operand_list *dimensions, *symbols;
} AffineOperands;

static bool read_affine_operand(af_parser *p, bool is_symbol, void *user) {
  const AffineOperands *lists = user;
  return parse_listed_use(p, is_symbol ? lists->symbols : lists->dimensions);
}

const af_attribute *af_parse_affine_map_of_operands(af_parser *p, af_delimiter delimiter,
                                                    af_operand_list *operands) {
  af_operand_list symbols = {0};
  AffineOperands lists = {operands, &symbols};
  const af_attribute *map =
      parse_affine_map_over(p, delimiter, (AffineOperandReader){read_affine_operand, &lists});
  for (size_t i = 0; i < symbols.count; i++)
    af_operand_list_add(p, operands, symbols.items[i]);
  return map;
}

const af_affine_expr *af_parse_affine_expr_of_operands(af_parser *p, af_operand_list *dimensions,
                                                       af_operand_list *symbols) {
  AffineOperands lists = {dimensions, symbols};
  return parse_affine_expr_over(p, (AffineOperandReader){read_affine_operand, &lists});
}

// Arguments.

// argument ::= value-name (`:` type)? dictionary? location?
bool af_parse_argument(af_parser *p, unsigned flags, af_argument *argument) {
  if (!parse_value_name(p, false, &argument->name))
    return false;
  if ((flags & AF_ARGUMENT_TYPE) && !(argument->type = af_parse_colon_type(p)))
    return false;
  argument->attributes = NULL;
  if ((flags & AF_ARGUMENT_ATTRIBUTES) && parser_at(p, AF_TOKEN_LEFT_BRACE) &&
      !(argument->attributes = parse_dictionary(p)))
    return false;
  argument->location = (af_written_location){0};
  return af_parse_optional_written_location(p, &argument->location);
}

af_match af_parse_optional_argument(af_parser *p, unsigned flags, af_argument *argument) {
  return parser_at(p, AF_TOKEN_PERCENT_NAME) ? match_of(af_parse_argument(p, flags, argument))
                                             : AF_ABSENT;
}

void af_argument_list_add(af_parser *p, af_argument_list *list, af_argument argument) {
  VECTOR_PUSH(p->scratch, list, argument);
}

typedef struct ArgumentLists {
  unsigned flags;
  af_argument_list *arguments;
  af_operand_list *operands; // What they are assigned, or NULL.
} ArgumentLists;

// listed-argument ::= argument (`=` use)?
static bool parse_listed_argument(af_parser *p, void *user) {
  const ArgumentLists *lists = user;
  af_argument argument = {0};
  if (!af_parse_argument(p, lists->flags, &argument))
    return false;
  af_argument_list_add(p, lists->arguments, argument);
  return !lists->operands || (af_expect(p, AF_TOKEN_EQUAL) && parse_listed_use(p, lists->operands));
}

bool af_parse_arguments(af_parser *p, af_delimiter delimiter, unsigned flags,
                        af_argument_list *list) {
  if (delimiter == AF_DELIMITER_NONE && !parser_at(p, AF_TOKEN_PERCENT_NAME))
    return true;
  ArgumentLists lists = {flags, list, NULL};
  return af_parse_list(p, delimiter, parse_listed_argument, &lists, " in argument list");
}

af_match af_parse_optional_assignments(af_parser *p, af_argument_list *arguments,
                                       af_operand_list *operands) {
  if (!parser_consume(p, AF_TOKEN_LEFT_PAREN))
    return AF_ABSENT;
  ArgumentLists lists = {0, arguments, operands};
  return match_of(parse_list_until(p, AF_TOKEN_RIGHT_PAREN, true, parse_listed_argument, &lists));
}

bool af_parse_assignments(af_parser *p, af_argument_list *arguments, af_operand_list *operands) {
  af_match match = af_parse_optional_assignments(p, arguments, operands);
  return match == AF_ABSENT ? af_parser_error(p, NULL, "expected '('") : match == AF_PRESENT;
}
