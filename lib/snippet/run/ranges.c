// The lists of a snippet, which stand for all of C++'s ranges.
#include "snippet/run/datum.h"

#include "asmform/elements.h"
#include "ir/ops/operation.h"

#include <stdlib.h>

static Datum dense_element(const af_attribute *dense, size_t index) {
  const af_type *type = af_elements_type(dense);
  if (attribute_kind(dense) == AF_ATTRIBUTE_DENSE_STRINGS)
    return datum_string(af_elements_string(dense, index));
  if (type_kind(type) == AF_TYPE_FLOAT)
    return datum_float(af_elements_float(dense, index));
  return type_is_integer_or_index(type) && af_type_width(type) <= 64
             ? datum_integer(af_elements_integer(dense, index))
             : datum_unknown();
}

Datum list_at(Datum list, size_t index) {
  const void *data = list.list.data;
  index += list.list.first;
  switch ((ListSource)list.source) {
  case LIST_DATA:
    return ((const Datum *)data)[index];
  case LIST_REPEAT:
    return *(const Datum *)data;
  case LIST_INDICES:
    return datum_integer((int64_t)index);
  case LIST_INTEGERS:
    return datum_integer(((const int64_t *)data)[index]);
  case LIST_BOOLS:
    return datum_integer(data && ((const bool *)data)[index]);
  case LIST_TYPES:
    return datum_type(((const af_type *const *)data)[index]);
  case LIST_ATTRIBUTES:
    return datum_attribute(((const af_attribute *const *)data)[index]);
  case LIST_ENTRIES:
    return datum_list(LIST_ATTRIBUTES, (const af_named_attribute *)data + index, 2);
  case LIST_AFFINE_EXPRS:
    return datum_handle(DATUM_AFFINE_EXPR, ((const af_affine_expr *const *)data)[index]);
  case LIST_VALUES:
    return datum_handle(DATUM_VALUE, ((const af_value *const *)data)[index]);
  case LIST_VALUE_TYPES:
    return datum_type(((const af_value *const *)data)[index]->type);
  case LIST_REGIONS:
    return datum_handle(DATUM_REGION, ((af_region *const *)data)[index]);
  case LIST_ELEMENTS:
    break;
  }
  return dense_element(data, index);
}

static Datum blocks_of(Run *run, const af_region *region) {
  Datum *blocks = arena_allocate(run->arena, region->block_count * sizeof(Datum));
  size_t count = 0;
  for (const af_block *block = region->first_block; block; block = block->next)
    blocks[count++] = datum_handle(DATUM_BLOCK, block);
  return datum_list(LIST_DATA, blocks, count);
}

static Datum ops_of(Run *run, const af_block *block) {
  run_mark_uncacheable(run);
  run->context->interpreter->block_reads++;
  VECTOR(Datum) ops = {0};
  for (const af_op *op = block->first_op; op; op = op->next)
    VECTOR_PUSH(run->arena, &ops, datum_handle(DATUM_OP, op));
  return datum_list(LIST_DATA, ops.items, ops.count);
}

Datum datum_as_list(Run *run, Datum datum) {
  af_attribute_kind kind = af_attribute_kind_of(datum_as_attribute(datum));
  if (datum.kind == DATUM_LIST)
    return datum;
  if (datum.kind == DATUM_REGION)
    return blocks_of(run, datum.region);
  if (datum.kind == DATUM_BLOCK)
    return ops_of(run, datum.block);
  if (kind == AF_ATTRIBUTE_DICTIONARY)
    return datum_list(LIST_ENTRIES, node_children(datum.node), datum.node->child_count / 2);
  if (af_type_kind_of(datum_as_type(datum)) == AF_TYPE_TUPLE)
    return datum_list(LIST_TYPES, node_children(datum.node), datum.node->child_count);
  if (kind == AF_ATTRIBUTE_ARRAY)
    return datum_list(LIST_ATTRIBUTES, node_children(datum.node), datum.node->child_count);
  if (kind == AF_ATTRIBUTE_DENSE_ARRAY ||
      ((kind == AF_ATTRIBUTE_DENSE || kind == AF_ATTRIBUTE_DENSE_STRINGS) &&
       af_elements_count(datum.attribute) <= SNIPPET_REPEAT_LIMIT))
    return datum_list(LIST_ELEMENTS, datum.attribute, af_elements_count(datum.attribute));
  return datum_misfit(datum);
}

