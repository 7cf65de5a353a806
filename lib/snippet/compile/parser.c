// Parses the subset of C++ that ODS embeds. A rule that fails returns NULL or false and reports
// nothing: such code is simply unknown.
#include "snippet/compile/parser.h"

#include "support/depth.h"

// How far to look for the `>` that makes a `<` the start of template arguments.
enum { TEMPLATE_LOOKAHEAD = 256 };

typedef struct CppParser {
  Arena *arena;
  const CppToken *token;
  unsigned depth;
} CppParser;

typedef CppExpression *Rule(CppParser *p);

static Rule parse_expression, parse_unary, parse_statements;

static bool token_is(const CppToken *token, const char *text) {
  return token->text.data[0] == text[0] && string_is(token->text, text);
}

static bool token_is_any(const CppToken *token, const char *const *texts, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (token_is(token, texts[i]))
      return true;
  return false;
}

static bool at(const CppParser *p, const char *text) { return token_is(p->token, text); }

static bool consume(CppParser *p, const char *text) {
  if (!at(p, text))
    return false;
  p->token++;
  return true;
}

static CppExpression *descend(CppParser *p, Rule *rule) {
  if (p->depth >= DEPTH_LIMIT)
    return NULL;
  p->depth++;
  CppExpression *expression = rule(p);
  p->depth--;
  return expression;
}

static CppExpression *new_expression(CppParser *p, CppKind kind, const char *name) {
  CppExpression *expression = NEW(p->arena, CppExpression);
  expression->kind = kind;
  expression->name.path = string_from(name);
  return expression;
}

// Fails if `operand` is NULL or makes the tree too tall, as a long chain of operators does.
static bool add_operand(CppParser *p, CppExpression *parent, const CppExpression *operand) {
  if (!operand || operand->height >= DEPTH_LIMIT)
    return false;
  if (parent->height <= operand->height)
    parent->height = operand->height + 1;
  VECTOR_PUSH(p->arena, &parent->operands, operand);
  return true;
}

static CppExpression *wrap(CppParser *p, CppKind kind, const char *name,
                           const CppExpression *operand) {
  CppExpression *expression = new_expression(p, kind, name);
  return add_operand(p, expression, operand) ? expression : NULL;
}

// Names and types.

static bool at_template_list(const CppParser *p) {
  static const char *const inside[] = {"::", ",", "*", "&"};
  if (!at(p, "<"))
    return false;
  unsigned open = 0;
  for (const CppToken *token = p->token; token < p->token + TEMPLATE_LOOKAHEAD; token++) {
    if (token_is(token, "<"))
      open++;
    else if (token_is(token, ">"))
      open--;
    else if (token->kind != CPP_IDENTIFIER && token->kind != CPP_INTEGER &&
             !token_is_any(token, inside, COUNT_OF(inside)))
      return false;
    if (!open)
      return true;
  }
  return false;
}

static bool parse_type(CppParser *p, CppName *type);

// template-list ::= `<` ((type | integer) (`,` (type | integer))*)? `>`
static bool parse_template_list(CppParser *p, CppName *name) {
  p->token++;
  if (consume(p, ">"))
    return true;
  do {
    CppName argument = {0};
    if (p->token->kind == CPP_INTEGER)
      argument.path = p->token++->text;
    else if (!parse_type(p, &argument))
      return false;
    VECTOR_PUSH(p->arena, &name->template_list, argument);
  } while (consume(p, ","));
  return consume(p, ">");
}

// name ::= `::`? identifier template-list? (`::` identifier template-list?)*
static bool parse_name(CppParser *p, CppName *name) {
  Buffer path = {.arena = p->arena};
  const char *start = p->token->text.data;
  bool separated = consume(p, "::");
  do {
    consume(p, "template");
    if (p->token->kind != CPP_IDENTIFIER)
      return false;
    if (separated)
      buffer_append_text(&path, "::");
    buffer_append(&path, p->token++->text);
    if (at_template_list(p) && !parse_template_list(p, name))
      return false;
  } while ((separated = consume(p, "::")));
  name->path = buffer_string(&path);
  name->written = string_between(start, p->token[-1].text.data + p->token[-1].text.size);
  return true;
}

