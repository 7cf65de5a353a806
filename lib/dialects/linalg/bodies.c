// Builds the region of a named op from the words of its row, which work on a stack:
//
//   $0            pushes an argument of the block
//   12345, 2.5    pushes a constant, an i64 or an f64
//   index0        pushes the index of a loop
//   cast, ucast   converts to the output's type. The first heeds the op's `cast` attribute.
//   i32, f64      converts to that type
//   add, exp...   applies a function, whose op depends on the type
//
// MLIR gives these ops no location. They have their parent's here, so that errors have a place.
#include "dialects/linalg/linalg.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { DEEPEST_STACK = 4 };

typedef struct Builder {
  af_parser *parser;
  af_context *context;
  af_block *block;
  bool casts_unsigned;
  const af_value *stack[DEEPEST_STACK];
  size_t depth;
} Builder;

// A function has an op for each class of type, or else gives the error.
typedef struct Function {
  const char *name;
  size_t arity;
  const char *on_floats, *on_integers, *on_bools, *on_complex;
  const char *error;
} Function;

static const Function functions[] = {
    {"add", .arity = 2, "arith.addf", "arith.addi", "arith.ori", "complex.add"},
    {"mul", .arity = 2, "arith.mulf", "arith.muli", "arith.andi", "complex.mul"},
    {"sub", .arity = 2, "arith.subf", "arith.subi", NULL, "complex.sub", "sub with bools"},
    {"div", .arity = 2, "arith.divf", "arith.divsi", NULL, "complex.div", "div with bools"},
    {"div_unsigned", .arity = 2, NULL, "arith.divui", .error = "unsigned div not on uint"},
    {"max_signed", .arity = 2, "arith.maximumf", "arith.maxsi", "arith.maxsi"},
    {"min_signed", .arity = 2, "arith.minimumf", "arith.minsi", "arith.minsi"},
    {"max_unsigned", .arity = 2, NULL, "arith.maxui", .error = "unsigned max not on uint"},
    {"min_unsigned", .arity = 2, NULL, "arith.minui", .error = "unsigned min not on uint"},
    {"powf", .arity = 2, "math.powf"},
    {"abs", .arity = 1, "math.absf"},
    {"ceil", .arity = 1, "math.ceil"},
    {"erf", .arity = 1, "math.erf"},
    {"exp", .arity = 1, "math.exp"},
    {"floor", .arity = 1, "math.floor"},
    {"log", .arity = 1, "math.log"},
    {"negf", .arity = 1, "arith.negf"},
    {"reciprocal", .arity = 1, "arith.divf"},
    {"round", .arity = 1, "math.round"},
    {"rsqrt", .arity = 1, "math.rsqrt"},
    {"sqrt", .arity = 1, "math.sqrt"},
    {"square", .arity = 1, "arith.mulf"},
    {"tanh", .arity = 1, "math.tanh"},
};

#define BUILD(b, name, type, ...) build(b, name, type, (const af_value *[]){__VA_ARGS__, NULL})

// `operands` ends in NULL. With no `type`, the op has no result.
static const af_value *build(Builder *b, const char *name, const af_type *type,
                             const af_value *const *operands) {
  af_op_state *state = af_nested_op_state(b->parser, name);
  for (; *operands; operands++)
    af_op_state_add_operand(state, *operands);
  if (type)
    af_op_state_add_result(state, type);
  return af_op_result(af_op_create(state, b->block), 0);
}

static const af_value *build_leaf(Builder *b, const char *name, const af_type *type,
                                  const char *property, const af_attribute *value) {
  af_op_state *state = af_nested_op_state(b->parser, name);
  af_op_state_add_attribute(state, property, value);
  af_op_state_add_result(state, type);
  return af_op_result(af_op_create(state, b->block), 0);
}

static const af_value *build_float(Builder *b, const af_type *type, double value) {
  return build_leaf(b, "arith.constant", type, "value",
                    af_make_float(b->context, NULL, type, value));
}

static const af_type *integer_type(const Builder *b, unsigned width) {
  return af_make_integer_type(b->context, NULL, width, AF_SIGNLESS);
}

static const af_attribute *make_i64(const Builder *b, const char *digits) {
  return af_make_integer(b->context, NULL, integer_type(b, 64), strtoll(digits, NULL, 10));
}

// Conversions. A value that has none stays as it is, and the verifier then finds the mismatch.

