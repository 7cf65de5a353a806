// Parsing bang operators, and working out their types. Each error is where llvm-tblgen puts it,
// which for a wrong type is often the token after the operand.
#include "support/spelling.h"
#include "tablegen/fold/operators.h"
#include "tablegen/parse/parser.h"

// One operator being read.
typedef struct Reading {
  TdParser *p;
  TdEvaluator *e;
  TdOperatorId id;
  const TdOperator *op;
  Span span;
  const TdType *expected;
  const TdType *type, *type_argument;
  TdValueVector operands;
} Reading;

static const TdType *type_of_kind(TdEvaluator *e, TdKind kind) {
  const TdType *types[TD_UNRESOLVED] = {[TD_BIT] = e->bit_type,
                                        [TD_INT] = e->int_type,
                                        [TD_STRING] = e->string_type,
                                        [TD_DAG] = e->dag_type,
                                        [TD_DEF] = e->any_record_type};
  return types[kind];
}

static void expect(Reading *r, char punctuation) {
  if (!td_consume(r->p, punctuation))
    td_fail(r->e, td_here(r->p), "expected '%c' %s !%s operator", punctuation,
            punctuation == '(' ? "after" : "in", r->op->name);
}

static const TdValue *add_operand(Reading *r, const TdValue *value) {
  VECTOR_PUSH(r->e->scratch, &r->operands, value);
  return value;
}

static const TdValue *parse_operand(Reading *r, const TdType *expected) {
  return add_operand(r, td_parse_value(r->p, expected));
}

// Fails at `span` unless `is_right`.
static void require(Reading *r, bool is_right, Span span, const char *wanted, const TdValue *got) {
  if (!is_right)
    td_fail(r->e, span, "expected %s in !%s, got value of type '%s'", wanted, r->op->name,
            td_show_type(r->e, got->type));
}

static void require_here(Reading *r, bool is_right, const char *wanted, const TdValue *got) {
  require(r, is_right, td_here(r->p), wanted, got);
}

static _Noreturn void fail_to_convert(Reading *r, Span span, const TdType *wanted,
                                      const TdType *got) {
  td_fail(r->e, span, "expected value of type '%s', got '%s'", td_show_type(r->e, wanted),
          td_show_type(r->e, got));
}

static void check_result(Reading *r) {
  if (r->type && r->expected && !td_type_converts(r->type, r->expected))
    fail_to_convert(r, r->span, r->expected, r->type);
}

// type-argument ::= `<` type `>`
static const TdType *parse_type_argument(Reading *r) {
  TdParser *p = r->p;
  td_expect(p, '<', "expected type name for operator");
  if (td_peek(p) == TD_KEYWORD_CODE)
    td_fail(r->e, td_here(p), "the 'code' type is not allowed in bang operators; use 'string'");
  const TdType *type = td_parse_type(p);
  td_expect(p, '>', "expected type name for operator");
  return type;
}

// unary ::= operator type-argument? `(` value `)`
static void parse_unary(Reading *r) {
  if (r->id == TD_OPERATOR_ISA)
    r->type_argument = parse_type_argument(r);
  else if (r->id == TD_OPERATOR_CAST || (r->id == TD_OPERATOR_GETDAGOP && td_peek(r->p) == '<'))
    r->type = parse_type_argument(r);
  if (r->id == TD_OPERATOR_GETDAGOP && r->type->kind != TD_DEF)
    td_fail(r->e, td_here(r->p), "type for !getdagop must be a record type");
  expect(r, '(');
  parse_operand(r, NULL);
  expect(r, ')');
}

// sequence ::= operator `(` value `)`
static void parse_sequence(Reading *r) {
  expect(r, '(');
  const TdValue *value = parse_operand(r, NULL);
  bool is_list = td_has_type(value, TD_LIST);
  if (r->type) {
    require_here(r, is_list || td_has_type(value, TD_STRING) || td_has_type(value, TD_DAG),
                 "a string, list or dag", value);
  } else {
    require_here(r, is_list, "a list", value);
    if (r->id != TD_OPERATOR_LISTFLATTEN && value->form == TD_LIST && !value->count)
      td_fail(r->e, td_here(r->p), "empty list argument in unary operator");
    const TdType *element = value->type->element;
    bool unwraps =
        r->id == TD_OPERATOR_HEAD || (r->id == TD_OPERATOR_LISTFLATTEN && element->kind == TD_LIST);
    r->type = unwraps ? element : value->type;
  }
  expect(r, ')');
}