int64_t *list_integers(Run *run, Datum list) {
  if (list.kind != DATUM_LIST)
    return NULL;
  int64_t *integers = NEW_ARRAY(run->arena, int64_t, list.list.count);
  for (size_t i = 0; i < list.list.count; i++) {
    Datum element = list_at(list, i);
    if (element.kind != DATUM_INTEGER)
      return NULL;
    integers[i] = element.integer;
  }
  return integers;
}

const double *list_floats(Run *run, Datum list) {
  if (list.kind != DATUM_LIST)
    return NULL;
  double *floats = NEW_ARRAY(run->arena, double, list.list.count);
  for (size_t i = 0; i < list.list.count; i++) {
    Datum element = list_at(list, i);
    element = snippet_call_to_double((Call){.arguments = &element});
    if (element.kind != DATUM_FLOAT)
      return NULL;
    floats[i] = element.real;
  }
  return floats;
}

const void *list_handles(Run *run, Datum list, DatumKind kind) {
  if (list.kind == kind)
    return arena_copy(run->arena, (const void *)&list.handle, sizeof(list.handle));
  if (list.kind != DATUM_LIST)
    return NULL;
  const void **handles = NEW_ARRAY(run->arena, const void *, list.list.count);
  for (size_t i = 0; i < list.list.count; i++) {
    Datum element = list_at(list, i);
    if (element.kind != kind)
      return NULL;
    handles[i] = element.handle;
  }
  return (const void *)handles;
}

// Making lists.

Datum snippet_call_list(Call call) {
  const void *items =
      call.count ? arena_copy(call.run->arena, call.arguments, call.count * sizeof(Datum)) : NULL;
  return datum_list(LIST_DATA, items, call.count);
}

// As `ArrayRef(x)` does.
Datum datum_to_list(Run *run, Datum datum) {
  DatumKind kind = datum.kind;
  bool is_lone = kind == DATUM_INTEGER || kind == DATUM_FLOAT || kind == DATUM_STRING ||
                 kind == DATUM_TYPE || kind == DATUM_AFFINE_EXPR || kind == DATUM_VALUE;
  return is_lone ? snippet_call_list((Call){run, NULL, &datum, 1}) : datum_as_list(run, datum);
}

Datum snippet_call_to_vector(Call call) { return datum_to_list(call.run, call.arguments[0]); }

Datum snippet_call_repeat(Call call) {
  Datum count = call.arguments[0];
  if (count.kind != DATUM_INTEGER)
    return datum_unknown();
  if ((uint64_t)count.integer > SNIPPET_REPEAT_LIMIT)
    return datum_crash();
  return datum_list(LIST_REPEAT, arena_copy(call.run->arena, &call.arguments[1], sizeof(Datum)),
                    (size_t)count.integer);
}

// range(end) or range(first, end)
Datum snippet_call_range(Call call) {
  Datum first = call.count == 2 ? call.arguments[0] : datum_integer(0);
  Datum end = call.arguments[call.count - 1];
  if (first.kind != DATUM_INTEGER || end.kind != DATUM_INTEGER)
    return datum_unknown();
  size_t count = end.integer > first.integer ? (size_t)end.integer - (size_t)first.integer : 0;
  if (count > SNIPPET_REPEAT_LIMIT)
    return datum_unknown();
  Datum range = datum_list(LIST_INDICES, NULL, count);
  range.list.first = (size_t)first.integer;
  return range;
}

// Joins lists. Null adds nothing, and whatever else is no list adds itself.
static Datum join_lists(Run *run, Datum parts) {
  VECTOR(Datum) items = {0};
  for (size_t i = 0; i < parts.list.count; i++) {
    Datum part = list_at(parts, i);
    af_attribute_kind kind = af_attribute_kind_of(datum_as_attribute(part));
    if (kind == AF_ATTRIBUTE_ARRAY || kind == AF_ATTRIBUTE_DENSE_ARRAY ||
        kind == AF_ATTRIBUTE_DICTIONARY)
      part = datum_as_list(run, part);
    if (!datum_is_known(part) || !run_spend(run, part.kind == DATUM_LIST ? part.list.count + 1 : 1))
      return datum_unknown();
    if (part.kind != DATUM_LIST && part.kind != DATUM_NULL)
      VECTOR_PUSH(run->arena, &items, part);
    for (size_t j = 0; part.kind == DATUM_LIST && j < part.list.count; j++)
      VECTOR_PUSH(run->arena, &items, list_at(part, j));
  }
  return datum_list(LIST_DATA, items.items, items.count);
}

