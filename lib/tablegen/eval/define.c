// Deriving records from classes, and completing defs.
#include "tablegen/eval/define.h"

TdBinding *td_bind_arguments(TdEvaluator *e, const Record *owner, const TdValue *const *arguments,
                             const TdValue *name) {
  const TdTemplate *details = owner->as_template;
  size_t count = details->parameters.count;
  td_spend(e, count / TD_UNIT_SIZE);
  TdBinding *bindings = arena_allocate(e->scratch, (count + 1) * sizeof(TdBinding));
  for (size_t i = 0; i < count; i++) {
    const TdParameter *parameter = &details->parameters.items[i];
    const TdValue *value = arguments[i] ? arguments[i] : parameter->default_value;
    bindings[i] = (TdBinding){parameter->variable, value, !arguments[i]};
  }
  bindings[count] = (TdBinding){details->name_variable, name, false};
  return bindings;
}

static void derive(TdEvaluator *e, Record *record, const TdUse *base,
                   const TdValue *const *arguments, const TdValue *name) {
  const Record *class_record = base->class_record;
  if (record->as_template && (class_record == record || record_derives_from(class_record, record)))
    td_fail(e, base->span, "class '%s' derives from itself, so its bases have no limit",
            record->name->text);
  td_copy_fields(e, record, class_record, base->span);
  ArenaMark mark = arena_mark(e->scratch);

  TdResolver r = td_template_resolver(e, record, class_record,
                                      td_bind_arguments(e, class_record, arguments, name),
                                      class_record->as_template->parameters.count + 1);
  td_resolve_record(&r, record);
  arena_rewind(e->scratch, mark);
  td_add_superclass(e, record, class_record, base->span);
}

void td_derive(TdEvaluator *e, Record *record, const TdUse *base, const TdValue *const *arguments) {
  derive(e, record, base, arguments,
         record->as_template ? record->as_template->name_variable : record->name_value);
}

void td_run_check(TdEvaluator *e, const TdCheck *check, const Record *record) {
  bool has_text = check->message->form == TD_STRING;
  if (!check->condition) {
    if (!has_text)
      td_fail(e, check->span, "dump value is not of type string");
    td_spend(e, TD_STEPS_PER_DUMP + (size_t)check->message->string.size);
    report_note(e->sink, check->span, "%s", td_text(check->message).data);
    return;
  }
  int64_t holds;
  if (!td_as_integer(check->condition, &holds))
    report_error(e->sink, check->span, "assert condition must of type bit, bits, or int.");
  else if (!holds)
    report_error(e->sink, check->span, "assertion failed: %s",
                 has_text ? td_show_unquoted(e, check->message)
                          : "(assert message is not a string)");
  else
    return;
  if (record)
    td_report_in(e, record, "assertion failed in this record");
  td_stop(e);
}

static void resolve_own_fields(TdResolver *r, Record *def) {
  unsigned mentions = 0;
  for (size_t i = 0; i < def->values.count; i++)
    mentions |= def->values.items[i]->mentions;
  if (!mentions && !def->checks.count)
    return;
  Arena *scratch = r->e->scratch;
  ArenaMark mark = arena_mark(scratch);
  r->fields = NEW_ARRAY(scratch, const TdValue *, def->values.count);
  td_resolve_record(r, def);
  arena_rewind(scratch, mark);
}

static void add_def(TdEvaluator *e, Record *def) {
  for (size_t i = 0; i < def->checks.count; i++)
    td_run_check(e, &def->checks.items[i], def);
  def->index = (uint32_t)e->records->defs.count;
  VECTOR_PUSH(e->arena, &e->records->defs, def);
  pointer_map_set(e->arena, &e->records->defs_by_name, def->name, def);
}

static const Record *instantiate(TdEvaluator *e, const TdUse *use,
                                 const TdValue *const *arguments) {
  const Name *name = td_next_anonymous_name(e);
  Record *def = td_new_def(e, td_make_string(e, name_string(name)), use->span);
  def->name = name;
  def->is_anonymous = true;
  td_enter(e, def);
  // As in LLVM, NAME gets no value here.
  derive(e, def, use, arguments, use->class_record->as_template->name_variable);
  TdResolver r = td_final_resolver(e, def);
  resolve_own_fields(&r, def);
  td_leave(e);
  add_def(e, def);
  return def;
}

// Equal uses of a class are one def.
typedef struct Instance {
  const TdUse *use;
  const TdValue *const *arguments;
  size_t count;
  const Record *def;
} Instance;

static bool matches_instance(const void *entry, const void *key) {
  const Instance *a = entry;
  const Instance *b = key;
  if (a->use->class_record != b->use->class_record || a->count != b->count ||
      a->use->positional_count != b->use->positional_count)
    return false;
  for (size_t i = 0; i < a->count; i++)
    if (!td_identical(a->arguments[i], b->arguments[i]))
      return false;
  return true;
}

