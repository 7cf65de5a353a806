// C++'s operators and conversions, on a snippet's values. Integers have 64 bits and wrap around.
#include "snippet/run/datum.h"

#include "support/depth.h"
#include "support/integer.h"

#include <math.h>

static bool is_number(Datum datum) {
  return datum.kind == DATUM_INTEGER || datum.kind == DATUM_FLOAT;
}

static double to_double(Datum number) {
  if (number.kind == DATUM_FLOAT)
    return number.real;
  return number.is_unsigned ? (double)(uint64_t)number.integer : (double)number.integer;
}

static Datum unsigned_integer(uint64_t value) {
  return (Datum){DATUM_INTEGER, .is_unsigned = true, .integer = (int64_t)value};
}

// Truth and equality.

Datum snippet_call_negation(Call call) {
  Datum condition = datum_condition(call.arguments[0]);
  return datum_is_known(condition) ? datum_integer(!condition.integer) : condition;
}

static Truth truth_of(bool holds) { return holds ? TRUTH_TRUE : TRUTH_FALSE; }

static Truth numbers_equal(Datum a, Datum b) {
  if (a.kind == DATUM_FLOAT || b.kind == DATUM_FLOAT)
    return truth_of(to_double(a) == to_double(b));
  unsigned width = a.width > b.width ? a.width : b.width;
  uint64_t difference = (uint64_t)(a.integer ^ b.integer);
  return truth_of(!(width ? integer_truncate(difference, width) : difference));
}

static Truth lists_equal(Run *run, Datum a, Datum b) {
  if (a.list.count != b.list.count)
    return TRUTH_FALSE;
  // Lists of lists may share their elements, and so be far larger than they took to make.
  if (a.source <= LIST_REPEAT && !run_spend(run, a.list.count))
    return TRUTH_UNKNOWN;
  if (run->depth >= 2 * DEPTH_LIMIT)
    return TRUTH_UNKNOWN;
  run->depth++;
  Truth all = TRUTH_TRUE;
  for (size_t i = 0; i < a.list.count && all != TRUTH_FALSE; i++) {
    Truth one = datum_equal(run, list_at(a, i), list_at(b, i));
    all = one == TRUTH_TRUE ? all : one;
  }
  run->depth--;
  return all;
}

// Two spellings of a dialect's type or attribute may mean the same.
static Truth nodes_equal(Datum a, Datum b) {
  if (a.node == b.node)
    return TRUTH_TRUE;
  bool has_text = datum_is_kept_text(a) || datum_is_kept_text(b);
  return has_text && string_equal(datum_dialect(a), datum_dialect(b)) ? TRUTH_UNKNOWN : TRUTH_FALSE;
}

Truth datum_equal(Run *run, Datum a, Datum b) {
  if (a.kind > b.kind)
    return datum_equal(run, b, a);
  if (!datum_is_known(a))
    return TRUTH_UNKNOWN;
  if (a.kind == DATUM_NULL)
    return truth_of(b.kind == DATUM_NULL);
  if (is_number(a) && is_number(b))
    return numbers_equal(a, b);
  if (a.kind == DATUM_STRING && af_attribute_kind_of(datum_as_attribute(b)) == AF_ATTRIBUTE_STRING)
    b = datum_string(af_attribute_string(b.attribute));
  if (a.kind == DATUM_LIST && b.kind == DATUM_TYPE)
    return lists_equal(run, a, datum_list(LIST_DATA, &b, 1));
  if (a.kind == DATUM_INTEGER && b.kind == DATUM_AFFINE_EXPR)
    return truth_of(affine_kind(b.expr) == AF_AFFINE_CONSTANT && affine_value(b.expr) == a.integer);
  if (a.kind != b.kind)
    return TRUTH_UNKNOWN;
  if (a.kind == DATUM_STRING)
    return truth_of(string_equal(a.text, b.text));
  if (a.kind == DATUM_LIST)
    return lists_equal(run, a, b);
  if (a.kind == DATUM_TYPE || a.kind == DATUM_ATTRIBUTE)
    return nodes_equal(a, b);
  if (a.kind != DATUM_AFFINE_EXPR)
    run_mark_uncacheable(run);
  return truth_of(a.handle == b.handle);
}

