// The parser's state, its errors, and lists.
#include "asm/parse/parser.h"

#include "asm/parse/memo.h"
#include "ir/nodes/kept_text.h"
#include "support/characters.h"

void parser_init(af_parser *p, af_context *context, Source *source) {
  *p = (af_parser){.context = context, .source = source, .name_position = source->begin};
  p->arena = arena_create(&context->heap);
  p->scratch = arena_create(&context->heap);
  context_add_source(context, source);
  parser_reset(p, source->begin);
}

void parser_finish(af_parser *p) {
  if (p->arena) {
    memo_free_all(p);
    arena_destroy(p->arena);
  }
  if (p->scratch)
    arena_destroy(p->scratch);
  if (p->context)
    context_remove_source(p->context, p->source);
  p->arena = p->scratch = NULL;
}

af_context *af_parser_context(const af_parser *p) { return p->context; }

void *af_parser_allocate(af_parser *p, size_t size) {
  return arena_allocate_zeroed(p->scratch, 1, size);
}

void *af_parser_grow(af_parser *p, void *items, size_t count, size_t *capacity, size_t item_size) {
  return count < *capacity ? items : vector_grow(p->scratch, items, capacity, count + 1, item_size);
}

// Positions

af_position af_parser_position(const af_parser *p) { return p->token.begin; }

af_position af_parser_name_position(const af_parser *p) { return p->name_position; }

// An error token begins at the fault, not at the start of the bad text. Lexing from there would
// give another token, so the error token is restored instead.
void af_parser_restore(af_parser *p, af_position position) {
  if (position == p->lexer_fault)
    p->token = (Token){.kind = AF_TOKEN_ERROR, .begin = position, .end = position};
  else
    parser_reset(p, position);
}

const af_attribute *af_parser_location(af_parser *p, af_position position) {
  p->side_effects++;
  return location_in_source(p->context, p->source, position ? position : p->token.begin);
}

// Completion

void parser_expects_at_end(const af_parser *p, Expectation expectation, const char *spelling) {
  if (parser_is_completing(p))
    p->observer->expect(p->observer, p, expectation, spelling);
}

void parser_expects_token_at_end(const af_parser *p, af_token kind) {
  parser_expects_at_end(p, EXPECT_TOKEN, token_spelling(kind));
}

// Errors

void parser_report_lexer_fault(af_parser *p, const char *message) {
  if (p->token.begin == p->lexer_fault)
    return;
  report_error(&p->context->diagnostics, parser_span(p, p->token.begin), "%s", message);
  note_hidden_character(&p->context->diagnostics, p->token.begin);
  p->lexer_fault = p->token.begin;
}

static bool is_silent(const af_parser *p) {
  return parser_at(p, AF_TOKEN_ERROR) || p->past_limit || p->fallback == FALLBACK_ARMED;
}

static void report(af_parser *p, af_severity severity, const char *at, const char *format,
                   va_list arguments) {
  if (is_silent(p))
    return;
  Diagnostics *sink = &p->context->diagnostics;
  report_list(sink, severity, parser_span(p, at), format, arguments);
  if (severity == AF_ERROR)
    note_kept_text(p->context, sink->message.data, NULL);
}

// The body of a function whose last named parameter is `format`.
#define REPORT(p, severity, at)                                                                    \
  do {                                                                                             \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    report(p, severity, at, format, arguments);                                                    \
    va_end(arguments);                                                                             \
  } while (0)

const char *parser_error_position(const af_parser *p) {
  const char *at = p->token.begin;
  return parser_at(p, AF_TOKEN_END) && at > p->source->begin ? at - 1 : at;
}

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

// Returns where the line that ends at `end` has its comment, or `end`. As in MLIR, the first `//`
// counts even if it is in a string.
static const char *comment_start(const char *begin, const char *end) {
  const char *comment = end;
  for (const char *at = end; at > begin && !is_line_end(at[-1]); at--)
    if (at < end && at[-1] == '/' && at[0] == '/')
      comment = at - 1;
  return comment;
}

// Goes back over blanks and comments.
static const char *previous_text_end(const af_parser *p) {
  const char *begin = p->source->begin;
  for (const char *at = parser_error_position(p); at > begin;) {
    if (is_line_end(at[-1]))
      at = comment_start(begin, at - 1);
    else if (at[-1] == ' ' || at[-1] == '\t')
      at--;
    else
      return at;
  }
  return parser_error_position(p);
}

bool parser_error_at(af_parser *p, const char *at, const char *format, ...) {
  REPORT(p, AF_ERROR, at);
  return false;
}

bool parser_error(af_parser *p, const char *format, ...) {
  REPORT(p, AF_ERROR, parser_error_position(p));
  return false;
}

