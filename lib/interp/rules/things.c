// Converts between the items of variables and the values of expressions.
#include "interp/rules/things.h"

#include "asmform/elements.h"
#include "ir/context.h"

static Datum decode(Run *run, const af_codec *codec, const af_attribute *held);

static Datum decode_list(Run *run, const af_codec *codec, const af_attribute *held) {
  Things items;
  if (!data_split(run, codec, held, &items))
    return datum_attribute(held);
  Datum *data = NEW_ARRAY(run->arena, Datum, items.count);
  for (size_t i = 0; i < items.count; i++)
    data[i] = decode(run, codec_of_items(codec), items.items[i]);
  return datum_list(LIST_DATA, data, items.count);
}

// Data of no particular kind is what a leaf of the rule would have made it from.
static Datum decode_natural(Run *run, const af_codec *codec, const af_attribute *held) {
  switch (attribute_kind(held)) {
  case AF_ATTRIBUTE_INTEGER:
    return type_is_signless(held->node.type, 64) ? datum_integer(af_attribute_integer(held))
                                                 : datum_attribute(held);
  case AF_ATTRIBUTE_STRING:
    return datum_string(af_attribute_string(held));
  case AF_ATTRIBUTE_TYPE:
    return datum_type(af_attribute_held_type(held));
  case AF_ATTRIBUTE_ARRAY:
    return decode_list(run, codec, held);
  default:
    return datum_attribute(held);
  }
}

// Whatever is there counts as true, as it does in an optional or a handle.
static Datum decode(Run *run, const af_codec *codec, const af_attribute *held) {
  if (!held)
    return datum_null();
  codec = codec_unwrapped(codec);
  if (codec->kind == AF_CODEC_UNKNOWN)
    return decode_natural(run, codec, held);
  if (codec->kind == AF_CODEC_INTEGER && !codec->width)
    return datum_attribute(held);
  return codec->kind == AF_CODEC_LIST ? decode_list(run, codec, held)
                                      : datum_decode(run, codec, IN_PARAMETER, held);
}

Datum item_datum(Run *run, const af_variable *variable, uint32_t flags, const void *item) {
  static const DatumKind kinds[] = {[AF_SORT_DATA] = DATUM_ATTRIBUTE,
                                    [AF_SORT_VALUE] = DATUM_VALUE,
                                    [AF_SORT_TYPE] = DATUM_TYPE,
                                    [AF_SORT_REGION] = DATUM_REGION,
                                    [AF_SORT_SUCCESSOR] = DATUM_BLOCK};
  if (variable->sort != AF_SORT_DATA || (flags & AF_STEP_QUALIFIED))
    return datum_handle(kinds[variable->sort], item);
  if ((flags & AF_STEP_AS_TYPE) && af_attribute_held_type(item))
    return datum_type(af_attribute_held_type(item));
  return decode(run, use_codec(variable, flags), item);
}

Datum things_datum(Run *run, const af_variable *variable, Things things) {
  if (!(variable->flags & AF_VARIABLE_LIST) && things.count <= 1)
    return item_datum(run, variable, 0, things.count ? things.items[0] : NULL);
  if (variable->sort == AF_SORT_TYPE)
    return datum_list(LIST_TYPES, (const void *)things.items, things.count);
  Datum *data = NEW_ARRAY(run->arena, Datum, things.count);
  for (size_t i = 0; i < things.count; i++)
    data[i] = item_datum(run, variable, 0, things.items[i]);
  return datum_list(LIST_DATA, data, things.count);
}

static bool encode(Run *run, const af_codec *codec, Datum datum, const af_attribute **held);

static bool encode_list(Run *run, const af_codec *codec, Datum list, const af_attribute **held) {
  const af_codec *element = codec_of_items(codec);
  const af_attribute **items = NEW_ARRAY(run->arena, const af_attribute *, list.list.count);
  for (size_t i = 0; i < list.list.count; i++)
    if (!encode(run, element, list_at(list, i), &items[i]) || !items[i])
      return false;
  *held = data_join(run->context, codec, (Things){(const void *const *)items, list.list.count});
  return *held && !node_limit_fault(&(*held)->node, 0);
}

// Where a plain value is wanted, an attribute gives the one that it holds.
static Datum plain_value(Run *run, const af_codec *codec, Datum datum) {
  if (codec->kind == AF_CODEC_LIST)
    return datum_as_list(run, datum);
  af_attribute_kind kind = attribute_kind(datum.attribute);
  if (kind == AF_ATTRIBUTE_INTEGER || (kind == AF_ATTRIBUTE_DIALECT && codec->enumeration))
    return datum_integer((int64_t)codec_integer(codec, datum.attribute));
  if (kind == AF_ATTRIBUTE_UNIT)
    return datum_integer(true);
  if (kind == AF_ATTRIBUTE_FLOAT)
    return datum_float(af_attribute_float(datum.attribute));
  return kind == AF_ATTRIBUTE_ARRAY ? datum : decode_natural(run, codec, datum.attribute);
}

static bool encode(Run *run, const af_codec *codec, Datum datum, const af_attribute **held) {
  codec = codec_unwrapped(codec);
  *held = datum_as_attribute(datum);
  bool is_any = codec->kind == AF_CODEC_UNKNOWN || codec->kind == AF_CODEC_ATTRIBUTE ||
                codec->kind == AF_CODEC_AFFINE_MAP;
  bool is_wide = codec->kind == AF_CODEC_INTEGER && !codec->width;
  // A tensor keeps its shape.
  is_any |= (codec->flags & AF_CODEC_TENSOR) && af_attribute_kind_of(*held) == AF_ATTRIBUTE_DENSE;
  if (*held && (is_any || (is_wide && attribute_kind(*held) == AF_ATTRIBUTE_INTEGER)))
    return true;
  if (*held)
    datum = plain_value(run, codec, datum);
  if (!datum_is_known(datum))
    return false;
  if (datum.kind == DATUM_LIST && codec_of_items(codec))
    return encode_list(run, codec, datum, held);
  return datum_encode(run, is_any ? NULL : codec, datum, held);
}