Datum snippet_call_equal(Call call) {
  return datum_truth(datum_equal(call.run, call.arguments[0], call.arguments[1]));
}

Datum evaluate_equals_literal(Run *run, const Instruction *call) {
  Datum value = evaluate(run, call + 1);
  int64_t literal = next_sibling(call + 1)->node.number;
  if (value.kind == DATUM_INTEGER && !value.width)
    return datum_integer(value.integer == literal);
  return datum_is_known(value) ? datum_truth(datum_equal(run, value, datum_integer(literal)))
                               : (Datum){.kind = value.kind};
}

Datum snippet_call_unequal(Call call) {
  Datum equal = snippet_call_equal(call);
  return datum_is_known(equal) ? datum_integer(!equal.integer) : equal;
}

// Numbers.

Datum snippet_call_compare(Call call) {
  bool reversed = call.name[0] == '>', or_equal = call.name[1] == '=';
  Datum low = call.arguments[reversed], high = call.arguments[!reversed];
  String low_text, high_text;
  if (datum_text(low, &low_text) && datum_text(high, &high_text))
    return datum_integer(string_compare(low_text, high_text) < or_equal);
  if (!is_number(low) || !is_number(high))
    return datum_unknown();
  bool is_less;
  if (low.kind == DATUM_FLOAT || high.kind == DATUM_FLOAT)
    is_less = to_double(low) < to_double(high);
  else if (low.is_unsigned || high.is_unsigned)
    is_less = (uint64_t)low.integer < (uint64_t)high.integer;
  else
    is_less = low.integer < high.integer;
  return datum_integer(is_less || (or_equal && numbers_equal(low, high) == TRUTH_TRUE));
}

static Datum float_arithmetic(char operation, double a, double b) {
  switch (operation) {
  case '+':
    return datum_float(a + b);
  case '-':
    return datum_float(a - b);
  case '*':
    return datum_float(a * b);
  case '/':
    return b != 0 ? datum_float(a / b) : datum_unknown();
  default:
    return datum_unknown();
  }
}

// Returns false where the behaviour is undefined.
static bool integer_arithmetic(char operation, bool is_unsigned, uint64_t a, uint64_t b,
                               uint64_t *result) {
  bool divides = operation == '/' || operation == '%';
  if (divides && (!b || (!is_unsigned && (int64_t)a == INT64_MIN && (int64_t)b == -1)))
    return false;
  if ((operation == '<' || operation == '>') && b >= 64)
    return false;
  switch (operation) {
  case '+':
    *result = a + b;
    break;
  case '-':
    *result = a - b;
    break;
  case '*':
    *result = a * b;
    break;
  case '/':
    *result = is_unsigned ? a / b : (uint64_t)((int64_t)a / (int64_t)b);
    break;
  case '%':
    *result = is_unsigned ? a % b : (uint64_t)((int64_t)a % (int64_t)b);
    break;
  case '&':
    *result = a & b;
    break;
  case '|':
    *result = a | b;
    break;
  case '^':
    *result = a ^ b;
    break;
  case '<':
    *result = a << b;
    break;
  default:
    *result = is_unsigned ? a >> b : (uint64_t)((int64_t)a >> b);
  }
  return true;
}

