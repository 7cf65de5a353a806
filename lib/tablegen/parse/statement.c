// Parsing statements, and carrying them out or keeping them in their loop or multiclass.
#include "tablegen/fold/operators.h"
#include "tablegen/parse/parser.h"

typedef void Rule(TdParser *p);

static Rule *find_rule(const TdParser *p);
static void parse_statement(TdParser *p);

static void add_statement(TdParser *p, TdStatement statement) {
  TdStatements *multiclass = p->multiclass ? &p->multiclass->as_template->body : NULL;
  if (p->loop)
    VECTOR_PUSH(p->e->arena, &p->loop->body, statement);
  else if (statement.loop)
    td_expand_loop(p->e, statement.loop, !multiclass, multiclass);
  else if (multiclass)
    VECTOR_PUSH(p->e->arena, multiclass, statement);
  else if (statement.check)
    td_run_check(p->e, statement.check, NULL);
  else
    td_complete_def(p->e, statement.def);
}

// statements ::= statement*
static void parse_statements(TdParser *p) {
  while (find_rule(p))
    parse_statement(p);
}

// block ::= statement | `{` statements `}`
static void parse_block(TdParser *p, const char *unclosed) {
  if (td_peek(p) != '{') {
    parse_statement(p);
    return;
  }
  Span brace = td_advance(p);
  TdScope scope;
  td_open_scope(p, &scope, NULL);
  parse_statements(p);
  td_close_scope(p);
  td_expect_closing(p, '}', unclosed, brace);
}

// In a multiclass, a name that does not use NAME starts with it.
static const TdValue *qualify_name(TdParser *p, const TdValue *name) {
  const TdValue *prefix = p->multiclass ? p->multiclass->as_template->name_variable : NULL;
  if (!prefix || td_mentions_variable(name, prefix))
    return name;
  return td_apply_binary(p->e, TD_OPERATOR_STRCONCAT, p->e->string_type, prefix, name, NULL);
}

// record-name ::= value?
static const TdValue *parse_optional_name(TdParser *p) {
  if (td_peek(p) == ':' || td_peek(p) == ';' || td_peek(p) == '{')
    return NULL;
  const TdValue *name = td_parse_record_name(p);
  return name->form == TD_UNSET ? NULL : qualify_name(p, name);
}

// def ::= `def` record-name record-body
static void parse_def(TdParser *p) {
  Span span = td_advance(p);
  if (td_peek(p) == TD_TOKEN_IDENTIFIER)
    span = td_here(p);
  const TdValue *name = parse_optional_name(p);
  if (name && !td_has_type(name, TD_STRING))
    td_fail(p->e, span, "Record name '%s' is not a string!", td_show(p->e, name));
  Record *def = td_new_def(p->e, name ? name : td_make_pending_name(p->e), span);
  def->is_anonymous = !name;
  td_parse_record_body(p, def);
  add_statement(p, (TdStatement){.def = def});
}

// class ::= `class` identifier record-body
static void parse_class(TdParser *p) {
  TdEvaluator *e = p->e;
  td_advance(p);
  TdWord word = td_expect_word(p, "expected class name after 'class' keyword");
  Record *record = pointer_map_get(&e->records->classes_by_name, word.name);
  if (!record) {
    record = td_new_template(e, word.name, word.span, false);
    pointer_map_set(e->arena, &e->records->classes_by_name, word.name, record);
    VECTOR_PUSH(e->arena, &e->records->classes, record);
  } else if (record->values.count || record->ancestry->all.count ||
             record->as_template->parameters.count) {
    report_error(e->sink, word.span, "Class '%s' already defined", word.name->text);
    report_note(e->sink, record->span, "location of previous definition");
    td_stop(e);
  }
  if (pointer_map_get(&p->type_aliases, word.name))
    td_fail(e, word.span, "there is already a defined type alias '%s'", word.name->text);
  record->span = word.span;
  td_parse_record_body(p, record);
}

