// Parsing the parts of a class or def: template arguments, bases, and the body.
#include "support/spelling.h"
#include "tablegen/fold/operators.h"
#include "tablegen/parse/parser.h"

static const TdValue *fit_argument(TdParser *p, const TdParameter *parameter, const TdValue *value,
                                   Span span) {
  TdEvaluator *e = p->e;
  const TdValue *variable = parameter->variable;
  const TdValue *fitted = td_cast(e, value, variable->type);
  if (!fitted)
    td_fail(e, span,
            "Value specified for template argument '%s' is of type %s; expected type %s: %s",
            variable->name->text, td_show_type(e, value->type), td_show_type(e, variable->type),
            td_show(e, value));
  return fitted;
}

// named-argument ::= identifier `=` value
static void parse_named_argument(TdParser *p, const TdUse *use, const TdValue **arguments,
                                 const TdValue *name, Span name_span) {
  TdEvaluator *e = p->e;
  if (name->form != TD_STRING)
    td_fail(e, name_span, "The name of named argument should be a valid identifier");
  const TdParameter *parameter = td_find_parameter(use->class_record, td_intern(e, td_text(name)));
  if (!parameter)
    td_fail(e, name_span, "Argument %s doesn't exist", td_show(e, name));
  td_note_reference(p, name_span, parameter->span, NULL);
  td_advance(p);
  Span span = td_here(p);
  const TdValue *value = td_parse_value(p, parameter->variable->type);
  if (value->form == TD_UNSET)
    td_fail(e, span, "The value of named argument should be initialized, but we got '?'");
  const TdValue **slot = &arguments[parameter - use->class_record->as_template->parameters.items];
  if (*slot)
    td_fail(e, use->span, "We can only specify the template argument '%s' once",
            parameter->variable->name->text);
  *slot = fit_argument(p, parameter, value, name_span);
}

// argument-list ::= value (`,` value)* (`,` named-argument)* `>`
static void parse_argument_list(TdParser *p, TdUse *use, const TdValue **arguments) {
  const TdParameter *parameters = use->class_record->as_template->parameters.items;
  for (size_t i = 0;; i++) {
    Span span = td_here(p);
    if (i >= use->argument_count)
      td_fail(p->e, span, "Too many template arguments: %zu", i + 1);
    bool is_after_named = i > use->positional_count;
    const TdValue *value = td_parse_value(p, is_after_named ? NULL : parameters[i].variable->type);
    if (td_peek(p) == '=')
      parse_named_argument(p, use, arguments, value, span);
    else if (is_after_named)
      td_fail(p->e, span, "Positional argument should be put before named argument");
    else
      arguments[use->positional_count++] = fit_argument(p, &parameters[i], value, span);
    if (td_consume(p, '>'))
      return;
    td_expect(p, ',', "Expected comma before next argument");
  }
}

// arguments ::= (`<` (`>` | argument-list))?
const TdValue **td_parse_arguments(TdParser *p, TdUse *use) {
  const TdTemplate *details = use->class_record->as_template;
  use->argument_count = (uint32_t)details->parameters.count;
  td_spend(p->e, use->argument_count);
  const TdValue **arguments = NEW_ARRAY(p->e->scratch, const TdValue *, use->argument_count);
  if (td_consume(p, '<') && !td_consume(p, '>'))
    parse_argument_list(p, use, arguments);
  for (size_t i = 0; i < use->argument_count; i++) {
    const TdParameter *parameter = &details->parameters.items[i];
    if (arguments[i] || td_is_complete(parameter->default_value))
      continue;
    report_error(p->e->sink, use->span, "value not specified for template argument '%s'",
                 parameter->variable->name->text);
    report_note(p->e->sink, parameter->span, "declared in '%s'", use->class_record->name->text);
    td_stop(p->e);
  }
  return arguments;
}

// class-use ::= class-name arguments
const TdValue **td_parse_class_use(TdParser *p, TdUse *use) {
  TdWord word = td_expect_word(p, "expected name for ClassID");
  *use = (TdUse){.span = word.span};
  use->class_record =
      td_look_up_template(p, &p->e->records->classes_by_name, word, "Couldn't find class");
  return td_parse_arguments(p, use);
}

// Converts what is assigned to a field or a template argument.
static const TdValue *fit_value(TdEvaluator *e, const Name *name, const TdType *type,
                                const TdValue *value, Span span) {
  if (value->form == TD_VARIABLE && value->name == name)
    td_fail(e, span, "Recursion / self-assignment forbidden");
  const TdValue *fitted = td_cast_for_field(e, value, type);
  if (!fitted)
    td_fail(e, span, "Field '%s' of type '%s' is incompatible with value '%s' of type '%s'",
            name->text, td_show_type(e, type), td_show(e, value), td_show_type(e, value->type));
  return fitted;
}