// lookup ::= operator type-argument `(` value? `)`, where only !instances may lack the value
static void parse_lookup(Reading *r) {
  r->type_argument = parse_type_argument(r);
  expect(r, '(');
  if (r->id == TD_OPERATOR_INSTANCES)
    r->type = td_list_type(r->e, r->type_argument);
  if (r->id == TD_OPERATOR_INSTANCES && td_peek(r->p) == ')') {
    add_operand(r, td_make_string(r->e, AF_STRING(".*")));
  } else {
    Span span = td_here(r->p);
    const TdValue *name = parse_operand(r, NULL);
    require(r, td_has_type(name, TD_STRING), span, "a string", name);
  }
  expect(r, ')');
}

static void check_splat_operand(Reading *r, const TdValue *value, Span span) {
  if (r->operands.count == 1) {
    r->type = td_list_type(r->e, value->type);
    check_result(r);
  } else {
    require(r, value->type->kind == TD_INT, span, "an int", value);
  }
}

// Checks an operand of which no one type is expected. Returns the type that the next must share.
static const TdType *check_free_operand(Reading *r, const TdValue *value, Span span) {
  TdEvaluator *e = r->e;
  const TdType *type = value->type;
  bool is_ordered = td_type_converts(type, e->int_type) || type == e->string_type;
  switch (r->id) {
  case TD_OPERATOR_GETDAGARG:
    return NULL;
  case TD_OPERATOR_LISTSPLAT:
    check_splat_operand(r, value, span);
    return NULL;
  case TD_OPERATOR_INTERLEAVE:
    if (r->operands.count > 1)
      require(r, type == e->string_type, span, "a string", value);
    else
      require(r,
              type->kind == TD_LIST &&
                  (type->element == e->string_type || td_type_converts(type->element, e->int_type)),
              span, "a list of string, int, bits or bit", value);
    return NULL;
  case TD_OPERATOR_LISTCONCAT:
  case TD_OPERATOR_LISTREMOVE:
    require(r, type->kind == TD_LIST, span, "a list", value);
    return type;
  case TD_OPERATOR_EQ:
  case TD_OPERATOR_NE:
    require(r, is_ordered || type->kind == TD_DEF, span, "a bit, bits, int, string or record",
            value);
    return type;
  default:
    require(r, is_ordered, span, "a bit, bits, int or string", value);
    return type;
  }
}

// Returns the type that the next operand must share.
static const TdType *parse_binary_operand(Reading *r, const TdType *shared) {
  Span span = td_here(r->p);
  const TdValue *value = parse_operand(r, shared);
  if (!value->type)
    td_fail(r->e, r->span, "expected value to be a typed value, got '?'");
  if (!shared)
    return check_free_operand(r, value, span);
  const TdType *common = td_common_type(r->e, shared, value->type);
  if (!common)
    fail_to_convert(r, span, shared, value->type);
  return r->op->first ? type_of_kind(r->e, r->op->second) : common;
}

// binary ::= operator type-argument? `(` value (`,` value)+ `)`
static void parse_binary(Reading *r) {
  bool keeps_type = r->id == TD_OPERATOR_LISTCONCAT || r->id == TD_OPERATOR_LISTREMOVE;
  if (r->op->flags & TD_SHOWS_TYPE)
    r->type = parse_type_argument(r);
  check_result(r);
  expect(r, '(');
  const TdType *shared = keeps_type ? r->expected : type_of_kind(r->e, r->op->first);
  do
    shared = parse_binary_operand(r, shared);
  while (td_consume(r->p, ','));
  expect(r, ')');
  if (keeps_type)
    r->type = shared;
  if (r->operands.count < 2 || (r->operands.count > 2 && !(r->op->flags & TD_ASSOCIATIVE)))
    td_fail(r->e, r->span, "expected two operands to operator");
}