static const char *conversion(const af_type *from, const af_type *to, bool is_unsigned) {
  af_type_kind source = af_type_kind_of(from), target = af_type_kind_of(to);
  bool widens = af_type_width(from) < af_type_width(to);
  if (source == target && af_type_width(from) == af_type_width(to))
    return NULL;
  if (source == AF_TYPE_INDEX && target == AF_TYPE_INTEGER)
    return "arith.index_cast";
  if (source == AF_TYPE_FLOAT && target == AF_TYPE_INTEGER)
    return is_unsigned ? "arith.fptoui" : "arith.fptosi";
  if (source == AF_TYPE_INTEGER && target == AF_TYPE_FLOAT)
    return is_unsigned ? "arith.uitofp" : "arith.sitofp";
  if (source == AF_TYPE_FLOAT && target == AF_TYPE_FLOAT)
    return widens ? "arith.extf" : "arith.truncf";
  if (source == AF_TYPE_INTEGER && target == AF_TYPE_INTEGER)
    return !widens ? "arith.trunci" : is_unsigned ? "arith.extui" : "arith.extsi";
  return NULL;
}

static const af_value *convert_real(Builder *b, const af_value *value, const af_type *to,
                                    bool is_unsigned) {
  const char *name = conversion(af_value_type(value), to, is_unsigned);
  return name ? BUILD(b, name, to, value) : value;
}

static const af_value *convert(Builder *b, const af_value *value, const af_type *to,
                               bool is_unsigned) {
  const af_type *from = af_value_type(value), *part = af_type_element(to);
  af_type_kind source = af_type_kind_of(from);
  if (from == to || af_type_kind_of(to) != AF_TYPE_COMPLEX ||
      af_type_kind_of(part) != AF_TYPE_FLOAT)
    return convert_real(b, value, to, is_unsigned);
  if (source == AF_TYPE_INTEGER || source == AF_TYPE_FLOAT) {
    const af_value *real = convert_real(b, value, part, is_unsigned);
    return BUILD(b, "complex.create", to, real, build_float(b, part, 0));
  }
  if (source != AF_TYPE_COMPLEX || af_type_kind_of(af_type_element(from)) != AF_TYPE_FLOAT)
    return value;
  const af_value *real = BUILD(b, "complex.re", af_type_element(from), value);
  const af_value *imaginary = BUILD(b, "complex.im", af_type_element(from), value);
  real = convert_real(b, real, part, false);
  return BUILD(b, "complex.create", to, real, convert_real(b, imaginary, part, false));
}

// Functions.

static const af_value *pop(Builder *b) { return b->stack[--b->depth]; }

static const af_value *refuse(Builder *b, const char *message, const char *detail) {
  af_parser_error(b->parser, af_parser_name_position(b->parser), "%s%s", message, detail);
  return NULL;
}

static const af_value *apply_unary(Builder *b, const Function *function) {
  const af_value *value = pop(b);
  const af_type *type = af_value_type(value);
  if (af_type_kind_of(type) != AF_TYPE_FLOAT)
    return refuse(b, "unsupported non numeric type", "");
  if (strcmp(function->name, "reciprocal") == 0)
    return BUILD(b, function->on_floats, type, build_float(b, type, 1), value);
  return BUILD(b, function->on_floats, type, value,
               strcmp(function->name, "square") == 0 ? value : NULL);
}

static const af_value *apply_binary(Builder *b, const Function *function) {
  const af_value *right = pop(b), *left = pop(b);
  const af_type *type = af_value_type(left), *other = af_value_type(right);
  af_type_kind kind = af_type_kind_of(type);
  if (kind != af_type_kind_of(other) ||
      (kind != AF_TYPE_FLOAT && kind != AF_TYPE_INTEGER && kind != AF_TYPE_COMPLEX)) {
    af_parser_error(b->parser, af_parser_name_position(b->parser),
                    "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, "
                    "or allInteger, got '%s' and '%s'",
                    af_value_type_text(left), af_value_type_text(right));
    return NULL;
  }
  bool are_bools = af_type_width(type) == 1 && af_type_width(other) == 1;
  const char *name = kind == AF_TYPE_FLOAT     ? function->on_floats
                     : kind == AF_TYPE_COMPLEX ? function->on_complex
                     : are_bools               ? function->on_bools
                                               : function->on_integers;
  if (name)
    return BUILD(b, name, type, left, right);
  return function->error ? refuse(b, "unsupported operation: ", function->error)
                         : refuse(b, "unsupported binary function", "");
}

static const af_value *apply_select(Builder *b) {
  const af_value *otherwise = pop(b), *then = pop(b), *condition = pop(b);
  return BUILD(b, "arith.select", af_value_type(then), condition, then, otherwise);
}