bool datum_item(Run *run, const af_variable *variable, uint32_t flags, Datum datum,
                const void **item) {
  *item = NULL;
  if (datum.kind == DATUM_NULL)
    return true;
  switch (variable->sort) {
  case AF_SORT_DATA:
    return encode(run, use_codec(variable, flags), datum, (const af_attribute **)item);
  case AF_SORT_TYPE:
    *item =
        datum.kind == DATUM_TYPE ? datum.type : af_attribute_held_type(datum_as_attribute(datum));
    return *item != NULL;
  case AF_SORT_VALUE:
    *item = datum.handle;
    return datum.kind == DATUM_VALUE;
  case AF_SORT_REGION:
    *item = datum.handle;
    return datum.kind == DATUM_REGION;
  default:
    *item = datum.handle;
    return datum.kind == DATUM_BLOCK;
  }
}

bool data_split(Run *run, const af_codec *codec, const af_attribute *list, Things *items) {
  codec = codec_unwrapped(codec);
  bool is_packed = codec->flags & (AF_CODEC_DENSE | AF_CODEC_TENSOR);
  if (!is_packed) {
    *items = (Things){(const void *const *)node_children(&list->node), list->node.child_count};
    return attribute_kind(list) == AF_ATTRIBUTE_ARRAY;
  }
  size_t count = af_elements_count(list);
  // A splat may stand for any number of elements.
  if (count > SNIPPET_REPEAT_LIMIT)
    return false;
  const void **elements = NEW_ARRAY(run->arena, const void *, count);
  for (size_t i = 0; i < count; i++)
    elements[i] =
        codec_make_integer(run->context, codec->element, (uint64_t)af_elements_integer(list, i));
  *items = (Things){elements, count};
  return codec->flags & AF_CODEC_DENSE ? attribute_kind(list) == AF_ATTRIBUTE_DENSE_ARRAY
                                       : data_join(run->context, codec, *items) == list;
}

const af_attribute *data_join(af_context *context, const af_codec *codec, Things items) {
  return codec_make_list(context, codec_unwrapped(codec), (const af_attribute *const *)items.items,
                         items.count);
}

bool is_empty_dictionary(const af_attribute *attribute) {
  return af_attribute_kind_of(attribute) == AF_ATTRIBUTE_DICTIONARY && !attribute->node.child_count;
}

const void *type_item(af_context *context, const af_variable *variable, const af_type *type) {
  return variable->sort == AF_SORT_TYPE ? (const void *)type
                                        : af_make_type_attribute(context, type);
}

const af_type *item_type(const af_variable *variable, const void *item) {
  return variable->sort == AF_SORT_TYPE ? item : af_attribute_held_type(item);
}

const af_class *stripped_class(const af_op_schema *op, const af_variable *variable,
                               const af_step *use) {
  if (!(use->flags & AF_STEP_STRIPPED))
    return NULL;
  if (variable->kind == AF_VARIABLE_OPERAND_TYPE && variable->index < op->operand_count)
    return op->operands[variable->index].type_class;
  if (variable->kind == AF_VARIABLE_RESULT_TYPE && variable->index < op->result_count)
    return op->results[variable->index].type_class;
  return NULL;
}

bool codec_is_symbol_reference(const af_codec *codec) {
  return codec->value_class &&
         string_ends_with(string_from(codec->value_class->cpp_name), "SymbolRefAttr");
}

const af_attribute *slot_data(const af_variable *variable, const af_attribute *slot) {
  if (variable->codec->kind != AF_CODEC_OPTIONAL)
    return slot;
  return codec_list_size(slot) ? node_child(&slot->node, 0) : NULL;
}

const af_attribute *data_slot(af_context *context, const af_variable *variable,
                              const af_attribute *data) {
  if (variable->codec->kind == AF_CODEC_OPTIONAL)
    return attribute_array(context, &data, data ? 1 : 0);
  bool is_unset =
      variable->codec->kind == AF_CODEC_UNIT && af_attribute_kind_of(data) != AF_ATTRIBUTE_UNIT;
  return is_unset ? NULL : data;
}

const af_attribute *data_when_absent(af_context *context, const af_variable *variable,
                                     const af_attribute *declared) {
  if (declared)
    return declared;
  if (variable->codec->kind == AF_CODEC_UNIT)
    return af_make_bool(context, false);
  bool is_list = variable->codec->kind == AF_CODEC_LIST || (variable->flags & AF_VARIABLE_LIST);
  return is_list && !(variable->flags & AF_VARIABLE_OPTIONAL) &&
                 variable->codec->kind != AF_CODEC_OPTIONAL
             ? data_join(context, variable->codec, (Things){0})
             : NULL;
}

const DefBinding *matched_def(af_context *context, const af_step *match) {
  PointerMap *cache = &context->interpreter->rule_lookups;
  const DefBinding *def = pointer_map_get(cache, match);
  if (def)
    return def;
  const char *dot = strrchr(match->text, '.');
  def = registry_find_def(context, string_copy(context->arena, string_between(match->text, dot)),
                          dot + 1, match->flags & AF_STEP_AS_TYPE);
  // The rule was fitted to the def as its own .td file has it, and another file may differ.
  size_t children = 0;
  FOR_EACH_STEP (child, steps_inside(match))
    children++;
  if (!def || def->kind.schema->parameter_count != children - 2)
    return NULL;
  pointer_map_set(context->arena, cache, match, def);
  return def;
}
