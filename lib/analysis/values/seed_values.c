// The values that are offered to every constraint. In each table, the plainest come first.
#include "analysis/values/domain_builder.h"

#include "asmform/parser.h"

static const char *const scalar_types[] = {
    "i32",      "f32",      "index",  "i64",           "i1",         "f16",       "f64",
    "i8",       "i16",      "bf16",   "si32",          "ui32",       "si8",       "ui8",
    "si16",     "ui16",     "si64",   "ui64",          "i4",         "i128",      "f8E4M3FN",
    "f8E5M2",   "f8E4M3",   "f8E3M4", "f8E4M3FNUZ",    "f8E5M2FNUZ", "f8E8M0FNU", "f6E2M3FN",
    "f6E3M2FN", "f4E2M1FN", "tf32",   "f8E4M3B11FNUZ", "f80",        "f128",      "none",
};

// Each is made with each of the first ELEMENT_COUNT scalar types.
static const char *const containers[] = {"tensor<4x", "vector<4x", "memref<4x"};
enum { ELEMENT_COUNT = 10 };

static const char *const other_types[] = {
    "complex<f32>",    "tuple<i32, f32>",
    "tuple<>",         "() -> ()",
    "(i32) -> i32",    "tensor<i32>",
    "tensor<f32>",     "tensor<?xindex>",
    "tensor<?xf32>",   "tensor<4x4xi32>",
    "tensor<4x4xf32>", "tensor<4x4x4xf32>",
    "tensor<*xf32>",   "vector<i32>",
    "vector<4x4xi32>", "vector<4x4xf32>",
    "vector<[4]xi1>",  "vector<[4]xi32>",
    "vector<[4]xf32>", "memref<i32>",
    "memref<f32>",     "memref<?xf32>",
    "memref<?xi8>",    "memref<4x4xf32>",
    "memref<*xf32>",   "tensor<4xcomplex<f32>>",
};

static const char *const integer_types[] = {"i64",  "i32", "index", "i16",  "i8",   "si64", "si32",
                                            "si16", "si8", "ui64",  "ui32", "ui16", "ui8"};
static const char *const float_types[] = {"f32", "f64", "f16", "bf16"};
static const char *const floats[] = {"1.5", "0.0", "-2.5"};
static const char *const array_types[] = {"i64", "i32", "i16", "i8"};
static const char *const integer_lists[] = {": 1", "", ": 1, 2", ": 0", ": -1"};

static const char *const other_attributes[] = {
    "true",
    "false",
    "unit",
    "\"text\"",
    "\"two words\"",
    "\"\"",
    "@f",
    "@f::@g",
    "[1]",
    "[]",
    "[1, 2]",
    "{key = 1}",
    "{}",
    "array<i1: true>",
    "array<i1>",
    "array<i1: true, false>",
    "array<f32: 1.5>",
    "array<f32>",
    "array<f32: 1.5, -2.5>",
    "array<f64: 1.5>",
    "array<f64>",
    "array<f64: 1.5, -2.5>",
    "dense<[1, 2]> : tensor<2xi32>",
    "dense<[1, 2]> : tensor<2xi64>",
    "dense<[1, 2]> : tensor<2xindex>",
    "dense<[1.5, 2.5]> : tensor<2xf32>",
    "dense<[1.5, 2.5]> : tensor<2xf64>",
    "dense<[true, false]> : tensor<2xi1>",
    "dense<[1, 2]> : vector<2xi32>",
    "dense<1> : tensor<i32>",
    "affine_map<(d0) -> (d0)>",
    "affine_set<(d0) : (d0 >= 0)>",
    "strided<[1]>",
    "loc(\"place\")",
    "0 : si1",
    "1 : ui1",
};

static const char *const awkward_attributes[] = {
    "9223372036854775807",         "-9223372036854775808", "2147483647 : i32", "-2147483648 : i32",
    "18446744073709551615 : ui64", "4294967295 : ui32",    "255 : ui8",        "0x7F800000 : f32",
    "0x7FF0000000000000 : f64",    "\"text\" : i32",
};

static af_source source_of(const char *text) { return (af_source){"", text, strlen(text)}; }

static const af_type *add_type(Analysis *analysis, const char *text) {
  const af_type *type = af_type_from_text(analysis->context, source_of(text));
  VECTOR_PUSH(analysis->arena, &analysis->seeds->types, type);
  return type;
}

static const af_attribute *add_attribute(Analysis *analysis, const char *text) {
  const af_attribute *attribute = af_attribute_from_text(analysis->context, source_of(text), NULL);
  VECTOR_PUSH(analysis->arena, &analysis->seeds->attributes, attribute);
  return attribute;
}

static void add_types(Analysis *analysis) {
  Arena *arena = analysis->arena;
  for (size_t i = 0; i < COUNT_OF(scalar_types); i++)
    add_type(analysis, scalar_types[i]);
  analysis->seeds->scalar_count = COUNT_OF(scalar_types);
  for (size_t i = 0; i < COUNT_OF(containers); i++)
    for (size_t j = 0; j < ELEMENT_COUNT; j++)
      add_type(analysis, string_format(arena, "%s%s>", containers[i], scalar_types[j]));
  for (size_t i = 0; i < COUNT_OF(other_types); i++)
    add_type(analysis, other_types[i]);
  analysis->seeds->foreign_type =
      add_type(analysis, string_format(arena, "!%s.type", analysis->foreign));
  add_type(analysis, string_format(arena, "!%s.type<1>", analysis->foreign));
}

static void add_attributes(Analysis *analysis) {
  static const int integers[] = {1, 2, 0, -1};
  Arena *arena = analysis->arena;
  for (size_t i = 0; i < COUNT_OF(integer_types); i++)
    for (size_t j = 0; j < COUNT_OF(integers); j++)
      if (integers[j] >= 0 || integer_types[i][0] != 'u')
        add_attribute(analysis, string_format(arena, "%d : %s", integers[j], integer_types[i]));
  for (size_t i = 0; i < COUNT_OF(float_types); i++)
    for (size_t j = 0; j < COUNT_OF(floats); j++)
      add_attribute(analysis, string_format(arena, "%s : %s", floats[j], float_types[i]));
  for (size_t i = 0; i < COUNT_OF(array_types); i++)
    for (size_t j = 0; j < COUNT_OF(integer_lists); j++)
      add_attribute(analysis,
                    string_format(arena, "array<%s%s>", array_types[i], integer_lists[j]));
  for (size_t i = 0; i < COUNT_OF(other_attributes); i++)
    add_attribute(analysis, other_attributes[i]);
  analysis->seeds->ordinary_count = analysis->seeds->attributes.count;
  for (size_t i = 0; i < COUNT_OF(awkward_attributes); i++)
    add_attribute(analysis, awkward_attributes[i]);
  analysis->seeds->foreign_attribute =
      add_attribute(analysis, string_format(arena, "#%s.attribute", analysis->foreign));
  add_attribute(analysis, string_format(arena, "#%s.attribute<1>", analysis->foreign));
}

const SeedValues *seed_values(Analysis *analysis) {
  if (!analysis->seeds) {
    analysis->seeds = NEW(analysis->arena, SeedValues);
    add_types(analysis);
    add_attributes(analysis);
  }
  return analysis->seeds;
}
