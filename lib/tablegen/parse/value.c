// Parsing values. Rules leave their working lists in scratch memory; parse_value() frees it.
#include "tablegen/fold/operators.h"
#include "tablegen/parse/parser.h"

// In the name of a record and after a `#`, unknown names are text, and a `{` starts the body.
typedef enum Mode { AS_VALUE, AS_NAME } Mode;

// Takes a token without the first `open` and the last `close` of its bytes.
static const TdValue *take_text(TdParser *p, size_t open, size_t close) {
  int kind = td_peek(p);
  Span span = td_advance(p);
  return td_make_literal(p->e, (Span){span.source, span.begin + open, span.end - close},
                         kind == TD_TOKEN_STRING ? TD_ESCAPED : TD_VERBATIM, kind == TD_TOKEN_CODE);
}

// string ::= string-literal+
static const TdValue *parse_string(TdParser *p) {
  const TdValue *first = take_text(p, 1, 1);
  if (td_peek(p) != TD_TOKEN_STRING)
    return first;
  TdValueVector parts = {0};
  VECTOR_PUSH(p->e->scratch, &parts, first);
  while (td_peek(p) == TD_TOKEN_STRING)
    VECTOR_PUSH(p->e->scratch, &parts, take_text(p, 1, 1));
  return td_join_strings(p->e, parts.items, parts.count);
}

// value-list ::= (value (`,` value)*)?, with a trailing comma before a `]`
static TdValueVector parse_value_list(TdParser *p, const TdType *expected, int closing) {
  TdValueVector values = {0};
  if (td_peek(p) == closing)
    return values;
  do
    VECTOR_PUSH(p->e->scratch, &values, td_parse_value(p, expected));
  while (td_consume(p, ',') && td_peek(p) != ']');
  return values;
}

// bits ::= `{` value-list `}`
static const TdValue *parse_bits(TdParser *p) {
  TdEvaluator *e = p->e;
  Span brace = td_advance(p);
  TdValueVector values = parse_value_list(p, NULL, '}');
  td_expect(p, '}', "expected '}' at end of bit list value");
  size_t width = 0;
  for (size_t i = 0; i < values.count; i++)
    width += td_has_type(values.items[i], TD_BITS) ? values.items[i]->type->count : 1;
  TdValue *bits = td_begin_value(e, TD_BITS, td_bits_type(e, width), width);
  for (size_t i = 0; i < values.count; i++) {
    const TdValue *value = values.items[i];
    if (td_has_type(value, TD_BITS)) {
      for (size_t j = value->type->count; j--;)
        bits->items[--width] = td_bit_of(e, value, j);
      continue;
    }
    bits->items[--width] = td_cast(e, value, e->bit_type);
    if (!bits->items[width])
      td_fail(e, brace, "Element #%zu (%s) is not convertable to a bit", i, td_show(e, value));
  }
  return td_end_value(e, bits);
}

// Returns NULL if no element has a type, and none is `given`.
static const TdType *element_type(TdParser *p, const TdValueVector *values, const TdType *given) {
  const TdType *common = NULL;
  bool agree = true;
  for (size_t i = 0; agree && i < values->count; i++) {
    const TdType *type = values->items[i]->type;
    if (type) {
      common = common ? td_common_type(p->e, common, type) : type;
      agree = common;
    }
  }
  if (!agree || (common && given && !td_type_converts(common, given)))
    td_fail(p->e, td_here(p), "Incompatible types in list elements");
  return given ? given : common;
}

// list ::= `[` value-list `]` (`<` type `>`)?
static const TdValue *parse_list(TdParser *p, const TdType *expected) {
  TdEvaluator *e = p->e;
  td_advance(p);
  if (expected && expected->kind != TD_LIST)
    td_fail(e, td_here(p), "Encountered a list when expecting a %s", td_show_type(e, expected));
  const TdType *wanted = expected ? expected->element : NULL;
  TdValueVector values = parse_value_list(p, wanted, ']');
  td_expect(p, ']', "expected ']' at end of list value");
  const TdType *given = NULL;
  if (td_consume(p, '<')) {
    given = td_parse_type(p);
    td_expect(p, '>', "expected '>' at end of list element type");
  }
  const TdType *element = element_type(p, &values, given);
  if (!element && !wanted)
    td_fail(e, td_here(p), "No type for list");
  if (element && wanted && !td_type_converts(element, wanted))
    td_fail(e, td_here(p),
            "Element type mismatch for list: element type '%s' not convertible to '%s'",
            td_show_type(e, element), td_show_type(e, wanted));
  return td_make_list(e, element ? element : wanted, values.items, values.count);
}