static size_t find_field(TdEvaluator *e, Record *record, TdWord field) {
  if (td_find_field(record->layout, field.name) == TD_NO_FIELD)
    td_declare_newer_field(e, record, field);
  ptrdiff_t index = td_find_field(record->layout, field.name);
  if (index != TD_NO_FIELD)
    return (size_t)index;
  report_error(e->sink, field.span, "Value '%s' unknown!", field.name->text);
  Spelling spelling = {.word = name_string(field.name)};
  for (size_t i = 0; i < record->values.count; i++)
    spelling_offer(&spelling, record_field_name_at(record, i));
  if (!td_note_if_newer(e, field.name) && spelling.nearest.size)
    report_note(e->sink, (Span){0}, "did you mean '%s'?", spelling.nearest.data);
  td_stop(e);
}

static const TdValue *replace_bits(TdEvaluator *e, const TdValue *old, const TdLet *let) {
  const char *name = let->field.name->text;
  Span span = let->field.span;
  size_t count = let->bits->count;
  if (old->form != TD_BITS)
    td_fail(e, span, "Value '%s' is not a bits type", name);
  const TdValue *given = td_cast(e, let->value, td_bits_type(e, count));
  if (!given)
    td_fail(e, span, "Initializer is not compatible with bit range");
  TdValue *bits = td_begin_value(e, TD_BITS, old->type, old->count);
  memset((void *)bits->items, 0, old->count * sizeof(TdValue *));
  for (size_t i = 0; i < count; i++) {
    size_t index = (size_t)let->bits->items[count - 1 - i]->integer;
    if (index >= old->count)
      td_fail(e, span, "Value '%s' has no bit #%zu", name, index);
    if (bits->items[index])
      td_fail(e, span, "Cannot set bit #%zu of value '%s' more than once", index, name);
    bits->items[index] = td_bit_of(e, given, i);
  }
  for (size_t i = 0; i < old->count; i++)
    if (!bits->items[i])
      bits->items[i] = old->items[i];
  return td_end_value(e, bits);
}

static const TdValue *join_values(TdEvaluator *e, const TdType *type, const TdValue *old,
                                  const TdLet *let) {
  if (let->bits || (type->kind != TD_LIST && type->kind != TD_STRING && type->kind != TD_DAG))
    td_fail(e, let->field.span,
            "Cannot %s to field '%s' of type '%s' (expected list, string, code, or dag)",
            let->mode == TD_LET_APPEND ? "append" : "prepend", let->field.name->text,
            td_show_type(e, type));
  const TdValue *added = fit_value(e, let->field.name, type, let->value, let->field.span);
  if (old->form == TD_UNSET)
    return added;
  TdOperatorId id = type->kind == TD_LIST     ? TD_OPERATOR_LISTCONCAT
                    : type->kind == TD_STRING ? TD_OPERATOR_STRCONCAT
                                              : TD_OPERATOR_CON;
  return let->mode == TD_LET_APPEND ? td_apply_binary(e, id, type, old, added, NULL)
                                    : td_apply_binary(e, id, type, added, old, NULL);
}

static void apply_let(TdEvaluator *e, Record *record, const TdLet *let) {
  size_t index = find_field(e, record, let->field);
  const TdValue **slot = &record->values.items[index];
  const TdType *type = record->layout->fields.items[index].type;
  const TdValue *value = let->mode != TD_LET_REPLACE ? join_values(e, type, *slot, let)
                         : let->bits                 ? replace_bits(e, *slot, let)
                                                     : let->value;
  *slot = fit_value(e, let->field.name, type, value, let->field.span);
  td_note_setting(e, record, let->field.name, let->field.span);
}

void td_apply_lets(TdParser *p, Record *record) {
  for (size_t i = 0; i < p->lets.count; i++)
    apply_let(p->e, record, &p->lets.items[i]);
}

// declarator ::= `field`? type identifier
static TdField parse_declarator(TdParser *p, Span *span) {
  TdField field = {.may_stay_unresolved = td_consume(p, TD_KEYWORD_FIELD)};
  field.type = td_parse_type(p);
  TdWord word = td_expect_word(p, "Expected identifier in declaration");
  if (string_is(name_string(word.name), "NAME"))
    td_fail(p->e, word.span, "'NAME' is a reserved variable name");
  field.name = word.name;
  *span = word.span;
  return field;
}

// initializer ::= `=` value
static const TdValue *parse_initializer(TdParser *p, const Name *name, const TdType *type) {
  td_advance(p);
  Span span = td_here(p);
  return fit_value(p->e, name, type, td_parse_value(p, type), span);
}

// parameters ::= (`<` declarator initializer? (`,` declarator initializer?)* `>`)?
void td_parse_parameters(TdParser *p, Record *owner) {
  if (!td_consume(p, '<'))
    return;
  do {
    Span start = td_here(p);
    Span span;
    TdField field = parse_declarator(p, &span);
    if (td_find_parameter(owner, field.name))
      td_fail(p->e, start, "template argument with the same name has already been defined");
    TdParameter *parameter = td_add_parameter(p->e, owner, field.name, field.type, span);
    if (td_peek(p) == '=')
      parameter->default_value = parse_initializer(p, parameter->variable->name, field.type);
  } while (td_consume(p, ','));
  td_expect(p, '>', "expected '>' at end of template argument list");
}

static void check_local_is_new(TdParser *p, TdWord word) {
  if (pointer_map_get(&p->scope->variables, word.name))
    td_fail(p->e, word.span, "local variable of this name already exists");
}