Datum snippet_call_arithmetic(Call call) {
  Datum a = call.arguments[0], b = call.arguments[1];
  String text;
  if (call.name[0] == '+' && datum_text(a, &text))
    return strings_join(call.run, datum_list(LIST_DATA, call.arguments, 2), AF_STRING(""));
  if (a.kind == DATUM_AFFINE_EXPR || b.kind == DATUM_AFFINE_EXPR)
    return affine_arithmetic(call.run, call.name[0], a, b);
  if (!is_number(a) || !is_number(b))
    return datum_unknown();
  if (a.kind == DATUM_FLOAT || b.kind == DATUM_FLOAT)
    return float_arithmetic(call.name[0], to_double(a), to_double(b));
  bool is_unsigned = a.is_unsigned || b.is_unsigned;
  uint64_t result;
  if (!integer_arithmetic(call.name[0], is_unsigned, (uint64_t)a.integer, (uint64_t)b.integer,
                          &result))
    return datum_crash();
  return is_unsigned ? unsigned_integer(result) : datum_integer((int64_t)result);
}

Datum snippet_call_negate(Call call) {
  Datum number = call.arguments[0];
  if (number.kind == DATUM_FLOAT)
    return datum_float(-number.real);
  if (number.kind == DATUM_AFFINE_EXPR)
    return affine_arithmetic(call.run, '*', number, datum_integer(-1));
  number.integer = (int64_t)(0 - (uint64_t)number.integer);
  return is_number(number) ? number : datum_unknown();
}

Datum snippet_call_complement(Call call) {
  Datum number = call.arguments[0];
  number.integer = ~number.integer;
  return number.kind == DATUM_INTEGER ? number : datum_unknown();
}

// Conversions.

// Keeps the low `width` bits. An APInt converts as the enum that it holds would.
static Datum convert(Datum number, Datum width, bool is_signed) {
  if (number.kind != DATUM_INTEGER || width.kind != DATUM_INTEGER || (uint64_t)width.integer > 64)
    return datum_unknown();
  uint64_t bits = integer_truncate((uint64_t)number.integer, number.width ? number.width : 64);
  bits = integer_truncate(bits, (unsigned)width.integer);
  if (is_signed)
    return datum_integer(integer_sign_extend(bits, (unsigned)width.integer));
  return width.integer == 64 ? unsigned_integer(bits) : datum_integer((int64_t)bits);
}

Datum snippet_call_to_signed(Call call) {
  return convert(call.arguments[0], call.arguments[1], true);
}

Datum snippet_call_to_unsigned(Call call) {
  return convert(call.arguments[0], call.arguments[1], false);
}

Datum snippet_call_to_double(Call call) {
  return is_number(call.arguments[0]) ? datum_float(to_double(call.arguments[0])) : datum_unknown();
}

// APInt(width, value)
Datum snippet_call_sized_integer(Call call) {
  Datum number = convert(call.arguments[1], call.arguments[0], true);
  number.width = datum_is_known(number) ? (uint32_t)call.arguments[0].integer : 0;
  return number;
}

Datum snippet_call_bit_width(Call call) {
  return call.arguments[0].width ? datum_integer(call.arguments[0].width) : datum_unknown();
}

Datum snippet_call_is_negative(Call call) {
  Datum number = call.arguments[0];
  return is_number(number) ? datum_integer(signbit(to_double(number)) != 0) : datum_unknown();
}

Datum snippet_call_sign_extended(Call call) {
  Datum number = call.arguments[0];
  return number.kind == DATUM_INTEGER ? datum_integer(number.integer) : datum_unknown();
}

Datum snippet_call_zero_extended(Call call) {
  return convert(call.arguments[0], datum_integer(64), false);
}

// Pointers and optionals.

Datum snippet_call_null(Call call) {
  (void)call;
  return datum_null();
}

Datum snippet_call_context(Call call) { return datum_handle(DATUM_CONTEXT, call.run->context); }

Datum snippet_call_make_optional(Call call) {
  Datum value = call.arguments[0];
  value.is_optional = value.kind != DATUM_NULL;
  return value;
}

// A list is an iterator here. A pointer is the same as what it points at.
Datum snippet_call_dereference(Call call) {
  Datum value = call.arguments[0];
  if (value.kind == DATUM_LIST && !value.is_optional)
    return value.list.count ? list_at(value, 0) : datum_crash();
  value.is_optional = false;
  return value.kind == DATUM_NULL ? datum_crash() : value;
}