static const Record *find_instance(TdEvaluator *e, Instance key) {
  uint64_t hash = hash_pointer(0, key.use->class_record);
  for (size_t i = 0; i < key.count; i++)
    hash = hash_word(hash, td_hash(key.arguments[i]));
  const Instance *known = table_find(&e->instances, hash, matches_instance, &key);
  if (known)
    return known->def;
  key.def = instantiate(e, key.use, key.arguments);
  key.arguments = (const TdValue **)arena_copy(e->arena, (const void *)key.arguments,
                                               key.count * sizeof(TdValue *));
  table_insert(e->arena, &e->instances, hash, arena_copy(e->arena, &key, sizeof key));
  return key.def;
}

const TdValue *td_instance(TdEvaluator *e, const TdUse *use, const TdValue *const *arguments) {
  const TdTemplate *details = use->class_record->as_template;
  size_t count = details->parameters.count;
  if (count != use->argument_count)
    td_fail(e, use->span, "class '%s' is used before all its template arguments are declared",
            use->class_record->name->text);
  bool must_wait = false;
  for (size_t i = 0; i < count; i++)
    must_wait |= arguments[i] && td_has_variables(arguments[i]);
  if (!must_wait)
    return td_def_value(e, find_instance(e, (Instance){use, arguments, count, NULL}));
  TdValue *instance = td_begin_value(e, TD_INSTANCE, details->type, count);
  instance->use = use;
  for (size_t i = 0; i < count; i++)
    instance->items[i] = arguments[i];
  return td_end_value(e, instance);
}

// Bits may go on referring to the def's other fields, as those of an instruction's encoding do.
static bool is_settled(const Record *def, const TdValue *value) {
  if (value->is_concrete || value->form != TD_BITS)
    return value->is_concrete;
  for (size_t i = 0; i < value->count; i++) {
    const TdValue *bit = value->items[i];
    bool is_reference = bit->form == TD_BIT_OF ? bit->items[0]->form == TD_VARIABLE &&
                                                     td_field_type(def, bit->items[0]->name)
                                               : bit->form == TD_VARIABLE;
    if (!is_reference && !bit->is_concrete)
      return false;
  }
  return true;
}

static void check_fields(TdEvaluator *e, const Record *def) {
  for (size_t i = 0; i < def->values.count; i++) {
    const TdField *field = &def->layout->fields.items[i];
    if (!is_settled(def, def->values.items[i]) && !field->may_stay_unresolved)
      td_fail_in(e, def, "Initializer of '%s' in '%s' could not be fully resolved: %s",
                 field->name->text, def->name->text, td_show(e, def->values.items[i]));
  }
}

// Returns the def that already has the name, if one does.
static const Record *take_name(TdResolver *r, Record *def, const TdValue *expression) {
  def->name_value = td_resolve(r, expression);
  if (def->name_value->form != TD_STRING)
    td_fail_in(r->e, def, "record name '%s' could not be fully resolved",
               td_show(r->e, def->name_value));
  def->name = td_intern(r->e, td_text(def->name_value));
  return pointer_map_get(&r->e->records->defs_by_name, def->name);
}

static void add_to_defsets(TdEvaluator *e, const Record *def) {
  for (TdDefset *defset = e->defset; defset; defset = defset->outer) {
    if (!td_type_is_a(def->ancestry->type, defset->element)) {
      td_report_in(e, def, "adding record of incompatible type '%s' to defset",
                   td_show_type(e, def->ancestry->type));
      report_note(e->sink, defset->span, "location of defset declaration");
      td_stop(e);
    }
    td_spend(e, 1);
    VECTOR_PUSH(e->arena, &defset->defs, td_def_value(e, def));
  }
}

void td_complete_def(TdEvaluator *e, Record *def) {
  const TdValue *name = def->name_value;
  TdResolver r = td_final_resolver(e, def);
  const Record *previous = take_name(&r, def, name);
  if (previous && (name->mentions & TD_MENTIONS_PENDING_NAME)) {
    r = td_final_resolver(e, def);
    r.pending_name = def->is_anonymous ? name : NULL;
    r.new_name = td_make_string(e, name_string(td_next_anonymous_name(e)));
    previous = take_name(&r, def, name);
  }
  if (previous) {
    td_report_in(e, def, "def already exists: %s", def->name->text);
    report_note(e->sink, previous->span, "location of previous definition");
    td_stop(e);
  }
  resolve_own_fields(&r, def);
  check_fields(e, def);
  add_def(e, def);
  add_to_defsets(e, def);
}
