// The parser's state, and what every grammar rule uses. It follows MLIR's parser token for token,
// since the place and words of an error depend on that.
#ifndef ASMFORM_ASM_PARSE_PARSER_H
#define ASMFORM_ASM_PARSE_PARSER_H

#include "asm/cycles.h"
#include "asm/parse/lexer.h"
#include "asm/parse/observer.h"
#include "ir/nodes/location.h"
#include "support/depth.h"
#include "support/integer.h"

// Whether the dialect type or attribute that is being read can be kept as text if its parser fails.
typedef enum TextFallback {
  FALLBACK_NONE,  // None is being read, or its end cannot be found.
  FALLBACK_READY, // It can, but a failure so far is an error in the input.
  FALLBACK_ARMED, // It holds syntax that only C++ knows. So errors are silent, and it will be kept.
} TextFallback;

struct af_parser {
  Token token;              // The next token.
  const char *previous_end; // Where the last token ended.
  af_context *context;
  Source *source;
  Arena *arena;   // Lives until parser_finish().
  Arena *scratch; // Rewound after each op or alias definition.
  unsigned depth;
  unsigned step_depth;     // See interp/step_depth.h.
  bool past_limit;         // A limit has been reported, so the rules that it unwinds say nothing.
  const char *lexer_fault; // Where the lexer last reported an error.
  size_t wide_bytes;       // Bytes taken so far by very wide integers, which are limited.
  size_t flattened_parts;  // The same for the parts that one fused location takes from another.
  size_t expanded_bytes;   // The same for the aliases written out in kept text.

  TextFallback fallback;

  String op_name;            // Of the op whose custom form is being read. Else empty.
  const char *name_position; // Of the op, type or attribute whose hook is running.

  StringMap attribute_aliases, type_aliases; // By name, with no `#` or `!`.
  PointerMap distinct_attributes;            // By the integer attribute of their ID.
  StringMap resources;                       // By resource_full_name() of the key as it is written.
  PointerMap body_ends;                      // From a long, nested `<` to the end of its `>`.
  Cycles cycles;

  struct Memo *memo; // See memo.h.
  // Counts warnings, locations handed out, and ops that depend on more than their text. Text that
  // caused any of these is not put in the memo.
  size_t side_effects;

  struct OpParser *ops; // NULL where there can be no ops.
  Observer *observer;   // NULL unless an editor is watching.
};

// Starts at the first token of `source`, and adds the source to the context.
void parser_init(af_parser *p, af_context *context, Source *source);
// Frees the parser's arenas, and removes the source from the context. It is safe on a zeroed
// parser, and after memory ran out.
void parser_finish(af_parser *p);

// Errors. Each returns false, and says nothing if the next token is a lexer error, as that has been
// reported. None adds the "custom op" prefix: af_parser_error() does.

bool parser_error_at(af_parser *p, const char *at, const char *format, ...) AF_REPORTS(3);
// Returns where the next token is, or the last character if the input has ended.
const char *parser_error_position(const af_parser *p);
// At that position: MLIR's emitError(message).
bool parser_error(af_parser *p, const char *format, ...) AF_REPORTS(2);
// At the end of the previous token: MLIR's emitWrongTokenError().
bool parser_wrong_token(af_parser *p, const char *format, ...) AF_REPORTS(2);
void parser_note(af_parser *p, const char *at, const char *format, ...) AF_REPORTS(3);
// After an error, notes which version has the feature. AF_NO_WARNINGS leaves it out, since tests
// that expect MLIR's diagnostics do not expect it.
void parser_note_lack(af_parser *p, const char *at, MlirFeature feature);
// Says that MLIR silently changes a value, unless the context has AF_NO_WARNINGS.
void parser_warning(af_parser *p, const char *at, const char *format, ...) AF_REPORTS(3);

static inline Span parser_span(const af_parser *p, const char *at) {
  return (Span){p->source, at, at};
}

// Completion. The text is cut at the cursor, so whatever a rule looks for at the end of the text is
// a candidate.

static inline bool parser_is_completing(const af_parser *p) {
  return p->observer && p->observer->expect;
}

// Only parser_expects() needs it.
__attribute__((cold)) void parser_expects_at_end(const af_parser *p, Expectation expectation,
                                                 const char *spelling);
__attribute__((cold)) void parser_expects_token_at_end(const af_parser *p, af_token kind);

