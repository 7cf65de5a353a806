// The values of a property or parameter: numbers, strings, enums, and lists and optionals of them.
#include "analysis/values/domain_builder.h"

#include "asmform/parser.h"
#include "interp/verify/verify.h"
#include "ir/nodes/attribute.h"
#include "snippet/run/run.h"
#include "support/integer.h"

#include <math.h>

enum { CASE_LIMIT = 256, LISTED_ELEMENT_LIMIT = 12, LENGTH_LIMIT = 64 };

typedef struct CodecDomain {
  DomainBuilder builder;
  af_context *context;
  const af_codec *codec;
  CodecUse use;
} CodecDomain;

static bool is_allowed(const CodecDomain *s, const af_attribute *value) {
  const af_constraint *constraint = s->builder.constraint;
  if (!constraint || !constraint->predicate)
    return true;
  if (s->codec->kind == AF_CODEC_ATTRIBUTE)
    return constraint_on_attribute(s->context, constraint, value) == TRUTH_TRUE;
  Subject self = {.attribute = value, .codec = s->codec, .is_parameter = s->use == IN_PARAMETER};
  return snippet_test(s->context, constraint->predicate, self) == TRUTH_TRUE;
}

static void offer(CodecDomain *s, const af_attribute *value) {
  if (value && is_allowed(s, value))
    domain_keep(&s->builder, value);
}

// For a value that is spelt like no other, whatever attribute holds it.
static void offer_distinct(CodecDomain *s, const af_attribute *value) {
  if (value && !is_allowed(s, value))
    return;
  choices_add(s->builder.analysis->arena, &s->builder.domain->all, value);
  choices_add(s->builder.analysis->arena, &s->builder.domain->distinct, value);
}

static void offer_integer(CodecDomain *s, uint64_t value) {
  offer(s, codec_make_integer(s->context, s->codec, value));
}

static void offer_integers(CodecDomain *s) {
  static const uint64_t small[] = {1, 2, 0, UINT64_MAX};
  for (size_t i = 0; i < COUNT_OF(small); i++)
    offer_integer(s, small[i]);
  for (size_t i = 0; i < s->builder.numbers.count; i++) {
    offer_integer(s, (uint64_t)s->builder.numbers.items[i]);
    offer_integer(s, (uint64_t)s->builder.numbers.items[i] + 1);
    offer_integer(s, (uint64_t)s->builder.numbers.items[i] - 1);
  }
  if (!s->codec->width)
    return;
  uint64_t sign = UINT64_C(1) << (s->codec->width - 1);
  offer_integer(s, sign - 1);
  offer_integer(s, sign);
}

static void offer_bools(CodecDomain *s) {
  offer(s, af_make_bool(s->context, s->codec->kind == AF_CODEC_BOOL));
  offer(s, s->codec->kind == AF_CODEC_BOOL ? af_make_bool(s->context, false)
                                           : af_make_unit(s->context));
}

static void offer_floats(CodecDomain *s) {
  static const double values[] = {1.5, 0, -2.5, INFINITY};
  const af_type *type = type_float(s->context, s->codec->width == 32 ? FLOAT_F32 : FLOAT_F64);
  for (size_t i = 0; i < COUNT_OF(values); i++)
    offer(s, af_make_float(s->context, NULL, type, values[i]));
}

static void offer_strings(CodecDomain *s) {
  static const char *const texts[] = {"text", "two words", ""};
  for (size_t i = 0; i < COUNT_OF(texts); i++)
    offer(s, af_make_string(s->context, string_from(texts[i])));
  for (size_t i = 0; i < s->builder.strings.count; i++)
    offer(s, af_make_string(s->context, string_from(s->builder.strings.items[i])));
  offer_distinct(s, af_make_string(s->context, AF_STRING("a \"quote\"")));
}

static void offer_affine_map(CodecDomain *s) {
  static const char text[] = "affine_map<(d0) -> (d0)>";
  offer(s, af_attribute_from_text(s->context, (af_source){"", text, sizeof(text) - 1}, NULL));
}