// arithmetic-type ::= (`unsigned` | `signed` | `long` | `short` | `int` | `char`)+
static bool parse_arithmetic_type(CppParser *p, CppName *type) {
  static const char *const names[2][4] = {{"int8_t", "int16_t", "int32_t", "int64_t"},
                                          {"uint8_t", "uint16_t", "uint32_t", "uint64_t"}};
  const CppToken *start = p->token;
  bool is_unsigned = false;
  size_t size = 2;
  for (;;) {
    if (consume(p, "unsigned"))
      is_unsigned = true;
    else if (consume(p, "char"))
      size = 0;
    else if (consume(p, "short"))
      size = 1;
    else if (consume(p, "long"))
      size = 3;
    else if (!consume(p, "int") && !consume(p, "signed"))
      break;
  }
  type->path = string_from(names[is_unsigned][size]);
  return p->token != start;
}

// type ::= qualifier* (arithmetic-type | name) (`const` | `*` | `&` | `&&`)*
static bool parse_type(CppParser *p, CppName *type) {
  static const char *const before[] = {"const", "constexpr", "static", "typename"};
  static const char *const after[] = {"const", "*", "&", "&&"};
  while (token_is_any(p->token, before, COUNT_OF(before)))
    p->token++;
  if (!parse_arithmetic_type(p, type) && !parse_name(p, type))
    return false;
  while (token_is_any(p->token, after, COUNT_OF(after)))
    p->token++;
  return true;
}

// Expressions.

// arguments ::= (expression (`,` expression)* `,`?)? closer
static CppExpression *parse_arguments(CppParser *p, CppExpression *call, const char *closer) {
  while (call && !consume(p, closer))
    if (!add_operand(p, call, parse_expression(p)) || (!consume(p, ",") && !at(p, closer)))
      return NULL;
  return call;
}

// parameters ::= (parameter (`,` parameter)*)? `)`
// parameter ::= type identifier? (`=` expression)?
static bool parse_parameters(CppParser *p, CppExpression *lambda) {
  if (consume(p, ")"))
    return true;
  do {
    CppParameter parameter = {0};
    if (!parse_type(p, &parameter.type))
      return false;
    if (p->token->kind == CPP_IDENTIFIER)
      parameter.name = p->token++->text;
    if (consume(p, "=") && !parse_expression(p))
      return false;
    VECTOR_PUSH(p->arena, &lambda->parameters, parameter);
  } while (consume(p, ","));
  return consume(p, ")");
}

// function ::= (`(` parameters)? `const`? (`->` type)? `{` statements `}`
static CppExpression *parse_function(CppParser *p) {
  CppExpression *lambda = new_expression(p, CPP_LAMBDA, "");
  if (consume(p, "(") && !parse_parameters(p, lambda))
    return NULL;
  consume(p, "const");
  if (consume(p, "->") && !parse_type(p, &lambda->name))
    return NULL;
  bool parsed = consume(p, "{") && add_operand(p, lambda, parse_statements(p)) && consume(p, "}");
  return parsed ? lambda : NULL;
}

// lambda ::= `[` (`&` | `=` | `,` | identifier)* `]` function
static CppExpression *parse_lambda(CppParser *p) {
  while (p->token->kind == CPP_IDENTIFIER || at(p, "&") || at(p, "=") || at(p, ","))
    p->token++;
  return consume(p, "]") ? parse_function(p) : NULL;
}

// call ::= `(` arguments | `{` arguments
// Returns the bare name if neither follows.
static CppExpression *parse_call(CppParser *p, CppName name) {
  CppExpression *call = new_expression(p, CPP_NAME, "");
  call->name = name;
  if (consume(p, "(")) {
    call->kind = CPP_CALL;
    return parse_arguments(p, call, ")");
  }
  if (consume(p, "{")) {
    call->kind = CPP_BRACED;
    return parse_arguments(p, call, "}");
  }
  return call;
}

// primary ::= number | string | `(` expression `)` | `{` arguments | lambda | name call?
static CppExpression *parse_primary(CppParser *p) {
  CppTokenKind kind = p->token->kind;
  if (kind == CPP_INTEGER || kind == CPP_FLOAT || kind == CPP_STRING) {
    CppExpression *literal = new_expression(p, CPP_LITERAL, "");
    literal->token = *p->token++;
    return literal;
  }
  if (consume(p, "(")) {
    CppExpression *inner = parse_expression(p);
    return consume(p, ")") ? inner : NULL;
  }
  if (consume(p, "{"))
    return parse_arguments(p, new_expression(p, CPP_BRACED, ""), "}");
  if (consume(p, "["))
    return parse_lambda(p);
  CppName name = {0};
  return parse_arithmetic_type(p, &name) || parse_name(p, &name) ? parse_call(p, name) : NULL;
}

