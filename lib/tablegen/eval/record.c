// Building records, and sharing their layouts and ancestries.
#include "tablegen/eval/record.h"

static void index_field(TdLayout *layout, size_t index) {
  size_t mask = layout->slot_count - 1;
  size_t i = hash_word(0, layout->fields.items[index].name->id) & mask;
  while (layout->slots[i])
    i = (i + 1) & mask;
  layout->slots[i] = (uint32_t)index + 1;
}

// Returns a layout like `model` that is not shared, with room for `extra` more fields.
static TdLayout *copy_layout(TdEvaluator *e, const TdLayout *model, size_t extra) {
  size_t capacity = model->fields.count + extra;
  TdLayout *layout = td_allocate(e, sizeof(TdLayout));
  *layout = (TdLayout){.names = &e->records->names, .slot_count = 1};
  while (layout->slot_count < 2 * capacity)
    layout->slot_count *= 2;
  layout->slots = NEW_ARRAY(e->arena, uint32_t, layout->slot_count);
  layout->fields.items = td_allocate(e, capacity * sizeof(TdField));
  layout->fields.capacity = capacity;
  for (size_t i = 0; i < model->fields.count; i++) {
    layout->fields.items[layout->fields.count++] = model->fields.items[i];
    index_field(layout, i);
  }
  return layout;
}

static const TdLayout *append_field(TdEvaluator *e, const TdLayout *model, TdField field) {
  bool has_room = !model->is_shared && model->fields.count < model->fields.capacity;
  size_t extra = 4 + (model->is_shared ? 0 : model->fields.count);
  TdLayout *layout = has_room ? (TdLayout *)model : copy_layout(e, model, extra);
  layout->fields.items[layout->fields.count] = field;
  index_field(layout, layout->fields.count++);
  return layout;
}

static const TdLayout *share(const TdLayout *layout) {
  ((TdLayout *)layout)->is_shared = true;
  return layout;
}

// The remembered result of combining two things.
typedef struct Combination {
  const void *first, *second, *result;
} Combination;

static bool matches_combination(const void *entry, const void *key) {
  const Combination *a = entry;
  const Combination *b = key;
  return a->first == b->first && a->second == b->second;
}

// A new combination has a NULL result, for the caller to set.
static Combination *combine(TdEvaluator *e, Table *table, const void *first, const void *second) {
  Combination key = {first, second, NULL};
  uint64_t hash = hash_pointer(hash_pointer(0, first), second);
  Combination *found = table_find(table, hash, matches_combination, &key);
  if (!found) {
    found = arena_copy(e->arena, &key, sizeof key);
    table_insert(e->arena, table, hash, found);
  }
  return found;
}

static const TdLayout *merge_layouts(TdEvaluator *e, const TdLayout *own, const TdLayout *base) {
  Combination *merged = combine(e, &e->layouts, share(own), share(base));
  if (!merged->result) {
    for (size_t i = 0; i < base->fields.count; i++)
      if (td_find_field(own, base->fields.items[i].name) == TD_NO_FIELD)
        own = append_field(e, own, base->fields.items[i]);
    merged->result = share(own);
  }
  return merged->result;
}

void td_init_records(TdEvaluator *e) {
  e->no_fields = share(copy_layout(e, &(TdLayout){0}, 0));
  TdAncestry *none = NEW(e->arena, TdAncestry);
  none->type = e->any_record_type;
  e->no_bases = none;
}

Record *td_new_def(TdEvaluator *e, const TdValue *name, Span span) {
  Record *def = td_allocate(e, sizeof(Record));
  *def =
      (Record){.name_value = name, .layout = e->no_fields, .ancestry = e->no_bases, .span = span};
  return def;
}