// Returns the value of one word, or NULL after an error.
static const af_value *evaluate(Builder *b, af_string word) {
  af_values arguments = af_block_arguments(b->block);
  const af_type *output = af_value_type(arguments.items[arguments.count - 1]);
  if (word.data[0] == '$')
    return arguments.items[word.data[1] - '0'];
  if (af_string_is(word, "cast") || af_string_is(word, "ucast"))
    return convert(b, pop(b), output, b->casts_unsigned || word.data[0] == 'u');
  for (size_t i = 0; i < sizeof functions / sizeof *functions; i++)
    if (af_string_is(word, functions[i].name))
      return (functions[i].arity == 1 ? apply_unary : apply_binary)(b, &functions[i]);
  if (af_string_is(word, "select"))
    return apply_select(b);

  const af_type *f64 = af_make_float_type(b->context, NULL, "f64");
  if (af_string_is(word, "i32") || af_string_is(word, "f64"))
    return convert(b, pop(b), word.data[0] == 'i' ? integer_type(b, 32) : f64, false);
  if (!isdigit((unsigned char)word.data[0]))
    return build_leaf(b, "linalg.index", af_make_index_type(b->context), "dim",
                      make_i64(b, word.data + strlen("index")));
  char *digits = af_parser_allocate(b->parser, word.size + 1);
  memcpy(digits, word.data, word.size);
  digits[word.size] = 0;
  const af_attribute *number =
      af_attribute_from_text(b->context, (af_source){"a named op", digits, word.size}, NULL);
  return build_leaf(b, "arith.constant", af_attribute_type(number), "value", number);
}

static bool build_body(Builder *b, const char *words) {
  while (*words) {
    af_string word = {words, strcspn(words, " ")};
    const af_value *value = evaluate(b, word);
    if (!value)
      return false;
    b->stack[b->depth++] = value;
    words += word.size + strspn(words + word.size, " ");
  }
  BUILD(b, "linalg.yield", NULL, pop(b));
  return true;
}

// Only these ops have a `cast`. On others, it is a discardable attribute like any other.
static bool casts_unsigned(const NamedOp *row, const af_op_state *state) {
  const char *cast = af_attribute_keyword(af_op_state_attribute(state, "cast"));
  return !row->subscripts && cast && strcmp(cast, "cast_unsigned") == 0;
}

// The rule passes over an `ins` or `outs` that does not start as it should. This says what is
// wrong.
static bool report_bad_clause(af_parser *parser) {
  af_position start = af_parser_position(parser);
  if (!af_consume_keyword(parser, "ins") && !af_consume_keyword(parser, "outs"))
    return false;
  bool is_bad = !af_expect(parser, AF_TOKEN_LEFT_PAREN) ||
                (!af_next_is(parser, AF_TOKEN_PERCENT_NAME) && !af_expect(parser, AF_TOKEN_COLON));
  af_parser_restore(parser, start);
  return is_bad;
}

af_match linalg_parse_implied_body(af_parser *parser, af_directive *directive) {
  enum { REGION, INPUTS, OUTPUTS, KIND };
  const af_op_state *state = af_directive_op_state(directive);
  const NamedOp *row = af_directive_argument_count(directive) > KIND
                           ? linalg_elementwise_op(af_directive_attribute(directive, KIND))
                           : linalg_named_op(af_op_state_name(state));
  size_t count = af_directive_size(directive, INPUTS) + af_directive_size(directive, OUTPUTS);
  if (!row) {
    af_parser_error(parser, af_parser_name_position(parser),
                    "has a body that asmform cannot derive; write the op in generic form");
    return AF_FAILED;
  }
  if (count != row->operand_count) {
    if (!report_bad_clause(parser))
      af_parser_error(parser, NULL,
                      "[parseNamedStructuredOpRegion] ods-gen generated region expects %zu args, "
                      "got %zu",
                      row->operand_count, count);
    return AF_FAILED;
  }
  Builder b = {.parser = parser,
               .context = af_parser_context(parser),
               .block = af_region_add_block(af_directive_add_region(directive, REGION)),
               .casts_unsigned = casts_unsigned(row, state)};
  for (size_t list = INPUTS; list <= OUTPUTS; list++)
    for (size_t i = 0; i < af_directive_size(directive, list); i++)
      af_add_implicit_argument(parser, b.block,
                               linalg_element_of(af_directive_type(directive, list, i)));
  return build_body(&b, row->body) ? AF_PRESENT : AF_FAILED;
}
