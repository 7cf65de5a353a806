// Parsing ranges of constants, as for bits, and the indices of a list, which may be expressions.
#include "tablegen/fold/operators.h"
#include "tablegen/parse/parser.h"

static const TdType *int_list(TdParser *p) { return td_list_type(p->e, p->e->int_type); }

static const TdValue *join(TdParser *p, const TdValueVector *lists) {
  TdCall call = {TD_OPERATOR_LISTCONCAT, int_list(p), .items = lists->items, .count = lists->count};
  return lists->count == 1 ? lists->items[0] : td_apply(p->e, &call);
}

static void check_not_negative(TdParser *p, int64_t bound) {
  if (bound < 0)
    td_fail(p->e, td_here(p), "invalid range, cannot be negative");
}

// The lexer takes the dash of `1-5` for a sign.
static int64_t dashed_bound(const TdParser *p) {
  return (int64_t)-(uint64_t)p->lexer.token.integer;
}

// range ::= value ((`...` | `-`) value)?
const TdValue *td_parse_range(TdParser *p, const TdValue *first) {
  if (!first)
    first = td_parse_value(p, NULL);
  if (first->form != TD_INT)
    td_fail(p->e, td_here(p), "expected integer or bitrange");
  check_not_negative(p, first->integer);
  const TdValue *last = first;
  if (td_consume(p, TD_TOKEN_ELLIPSIS) || td_consume(p, '-')) {
    last = td_parse_value(p, NULL);
    if (last->form != TD_INT)
      td_fail(p->e, td_here(p), "expected integer value as end of range");
  } else if (td_peek(p) == TD_TOKEN_INTEGER) {
    last = td_make_int(p->e, dashed_bound(p));
    td_advance(p);
  }
  check_not_negative(p, last->integer);
  return td_apply_binary(p->e, TD_OPERATOR_THROUGH, int_list(p), first, last, NULL);
}

// range-list ::= range (`,` range)*
const TdValue *td_parse_range_list(TdParser *p) {
  ArenaMark mark = arena_mark(p->e->scratch);
  TdValueVector ranges = {0};
  do
    VECTOR_PUSH(p->e->scratch, &ranges, td_parse_range(p, NULL));
  while (td_consume(p, ','));
  const TdValue *list = join(p, &ranges);
  arena_rewind(p->e->scratch, mark);
  return list;
}

static void check_bound(TdParser *p, const TdValue *bound, Span span) {
  if (!td_has_type(bound, TD_INT))
    td_fail(p->e, span, "expected int...int, got %s", td_show_type(p->e, bound->type));
}

// slice-element ::= value ((`...` | `-`) value)?
static const TdValue *parse_slice_element(TdParser *p) {
  TdEvaluator *e = p->e;
  Span first_span = td_here(p);
  const TdValue *first = td_parse_value(p, NULL);
  const TdValue *last;
  if (td_consume(p, TD_TOKEN_ELLIPSIS) || td_consume(p, '-')) {
    Span last_span = td_here(p);
    last = td_parse_value(p, NULL);
    check_bound(p, last, last_span);
  } else if (td_peek(p) == TD_TOKEN_INTEGER) {
    check_not_negative(p, dashed_bound(p));
    last = td_make_int(e, dashed_bound(p));
    td_advance(p);
  } else if (first->type == e->int_type || first->type == int_list(p)) {
    return first;
  } else {
    td_fail(e, first_span,
            td_has_type(first, TD_LIST) ? "expected list<int>, got %s"
                                        : "unhandled type %s in range",
            td_show_type(e, first->type));
  }
  check_bound(p, first, first_span);
  return td_apply_binary(e, TD_OPERATOR_THROUGH, int_list(p), first, last, p->record);
}

// slice ::= slice-element (`,` slice-element)* `,`?
const TdValue *td_parse_slice(TdParser *p) {
  TdEvaluator *e = p->e;
  const TdValue *element = parse_slice_element(p);
  if (td_peek(p) != ',')
    return element;
  ArenaMark mark = arena_mark(e->scratch);
  TdValueVector lists = {0};
  for (;;) {
    if (element->type == e->int_type)
      element = td_make_list(e, e->int_type, &element, 1);
    VECTOR_PUSH(e->scratch, &lists, element);
    if (!td_consume(p, ',') || td_peek(p) == ']')
      break;
    element = parse_slice_element(p);
  }
  const TdValue *list = join(p, &lists);
  arena_rewind(e->scratch, mark);
  return list;
}
