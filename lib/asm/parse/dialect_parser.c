// Parsing what starts with `!` or `#`: an alias, or a dialect's type or attribute.
//
// The end of a body is found by matching brackets. Only then does its dialect read it, if that is
// registered. As in MLIR, whatever the dialect leaves unread is skipped.
#include "asm/parse/parser.h"
#include "ir/nodes/type_checks.h"

// `!dialect.body`, `!dialect<body>`, or the same with `#`.
typedef struct DialectSymbol {
  bool is_type;
  String name; // The first token.
  String dialect, body;
  const char *at; // Where errors about it point.
  bool is_open;   // The cursor is in its body, which therefore has no end.
} DialectSymbol;

static int opening_bracket(char closing) {
  return closing == '>' ? '<' : closing == ']' ? '[' : closing == ')' ? '(' : '{';
}

// The brackets of a nested body are matched once for each body around it, which would take
// quadratic time. So the ends of long, deeply nested bodies are cached.
static void remember_body(af_parser *p, const char *begin, const char *end, size_t depth) {
  enum { SHALLOW = 8, SHORT = 256 };
  if (depth > SHALLOW && end - begin > SHORT && *begin == '<')
    pointer_map_set(p->arena, &p->body_ends, begin, end);
}

// Reads from a `<` to its match, or to the cursor.
static bool skip_brackets(af_parser *p, bool *is_open) {
  const char *at = pointer_map_get(&p->body_ends, p->token.begin);
  if (at) {
    parser_reset(p, at);
    return true;
  }
  VECTOR(const char *) open = {0};
  at = p->token.begin;
  do {
    at += strcspn(at, "<[({>])}\"");
    *is_open = at == p->source->end && parser_is_completing(p);
    if (*is_open)
      break;
    char c = *at++;
    if (c == '<' || c == '[' || c == '(' || c == '{') {
      VECTOR_PUSH(p->scratch, &open, at - 1);
    } else if (c == '"') {
      parser_reset(p, at - 1);
      if (!parser_at(p, AF_TOKEN_STRING))
        return false;
      at = p->token.end;
    } else if (c == '>' && at[-2] == '-') {
      continue;
    } else if (c && opening_bracket(c) == *VECTOR_LAST(&open)) {
      remember_body(p, VECTOR_LAST(&open), at, open.count);
      open.count--;
    } else {
      return parser_error(p, "unbalanced '%c' character in pretty dialect name",
                          *VECTOR_LAST(&open));
    }
  } while (open.count);
  parser_reset(p, at);
  return true;
}

static bool at_alias(const af_parser *p) {
  return *p->token.end != '<' && !memchr(p->token.begin, '.', token_text(p->token).size);
}

static const void *parse_alias(af_parser *p, const StringMap *aliases) {
  String alias = token_text(p->token);
  String name = {alias.data + 1, alias.size - 1};
  parser_advance(p);
  const void *value = string_map_get(aliases, name);
  if (value)
    observe(p->observer, (ParseEvent){PARSED_ALIAS, false, alias, value});
  else
    parser_wrong_token(p, "undefined symbol alias id '%.*s'", STRING_ARGS(name));
  return value;
}

// symbol ::= dialect `.` name (`<` balanced `>`)? | dialect `<` balanced `>`
static bool parse_symbol(af_parser *p, DialectSymbol *symbol) {
  Token name = p->token;
  const char *dot = memchr(name.begin, '.', token_text(name).size);
  parser_advance(p);
  bool is_open = false;
  if (*name.end == '<' && !skip_brackets(p, &is_open))
    return false;
  *symbol = (DialectSymbol){
      .is_type = name.kind == AF_TOKEN_EXCLAMATION_NAME,
      .name = token_text(name),
      .dialect = string_between(name.begin + 1, dot ? dot : name.end),
      .body = dot ? string_between(dot + 1, p->previous_end)
                  : string_between(name.end + 1, p->previous_end - !is_open),
      .at = dot ? dot + 1 : name.begin,
      .is_open = is_open,
  };
  return true;
}

