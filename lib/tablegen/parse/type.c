// Parsing types.
#include "tablegen/parse/parser.h"

// bits-type ::= `bits` `<` integer `>`
static const TdType *parse_bits_type(TdParser *p) {
  td_expect(p, '<', "expected '<' after bits type");
  TdToken width = p->lexer.token;
  td_expect(p, TD_TOKEN_INTEGER, "expected integer in bits<n> type");
  if ((uint64_t)width.integer > TD_LIST_LIMIT)
    td_fail(p->e, width.span, "width is not between 0 and the limit of %d", TD_LIST_LIMIT);
  td_expect(p, '>', "expected '>' at end of bits<n> type");
  return td_bits_type(p->e, (size_t)width.integer);
}

// list-type ::= `list` `<` type `>`
static const TdType *parse_list_type(TdParser *p) {
  td_nest(p, "type");
  td_expect(p, '<', "expected '<' after list type");
  const TdType *element = td_parse_type(p);
  td_expect(p, '>', "expected '>' at end of list<ty> type");
  depth_leave(&p->depth);
  return td_list_type(p->e, element);
}

// type ::= `bit` | `int` | `string` | `code` | `dag` | bits-type | list-type | alias | class-name
const TdType *td_parse_type(TdParser *p) {
  TdEvaluator *e = p->e;
  if (td_consume(p, TD_KEYWORD_STRING) || td_consume(p, TD_KEYWORD_CODE))
    return e->string_type;
  if (td_consume(p, TD_KEYWORD_BIT))
    return e->bit_type;
  if (td_consume(p, TD_KEYWORD_INT))
    return e->int_type;
  if (td_consume(p, TD_KEYWORD_DAG))
    return e->dag_type;
  if (td_consume(p, TD_KEYWORD_BITS))
    return parse_bits_type(p);
  if (td_consume(p, TD_KEYWORD_LIST))
    return parse_list_type(p);
  TdWord word = td_expect_word(p, "Unknown token when expecting a type");
  const TdType *alias = pointer_map_get(&p->type_aliases, word.name);
  if (alias)
    return alias;
  return td_look_up_template(p, &e->records->classes_by_name, word, "Couldn't find class")
      ->as_template->type;
}
