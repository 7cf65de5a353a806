// The read-only view of what a .td file defines.
//
// Users pin other versions of the files that they include, so a field may be missing or have
// another type. Hence every function here takes NULL or a value of the wrong kind, and then returns
// NULL, 0, false, an empty string or a span that is nowhere. None of them allocates, unless it is
// given an arena or a buffer. Every String has a NUL after it, and its `data` is never NULL.
#ifndef ASMFORM_TABLEGEN_RECORDS_H
#define ASMFORM_TABLEGEN_RECORDS_H

#include "support/diagnostic.h"

typedef struct Records Records;
typedef struct Record Record; // A def or a class. Equal exactly when the pointers are.
typedef struct TdValue TdValue;

typedef struct RecordList {
  const Record *const *items;
  size_t count;
} RecordList;

// The version of MLIR that they were read as.
unsigned records_mlir_version(const Records *records);
// All defs, anonymous ones too, in the order in which they were completed.
RecordList records_defs(const Records *records);
RecordList records_classes(const Records *records);
// The defs that derive from a class, in the same order.
RecordList records_derived_from(const Records *records, const char *class_name, Arena *arena);
const Record *records_find_def(const Records *records, String name);
const Record *records_find_class(const Records *records, String name);

String record_name(const Record *record); // "anonymous_12" for an anonymous def.
bool record_is_anonymous(const Record *record);
// A def's place in records_defs(), for side tables.
size_t record_index(const Record *record);
// All classes that it derives from, each after its own bases.
RecordList record_superclasses(const Record *record);
RecordList record_direct_superclasses(const Record *record);
// Both scan the superclasses, of which a record has few.
bool record_derives_from(const Record *record, const Record *class_record);
bool record_is_a(const Record *record, const char *class_name);

// The record's name where it is defined. For `Class<...>` used as a value, the class's name at the
// first such use with equal arguments.
Span record_span(const Record *record);
// The `defm`s that made a def of a multiclass, innermost first.
size_t record_instantiation_count(const Record *record);
Span record_instantiation(const Record *record, size_t index);

// Where the user wrote the def, or the outermost `defm` that made it.
static inline Span record_written_span(const Record *record) {
  size_t count = record_instantiation_count(record);
  return count ? record_instantiation(record, count - 1) : record_span(record);
}

// Returns NULL if there is no such field. A field that is `?` is a value of kind TD_UNSET.
const TdValue *record_field(const Record *record, const char *field);
// Whether the field exists and is not `?`.
bool record_has(const Record *record, const char *field);
// The field's name in the last `let` or declaration that set it. It may be in a base class.
Span record_field_span(const Record *record, const char *field);

// Fields in order of declaration.
size_t record_field_count(const Record *record);
String record_field_name_at(const Record *record, size_t index);
const TdValue *record_field_at(const Record *record, size_t index);

typedef enum TdKind {
  TD_UNSET, // `?`, and what td_kind() says of NULL.
  TD_BIT,
  TD_BITS,
  TD_INT,
  TD_STRING, // Also `[{ code }]`.
  TD_LIST,
  TD_DAG,
  TD_DEF,
  TD_UNRESOLVED, // An expression that still names a variable. In a def, only a `field` has one.
} TdKind;

TdKind td_kind(const TdValue *value);
int64_t td_int(const TdValue *value); // Of an int, a bit, or bits that are all set.
String td_string(const TdValue *value);
const Record *td_def(const TdValue *value);
// The elements of a list, the arguments of a dag, or bits from the least significant.
size_t td_count(const TdValue *value);
const TdValue *td_item(const TdValue *value, size_t index);
const TdValue *td_dag_operator(const TdValue *dag);
// The name of an argument, as a string value without its `$`. NULL if it has none.
const TdValue *td_dag_name(const TdValue *dag, size_t index);
// Appends the value in TableGen's syntax.
void td_print(Buffer *buffer, const TdValue *value);

// Where bytes [begin, end) of a string value were written, through pastes, operators, arguments
// and escapes. If they were written in several places, the span covers those written with the
// first. `begin` may be the string's size: that is the closing quote. Text that was computed, such
// as a number's digits, is nowhere.
Span td_string_span(const TdValue *string, size_t begin, size_t end);

// The reverse: finds which byte of the string, or its end, was written at `at`.
bool td_string_offset(const TdValue *string, const char *at, size_t *offset);

static inline String record_string(const Record *record, const char *field) {
  return td_string(record_field(record, field));
}

static inline int64_t record_int(const Record *record, const char *field) {
  return td_int(record_field(record, field));
}

static inline bool record_bit(const Record *record, const char *field) {
  return record_int(record, field) != 0;
}

static inline const Record *record_def(const Record *record, const char *field) {
  return td_def(record_field(record, field));
}

#endif