// dag-item ::= value (`:` dag-name)? | dag-name
static void parse_dag_item(TdParser *p, TdValueVector *items) {
  bool is_named = td_peek(p) == TD_TOKEN_DAG_NAME;
  VECTOR_PUSH(p->e->scratch, items, is_named ? p->e->unset : td_parse_value(p, NULL));
  is_named = is_named || td_consume(p, ':');
  if (is_named && td_peek(p) != TD_TOKEN_DAG_NAME)
    td_fail(p->e, td_here(p), "expected variable name in dag %s",
            items->count == 1 ? "operator" : "literal");
  VECTOR_PUSH(p->e->scratch, items, is_named ? take_text(p, 1, 0) : NULL);
}

static bool starts_dag_operator(const TdParser *p) {
  String text = string_between(td_here(p).begin, td_here(p).end);
  return td_peek(p) == TD_TOKEN_IDENTIFIER || td_peek(p) == '?' || td_peek(p) == '[' ||
         string_is(text, "!cast") || string_is(text, "!getdagop");
}

// dag ::= `(` dag-item (dag-item (`,` dag-item)*)? `)`
static const TdValue *parse_dag(TdParser *p) {
  td_advance(p);
  if (!starts_dag_operator(p))
    td_fail(p->e, td_here(p), "expected identifier or list of value types in dag init");
  TdValueVector items = {0};
  parse_dag_item(p, &items);
  for (bool has_more = td_peek(p) != ')'; has_more; has_more = td_consume(p, ','))
    parse_dag_item(p, &items);
  td_expect(p, ')', "expected ')' in dag init");
  TdValue *dag = td_begin_value(p->e, TD_DAG, p->e->dag_type, items.count);
  for (size_t i = 0; i < items.count; i++)
    dag->items[i] = items.items[i];
  return td_end_value(p->e, dag);
}

// named-value ::= identifier | class-name arguments
static const TdValue *parse_named_value(TdParser *p, Mode mode) {
  TdEvaluator *e = p->e;
  TdWord word = td_expect_word(p, "Unknown or reserved token when parsing a value");
  if (td_peek(p) == '=') // The name of a named argument.
    return td_make_string(e, name_string(word.name));
  if (td_peek(p) != '<')
    return td_look_up(p, word, mode == AS_NAME);
  TdUse *use = td_allocate(e, sizeof(TdUse));
  *use = (TdUse){.span = word.span};
  use->class_record =
      td_look_up_template(p, &e->records->classes_by_name, word, "Expected a class name, got");
  return td_instance(e, use, td_parse_arguments(p, use));
}

// simple-value ::= integer | string | code | `?` | bits | list | dag | operator | named-value
static const TdValue *parse_simple_value(TdParser *p, const TdType *expected, Mode mode) {
  int64_t integer = p->lexer.token.integer;
  switch (td_peek(p)) {
  case TD_TOKEN_INTEGER:
    td_advance(p);
    return td_make_int(p->e, integer);
  case TD_TOKEN_BINARY: {
    Span span = td_advance(p);
    return td_make_bits(p->e, (uint64_t)integer, (size_t)(span.end - span.begin) - strlen("0b"));
  }
  case TD_TOKEN_STRING:
    return parse_string(p);
  case TD_TOKEN_CODE:
    return take_text(p, 2, 2);
  case '?':
    td_advance(p);
    return p->e->unset;
  case '{':
    return parse_bits(p);
  case '[':
    return parse_list(p, expected);
  case '(':
    return parse_dag(p);
  case TD_TOKEN_OPERATOR:
    return td_parse_operator(p, expected);
  default:
    return parse_named_value(p, mode);
  }
}

// bits-suffix ::= `{` range-list `}`
static const TdValue *parse_bits_suffix(TdParser *p, const TdValue *value) {
  enum { INT_WIDTH = 64 };
  TdEvaluator *e = p->e;
  Span brace = td_advance(p);
  const TdValue *indices = td_parse_range_list(p);
  size_t width = value->form == TD_INT ? INT_WIDTH : 0;
  if (td_has_type(value, TD_BITS))
    width = value->type->count;
  TdValue *bits = td_begin_value(e, TD_BITS, td_bits_type(e, indices->count), indices->count);
  for (size_t i = 0; i < indices->count; i++) {
    size_t index = (size_t)indices->items[indices->count - 1 - i]->integer;
    if (index >= width)
      td_fail(e, brace, "Invalid bit range for value");
    bits->items[i] = td_bit_of(e, value, index);
  }
  td_expect(p, '}', "expected '}' at end of bit range list");
  return td_end_value(e, bits);
}