bool parser_wrong_token(af_parser *p, const char *format, ...) {
  REPORT(p, AF_ERROR, previous_text_end(p));
  return false;
}

void parser_note(af_parser *p, const char *at, const char *format, ...) { REPORT(p, AF_NOTE, at); }

void af_parser_note(af_parser *p, af_position position, const char *format, ...) {
  REPORT(p, AF_NOTE, position ? position : p->token.begin);
}

void parser_warning(af_parser *p, const char *at, const char *format, ...) {
  p->side_effects++;
  if (!(p->context->flags & AF_NO_WARNINGS))
    REPORT(p, AF_WARNING, at);
}

void parser_note_lack(af_parser *p, const char *at, MlirFeature feature) {
  if (!(p->context->flags & AF_NO_WARNINGS))
    parser_note(p, at, "%s", mlir_lack(p->scratch, context_mlir_version(p->context), feature));
}

bool af_parser_error(af_parser *p, af_position position, const char *format, ...) {
  Buffer message = {.arena = p->scratch};
  if (p->op_name.size)
    buffer_format(&message, "custom op '%.*s' ", STRING_ARGS(p->op_name));
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&message, format, arguments);
  va_end(arguments);
  return parser_error_at(p, position ? position : p->token.begin, "%s",
                         buffer_string(&message).data);
}

// Limits

bool parser_within_limits(af_parser *p, const char *at, const Node *node) {
  const char *fault = node_limit_fault(node, (size_t)(p->source->end - p->source->begin));
  if (!fault)
    return true;
  parser_error_at(p, at, "%s", fault);
  p->past_limit = true;
  return false;
}

// Lists

static const struct {
  af_token open, close;
  bool is_optional;
} delimiters[] = {
    [AF_DELIMITER_PAREN] = {AF_TOKEN_LEFT_PAREN, AF_TOKEN_RIGHT_PAREN, false},
    [AF_DELIMITER_SQUARE] = {AF_TOKEN_LEFT_SQUARE, AF_TOKEN_RIGHT_SQUARE, false},
    [AF_DELIMITER_ANGLE] = {AF_TOKEN_LESS, AF_TOKEN_GREATER, false},
    [AF_DELIMITER_BRACE] = {AF_TOKEN_LEFT_BRACE, AF_TOKEN_RIGHT_BRACE, false},
    [AF_DELIMITER_OPTIONAL_PAREN] = {AF_TOKEN_LEFT_PAREN, AF_TOKEN_RIGHT_PAREN, true},
    [AF_DELIMITER_OPTIONAL_SQUARE] = {AF_TOKEN_LEFT_SQUARE, AF_TOKEN_RIGHT_SQUARE, true},
    [AF_DELIMITER_OPTIONAL_ANGLE] = {AF_TOKEN_LESS, AF_TOKEN_GREATER, true},
    [AF_DELIMITER_OPTIONAL_BRACE] = {AF_TOKEN_LEFT_BRACE, AF_TOKEN_RIGHT_BRACE, true},
};

// elements ::= element (`,` element)*
static bool parse_elements(af_parser *p, ParseElement *element, void *user) {
  do {
    if (!element(p, user))
      return false;
  } while (parser_consume(p, AF_TOKEN_COMMA));
  return true;
}

static bool expect_delimiter(af_parser *p, af_token kind, const char *where) {
  return parser_consume(p, kind) ||
         parser_wrong_token(p, "expected '%s'%s", token_spelling(kind), where ? where : "");
}

bool af_parse_list(af_parser *p, af_delimiter delimiter, ParseElement *element, void *user,
                   const char *where) {
  if (delimiter == AF_DELIMITER_NONE)
    return parse_elements(p, element, user);
  af_token open = delimiters[delimiter].open, close = delimiters[delimiter].close;
  if (delimiters[delimiter].is_optional && !parser_at(p, open))
    return true;
  return expect_delimiter(p, open, where) &&
         (parser_at(p, close) || parse_elements(p, element, user)) &&
         expect_delimiter(p, close, where);
}

bool parse_list_until(af_parser *p, af_token close, bool allow_empty, ParseElement *element,
                      void *user) {
  if (parser_at(p, close) && !allow_empty)
    return parser_wrong_token(p, "expected list element");
  return (parser_at(p, close) || parse_elements(p, element, user)) &&
         (parser_consume(p, close) ||
          parser_wrong_token(p, "expected ',' or '%s'", token_spelling(close)));
}

// Recursive types and attributes

bool af_parser_enter_cycle(af_parser *p, const void *type_or_attribute) {
  return cycle_enter(p->arena, &p->cycles, type_or_attribute);
}

void af_parser_leave_cycle(af_parser *p) { cycle_leave(&p->cycles); }