Datum snippet_call_concat(Call call) {
  Datum parts = datum_list(LIST_DATA, call.arguments, call.count);
  String text;
  for (size_t i = 0; i < call.count; i++)
    if (!datum_text(call.arguments[i], &text))
      return join_lists(call.run, parts);
  return strings_join(call.run, parts, AF_STRING(""));
}

Datum snippet_call_flatten(Call call) {
  Datum parts = datum_as_list(call.run, call.arguments[0]);
  return datum_is_known(parts) ? join_lists(call.run, parts) : parts;
}

// As long as the shortest list.
Datum snippet_call_zip(Call call) {
  Datum *lists = NEW_ARRAY(call.run->arena, Datum, call.count);
  size_t count = SIZE_MAX;
  for (size_t i = 0; i < call.count; i++) {
    if (!datum_is_known(lists[i] = datum_as_list(call.run, call.arguments[i])))
      return lists[i];
    count = lists[i].list.count < count ? lists[i].list.count : count;
  }
  if (!run_spend(call.run, count * call.count))
    return datum_unknown();
  Datum *rows = NEW_ARRAY(call.run->arena, Datum, count);
  for (size_t i = 0; i < count; i++) {
    Datum *row = NEW_ARRAY(call.run->arena, Datum, call.count);
    for (size_t j = 0; j < call.count; j++)
      row[j] = list_at(lists[j], i);
    rows[i] = datum_list(LIST_DATA, row, call.count);
  }
  return datum_list(LIST_DATA, rows, count);
}

// Reading them.

// Returns the first argument as a list, provided that the second is an index into it.
static Datum indexed_list(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]), index = call.arguments[1];
  if (!datum_is_known(list))
    return list;
  if (index.kind != DATUM_INTEGER)
    return datum_unknown();
  return (uint64_t)index.integer < list.list.count ? list : datum_crash();
}

Datum snippet_call_element(Call call) {
  String text;
  if (datum_text(call.arguments[0], &text))
    return snippet_call_slice((Call){
        call.run, NULL, (Datum[]){datum_string(text), call.arguments[1], datum_integer(1)}, 3});
  Datum list = indexed_list(call);
  return datum_is_known(list) ? list_at(list, (size_t)call.arguments[1].integer) : list;
}

Datum snippet_call_with_element(Call call) {
  Datum list = indexed_list(call);
  if (!datum_is_known(list))
    return list;
  if (!run_spend(call.run, list.list.count))
    return datum_unknown();
  Datum *items = NEW_ARRAY(call.run->arena, Datum, list.list.count);
  for (size_t i = 0; i < list.list.count; i++)
    items[i] = i == (size_t)call.arguments[1].integer ? call.arguments[2] : list_at(list, i);
  return datum_list(LIST_DATA, items, list.list.count);
}

Datum snippet_call_size(Call call) {
  Datum range = call.arguments[0];
  if (range.kind == DATUM_STRING)
    return datum_integer((int64_t)range.text.size);
  if (range.kind == DATUM_REGION)
    return datum_integer(range.region->block_count);
  switch (af_attribute_kind_of(datum_as_attribute(range))) {
  case AF_ATTRIBUTE_STRING:
    return datum_integer((int64_t)af_attribute_string(range.attribute).size);
  case AF_ATTRIBUTE_DENSE:
  case AF_ATTRIBUTE_DENSE_STRINGS:
  case AF_ATTRIBUTE_DENSE_RESOURCE:
  case AF_ATTRIBUTE_SPARSE:
    return datum_integer((int64_t)af_elements_count(range.attribute));
  default:
    range = datum_as_list(call.run, range);
    return datum_is_known(range) ? datum_integer((int64_t)range.list.count) : range;
  }
}

// range.slice(first, count)
Datum snippet_call_slice(Call call) {
  Datum range = call.arguments[0];
  String text;
  range = datum_text(range, &text) ? datum_string(text) : datum_as_list(call.run, range);
  if (!datum_is_known(range))
    return range;
  if (call.arguments[1].kind != DATUM_INTEGER || call.arguments[2].kind != DATUM_INTEGER)
    return datum_unknown();
  size_t size = range.kind == DATUM_STRING ? range.text.size : range.list.count;
  size_t first = (size_t)call.arguments[1].integer, count = (size_t)call.arguments[2].integer;
  if (first > size || count > size - first)
    return datum_crash();
  if (range.kind == DATUM_STRING)
    return datum_string((String){range.text.data + first, count});
  range.list = (List){range.list.data, range.list.first + first, count};
  return range;
}

