// The strings of a snippet. Wherever one is taken, a string attribute will do.
#include "snippet/run/datum.h"

#include "support/float_text.h"

#include "support/depth.h"
#include "support/integer.h"

#include <errno.h>
#include <stdlib.h>

// A unit of work makes about as many bytes as an element of a list has.
enum { BYTES_PER_WORK = 16 };

Datum strings_join(Run *run, Datum list, String separator) {
  Buffer joined = {.arena = run->arena};
  for (size_t i = 0; i < list.list.count; i++) {
    String text;
    if (!datum_text(list_at(list, i), &text))
      return datum_misfit(list_at(list, i));
    if (!run_spend(run, 1 + (text.size + separator.size) / BYTES_PER_WORK))
      return datum_unknown();
    if (i)
      buffer_append(&joined, separator);
    buffer_append(&joined, text);
  }
  return datum_string(buffer_string(&joined));
}

// join(list, separator)
Datum snippet_call_join(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]);
  String separator;
  if (!datum_is_known(list))
    return list;
  return datum_text(call.arguments[1], &separator) ? strings_join(call.run, list, separator)
                                                   : datum_misfit(call.arguments[1]);
}

// split(text, separator)
Datum snippet_call_split(Call call) {
  String text, separator;
  if (!datum_text(call.arguments[0], &text) || !datum_text(call.arguments[1], &separator))
    return datum_misfit(call.arguments[0]);
  if (!separator.size)
    return datum_crash();
  VECTOR(Datum) parts = {0};
  for (int64_t at; (at = string_find(text, separator)) >= 0;) {
    if (!run_spend(call.run, 1))
      return datum_unknown();
    VECTOR_PUSH(call.run->arena, &parts, datum_string((String){text.data, (size_t)at}));
    text = string_between(text.data + at + separator.size, text.data + text.size);
  }
  VECTOR_PUSH(call.run->arena, &parts, datum_string(text));
  return datum_list(LIST_DATA, parts.items, parts.count);
}

Datum snippet_call_find_last(Call call) {
  String text, part;
  if (!datum_text(call.arguments[0], &text) || !datum_text(call.arguments[1], &part))
    return datum_misfit(call.arguments[0]);
  for (size_t end = text.size + 1; end-- > part.size;)
    if (string_equal((String){text.data + end - part.size, part.size}, part))
      return datum_integer((int64_t)(end - part.size));
  return datum_integer(-1);
}

// Changes the case of the ASCII letters from `a` to `z`, or from `A` to `Z`.
static Datum change_case(Call call, char a) {
  String text;
  if (!datum_text(call.arguments[0], &text))
    return datum_misfit(call.arguments[0]);
  if (!run_spend(call.run, text.size / BYTES_PER_WORK))
    return datum_unknown();
  char *changed = string_copy(call.run->arena, text);
  for (size_t i = 0; i < text.size; i++)
    if (changed[i] >= a && changed[i] <= a + ('z' - 'a'))
      changed[i] ^= 'a' ^ 'A';
  return datum_string((String){changed, text.size});
}

Datum snippet_call_lower(Call call) { return change_case(call, 'A'); }
Datum snippet_call_upper(Call call) { return change_case(call, 'a'); }

// A string attribute gives its text.
Datum snippet_call_text(Call call) {
  String text;
  return datum_text(call.arguments[0], &text) ? datum_string(text) : call.arguments[0];
}

// Writes a digit for each group of `bits` bits, with no leading zeros.
static void append_bit_groups(Buffer *text, const uint64_t *words, unsigned width, unsigned bits) {
  for (unsigned end = (width + bits - 1) / bits * bits; end; end -= bits) {
    unsigned digit = (unsigned)(words[(end - bits) / 64] >> (end - bits) % 64) & ((1u << bits) - 1);
    if (digit || text->size)
      buffer_append_char(text, "0123456789abcdef"[digit]);
  }
  if (!text->size)
    buffer_append_char(text, '0');
}

