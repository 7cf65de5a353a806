// What names stand for, and where they were defined.
#include "support/spelling.h"
#include "tablegen/fold/operators.h"
#include "tablegen/parse/parser.h"

typedef struct Variable {
  TdWord word;
  const TdValue *value;
} Variable;

void td_open_scope(TdParser *p, TdScope *scope, const Record *owner) {
  *scope = (TdScope){.outer = p->scope, .owner = owner};
  p->scope = scope;
}

void td_close_scope(TdParser *p) { p->scope = p->scope->outer; }

static void declare(TdParser *p, TdScope *scope, TdWord word, const TdValue *value) {
  Variable *variable = td_allocate(p->e, sizeof(Variable));
  *variable = (Variable){word, value};
  pointer_map_set(p->e->arena, &scope->variables, word.name, variable);
}

void td_declare_variable(TdParser *p, TdWord word, const TdValue *value) {
  declare(p, p->scope, word, value);
}

void td_declare_global(TdParser *p, TdWord word, const TdValue *value) {
  declare(p, &p->globals, word, value);
}

void td_check_global_is_new(TdParser *p, TdWord word) {
  if (pointer_map_get(&p->globals.variables, word.name) ||
      pointer_map_get(&p->e->records->defs_by_name, word.name))
    td_fail(p->e, word.span, "def or global variable of this name already exists");
}

bool td_is_local(const TdParser *p, const Name *name) {
  const TdScope *scope = p->scope;
  for (unsigned level = p->local_level; level; level--, scope = scope->outer)
    if (pointer_map_get(&scope->variables, name))
      return true;
  return false;
}

void td_note_reference(TdParser *p, Span use, Span definition, const Record *record) {
  if (p->lexer.options->track_references && definition.source)
    VECTOR_PUSH(p->e->arena, &p->lexer.index->references, (TdReference){use, definition, record});
}

void td_note_field_reference(TdParser *p, TdWord field, const Record *record) {
  if (p->lexer.options->track_references)
    td_note_reference(p, field.span, td_setting_span(record, field.name), NULL);
}

static const TdValue *find_variable(TdParser *p, const TdScope *scope, TdWord word) {
  const Variable *variable = pointer_map_get(&scope->variables, word.name);
  if (!variable)
    return NULL;
  td_note_reference(p, word.span, variable->word.span, NULL);
  return variable->value;
}

static const TdValue *find_member(TdParser *p, const Record *owner, TdWord word) {
  const TdType *type = td_field_type(owner, word.name);
  if (type) {
    td_note_field_reference(p, word, owner);
    return td_make_variable(p->e, word.name, type, TD_MENTIONS_NAME);
  }
  if (!owner->as_template)
    return NULL;
  const TdParameter *parameter = td_find_parameter(owner, word.name);
  if (parameter) {
    td_note_reference(p, word.span, parameter->span, NULL);
    return parameter->variable;
  }
  return string_is(name_string(word.name), "NAME") ? owner->as_template->name_variable : NULL;
}

static void offer_records(Spelling *spelling, const PointerMap *records) {
  for (size_t i = 0; i < records->table.capacity; i++)
    if (!record_is_anonymous(records->table.slots[i].entry))
      spelling_offer(spelling, record_name(records->table.slots[i].entry));
}

static void offer_scope(Spelling *spelling, const TdScope *scope) {
  for (size_t i = 0; i < scope->variables.table.capacity; i++) {
    const Variable *variable = scope->variables.table.slots[i].entry;
    if (variable)
      spelling_offer(spelling, name_string(variable->word.name));
  }
  for (size_t i = 0; i < record_field_count(scope->owner); i++)
    spelling_offer(spelling, record_field_name_at(scope->owner, i));
  const TdTemplate *details = scope->owner ? scope->owner->as_template : NULL;
  for (size_t i = 0; details && i < details->parameters.count; i++) {
    Span name = details->parameters.items[i].span;
    spelling_offer(spelling, string_between(name.begin, name.end));
  }
}

static _Noreturn void fail_to_find(TdParser *p, TdWord word, const char *message, String nearest) {
  report_error(p->e->sink, word.span, "%s '%s'", message, word.name->text);
  if (!td_note_if_newer(p->e, word.name) && nearest.size)
    report_note(p->e->sink, (Span){0}, "did you mean '%.*s'?", STRING_ARGS(nearest));
  td_stop(p->e);
}

const TdValue *td_look_up(TdParser *p, TdWord word, bool is_in_name) {
  TdEvaluator *e = p->e;
  for (const TdScope *scope = p->scope; scope != &p->globals; scope = scope->outer) {
    const TdValue *value = find_variable(p, scope, word);
    if (!value && scope->owner)
      value = find_member(p, scope->owner, word);
    if (value)
      return value;
  }
  if (is_in_name)
    return td_make_literal(e, word.span, TD_VERBATIM, false);
  const Record *def = pointer_map_get(&e->records->defs_by_name, word.name);
  if (def) {
    td_note_reference(p, word.span, def->span, def);
    return td_def_value(e, def);
  }
  const TdValue *global = find_variable(p, &p->globals, word);
  if (global)
    return global;
  const Record *own = p->record;
  if (own && !own->as_template && string_equal(td_string(own->name_value), name_string(word.name)))
    return td_apply_unary(e, TD_OPERATOR_CAST, own->ancestry->type, own->name_value, own);

  Spelling spelling = {.word = name_string(word.name)};
  for (const TdScope *scope = p->scope; scope; scope = scope->outer)
    offer_scope(&spelling, scope);
  offer_records(&spelling, &e->records->defs_by_name);
  fail_to_find(p, word, "Variable not defined:", spelling.nearest);
}

const Record *td_look_up_template(TdParser *p, const PointerMap *known, TdWord word,
                                  const char *message) {
  const Record *found = pointer_map_get(known, word.name);
  if (!found) {
    Spelling spelling = {.word = name_string(word.name)};
    offer_records(&spelling, known);
    fail_to_find(p, word, message, spelling.nearest);
  }
  td_note_reference(p, word.span, found->span, found);
  return found;
}