// member ::= name (`(` arguments)?
static CppExpression *parse_member(CppParser *p, const CppExpression *object) {
  CppExpression *member = wrap(p, CPP_FIELD, "", object);
  if (!member || !parse_name(p, &member->name))
    return NULL;
  if (!consume(p, "("))
    return member;
  member->kind = CPP_METHOD;
  return parse_arguments(p, member, ")");
}

// postfix ::= primary ((`.` | `->`) member | `(` arguments | `[` expression `]`)*
static CppExpression *parse_postfix(CppParser *p) {
  CppExpression *value = parse_primary(p);
  while (value) {
    if (consume(p, "."))
      value = parse_member(p, value);
    else if (consume(p, "->"))
      value = parse_member(p, wrap(p, CPP_OPERATOR, "*", value));
    else if (consume(p, "("))
      value = parse_arguments(p, wrap(p, CPP_APPLY, "", value), ")");
    else if (consume(p, "["))
      value = parse_arguments(p, wrap(p, CPP_OPERATOR, "[]", value), "]");
    else
      break;
  }
  return value;
}

// Takes `(` type `)` if the type is one of keywords, or what follows can only be an operand.
static bool consume_cast(CppParser *p, CppName *type) {
  const CppToken *start = p->token;
  if (consume(p, "(") && parse_type(p, type) && consume(p, ")") && p->token->kind != CPP_END &&
      (p->token->kind != CPP_PUNCTUATION || at(p, "(") || at(p, "::") || !type->written.size))
    return true;
  p->token = start;
  return false;
}

// unary ::= (`!` | `~` | `-` | `+` | `*` | `(` type `)`) unary | postfix
static CppExpression *parse_unary(CppParser *p) {
  static const char *const operators[] = {"!", "~", "-", "+", "*"};
  for (size_t i = 0; i < COUNT_OF(operators); i++)
    if (consume(p, operators[i]))
      return wrap(p, CPP_OPERATOR, operators[i], descend(p, parse_unary));
  CppName type = {0};
  if (!consume_cast(p, &type))
    return parse_postfix(p);
  CppExpression *cast = wrap(p, CPP_CALL, "static_cast", descend(p, parse_unary));
  if (cast)
    VECTOR_PUSH(p->arena, &cast->name.template_list, type);
  return cast;
}

typedef struct BinaryOperator {
  const char *text;
  unsigned precedence;
} BinaryOperator;

enum { LOGICAL_PRECEDENCE = 2 };

static const BinaryOperator *peek_operator(const CppParser *p) {
  static const BinaryOperator shift_right = {">>", 8};
  static const BinaryOperator operators[] = {
      {"||", 1}, {"&&", 2}, {"|", 3},  {"^", 4},  {"&", 5},  {"==", 6},
      {"!=", 6}, {"<", 7},  {">", 7},  {"<=", 7}, {">=", 7}, {"<<", 8},
      {"+", 9},  {"-", 9},  {"*", 10}, {"/", 10}, {"%", 10},
  };
  if (at(p, ">") && token_is(p->token + 1, ">"))
    return &shift_right;
  for (size_t i = 0; i < COUNT_OF(operators); i++)
    if (at(p, operators[i].text))
      return &operators[i];
  return NULL;
}

// binary ::= unary (operator unary)*
static CppExpression *parse_binary(CppParser *p, unsigned precedence) {
  CppExpression *left = parse_unary(p);
  const BinaryOperator *operation, *previous = NULL;
  while (left && (operation = peek_operator(p)) && operation->precedence >= precedence) {
    p->token += at(p, operation->text) ? 1 : 2;
    if (operation != previous || operation->precedence > LOGICAL_PRECEDENCE)
      left = wrap(p, CPP_OPERATOR, operation->text, left);
    if (!left || !add_operand(p, left, parse_binary(p, operation->precedence + 1)))
      return NULL;
    previous = operation;
  }
  return left;
}