// Widens the result's type to take in one of the values that it may be.
static void admit_choice(Reading *r, const TdValue *choice) {
  if (!choice->type)
    return;
  const TdType *common = r->type ? td_common_type(r->e, r->type, choice->type) : choice->type;
  if (!common)
    td_fail(r->e, td_here(r->p), "inconsistent types '%s' and '%s' for !%s",
            td_show_type(r->e, r->type), td_show_type(r->e, choice->type), r->op->name);
  r->type = common;
}

static void check_ternary(Reading *r, Span second_span, Span third_span) {
  const TdValue *second = r->operands.items[1];
  const TdValue *third = r->operands.items[2];
  if (r->id == TD_OPERATOR_IF) {
    admit_choice(r, second);
    admit_choice(r, third);
  } else if (r->id == TD_OPERATOR_SUBST) {
    admit_choice(r, third);
  } else if (r->id == TD_OPERATOR_DAG) {
    require(r, !second->type || second->type->kind == TD_LIST, second_span, "a list", second);
    require(r, !third->type || third->type->element == r->e->string_type, third_span,
            "a list of strings", third);
    if (!second->type && !third->type)
      td_fail(r->e, second_span, "cannot have both unset children and unset names in !dag");
  } else {
    require(r, td_has_type(second, TD_INT) || td_has_type(second, TD_STRING), second_span,
            "an integer index or a string name", second);
    if (r->id == TD_OPERATOR_SETDAGNAME)
      require(r, !third->type || third->type->kind == TD_STRING, third_span, "a string", third);
  }
}

// ternary ::= operator `(` value `,` value `,` value `)`
static void parse_ternary(Reading *r) {
  const TdType *expected = r->type ? NULL : r->expected;
  expect(r, '(');
  parse_operand(r, NULL);
  expect(r, ',');
  Span second = td_here(r->p);
  parse_operand(r, expected);
  expect(r, ',');
  Span third = td_here(r->p);
  parse_operand(r, expected);
  expect(r, ')');
  check_ternary(r, second, third);
}

// search ::= operator `(` value `,` value (`,` value)? `)`
static void parse_search(Reading *r) {
  const TdKind kinds[] = {r->op->first, r->op->second, TD_INT};
  expect(r, '(');
  parse_operand(r, NULL);
  expect(r, ',');
  Span second = td_here(r->p);
  parse_operand(r, NULL);
  if (td_consume(r->p, ','))
    parse_operand(r, NULL);
  else
    add_operand(r, td_make_int(r->e, r->id == TD_OPERATOR_SUBSTR ? INT64_MAX : 0));
  expect(r, ')');
  check_result(r);
  for (size_t i = 0; i < COUNT_OF(kinds); i++) {
    const TdValue *operand = r->operands.items[i];
    require(r, !operand->type || operand->type->kind == kinds[i], i == 1 ? second : td_here(r->p),
            kinds[i] == TD_INT ? "an int" : "a string", operand);
  }
}

// range ::= `!range` `(` (list | end | start `,` end (`,` step)?) `)`
static void parse_range(Reading *r) {
  TdEvaluator *e = r->e;
  expect(r, '(');
  const TdValue *given[3];
  size_t count = 0;
  do {
    Span span = td_here(r->p);
    if (count == COUNT_OF(given))
      td_fail(e, span, "expected at most three values of integer");
    const TdValue *value = given[count++] = td_parse_value(r->p, NULL);
    if (!value->type)
      td_fail(e, r->span, "expected value to be a typed value, got '?'");
    if (count > 1 && given[0]->type->kind == TD_LIST)
      td_fail(e, span, "expected one list, got extra value of type '%s'",
              td_show_type(e, value->type));
    require(r, td_has_type(value, TD_INT) || (count == 1 && td_has_type(value, TD_LIST)), span,
            count == 1 ? "a list or an int" : "an int", value);
  } while (td_consume(r->p, ','));
  expect(r, ')');
  if (given[0]->type->kind == TD_LIST)
    given[0] = td_apply_unary(e, TD_OPERATOR_SIZE, e->int_type, given[0], r->p->record);
  add_operand(r, count == 1 ? td_make_int(e, 0) : given[0]);
  add_operand(r, given[count > 1]);
  add_operand(r, count == 3 ? given[2] : td_make_int(e, 1));
  r->type = td_list_type(e, e->int_type);
}