// Each case; and of a bit enum also two bits, all of them and none.
static void offer_cases(CodecDomain *s) {
  const af_enum_schema *enumeration = s->codec->enumeration;
  uint64_t all = 0;
  uint64_t two = 0;
  for (size_t i = 0; i < enumeration->case_count && i < CASE_LIMIT; i++) {
    offer_distinct(s, codec_make_integer(s->context, s->codec, enumeration->cases[i].value));
    all |= enumeration->cases[i].value;
    two = two & (two - 1) ? two : all;
  }
  uint64_t mixtures[] = {two, all, 0};
  for (size_t i = 0; (enumeration->flags & AF_ENUM_BITS) && i < COUNT_OF(mixtures); i++)
    offer_distinct(s, codec_make_integer(s->context, s->codec, mixtures[i]));
}

static void offer_list(CodecDomain *s, const af_attribute *first, const af_attribute *rest,
                       size_t count) {
  const af_attribute *elements[LENGTH_LIMIT] = {0};
  for (size_t i = 0; i < count; i++)
    elements[i] = i ? rest : first;
  offer_distinct(s, codec_make_list(s->context, s->codec, elements, count));
}

static void offer_lists(CodecDomain *s) {
  Choices elements =
      domain_of_codec(s->builder.analysis, s->codec->element, NULL, s->use)->distinct;
  const af_attribute *first = elements.count ? elements.items[0] : NULL;
  const af_attribute *second = elements.count > 1 && elements.items[1] ? elements.items[1] : first;
  if (first) {
    offer_list(s, first, NULL, 1);
    offer_list(s, first, second, 2);
  }
  offer_list(s, NULL, NULL, 0);
  for (size_t i = 1; i < elements.count && i < LISTED_ELEMENT_LIMIT; i++)
    if (elements.items[i])
      offer_list(s, elements.items[i], NULL, 1);
  for (size_t i = 0; first && i < s->builder.numbers.count; i++)
    if (s->builder.numbers.items[i] > 2 && s->builder.numbers.items[i] <= LENGTH_LIMIT)
      offer_list(s, first, second, (size_t)s->builder.numbers.items[i]);
}

static void offer_optionals(CodecDomain *s) {
  Choices elements =
      domain_of_codec(s->builder.analysis, s->codec->element, NULL, s->use)->distinct;
  bool is_property = s->use == IN_PROPERTY;
  for (size_t i = 0; i < elements.count; i++) {
    const af_attribute *element = elements.items[i];
    offer_distinct(s, is_property ? attribute_array(s->context, &element, 1) : element);
  }
  offer_distinct(s, is_property ? attribute_array(s->context, NULL, 0) : NULL);
}

static void offer_held_types(CodecDomain *s) {
  const Domain *types =
      domain_of_types(s->builder.analysis, s->builder.constraint, s->codec->value_class);
  for (size_t i = 0; i < types->all.count; i++)
    domain_keep(&s->builder, af_make_type_attribute(s->context, types->all.items[i]));
}

// Only a rule knows what such a value is, and it will refuse to write most of these.
static void offer_anything(CodecDomain *s) {
  offer_integers(s);
  offer_strings(s);
}

static void (*const offers[])(CodecDomain *) = {
    [AF_CODEC_UNKNOWN] = offer_anything,
    [AF_CODEC_ATTRIBUTE] = offer_cases,
    [AF_CODEC_TYPE] = offer_held_types,
    [AF_CODEC_INTEGER] = offer_integers,
    [AF_CODEC_BOOL] = offer_bools,
    [AF_CODEC_UNIT] = offer_bools,
    [AF_CODEC_FLOAT] = offer_floats,
    [AF_CODEC_STRING] = offer_strings,
    [AF_CODEC_AFFINE_MAP] = offer_affine_map,
    [AF_CODEC_ENUM] = offer_cases,
    [AF_CODEC_LIST] = offer_lists,
    [AF_CODEC_OPTIONAL] = offer_optionals,
};

const Domain *domain_of_codec(Analysis *analysis, const af_codec *codec,
                              const af_constraint *constraint, CodecUse use) {
  if (codec->kind == AF_CODEC_ATTRIBUTE && !codec->enumeration)
    return domain_of_attributes(analysis, constraint, codec->value_class);
  bool is_new;
  Domain *domain = cached_domain(analysis, constraint, (const char *)codec + use, &is_new);
  if (is_new && codec_is_known(codec))
    offers[codec->kind](&(CodecDomain){domain_builder_create(analysis, domain, constraint, NULL),
                                       analysis->context, codec, use});
  return domain;
}