// conditional ::= binary (`?` expression `:` expression)?
static CppExpression *parse_conditional(CppParser *p) {
  CppExpression *condition = parse_binary(p, 0);
  if (!condition || !consume(p, "?"))
    return condition;
  CppExpression *choice = wrap(p, CPP_OPERATOR, "?:", condition);
  bool parsed = choice && add_operand(p, choice, parse_expression(p)) && consume(p, ":") &&
                add_operand(p, choice, parse_expression(p));
  return parsed ? choice : NULL;
}

static CppExpression *parse_expression(CppParser *p) { return descend(p, parse_conditional); }

// Statements.

static bool at_initialised_variable(CppParser *p) {
  const CppToken *start = p->token;
  CppName type = {0};
  bool found =
      parse_type(p, &type) && p->token->kind == CPP_IDENTIFIER && token_is(p->token + 1, "=");
  p->token = start;
  return found;
}

// declaration ::= type identifier (`[` `]`)? (`=` expression | call)
// Returns a CPP_LET that still lacks its second operand.
static CppExpression *parse_declaration(CppParser *p) {
  CppParameter variable = {0};
  if (!parse_type(p, &variable.type) || p->token->kind != CPP_IDENTIFIER)
    return NULL;
  variable.name = p->token++->text;
  if (consume(p, "[") && !consume(p, "]"))
    return NULL;
  const CppExpression *value = consume(p, "=") ? parse_expression(p) : parse_call(p, variable.type);
  CppExpression *let = wrap(p, CPP_LET, "", value);
  if (let)
    VECTOR_PUSH(p->arena, &let->parameters, variable);
  return let;
}

// branch ::= `{` statements `}` | statements
static CppExpression *parse_branch(CppParser *p) {
  if (!consume(p, "{"))
    return at(p, "return") ? parse_statements(p) : NULL;
  CppExpression *value = parse_statements(p);
  return consume(p, "}") ? value : NULL;
}

// if ::= `if` `(` (declaration | expression) `)` branch `else`? (branch | statements)
static CppExpression *parse_if(CppParser *p) {
  if (!consume(p, "("))
    return NULL;
  CppExpression *let = NULL, *condition;
  if (at_initialised_variable(p)) {
    if (!(let = parse_declaration(p)))
      return NULL;
    condition = new_expression(p, CPP_NAME, "");
    condition->name.path = let->parameters.items[0].name;
  } else {
    condition = parse_expression(p);
  }
  CppExpression *choice = wrap(p, CPP_OPERATOR, "?:", condition);
  if (!choice || !consume(p, ")") || !add_operand(p, choice, parse_branch(p)))
    return NULL;
  consume(p, "else");
  if (!add_operand(p, choice, at(p, "{") ? parse_branch(p) : parse_statements(p)))
    return NULL;
  return !let ? choice : add_operand(p, let, choice) ? let : NULL;
}

static bool consume_semicolons(CppParser *p) {
  const CppToken *start = p->token;
  while (consume(p, ";")) {
  }
  return p->token != start;
}

// statements ::= (`assert` `(` expression `)` `;`)* (`return` expression `;` | if |
//                declaration `;` statements)
static CppExpression *parse_statement(CppParser *p) {
  while (consume(p, "assert"))
    if (!parse_primary(p) || !consume_semicolons(p))
      return NULL;
  if (consume(p, "return")) {
    CppExpression *value = parse_expression(p);
    return consume_semicolons(p) ? value : NULL;
  }
  if (consume(p, "if"))
    return parse_if(p);
  CppExpression *let = parse_declaration(p);
  return let && consume_semicolons(p) && add_operand(p, let, parse_statements(p)) ? let : NULL;
}

static CppExpression *parse_statements(CppParser *p) { return descend(p, parse_statement); }

// Entry points.

static const CppExpression *parse_all(Arena *arena, String code, Rule *rule) {
  CppParser p = {.arena = arena, .token = cpp_tokenize(arena, code)};
  const CppExpression *expression = rule(&p);
  consume_semicolons(&p);
  return p.token->kind == CPP_END ? expression : NULL;
}

const CppExpression *cpp_parse_expression(Arena *arena, String code) {
  return parse_all(arena, code, parse_expression);
}

const CppExpression *cpp_parse_body(Arena *arena, String code) {
  return parse_all(arena, code, parse_statements);
}