static TdWord parse_local_name(Reading *r) {
  TdParser *p = r->p;
  if (td_peek(p) != TD_TOKEN_IDENTIFIER)
    td_fail(r->e, td_here(p), "expected the name of a variable in !%s", r->op->name);
  TdWord word = {p->lexer.token.name, td_advance(p)};
  if (td_field_type(p->record, word.name) || td_is_local(p, word.name))
    td_fail(r->e, r->id == TD_OPERATOR_FOLDL ? word.span : td_here(p),
            "iteration variable '%s' is already defined", word.name->text);
  expect(r, ',');
  return word;
}

static const TdValue *declare_local(Reading *r, TdWord word, const TdType *type) {
  const TdValue *local = td_make_local(r->e, word.name, type, r->p->local_level + 1);
  td_declare_variable(r->p, word, local);
  return local;
}

// Reads the last operand, in the scope of the operator's variables, and closes that scope.
static const TdValue *parse_body(Reading *r, const TdType *expected) {
  r->p->local_level++;
  const TdValue *body = parse_operand(r, expected);
  r->p->local_level--;
  td_close_scope(r->p);
  return body;
}

// map ::= operator `(` identifier `,` value `,` value `)`
static void parse_map(Reading *r) {
  TdEvaluator *e = r->e;
  bool keeps_items = r->id != TD_OPERATOR_FOREACH;
  expect(r, '(');
  TdWord word = parse_local_name(r);
  const TdValue *sequence = td_parse_value(r->p, NULL);
  expect(r, ',');
  bool is_list = td_has_type(sequence, TD_LIST);
  require_here(r, is_list || (!keeps_items && td_has_type(sequence, TD_DAG)),
               keeps_items ? "a list" : "a list or a dag", sequence);
  if (r->expected && r->expected->kind != sequence->type->kind)
    fail_to_convert(r, r->span, r->expected, sequence->type);
  TdScope scope;
  td_open_scope(r->p, &scope, NULL);
  add_operand(r, declare_local(r, word, is_list ? sequence->type->element : e->dag_type));
  add_operand(r, sequence);
  const TdType *wanted = r->expected ? r->expected->element : NULL;
  if (wanted && keeps_items)
    wanted = r->id == TD_OPERATOR_FILTER ? e->int_type : NULL;
  const TdValue *body = parse_body(r, wanted);
  if (r->id == TD_OPERATOR_SORT)
    require_here(r,
                 body->type &&
                     (body->type == e->string_type || td_type_converts(body->type, e->int_type)),
                 "a key that is a bit, bits, int or string", body);
  expect(r, ')');
  if (keeps_items || !is_list)
    r->type = sequence->type;
  else if (body->type)
    r->type = td_list_type(e, body->type);
}

// foldl ::= `!foldl` `(` start `,` list `,` identifier `,` identifier `,` value `)`
static void parse_foldl(Reading *r) {
  expect(r, '(');
  const TdValue *start = parse_operand(r, NULL);
  require_here(r, start->type, "a typed start", start);
  expect(r, ',');
  const TdValue *list = parse_operand(r, NULL);
  require_here(r, td_has_type(list, TD_LIST), "a list", list);
  expect(r, ',');
  TdWord accumulator = parse_local_name(r);
  TdWord item = parse_local_name(r);
  TdScope scope;
  td_open_scope(r->p, &scope, NULL);
  add_operand(r, declare_local(r, accumulator, start->type));
  add_operand(r, declare_local(r, item, list->type->element));
  const TdValue *body = parse_body(r, NULL);
  if (!body->type || !td_type_is_a(body->type, start->type))
    td_fail(r->e, td_here(r->p),
            "!foldl expression must be of same type as start (%s), but is of type %s",
            td_show_type(r->e, start->type), td_show_type(r->e, body->type));
  expect(r, ')');
  r->type = start->type;
}