// to_digits(integer, base)
Datum snippet_call_to_digits(Call call) {
  Datum number = call.arguments[0];
  const af_attribute *wide = datum_as_attribute(number);
  bool is_wide = af_attribute_kind_of(wide) == AF_ATTRIBUTE_INTEGER;
  int64_t base = call.arguments[1].kind == DATUM_INTEGER ? call.arguments[1].integer : 0;
  if ((!is_wide && number.kind != DATUM_INTEGER) ||
      (base != 2 && base != 4 && base != 10 && base != 16))
    return datum_misfit(number);
  bool is_sized = is_wide && type_kind(af_attribute_type(wide)) == AF_TYPE_INTEGER;
  unsigned width = is_sized ? af_type_width(af_attribute_type(wide)) : 64;
  const uint64_t *words = is_wide ? attribute_words(wide) : (const uint64_t *)&number.integer;
  if (!run_spend(call.run, width / BYTES_PER_WORK) ||
      (base == 10 && !integer_within_limit(words, width, false)))
    return datum_unknown();
  Buffer text = {.arena = call.run->arena};
  if (base == 10)
    integer_print(&text, words, width, false);
  else
    append_bit_groups(&text, words, width, base == 16 ? 4 : (unsigned)base / 2);
  return datum_string(buffer_string(&text));
}

static Datum list_to_string(Run *run, Datum list) {
  if (run->depth >= 2 * DEPTH_LIMIT || !run_spend(run, list.list.count))
    return datum_unknown();
  Datum *texts = NEW_ARRAY(run->arena, Datum, list.list.count);
  run->depth++;
  for (size_t i = 0; i < list.list.count; i++)
    texts[i] = snippet_call_to_string((Call){run, NULL, (Datum[]){list_at(list, i)}, 1});
  run->depth--;
  return strings_join(run, datum_list(LIST_DATA, texts, list.list.count), AF_STRING(", "));
}

// A rule may put the same type into a text for each op, and printing one starts a printer.
static Datum node_to_string(Run *run, Datum value) {
  static const char question;
  Answer *answer = answer_place(run->context->interpreter->snippets, &question, value.node);
  if (answer->question == &question && answer->node == value.node)
    return datum_string(string_from(answer->text));
  const char *text = value.kind == DATUM_TYPE ? af_type_text(run->context, value.type)
                                              : af_attribute_text(run->context, value.attribute);
  if (!(value.node->flags & (NODE_MUTABLE | NODE_KEPT_TEXT)))
    *answer = (Answer){&question, value.node, .text = text};
  return datum_string(string_from(text));
}

Datum snippet_call_to_string(Call call) {
  Datum value = call.arguments[0];
  Buffer text = {.arena = call.run->arena};
  switch (value.kind) {
  case DATUM_STRING:
    return value;
  case DATUM_TYPE:
  case DATUM_ATTRIBUTE:
    return node_to_string(call.run, value);
  case DATUM_LIST:
    return list_to_string(call.run, value);
  case DATUM_INTEGER:
    if (value.is_unsigned)
      buffer_append_unsigned(&text, (uint64_t)value.integer);
    else
      buffer_append_signed(&text, value.integer);
    return datum_string(buffer_string(&text));
  default:
    return datum_misfit(value);
  }
}

Datum snippet_call_to_scientific(Call call) {
  Datum value = call.arguments[0];
  if (value.kind != DATUM_FLOAT)
    return datum_misfit(value);
  Buffer text = {.arena = call.run->arena};
  float_print_short(&text, value.real);
  return datum_string(buffer_string(&text));
}

Datum snippet_call_mlir_has(Call call) {
  String name;
  if (!datum_text(call.arguments[0], &name))
    return datum_misfit(call.arguments[0]);
  MlirFeature feature = mlir_feature_named(name);
  return feature == MLIR_FEATURE_COUNT ? datum_unknown()
                                       : datum_integer(context_has(call.run->context, feature));
}

// Gives null unless all of the text is a decimal integer of 64 bits.
Datum snippet_call_to_integer(Call call) {
  String text;
  if (!datum_text(call.arguments[0], &text))
    return datum_misfit(call.arguments[0]);
  char *digits = string_copy(call.run->arena, text), *end;
  errno = 0;
  int64_t value = strtoll(digits, &end, 10);
  if (errno || !is_digit(digits[*digits == '-']) || end != digits + text.size)
    return datum_null();
  return (Datum){DATUM_INTEGER, .is_optional = true, .integer = value};
}