// slice-suffix ::= `[` slice `]`
static const TdValue *parse_slice_suffix(TdParser *p, const TdValue *list, Span start) {
  TdEvaluator *e = p->e;
  if (!list->type)
    td_fail(e, start, "Invalid value, list expected");
  if (list->type->kind != TD_LIST)
    td_fail(e, start, "Type '%s' is invalid, list expected", td_show_type(e, list->type));
  td_advance(p);
  const TdValue *index = td_parse_slice(p);
  td_expect(p, ']', "expected ']' at end of list slice");
  if (td_has_type(index, TD_LIST))
    return td_apply_binary(e, TD_OPERATOR_SLICE, list->type, list, index, p->record);
  return td_apply_binary(e, TD_OPERATOR_ELEMENT, list->type->element, list, index, p->record);
}

// field-suffix ::= `.` identifier
static const TdValue *parse_field_suffix(TdParser *p, const TdValue *value) {
  td_advance(p);
  TdWord field = td_expect_word(p, "expected field identifier after '.'");
  const TdType *type = td_type_of_field(value, field.name);
  if (!type)
    td_fail(p->e, field.span, "Cannot access field '%s' of value '%s'", field.name->text,
            td_show(p->e, value));
  td_note_field_reference(p, field,
                          value->form == TD_DEF ? value->record : value->type->classes[0]);
  return td_field_of(p->e, value, field.name, type, p->record);
}

// operand ::= simple-value (bits-suffix | slice-suffix | field-suffix)*
static const TdValue *parse_operand(TdParser *p, const TdType *expected, Mode mode) {
  Span start = td_here(p);
  const TdValue *value = parse_simple_value(p, expected, mode);
  for (;;) {
    if (td_peek(p) == '{' && mode == AS_VALUE)
      value = parse_bits_suffix(p, value);
    else if (td_peek(p) == '[')
      value = parse_slice_suffix(p, value, start);
    else if (td_peek(p) == '.')
      value = parse_field_suffix(p, value);
    else
      return value;
  }
}

// `paste` is the `#` before the value, if there is one.
static const TdValue *pasted_text(TdParser *p, const TdValue *value, Span paste) {
  if (!value->type && td_peek(p) == '#')
    td_fail(p->e, td_here(p), "LHS of paste is not typed!");
  if (!value->type)
    td_fail(p->e, paste, "RHS of paste is not typed!");
  if (value->type->kind == TD_STRING)
    return value;
  return td_apply_unary(p->e, TD_OPERATOR_CAST, p->e->string_type, value, p->record);
}

// paste ::= operand (`#` operand)* `#`?
static const TdValue *parse_paste(TdParser *p, const TdValue *first, const TdType *expected) {
  TdEvaluator *e = p->e;
  bool joins_lists = td_has_type(first, TD_LIST);
  TdValueVector parts = {0};
  VECTOR_PUSH(e->scratch, &parts, joins_lists ? first : pasted_text(p, first, (Span){0}));
  while (td_peek(p) == '#') {
    Span paste = td_advance(p);
    if (td_peek(p) == ':' || td_peek(p) == ';' || td_peek(p) == '{')
      break;
    VECTOR_PUSH(e->scratch, &parts,
                joins_lists ? parse_operand(p, expected, AS_VALUE)
                            : pasted_text(p, parse_operand(p, NULL, AS_NAME), paste));
  }
  TdCall call = {joins_lists ? TD_OPERATOR_LISTCONCAT : TD_OPERATOR_STRCONCAT,
                 joins_lists ? first->type : e->string_type, .items = parts.items,
                 .count = parts.count, .record = p->record};
  return parts.count == 1 ? parts.items[0] : td_apply(e, &call);
}

// value ::= operand | paste
static const TdValue *parse_value(TdParser *p, const TdType *expected, Mode mode) {
  td_nest(p, "value");
  ArenaMark mark = arena_mark(p->e->scratch);
  const TdValue *value = parse_operand(p, expected, mode);
  if (td_peek(p) == '#')
    value = parse_paste(p, value, expected);
  arena_rewind(p->e->scratch, mark);
  depth_leave(&p->depth);
  return value;
}

const TdValue *td_parse_value(TdParser *p, const TdType *expected) {
  return parse_value(p, expected, AS_VALUE);
}

const TdValue *td_parse_record_name(TdParser *p) {
  return parse_value(p, p->e->string_type, AS_NAME);
}