// multiclass-use ::= multiclass-name arguments
static void parse_multiclass_use(TdParser *p, const TdValue *name, TdStatements *out) {
  TdWord word = td_expect_word(p, "expected name for MultiClassID");
  TdUse use = {.span = word.span};
  use.class_record = td_look_up_template(p, &p->multiclasses, word, "Couldn't find multiclass");
  if (out == &use.class_record->as_template->body)
    td_fail(p->e, word.span, "multiclass '%s' derives from itself", word.name->text);
  ArenaMark mark = arena_mark(p->e->scratch);
  const TdValue **arguments = td_parse_arguments(p, &use);
  td_expand_multiclass(p->e, &use, arguments, name, !p->multiclass && !p->loop, out);
  arena_rewind(p->e->scratch, mark);
}

// multiclass-body ::= `{` statement+ `}`
static void parse_multiclass_body(TdParser *p) {
  if (td_peek(p) == '}')
    td_fail(p->e, td_here(p), "multiclass must contain at least one def");
  while (!td_consume(p, '}')) {
    if (!find_rule(p) || td_peek(p) == TD_KEYWORD_DEFTYPE)
      td_fail(p->e, td_here(p),
              "expected 'assert', 'def', 'defm', 'defvar', 'dump', 'foreach', 'if', or 'let' in "
              "multiclass body");
    parse_statement(p);
  }
  if (td_peek(p) == ';')
    td_fail(p->e, td_here(p), "A multiclass body should not end with a semicolon");
}

// multiclass ::= `multiclass` identifier parameters (`:` multiclass-use (`,` multiclass-use)*)?
//                (multiclass-body | `;`)
static void parse_multiclass(TdParser *p) {
  td_advance(p);
  TdWord word = td_expect_word(p, "expected identifier after multiclass for name");
  if (pointer_map_get(&p->multiclasses, word.name))
    td_fail(p->e, word.span, "multiclass '%s' already defined", word.name->text);
  p->multiclass = td_new_template(p->e, word.name, word.span, true);
  TdTemplate *details = p->multiclass->as_template;
  pointer_map_set(p->e->arena, &p->multiclasses, word.name, p->multiclass);
  TdScope scope;
  td_open_scope(p, &scope, p->multiclass);
  td_parse_parameters(p, p->multiclass);
  bool has_bases = td_consume(p, ':');
  for (bool has_more = has_bases; has_more; has_more = td_consume(p, ','))
    parse_multiclass_use(p, details->name_variable, &details->body);
  if (td_consume(p, '{'))
    parse_multiclass_body(p);
  else if (has_bases)
    td_expect(p, ';', "expected ';' in multiclass definition");
  else
    td_fail(p->e, td_here(p), "expected '{' in multiclass definition");
  td_close_scope(p);
  p->multiclass = NULL;
}

// Adds a base to each def that a `defm` made, or with no `base`, applies the enclosing `let`s.
static void extend_defs(TdParser *p, const TdStatements *made, const TdUse *base,
                        const TdValue *const *arguments) {
  for (size_t i = 0; i < made->count; i++) {
    TdStatement statement = made->items[i];
    if (statement.loop)
      extend_defs(p, &statement.loop->body, base, arguments);
    else if (statement.def && base)
      td_derive(p->e, statement.def, base, arguments);
    else if (statement.def)
      td_apply_lets(p, statement.def);
  }
}

// defm ::= `defm` record-name `:` multiclass-use (`,` multiclass-use)* (`,` class-use)* `;`
static void parse_defm(TdParser *p) {
  td_advance(p);
  const TdValue *name = parse_optional_name(p);
  if (!name)
    name = qualify_name(p, td_make_pending_name(p->e));
  td_expect(p, ':', "expected ':' after defm identifier");
  TdStatements made = {0};
  parse_multiclass_use(p, name, &made);
  for (bool has_class = false; td_consume(p, ',');) {
    if (td_peek(p) != TD_TOKEN_IDENTIFIER)
      td_fail(p->e, td_here(p), "expected identifier");
    has_class = has_class || pointer_map_get(&p->e->records->classes_by_name, p->lexer.token.name);
    if (!has_class) {
      parse_multiclass_use(p, name, &made);
      continue;
    }
    ArenaMark mark = arena_mark(p->e->scratch);
    TdUse use;
    const TdValue **arguments = td_parse_class_use(p, &use);
    extend_defs(p, &made, &use, arguments);
    arena_rewind(p->e->scratch, mark);
  }
  extend_defs(p, &made, NULL, NULL);
  for (size_t i = 0; i < made.count; i++)
    add_statement(p, made.items[i]);
  td_expect(p, ';', "expected ';' at end of defm");
}