static inline void parser_expects(const af_parser *p, Expectation expectation,
                                  const char *spelling) {
  if (p->token.kind == AF_TOKEN_END)
    parser_expects_at_end(p, expectation, spelling);
}

// Tokens.

void parser_report_lexer_fault(af_parser *p, const char *message);

// Makes the token at or after `at` the next one.
static inline void parser_reset(af_parser *p, const char *at) {
  p->previous_end = at;
  const char *fault = lex_token(at, p->source->end, &p->token);
  if (fault)
    parser_report_lexer_fault(p, fault);
}

static inline void parser_advance(af_parser *p) { parser_reset(p, p->token.end); }

static inline bool parser_at(const af_parser *p, af_token kind) {
  if (p->token.kind == kind)
    return true;
  if (kind >= AF_TOKEN_ARROW && p->token.kind == AF_TOKEN_END)
    parser_expects_token_at_end(p, kind);
  return false;
}

static inline bool parser_at_keyword(const af_parser *p, Keyword keyword) {
  return p->token.keyword == keyword;
}

static inline bool parser_consume(af_parser *p, af_token kind) {
  if (!parser_at(p, kind))
    return false;
  parser_advance(p);
  return true;
}

static inline bool parser_consume_keyword(af_parser *p, Keyword keyword) {
  return parser_at_keyword(p, keyword) && parser_consume(p, AF_TOKEN_KEYWORD);
}

// MLIR's parseToken().
static inline bool parser_expect(af_parser *p, af_token kind, const char *message) {
  return parser_consume(p, kind) || parser_wrong_token(p, "%s", message);
}

// Goes one level down, or reports that `what` is too deep. Only on success, call parser_leave().
static inline bool parser_enter(af_parser *p, const char *what) {
  if (depth_enter(&p->depth, &p->context->diagnostics, parser_span(p, p->token.begin), what))
    return true;
  p->past_limit = true;
  return false;
}

static inline void parser_leave(af_parser *p) { depth_leave(&p->depth); }

// Call it on meeting syntax that only C++ knows, inside a dialect's type or attribute.
static inline void parser_arm_fallback(af_parser *p) {
  if (p->fallback == FALLBACK_READY)
    p->fallback = FALLBACK_ARMED;
}

// How much has counted toward the limits that are for a whole file.
static inline size_t parser_counted_size(const af_parser *p) {
  return p->wide_bytes + p->flattened_parts + p->expanded_bytes;
}

// Reports a type or attribute that aliases have made too deep or too large.
bool parser_within_limits(af_parser *p, const char *at, const Node *node);

// Lists. af_parse_list() is MLIR's parseCommaSeparatedList().

typedef bool ParseElement(af_parser *p, void *user);

// MLIR's parseCommaSeparatedListUntil(): the opening token has been read.
bool parse_list_until(af_parser *p, af_token close, bool allow_empty, ParseElement *element,
                      void *user);

// Rules. af_parse_type(), af_parse_attribute(), af_parse_entries() and the like are rules too.

bool parser_at_type(const af_parser *p);
bool token_starts_type(const af_parser *p, Token token);
// After an error, notes which version the next word would be a type in, if any.
void parser_note_newer_type(af_parser *p);
const af_type *parse_vector_type(af_parser *p);
const af_type *parse_tensor_type(af_parser *p);
const af_type *parse_memref_type(af_parser *p);
const af_type *parse_dialect_type(af_parser *p);
const af_attribute *parse_dialect_attribute(af_parser *p, const af_type *type);
// The `{...}` of af_parse_entries(), as a dictionary.
const af_attribute *parse_dictionary(af_parser *p);
// What stands inside `loc(...)`.
const af_attribute *parse_location(af_parser *p);
// An integer or float attribute, with the `-` that may come first.
const af_attribute *parse_number_attribute(af_parser *p, const af_type *type);

// Reports what integer_parse() found, unless the integer fits.
bool parser_check_fit(af_parser *p, const char *at, IntegerFit fit, const char *out_of_range);
// Each value of a wide type takes that type's `size` in bytes, however short its literal. Counts
// `count` more of them, and reports if the file now has too many.
bool parser_check_wide_total(af_parser *p, const char *at, size_t size, size_t count);

// Gives the value of an integer or float token in a float format, with MLIR's errors for a token
// that is neither, or a decimal integer, and a warning if the value changes.
bool parser_float_value(af_parser *p, Token literal, bool negative, const FloatFormat *format,
                        FloatBits *bits);

#endif