// cond ::= `!cond` `(` value `:` value (`,` value `:` value)* `,`? `)`
static void parse_cond(Reading *r) {
  expect(r, '(');
  while (!td_consume(r->p, ')')) {
    parse_operand(r, NULL);
    expect(r, ':');
    parse_operand(r, r->expected);
    if (td_peek(r->p) != ')')
      td_expect(r->p, ',', "expected ',' or ')' following a value in !cond operator");
  }
  for (size_t i = 1; i < r->operands.count; i += 2)
    admit_choice(r, r->operands.items[i]);
}

// switch ::= `!switch` `(` value (`,` value `:` value)+ `,` value `)`
static void parse_switch(Reading *r) {
  expect(r, '(');
  const TdValue *key = parse_operand(r, NULL);
  require_here(r, key->type, "a typed key", key);
  for (;;) {
    expect(r, ',');
    Span span = td_here(r->p);
    const TdValue *label = parse_operand(r, NULL);
    if (!td_consume(r->p, ':'))
      break;
    if (!label->type || !td_common_type(r->e, key->type, label->type))
      fail_to_convert(r, span, key->type, label->type);
    admit_choice(r, parse_operand(r, r->expected));
  }
  if (r->operands.count == 2)
    td_fail(r->e, td_here(r->p), "expected a case before the default in !switch operator");
  admit_choice(r, VECTOR_LAST(&r->operands));
  expect(r, ')');
}

static TdOperatorId find_operator(TdParser *p) {
  Span span = td_here(p);
  Spelling spelling = {.word = string_between(span.begin + 1, span.end)};
  for (TdOperatorId id = 0; td_operators[id].syntax != TD_SYNTAX_NONE; id++)
    if (td_operators[id].name[0] == span.begin[1] &&
        string_is(spelling.word, td_operators[id].name))
      return id;
  for (TdOperatorId id = 0; td_operators[id].syntax != TD_SYNTAX_NONE; id++)
    spelling_offer(&spelling, string_from(td_operators[id].name));
  report_error(p->e->sink, span, "unknown operator");
  if (spelling.nearest.size)
    report_note(p->e->sink, (Span){0}, "did you mean '!%s'?", spelling.nearest.data);
  td_stop(p->e);
}

const TdValue *td_parse_operator(TdParser *p, const TdType *expected) {
  static void (*const rules[])(Reading *) = {
      [TD_SYNTAX_UNARY] = parse_unary,     [TD_SYNTAX_SEQUENCE] = parse_sequence,
      [TD_SYNTAX_LOOKUP] = parse_lookup,   [TD_SYNTAX_BINARY] = parse_binary,
      [TD_SYNTAX_TERNARY] = parse_ternary, [TD_SYNTAX_SEARCH] = parse_search,
      [TD_SYNTAX_RANGE] = parse_range,     [TD_SYNTAX_MAP] = parse_map,
      [TD_SYNTAX_FOLDL] = parse_foldl,     [TD_SYNTAX_COND] = parse_cond,
      [TD_SYNTAX_SWITCH] = parse_switch,
  };
  TdOperatorId id = find_operator(p);
  if (id == TD_OPERATOR_SORT || id == TD_OPERATOR_SWITCH)
    td_require(p, td_here(p), id == TD_OPERATOR_SORT ? MLIR_SORT : MLIR_SWITCH);
  Reading r = {p, p->e, id, &td_operators[id], td_advance(p), .expected = expected};
  r.type = type_of_kind(p->e, r.op->result);
  rules[r.op->syntax](&r);
  if (!r.type)
    td_fail(p->e, td_here(p), "could not determine type for !%s from its arguments", r.op->name);
  return td_apply(p->e, &(TdCall){id, r.type, r.type_argument, r.operands.items, r.operands.count,
                                  .record = p->record});
}