// defset ::= `defset` list-type identifier `=` `{` statements `}`
static void parse_defset(TdParser *p) {
  TdEvaluator *e = p->e;
  td_advance(p);
  TdDefset defset = {.outer = e->defset, .span = td_here(p)};
  defset.element = td_parse_type(p)->element;
  if (!defset.element)
    td_fail(e, defset.span, "expected list type");
  TdWord word = td_expect_word(p, "expected identifier");
  td_check_global_is_new(p, word);
  td_expect(p, '=', "expected '='");
  Span brace = td_here(p);
  td_expect(p, '{', "expected '{'");
  e->defset = &defset;
  parse_statements(p);
  e->defset = defset.outer;
  td_expect_closing(p, '}', "expected '}' at end of defset", brace);
  td_declare_global(p, word, td_make_list(e, defset.element, defset.defs.items, defset.defs.count));
}

// deftype ::= `deftype` identifier `=` type `;`
static void parse_deftype(TdParser *p) {
  TdEvaluator *e = p->e;
  td_advance(p);
  TdWord word = td_expect_word(p, "expected identifier");
  if (pointer_map_get(&p->type_aliases, word.name) ||
      pointer_map_get(&e->records->classes_by_name, word.name))
    td_fail(e, word.span, "type of this name '%s' already exists", word.name->text);
  td_expect(p, '=', "expected '='");
  Span span = td_here(p);
  const TdType *type = td_parse_type(p);
  if (type->kind == TD_DEF)
    td_fail(e, span, "cannot define type alias for class type '%s'", td_show_type(e, type));
  pointer_map_set(e->arena, &p->type_aliases, word.name, type);
  td_expect(p, ';', "expected ';'");
}

static void parse_loop_body(TdParser *p, TdLoop header, const char *unclosed) {
  TdLoop *outer = p->loop;
  TdLoop *loop = p->loop = arena_copy(p->e->arena, &header, sizeof header);
  TdScope scope;
  td_open_scope(p, &scope, NULL);
  parse_block(p, unclosed);
  td_close_scope(p);
  p->loop = outer;
  add_statement(p, (TdStatement){.loop = loop});
}

// loop-list ::= `{` range-list `}` | range | value
static const TdValue *parse_loop_list(TdParser *p) {
  if (td_consume(p, '{')) {
    const TdValue *list = td_parse_range_list(p);
    td_expect(p, '}', "expected '}' at end of bit range list");
    return list;
  }
  Span span = td_here(p);
  const TdValue *value = td_parse_value(p, NULL);
  if (!value->type)
    td_fail(p->e, span, "expected a list, got '?'");
  return value->type->kind == TD_LIST ? value : td_parse_range(p, value);
}

// foreach ::= `foreach` identifier `=` loop-list `in` block
static void parse_foreach(TdParser *p) {
  TdLoop loop = {.span = td_advance(p)};
  TdWord word = td_expect_word(p, "Expected identifier in foreach declaration");
  td_expect(p, '=', "Expected '=' in foreach declaration");
  loop.list = parse_loop_list(p);
  td_expect(p, TD_KEYWORD_IN, "expected 'in' after the list of a foreach");
  loop.variable = td_make_variable(p->e, word.name, loop.list->type->element, TD_MENTIONS_NAME);
  TdScope scope;
  td_open_scope(p, &scope, NULL);
  td_declare_variable(p, word, loop.variable);
  parse_loop_body(p, loop, "expected '}' at end of foreach command");
  td_close_scope(p);
}

// A loop that runs once if the condition is as `wanted`, and otherwise not at all.
static TdLoop branch(TdEvaluator *e, Span span, const TdValue *condition, bool wanted) {
  const TdValue *items[] = {condition, td_make_list(e, e->bit_type, e->bits, wanted),
                            td_make_list(e, e->bit_type, e->bits, !wanted)};
  TdCall call = {TD_OPERATOR_IF, items[1]->type, .items = items, .count = COUNT_OF(items)};
  return (TdLoop){.list = td_apply(e, &call), .span = span};
}