// named-parameters ::= (type? identifier (`,` type? identifier)*)?
static bool parse_named_parameters(CppParser *p, CppExpression *lambda) {
  if (p->token->kind == CPP_END)
    return true;
  do {
    CppParameter parameter = {0};
    bool is_bare = p->token->kind == CPP_IDENTIFIER &&
                   (p->token[1].kind == CPP_END || token_is(p->token + 1, ","));
    if ((!is_bare && !parse_type(p, &parameter.type)) || p->token->kind != CPP_IDENTIFIER)
      return false;
    parameter.name = p->token++->text;
    VECTOR_PUSH(p->arena, &lambda->parameters, parameter);
  } while (consume(p, ","));
  return p->token->kind == CPP_END;
}

const CppExpression *cpp_parse_function(Arena *arena, String parameters, String code,
                                        String *stop) {
  CppParser p = {.arena = arena, .token = cpp_tokenize(arena, parameters)};
  CppExpression *lambda = new_expression(&p, CPP_LAMBDA, "");
  bool parsed = parse_named_parameters(&p, lambda);
  if (parsed) {
    p.token = cpp_tokenize(arena, code);
    bool is_body = at(&p, "return") || at(&p, "if") || at_initialised_variable(&p);
    parsed = add_operand(&p, lambda, is_body ? parse_statements(&p) : parse_expression(&p));
  }
  if (parsed)
    consume_semicolons(&p);
  *stop = p.token->text;
  return parsed && p.token->kind == CPP_END ? lambda : NULL;
}

// The members of a class.

static int nesting_change(const CppToken *token) {
  if (token->kind != CPP_PUNCTUATION)
    return 0;
  return token_is(token, "{") + token_is(token, "(") - token_is(token, "}") - token_is(token, ")");
}

// Returns the token after the next `name` that is outside all brackets, or NULL.
static const CppToken *find_member(const CppToken *token, String name) {
  for (ptrdiff_t open = 0; token->kind != CPP_END; token++) {
    open += nesting_change(token);
    if (!open && string_equal(token->text, name))
      return token + 1;
  }
  return NULL;
}

// Whether a name after this token is being declared, and not called.
static bool ends_type(const CppToken *token) {
  static const char *const endings[] = {">", "*", "&"};
  return token->kind == CPP_IDENTIFIER || token_is_any(token, endings, COUNT_OF(endings));
}

// `token` is the `(` before them.
static size_t count_parameters(const CppToken *token) {
  size_t count = !token_is(token + 1, ")");
  for (ptrdiff_t open = 1; open > 0 && (++token)->kind != CPP_END;) {
    open += token_is(token, "(") + token_is(token, "<") + token_is(token, "{");
    open -= token_is(token, ")") + token_is(token, ">") + token_is(token, "}");
    count += open == 1 && token_is(token, ",");
  }
  return count;
}

void cpp_list_methods(Arena *arena, const CppToken *declarations, CppMethods *methods) {
  ptrdiff_t open = 0;
  for (const CppToken *token = declarations; token->kind != CPP_END; token++) {
    open += nesting_change(token);
    if (open || token == declarations || token->kind != CPP_IDENTIFIER || !token_is(token + 1, "("))
      continue;
    bool is_outside =
        token - declarations >= 2 && token_is(token - 1, "::") && token_is(token - 2, "$cppClass");
    if (is_outside || ends_type(token - 1))
      VECTOR_PUSH(arena, methods,
                  (CppMethod){token->text, count_parameters(token + 1), token + 1, is_outside});
  }
}

const CppExpression *cpp_parse_method(Arena *arena, const CppMethods *methods, String name,
                                      size_t parameter_count) {
  const CppMethod *found[2] = {0}; // Inside the class, and outside it.
  for (size_t i = 0; i < methods->count; i++) {
    const CppMethod *method = &methods->items[i];
    if (method->parameter_count != parameter_count || !string_equal(method->name, name))
      continue;
    if (found[method->is_outside])
      return NULL;
    found[method->is_outside] = method;
  }
  const CppMethod *method = found[true] ? found[true] : found[false];
  return method ? parse_function(&(CppParser){.arena = arena, .token = method->tokens}) : NULL;
}

const CppExpression *cpp_parse_constant(Arena *arena, const CppToken *declarations, String name) {
  CppParser p = {.arena = arena, .token = find_member(declarations, name)};
  const CppExpression *value = p.token && consume(&p, "=") ? parse_expression(&p) : NULL;
  return value && at(&p, ";") ? value : NULL;
}
