// The read-only view of records and values.
#include "tablegen/eval/record.h"

static const String no_text = {"", 0};

unsigned records_mlir_version(const Records *records) { return records->mlir_version; }

RecordList records_defs(const Records *records) {
  return records ? (RecordList){records->defs.items, records->defs.count} : (RecordList){0};
}

RecordList records_classes(const Records *records) {
  return records ? (RecordList){records->classes.items, records->classes.count} : (RecordList){0};
}

RecordList records_derived_from(const Records *records, const char *class_name, Arena *arena) {
  const Record *class_record = records_find_class(records, string_from(class_name));
  VECTOR(const Record *) found = {0};
  for (size_t i = 0; class_record && i < records->defs.count; i++)
    if (record_derives_from(records->defs.items[i], class_record))
      VECTOR_PUSH(arena, &found, records->defs.items[i]);
  return (RecordList){found.items, found.count};
}

const Record *records_find_def(const Records *records, String name) {
  return records ? pointer_map_get(&records->defs_by_name, name_find(&records->names, name)) : NULL;
}

const Record *records_find_class(const Records *records, String name) {
  return records ? pointer_map_get(&records->classes_by_name, name_find(&records->names, name))
                 : NULL;
}

String record_name(const Record *record) {
  return record && record->name ? name_string(record->name) : no_text;
}

bool record_is_anonymous(const Record *record) { return record && record->is_anonymous; }

size_t record_index(const Record *record) { return record ? record->index : 0; }

RecordList record_superclasses(const Record *record) {
  return record ? record->ancestry->all : (RecordList){0};
}

RecordList record_direct_superclasses(const Record *record) {
  return record ? record->ancestry->direct : (RecordList){0};
}

bool record_derives_from(const Record *record, const Record *class_record) {
  RecordList all = record_superclasses(record);
  for (size_t i = 0; i < all.count; i++)
    if (all.items[i] == class_record)
      return true;
  return false;
}

bool record_is_a(const Record *record, const char *class_name) {
  String name = string_from(class_name);
  RecordList all = record_superclasses(record);
  for (size_t i = 0; i < all.count; i++)
    if (string_equal(name_string(all.items[i]->name), name))
      return true;
  return false;
}

Span record_span(const Record *record) { return record ? record->span : (Span){0}; }

size_t record_instantiation_count(const Record *record) {
  return record && record->instantiation ? record->instantiation->count : 0;
}

Span record_instantiation(const Record *record, size_t index) {
  if (index >= record_instantiation_count(record))
    return (Span){0};
  const TdInstantiation *instantiation = record->instantiation;
  while (instantiation->count > index + 1)
    instantiation = instantiation->inner;
  return instantiation->span;
}

static const Name *field_name(const Record *record, const char *field) {
  return record ? name_find(record->layout->names, string_from(field)) : NULL;
}

const TdValue *record_field(const Record *record, const char *field) {
  const Name *name = field_name(record, field);
  ptrdiff_t index = name ? td_find_field(record->layout, name) : TD_NO_FIELD;
  return index == TD_NO_FIELD ? NULL : record->values.items[index];
}

bool record_has(const Record *record, const char *field) {
  return td_kind(record_field(record, field)) != TD_UNSET;
}

Span record_field_span(const Record *record, const char *field) {
  const Name *name = field_name(record, field);
  return name ? td_setting_span(record, name) : (Span){0};
}

size_t record_field_count(const Record *record) { return record ? record->values.count : 0; }

String record_field_name_at(const Record *record, size_t index) {
  return index < record_field_count(record) ? name_string(record->layout->fields.items[index].name)
                                            : no_text;
}

const TdValue *record_field_at(const Record *record, size_t index) {
  return index < record_field_count(record) ? record->values.items[index] : NULL;
}

TdKind td_kind(const TdValue *value) {
  if (!value)
    return TD_UNSET;
  return value->form < TD_UNRESOLVED ? (TdKind)value->form : TD_UNRESOLVED;
}

int64_t td_int(const TdValue *value) {
  int64_t integer;
  return value && td_as_integer(value, &integer) ? integer : 0;
}

String td_string(const TdValue *value) {
  return td_kind(value) == TD_STRING ? td_text(value) : no_text;
}

const Record *td_def(const TdValue *value) {
  return td_kind(value) == TD_DEF ? value->record : NULL;
}

size_t td_count(const TdValue *value) {
  TdKind kind = td_kind(value);
  if (kind == TD_DAG)
    return value->count / 2 - 1;
  return kind == TD_LIST || kind == TD_BITS ? value->count : 0;
}

const TdValue *td_item(const TdValue *value, size_t index) {
  if (index >= td_count(value))
    return NULL;
  return value->items[value->form == TD_DAG ? td_dag_slot(index) : index];
}

const TdValue *td_dag_operator(const TdValue *dag) {
  return td_kind(dag) == TD_DAG ? dag->items[0] : NULL;
}

const TdValue *td_dag_name(const TdValue *dag, size_t index) {
  return td_kind(dag) == TD_DAG && index < td_count(dag) ? dag->items[td_dag_slot(index) + 1]
                                                         : NULL;
}
