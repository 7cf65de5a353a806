// Tables of stand-ins. In each row, `N` is replaced by the number of the vacancy.
#include "rewrite/phrase/stand_ins.h"

#include "interp/bind/binding.h"

static const char *const types[] = {"iN",
                                    "tensor<Nxf32>",
                                    "memref<Nxf32>",
                                    "vector<Nxf32>",
                                    "tensor<Nxi64>",
                                    "vector<Nxi32>",
                                    "index",
                                    "f32",
                                    "i64",
                                    "i32",
                                    "f64",
                                    "complex<iN>",
                                    "tuple<iN>",
                                    NULL};

static const char *const attributes[] = {"N",
                                         "[N]",
                                         "\"sN\"",
                                         "@sN",
                                         "N : i32",
                                         "array<i64: N>",
                                         "array<i32: N>",
                                         "N.0",
                                         "true",
                                         "iN",
                                         "dense<N>",
                                         "dense<N.0>",
                                         "N : index",
                                         "{wN}",
                                         "N.0 : f32",
                                         "affine_map<(d0) -> (d0 + N)>",
                                         "affine_set<(d0) : (d0 + N >= 0)>",
                                         "dense<N> : tensor<1xi64>",
                                         "dense_resource<wN>",
                                         "strided<[N]>",
                                         NULL};

static const char *const unannounced[] = {"N", "wN", "\"sN\"", "N.0", NULL};

static void add(const Vacancy *vacancy, StandIns *list, const char *row) {
  Buffer text = {.arena = vacancy->arena};
  for (; *row; row++) {
    if (*row == 'N')
      buffer_append_unsigned(&text, vacancy->number);
    else
      buffer_append_char(&text, *row);
  }
  VECTOR_PUSH(vacancy->arena, list, buffer_string(&text).data);
}

static void add_rows(const Vacancy *vacancy, StandIns *list, const char *const *rows,
                     String prefix) {
  for (; *rows; rows++)
    if (strncmp(*rows, prefix.data, prefix.size) == 0)
      add(vacancy, list, *rows);
}

static void add_defined(const Vacancy *vacancy, StandIns *list, char sigil) {
  for (size_t i = 0; i < vacancy->defined->count; i++)
    if (vacancy->defined->items[i][0] == sigil)
      VECTOR_PUSH(vacancy->arena, list, vacancy->defined->items[i]);
}

// Lists with a type for some of the values, and function types with an input for each.
static void add_signatures(const Vacancy *vacancy, StandIns *list) {
  enum { LONGEST_PARTIAL_LIST = 4 };
  Buffer inputs = {.arena = vacancy->arena};
  for (size_t count = 1; count <= vacancy->value_count; count++) {
    buffer_format(&inputs, "%siN%zu", count > 1 ? ", " : "", count);
    if (count > 1 && (count <= LONGEST_PARTIAL_LIST || count == vacancy->value_count))
      add(vacancy, list, buffer_string(&inputs).data);
  }
  add(vacancy, list, string_format(vacancy->arena, "(%s) -> iN", buffer_string(&inputs).data));
  add(vacancy, list, string_format(vacancy->arena, "(%s) -> ()", buffer_string(&inputs).data));
}

StandIns stand_ins_for(const Vacancy *vacancy, Expected expected) {
  static const char *const names[] = {[EXPECT_VALUE] = "%N000",
                                      [EXPECT_BLOCK] = "^bbN000",
                                      [EXPECT_SYMBOL] = "@sN",
                                      [EXPECT_OP] = (BODY_PREFIX "N000" BODY_SUFFIX " }")};
  StandIns list = {0};
  if (expected.spelling) {
    VECTOR_PUSH(vacancy->arena, &list, expected.spelling);
  } else if (expected.what == EXPECT_TYPE) {
    add_rows(vacancy, &list, types, AF_STRING(""));
    add_defined(vacancy, &list, '!');
    add_signatures(vacancy, &list);
  } else if (expected.what == EXPECT_ATTRIBUTE) {
    add_rows(vacancy, &list, attributes, AF_STRING(""));
    add_defined(vacancy, &list, '#');
  } else if (expected.what < COUNT_OF(names) && names[expected.what]) {
    add(vacancy, &list, names[expected.what]);
  }
  return list;
}

StandIns stand_ins_with_head(const Vacancy *vacancy, String head) {
  StandIns list = {0};
  if (is_digit(head.data[0])) {
    add(vacancy, &list, string_copy(vacancy->arena, head));
    add(vacancy, &list, string_format(vacancy->arena, "%.*s.0", STRING_ARGS(head)));
  }
  add_rows(vacancy, &list, types, head);
  add_rows(vacancy, &list, attributes, head);
  return list;
}

StandIns stand_ins_unannounced(const Vacancy *vacancy) {
  StandIns list = {0};
  add_rows(vacancy, &list, unannounced, AF_STRING(""));
  return list;
}

static void add_class(Arena *arena, af_context *context, const af_class *value_class, bool is_type,
                      StandIns *list) {
  const DefBinding *def =
      value_class && value_class->dialect
          ? registry_find_def(context, value_class->dialect, value_class->class_name, is_type)
          : NULL;
  if (!def || !def->kind.schema->mnemonic)
    return;
  const af_def_schema *schema = def->kind.schema;
  const char *start =
      string_format(arena, "%c%s.%s", is_type ? '!' : '#', value_class->dialect, schema->mnemonic);
  for (size_t i = 0; i < list->count; i++)
    if (strcmp(list->items[i], start) == 0)
      return;
  VECTOR_PUSH(arena, list, start);
}

StandIns stand_ins_of_defs(Arena *arena, af_context *context, const af_op_schema *op) {
  StandIns list = {0};
  for (size_t i = 0; i < op->operand_count; i++)
    add_class(arena, context, op->operands[i].type_class, true, &list);
  for (size_t i = 0; i < op->result_count; i++)
    add_class(arena, context, op->results[i].type_class, true, &list);
  for (size_t i = 0; i < op->property_count; i++)
    if (op->properties[i].codec)
      add_class(arena, context, op->properties[i].codec->value_class, false, &list);
  return list;
}