static const TdValue *qualified_variable(TdEvaluator *e, const Record *owner, String name,
                                         const TdType *type) {
  bool in_class = owner->as_template->type;
  ArenaMark mark = arena_mark(e->scratch);
  Buffer text = {.arena = e->scratch};
  buffer_append(&text, name_string(owner->name));
  buffer_append_text(&text, in_class ? ":" : "::");
  buffer_append(&text, name);
  const Name *qualified = td_intern(e, buffer_string(&text));
  arena_rewind(e->scratch, mark);
  return td_make_variable(e, qualified, type,
                          in_class ? TD_MENTIONS_CLASS_ARGUMENT : TD_MENTIONS_MULTICLASS_ARGUMENT);
}

Record *td_new_template(TdEvaluator *e, const Name *name, Span span, bool is_multiclass) {
  Record *record = td_new_def(e, td_make_string(e, name_string(name)), span);
  record->name = name;
  record->as_template = NEW(e->arena, TdTemplate);
  if (!is_multiclass)
    record->as_template->type = td_record_type(e, (RecordList){&(const Record *){record}, 1});
  record->as_template->name_variable =
      qualified_variable(e, record, AF_STRING("NAME"), e->string_type);
  return record;
}

TdParameter *td_add_parameter(TdEvaluator *e, Record *owner, const Name *name, const TdType *type,
                              Span span) {
  TdTemplate *details = owner->as_template;
  TdParameter parameter = {qualified_variable(e, owner, name_string(name), type),
                           td_cast_for_field(e, e->unset, type), span};
  size_t *index = NEW(e->arena, size_t);
  *index = details->parameters.count;
  VECTOR_PUSH(e->arena, &details->parameters, parameter);
  pointer_map_set(e->arena, &details->indices, name, index);
  pointer_map_set(e->arena, &details->variable_indices, parameter.variable->name, index);
  return &VECTOR_LAST(&details->parameters);
}

TdParameter *td_find_parameter(const Record *owner, const Name *name) {
  const size_t *index = pointer_map_get(&owner->as_template->indices, name);
  return index ? &owner->as_template->parameters.items[*index] : NULL;
}

// Gives a record without fields those of `model`.
static void adopt_fields(TdEvaluator *e, Record *record, const Record *model) {
  size_t count = model->values.count;
  td_spend(e, count * sizeof(TdValue *) / TD_UNIT_SIZE);
  record->layout = share(model->layout);
  record->values.items = (const TdValue **)arena_copy(e->arena, (const void *)model->values.items,
                                                      count * sizeof(TdValue *));
  record->values.count = record->values.capacity = count;
}

static void append_checks(TdEvaluator *e, Record *record, const Record *model) {
  td_spend(e, model->checks.count * sizeof(TdCheck) / TD_UNIT_SIZE);
  VECTOR_RESERVE(e->arena, &record->checks, model->checks.count);
  for (size_t i = 0; i < model->checks.count; i++)
    record->checks.items[record->checks.count++] = model->checks.items[i];
}

Record *td_copy_def(TdEvaluator *e, const Record *def) {
  Record *copy = td_new_def(e, def->name_value, def->span);
  copy->ancestry = def->ancestry;
  copy->history = def->history;
  copy->instantiation = def->instantiation;
  copy->is_anonymous = def->is_anonymous;
  adopt_fields(e, copy, def);
  append_checks(e, copy, def);
  return copy;
}

const TdValue *td_def_value(TdEvaluator *e, const Record *def) {
  if (!def->as_value) {
    TdValue *value = td_begin_value(e, TD_DEF, def->ancestry->type, 0);
    value->record = def;
    ((Record *)def)->as_value = value;
  }
  return def->as_value;
}

int td_compare_record_names(const void *a, const void *b) {
  return string_compare(record_name(*(const Record *const *)a),
                        record_name(*(const Record *const *)b));
}

const TdType *td_field_type(const Record *record, const Name *name) {
  ptrdiff_t index = record ? td_find_field(record->layout, name) : TD_NO_FIELD;
  return index == TD_NO_FIELD ? NULL : record->layout->fields.items[index].type;
}

