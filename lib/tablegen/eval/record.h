// Defs, classes and multiclasses. A record owns only its values: the names and types of its fields,
// and its list of superclasses, are shared with all records of the same descent.
#ifndef ASMFORM_TABLEGEN_EVAL_RECORD_H
#define ASMFORM_TABLEGEN_EVAL_RECORD_H

#include "tablegen/eval/value.h"

typedef struct TdField {
  const Name *name;
  const TdType *type;
  bool may_stay_unresolved; // Declared with `field`.
} TdField;

typedef struct TdLayout {
  const NameTable *names;
  VECTOR(TdField) fields;
  uint32_t *slots; // A hash table on the name's id, of each field's index plus 1.
  size_t slot_count;
  bool is_shared; // Then it never changes.
} TdLayout;

typedef struct TdAncestry {
  RecordList direct, all;
  const TdType *type; // Of a def that has these bases.
} TdAncestry;

// What set a record's fields, latest first: a `let` or declaration of `field`, or a `base`.
typedef struct TdHistory {
  const struct TdHistory *earlier;
  const Record *base;
  const Name *field;
  Span span;
} TdHistory;

// The `defm`s that made a def, outermost first.
typedef struct TdInstantiation {
  const struct TdInstantiation *inner;
  size_t count;
  Span span;
} TdInstantiation;

// An `assert`, or with no condition a `dump`.
typedef struct TdCheck {
  Span span;
  const TdValue *condition, *message;
} TdCheck;

typedef struct TdParameter {
  const TdValue *variable; // Named "Class:name" or "Multiclass::name".
  const TdValue *default_value;
  Span span;
} TdParameter;

// What a multiclass or a loop holds until it is expanded. One of the three is set.
typedef struct TdStatement {
  Record *def;
  struct TdLoop *loop;
  const TdCheck *check;
} TdStatement;

typedef VECTOR(TdStatement) TdStatements;

// What only a class or a multiclass has.
typedef struct TdTemplate {
  VECTOR(TdParameter) parameters;
  PointerMap indices;           // From the name of each parameter, as written, to its index.
  PointerMap variable_indices;  // The same, from the name of its variable.
  const TdValue *name_variable; // NAME
  const TdType *type;           // Of a class.
  TdStatements body;            // Of a multiclass.
} TdTemplate;

struct Record {
  const Name *name;          // NULL until a def is being completed.
  const TdValue *name_value; // The expression for its name.
  const TdLayout *layout;
  const TdAncestry *ancestry;
  TdValueVector values;
  VECTOR(TdCheck) checks;
  TdTemplate *as_template; // NULL in a def.
  const TdValue *as_value; // Made by td_def_value().
  const TdHistory *history;
  const TdInstantiation *instantiation;
  Span span;
  uint32_t index;
  bool is_anonymous;
};

enum { TD_NO_FIELD = -1 };

void td_init_records(TdEvaluator *e);
Record *td_new_def(TdEvaluator *e, const TdValue *name, Span span);
Record *td_new_template(TdEvaluator *e, const Name *name, Span span, bool is_multiclass);
// Copies a def that is not yet complete.
Record *td_copy_def(TdEvaluator *e, const Record *def);
// Adds a parameter whose default is `?`.
TdParameter *td_add_parameter(TdEvaluator *e, Record *owner, const Name *name, const TdType *type,
                              Span span);
TdParameter *td_find_parameter(const Record *owner, const Name *name);
const TdValue *td_def_value(TdEvaluator *e, const Record *def);
// For qsort(), on pointers to complete records.
int td_compare_record_names(const void *a, const void *b);

static inline ptrdiff_t td_find_field(const TdLayout *layout, const Name *name) {
  size_t mask = layout->slot_count - 1;
  for (size_t i = hash_word(0, name->id) & mask; layout->slots[i]; i = (i + 1) & mask)
    if (layout->fields.items[layout->slots[i] - 1].name == name)
      return (ptrdiff_t)layout->slots[i] - 1;
  return TD_NO_FIELD;
}

// Returns NULL if the record, which may be NULL, has no such field.
const TdType *td_field_type(const Record *record, const Name *name);
// Adds a field that is `?`, or makes one of the same name `?` again.
void td_declare_field(TdEvaluator *e, Record *record, TdField field, Span span);
// Notes that `span` sets a field.
void td_note_setting(TdEvaluator *e, Record *record, const Name *field, Span span);
Span td_setting_span(const Record *record, const Name *field);
// Gives `record` the fields and checks of `base`, as they stand there.
void td_copy_fields(TdEvaluator *e, Record *record, const Record *base, Span span);
void td_add_superclass(TdEvaluator *e, Record *record, const Record *base, Span span);

#endif