Datum snippet_call_count(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]);
  if (!datum_is_known(list))
    return list;
  int64_t count = 0;
  const Datum *wanted = &call.arguments[1];
  // That is how a shape is found to be static.
  if (list.source == LIST_INTEGERS && wanted->kind == DATUM_INTEGER && !wanted->width) {
    for (size_t i = 0; i < list.list.count; i++)
      count += ((const int64_t *)list.list.data)[list.list.first + i] == wanted->integer;
    return datum_integer(count);
  }
  for (size_t i = 0; i < list.list.count; i++) {
    Truth equal = datum_equal(call.run, list_at(list, i), call.arguments[1]);
    if (equal == TRUTH_UNKNOWN)
      return datum_unknown();
    count += equal == TRUTH_TRUE;
  }
  return datum_integer(count);
}

// Of an element in a list, or of a part in a string. It is -1 if there is none.
Datum snippet_call_index_of(Call call) {
  String text, part;
  if (datum_text(call.arguments[0], &text))
    return datum_text(call.arguments[1], &part) ? datum_integer(string_find(text, part))
                                                : datum_misfit(call.arguments[1]);
  Datum list = datum_as_list(call.run, call.arguments[0]);
  for (size_t i = 0; datum_is_known(list) && i < list.list.count; i++) {
    Truth equal = datum_equal(call.run, list_at(list, i), call.arguments[1]);
    if (equal != TRUTH_FALSE)
      return equal == TRUTH_TRUE ? datum_integer((int64_t)i) : datum_unknown();
  }
  return datum_is_known(list) ? datum_integer(-1) : list;
}

// A dictionary contains the names of its entries.
Datum snippet_call_contains(Call call) {
  if (af_attribute_kind_of(datum_as_attribute(call.arguments[0])) == AF_ATTRIBUTE_DICTIONARY)
    return datum_condition(snippet_call_entry(call));
  Datum index = snippet_call_index_of(call);
  return datum_is_known(index) ? datum_integer(index.integer >= 0) : index;
}

static int compare_integers(const void *left, const void *right) {
  int64_t a = *(const int64_t *)left, b = *(const int64_t *)right;
  return (a > b) - (a < b);
}

Datum snippet_call_sorted(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]);
  if (!datum_is_known(list))
    return list;
  int64_t *integers = run_spend(call.run, list.list.count) ? list_integers(call.run, list) : NULL;
  if (!integers)
    return datum_unknown();
  qsort(integers, list.list.count, sizeof(*integers), compare_integers);
  return datum_list(LIST_INTEGERS, integers, list.list.count);
}

Datum snippet_call_is_sorted(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]);
  for (size_t i = 1; datum_is_known(list) && i < list.list.count; i++) {
    Datum pair[] = {list_at(list, i), list_at(list, i - 1)};
    Datum descends = snippet_call_compare((Call){call.run, "<", pair, 2});
    if (!datum_is_known(descends) || descends.integer)
      return datum_is_known(descends) ? datum_integer(false) : descends;
  }
  return datum_is_known(list) ? datum_integer(true) : list;
}

// What is left of a list from its first two equal neighbours on, or else the second argument.
Datum snippet_call_from_first_repeat(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]);
  for (; datum_is_known(list) && list.list.count > 1; list.list.first++, list.list.count--) {
    Truth equal = datum_equal(call.run, list_at(list, 0), list_at(list, 1));
    if (equal != TRUTH_FALSE)
      return equal == TRUTH_TRUE ? list : datum_unknown();
  }
  return datum_is_known(list) ? call.arguments[1] : list;
}

// The product of a shape. MLIR asserts that it is static.
Datum snippet_call_product(Call call) {
  Datum list = datum_as_list(call.run, call.arguments[0]);
  const int64_t *factors = list_integers(call.run, list);
  if (!factors)
    return datum_unknown();
  uint64_t product = 1;
  for (size_t i = 0; i < list.list.count; i++) {
    if (factors[i] == AF_DYNAMIC)
      return datum_crash();
    product *= (uint64_t)factors[i];
  }
  return datum_integer((int64_t)product);
}