// field ::= declarator initializer? `;`
static void parse_field(TdParser *p, Record *record) {
  Span span;
  TdField field = parse_declarator(p, &span);
  check_local_is_new(p, (TdWord){field.name, span});
  td_declare_field(p->e, record, field, span);
  if (td_peek(p) == '=') {
    size_t index = (size_t)td_find_field(record->layout, field.name);
    record->values.items[index] =
        parse_initializer(p, field.name, record->layout->fields.items[index].type);
  }
  td_expect(p, ';', "expected ';' after declaration");
}

// let-start ::= (`append` | `prepend`)? identifier
TdLet td_begin_let(TdParser *p, const char *message) {
  TdLet let = {.field = td_expect_word(p, message)};
  bool appends = string_is(name_string(let.field.name), "append");
  if (td_peek(p) != TD_TOKEN_IDENTIFIER ||
      !(appends || string_is(name_string(let.field.name), "prepend")))
    return let;
  td_require(p, let.field.span, MLIR_LET_APPEND);
  return (TdLet){.mode = appends ? TD_LET_APPEND : TD_LET_PREPEND,
                 .field = td_expect_word(p, message)};
}

// body-let ::= `let` let-start (`{` range-list `}`)? `=` value `;`
static void parse_body_let(TdParser *p, Record *record) {
  TdLet let = td_begin_let(p, "expected field identifier after let");
  if (td_peek(p) == '{') {
    Span brace = td_advance(p);
    let.bits = td_parse_range_list(p);
    td_expect_closing(p, '}', "expected '}' at end of bit list", brace);
  }
  td_expect(p, '=', "expected '=' in let expression");
  size_t index = find_field(p->e, record, let.field);
  const TdType *type = record->layout->fields.items[index].type;
  td_note_field_reference(p, let.field, record);
  if (let.bits && type->kind == TD_BITS)
    type = td_bits_type(p->e, let.bits->count);
  let.value = td_parse_value(p, type);
  td_expect(p, ';', "expected ';' after let expression");
  apply_let(p->e, record, &let);
}

// defvar ::= `defvar` identifier `=` value `;`
void td_parse_defvar(TdParser *p) {
  td_advance(p);
  TdWord word = td_expect_word(p, "expected identifier");
  if (p->scope == &p->globals)
    td_check_global_is_new(p, word);
  check_local_is_new(p, word);
  if (td_field_type(p->record, word.name))
    td_fail(p->e, word.span, "field of this name already exists");
  td_expect(p, '=', "expected '='");
  const TdValue *value = td_parse_value(p, NULL);
  td_expect(p, ';', "expected ';'");
  td_declare_variable(p, word, value);
}

// check ::= `assert` value `,` value `;` | `dump` value `;`
TdCheck td_parse_check(TdParser *p) {
  bool is_assert = td_peek(p) == TD_KEYWORD_ASSERT;
  TdCheck check = {.span = td_advance(p)};
  if (is_assert) {
    check.span = td_here(p);
    check.condition = td_parse_value(p, NULL);
    td_expect(p, ',', "expected ',' in assert statement");
  }
  check.message = td_parse_value(p, NULL);
  if (!is_assert && check.message->form == TD_DEF)
    check.message = td_apply_unary(p->e, TD_OPERATOR_REPR, p->e->string_type, check.message, NULL);
  td_expect(p, ';', "expected ';'");
  return check;
}

// body ::= `;` | `{` (field | body-let | defvar | check)* `}`
static void parse_body(TdParser *p, Record *record) {
  if (td_consume(p, ';'))
    return;
  td_expect(p, '{', "Expected '{' to start body or ';' for declaration only");
  while (!td_consume(p, '}')) {
    if (td_consume(p, TD_KEYWORD_LET))
      parse_body_let(p, record);
    else if (td_peek(p) == TD_KEYWORD_DEFVAR)
      td_parse_defvar(p);
    else if (td_peek(p) == TD_KEYWORD_ASSERT || td_peek(p) == TD_KEYWORD_DUMP)
      VECTOR_PUSH(p->e->arena, &record->checks, td_parse_check(p));
    else
      parse_field(p, record);
  }
  if (td_peek(p) == ';')
    td_fail(p->e, td_here(p), "A class or def body should not end with a semicolon");
}

// record-body ::= parameters (`:` class-use (`,` class-use)*)? body, with parameters in a class
void td_parse_record_body(TdParser *p, Record *record) {
  TdScope scope;
  td_open_scope(p, &scope, record);
  p->record = record;
  if (record->as_template)
    td_parse_parameters(p, record);
  for (bool has_more = td_consume(p, ':'); has_more; has_more = td_consume(p, ',')) {
    ArenaMark mark = arena_mark(p->e->scratch);
    TdUse use;
    const TdValue **arguments = td_parse_class_use(p, &use);
    td_derive(p->e, record, &use, arguments);
    arena_rewind(p->e->scratch, mark);
  }
  td_apply_lets(p, record);
  parse_body(p, record);
  p->record = NULL;
  td_close_scope(p);
}