// if ::= `if` value `then` block (`else` block)?
static void parse_if(TdParser *p) {
  Span span = td_advance(p);
  const TdValue *condition = td_parse_value(p, NULL);
  td_expect(p, TD_KEYWORD_THEN, "expected 'then' after the condition of an if");
  parse_loop_body(p, branch(p->e, span, condition, true), "expected '}' at end of 'then' clause");
  if (td_consume(p, TD_KEYWORD_ELSE))
    parse_loop_body(p, branch(p->e, span, condition, false),
                    "expected '}' at end of 'else' clause");
}

// let ::= `let` let-item (`,` let-item)* `in` block
// let-item ::= let-start (`<` range-list `>`)? `=` value
static void parse_let(TdParser *p) {
  size_t outer_count = p->lets.count;
  td_advance(p);
  do {
    TdLet let = td_begin_let(p, "expected identifier in let definition");
    if (td_peek(p) == '<') {
      Span bracket = td_advance(p);
      let.bits = td_parse_range_list(p);
      td_expect_closing(p, '>', "expected '>' at end of range list", bracket);
    }
    td_expect(p, '=', "expected '=' in let expression");
    let.value = td_parse_value(p, NULL);
    VECTOR_PUSH(p->e->arena, &p->lets, let);
  } while (td_consume(p, ','));
  td_expect(p, TD_KEYWORD_IN, "expected 'in' at end of top-level 'let'");
  parse_block(p, "expected '}' at end of top level let command");
  p->lets.count = outer_count;
}

static void parse_check(TdParser *p) {
  TdCheck check = td_parse_check(p);
  // As in LLVM, a `dump` outside a record looks defs up where it stands, and an `assert` does not.
  if (!check.condition) {
    TdResolver r = td_final_resolver(p->e, NULL);
    check.message = td_resolve(&r, check.message);
  }
  add_statement(p, (TdStatement){.check = arena_copy(p->e->arena, &check, sizeof check)});
}

static Rule *find_rule(const TdParser *p) {
  static Rule *const rules[TD_DIRECTIVE_INCLUDE] = {
      [TD_KEYWORD_ASSERT] = parse_check,     [TD_KEYWORD_CLASS] = parse_class,
      [TD_KEYWORD_DEF] = parse_def,          [TD_KEYWORD_DEFM] = parse_defm,
      [TD_KEYWORD_DEFSET] = parse_defset,    [TD_KEYWORD_DEFTYPE] = parse_deftype,
      [TD_KEYWORD_DEFVAR] = td_parse_defvar, [TD_KEYWORD_DUMP] = parse_check,
      [TD_KEYWORD_FOREACH] = parse_foreach,  [TD_KEYWORD_IF] = parse_if,
      [TD_KEYWORD_LET] = parse_let,          [TD_KEYWORD_MULTICLASS] = parse_multiclass,
  };
  return rules[td_peek(p)];
}

static void parse_statement(TdParser *p) {
  Rule *rule = find_rule(p);
  Span span = td_here(p);
  if (!rule)
    td_fail(p->e, span, "Expected assert, class, def, defm, defset, dump, foreach, if, or let");
  bool is_template = rule == parse_class || rule == parse_multiclass;
  if (is_template ? p->multiclass || p->loop : rule == parse_defset && p->multiclass)
    td_fail(p->e, span, "%.*s is not allowed inside %s",
            STRING_ARGS(string_between(span.begin, span.end)),
            p->multiclass ? "multiclass" : "foreach loop");
  if (!p->multiclass && !p->loop)
    td_begin_statement(p->e);
  td_nest(p, "statement");
  rule(p);
  depth_leave(&p->depth);
}

// file ::= statements
void td_parse_file(TdParser *p) {
  p->scope = &p->globals;
  parse_statements(p);
  if (td_peek(p) != TD_TOKEN_END)
    td_fail(p->e, td_here(p), "Unexpected token at top level");
}