// A field that is declared again keeps its type, and takes the new value.
static void redeclare(TdEvaluator *e, Record *record, size_t index, const TdType *type,
                      const TdValue *value, Span span) {
  const TdField *old = &record->layout->fields.items[index];
  value = td_cast_for_field(e, value, old->type);
  if (!value)
    td_fail(e, span,
            "New definition of '%s' of type '%s' is incompatible with previous definition of type "
            "'%s'",
            old->name->text, td_show_type(e, type), td_show_type(e, old->type));
  record->values.items[index] = value;
}

void td_declare_field(TdEvaluator *e, Record *record, TdField field, Span span) {
  const TdValue *unset = td_cast_for_field(e, e->unset, field.type);
  ptrdiff_t index = td_find_field(record->layout, field.name);
  if (index == TD_NO_FIELD) {
    record->layout = append_field(e, record->layout, field);
    VECTOR_PUSH(e->arena, &record->values, unset);
  } else {
    redeclare(e, record, (size_t)index, field.type, unset, span);
  }
  td_note_setting(e, record, field.name, span);
}

static void add_history(TdEvaluator *e, Record *record, TdHistory event) {
  TdHistory *history = td_allocate(e, sizeof event);
  *history = event;
  history->earlier = record->history;
  record->history = history;
}

void td_note_setting(TdEvaluator *e, Record *record, const Name *field, Span span) {
  add_history(e, record, (TdHistory){.field = field, .span = span});
}

Span td_setting_span(const Record *record, const Name *field) {
  for (const TdHistory *event = record->history; event;) {
    if (event->field == field)
      return event->span;
    event = td_field_type(event->base, field) ? event->base->history : event->earlier;
  }
  return (Span){0};
}

void td_copy_fields(TdEvaluator *e, Record *record, const Record *base, Span span) {
  add_history(e, record, (TdHistory){.base = base});
  append_checks(e, record, base);
  if (!record->values.count) {
    adopt_fields(e, record, base);
    return;
  }
  td_spend(e, base->values.count);
  record->layout = merge_layouts(e, record->layout, base->layout);
  VECTOR_RESERVE(e->arena, &record->values, record->layout->fields.count - record->values.count);
  for (size_t i = 0; i < base->values.count; i++) {
    const TdField *field = &base->layout->fields.items[i];
    size_t index = (size_t)td_find_field(record->layout, field->name);
    if (index < record->values.count)
      redeclare(e, record, index, field->type, base->values.items[i], span);
    else
      record->values.items[record->values.count++] = base->values.items[i];
  }
}

// Returns `first`, then `second`, then `last`.
static RecordList join_classes(TdEvaluator *e, RecordList first, RecordList second,
                               const Record *last) {
  size_t count = first.count + second.count + 1;
  const Record **items = (const Record **)td_allocate(e, count * sizeof(Record *));
  for (size_t i = 0; i < count - 1; i++)
    items[i] = i < first.count ? first.items[i] : second.items[i - first.count];
  items[count - 1] = last;
  return (RecordList){items, count};
}

static const TdAncestry *extend_ancestry(TdEvaluator *e, const Record *record, const Record *base,
                                         Span span) {
  const TdAncestry *own = record->ancestry;
  if (own->all.count + base->ancestry->all.count >= TD_SUPERCLASS_LIMIT)
    td_fail(e, span, "record has more than the limit of %d superclasses", TD_SUPERCLASS_LIMIT);
  if (record_derives_from(record, base))
    td_fail(e, span, "Already subclass of '%s'!", base->name->text);
  TdAncestry *ancestry = NEW(e->arena, TdAncestry);
  ancestry->direct = join_classes(e, own->direct, (RecordList){0}, base);
  ancestry->all = join_classes(e, own->all, base->ancestry->all, base);
  ancestry->type = td_record_type(e, ancestry->direct);
  return ancestry;
}

void td_add_superclass(TdEvaluator *e, Record *record, const Record *base, Span span) {
  Combination *extended = combine(e, &e->ancestries, record->ancestry, base);
  // A class that was only declared may have gained bases since.
  const TdAncestry *known = extended->result;
  if (!known || known->all.count != record->ancestry->all.count + base->ancestry->all.count + 1)
    extended->result = extend_ancestry(e, record, base, span);
  record->ancestry = extended->result;
}