static const void *run_dialect(af_parser *p, const Dialect *dialect, const DialectSymbol *symbol,
                               const af_type *type) {
  const DialectMethods *methods = p->context->methods;
  size_t error_count = p->context->diagnostics.error_count;
  Token next = p->token;
  const char *previous_end = p->previous_end, *outer_position = p->name_position;
  String op_name = p->op_name;

  parser_reset(p, symbol->body.data);
  p->name_position = p->token.begin;
  p->op_name = (String){0};
  const void *value = symbol->is_type ? (const void *)methods->parse_type(p, dialect, symbol->body)
                                      : methods->parse_attribute(p, dialect, symbol->body, type);
  p->token = next;
  p->previous_end = previous_end;
  p->name_position = outer_position;
  p->op_name = op_name;
  if (value && p->observer)
    observe(p->observer, (ParseEvent){PARSED_DEF, false, symbol->name,
                                      symbol->is_type ? type_def(value) : attribute_def(value)});
  if (!value && p->context->diagnostics.error_count == error_count)
    parser_error_at(p, symbol->at, "dialect '%.*s' could not parse this %s",
                    STRING_ARGS(symbol->dialect), symbol->is_type ? "type" : "attribute");
  return value;
}

static bool allows_unregistered(af_parser *p, const DialectSymbol *symbol, const af_type *type) {
  static const char advice[] =
      "created with unregistered dialect. If this is intended, please call "
      "allowUnregisteredDialects() on the MLIRContext, or use -allow-unregistered-dialect with the "
      "MLIR opt tool used";
  af_context *context = p->context;
  if (context->flags & AF_ALLOW_UNREGISTERED)
    return true;
  size_t error_count = context->diagnostics.error_count;
  if (symbol->is_type)
    parser_error_at(p, symbol->at, "`!\"%.*s\"<\"%.*s\">` type %s", STRING_ARGS(symbol->dialect),
                    STRING_ARGS(symbol->body), advice);
  else
    parser_error_at(p, symbol->at, "#\"%.*s\"<\"%.*s\"> : '%s' attribute %s",
                    STRING_ARGS(symbol->dialect), STRING_ARGS(symbol->body),
                    type ? af_type_text(context, type) : "none", advice);
  if (context->diagnostics.error_count != error_count)
    context->methods->explain_unknown(context, symbol->dialect);
  return false;
}

static const void *symbol_value(af_parser *p, const DialectSymbol *symbol, const af_type *type) {
  af_context *context = p->context;
  const Dialect *dialect = context->methods->find_dialect(context, symbol->dialect);
  const void *value = dialect ? run_dialect(p, dialect, symbol, type) : NULL;
  if (value && symbol->is_open)
    parser_expects(p, EXPECT_TOKEN, ">");
  if (dialect || symbol->is_open)
    return symbol->is_open ? NULL : value;
  const char *body_end = symbol->body.data + symbol->body.size;
  observe(p->observer, (ParseEvent){PARSED_UNKNOWN_DIALECT,
                                    .text = string_between(symbol->name.data, body_end)});
  const char *fault = dialect_name_fault(context, symbol->dialect);
  if (fault ? !parser_error_at(p, symbol->at, "%s", fault) : !allows_unregistered(p, symbol, type))
    return NULL;
  return symbol->is_type ? (const void *)type_opaque(context, symbol->dialect, symbol->body)
                         : attribute_opaque(context, symbol->dialect, symbol->body, type);
}

// dialect-type ::= `!` (alias | symbol)
const af_type *parse_dialect_type(af_parser *p) {
  if (at_alias(p))
    return parse_alias(p, &p->type_aliases);
  DialectSymbol symbol;
  return parse_symbol(p, &symbol) ? symbol_value(p, &symbol, NULL) : NULL;
}

// dialect-attribute ::= `#` (alias | symbol (`:` type)?)
const af_attribute *parse_dialect_attribute(af_parser *p, const af_type *type) {
  const af_attribute *attribute = NULL;
  const af_type *written = type;
  DialectSymbol symbol;
  if (at_alias(p))
    attribute = parse_alias(p, &p->attribute_aliases);
  else if (parse_symbol(p, &symbol) &&
           (symbol.is_open || !parser_consume(p, AF_TOKEN_COLON) || (written = af_parse_type(p))))
    attribute = symbol_value(p, &symbol, written);

  const af_type *found = af_attribute_type(attribute);
  if (!type || !found || found == type)
    return attribute;
  parser_error(p, "attribute type different than expected: expected '%s', but got '%s'",
               af_type_text(p->context, type), af_type_text(p->context, found));
  return NULL;
}
