// The parser's state. It evaluates as it reads, because a name must be known before it is used.
#ifndef ASMFORM_TABLEGEN_PARSE_PARSER_H
#define ASMFORM_TABLEGEN_PARSE_PARSER_H

#include "support/depth.h"
#include "support/mlir_version.h"
#include "tablegen/eval/define.h"
#include "tablegen/parse/lexer.h"

// A name as it is written.
typedef struct TdWord {
  const Name *name;
  Span span;
} TdWord;

// Scopes live on the C stack, in the rules that open them.
typedef struct TdScope {
  struct TdScope *outer;
  const Record *owner; // Its fields and template arguments are in scope.
  PointerMap variables;
} TdScope;

typedef enum TdLetMode { TD_LET_REPLACE, TD_LET_APPEND, TD_LET_PREPEND } TdLetMode;

// `let mode field<bits> = value`
typedef struct TdLet {
  TdLetMode mode;
  TdWord field;
  const TdValue *bits; // A list of indices, from the least significant. NULL for the whole field.
  const TdValue *value;
} TdLet;

typedef struct TdParser {
  TdEvaluator *e;
  TdLexer lexer;
  unsigned depth;
  unsigned local_level; // Of the innermost !foreach, !filter or !foldl.

  TdScope globals, *scope;
  PointerMap multiclasses, type_aliases;
  VECTOR(TdLet) lets;

  // What is being read. Each may be NULL.
  Record *record;
  Record *multiclass;
  TdLoop *loop;
} TdParser;

static inline int td_peek(const TdParser *p) { return p->lexer.token.kind; }

static inline Span td_here(const TdParser *p) { return p->lexer.token.span; }

// Returns the span of the token that it passes.
static inline Span td_advance(TdParser *p) {
  Span span = td_here(p);
  td_earn(p->e, (size_t)(span.end - span.begin) + 1);
  td_lexer_advance(&p->lexer);
  return span;
}

static inline bool td_consume(TdParser *p, int kind) {
  if (td_peek(p) != kind)
    return false;
  td_advance(p);
  return true;
}

static inline void td_expect(TdParser *p, int kind, const char *message) {
  if (!td_consume(p, kind))
    td_fail(p->e, td_here(p), "%s", message);
}

// As td_expect(), with a note at the bracket that is still open.
static inline void td_expect_closing(TdParser *p, int kind, const char *message, Span opening) {
  if (td_consume(p, kind))
    return;
  report_error(p->e->sink, td_here(p), "%s", message);
  report_note(p->e->sink, opening, "to match this '%c'", *opening.begin);
  td_stop(p->e);
}

static inline TdWord td_expect_word(TdParser *p, const char *message) {
  TdWord word = {p->lexer.token.name, td_here(p)};
  td_expect(p, TD_TOKEN_IDENTIFIER, message);
  return word;
}

// Undo it with depth_leave().
static inline void td_nest(TdParser *p, const char *what) {
  if (!depth_enter(&p->depth, p->e->sink, td_here(p), what))
    td_stop(p->e);
}

// scope.c

void td_open_scope(TdParser *p, TdScope *scope, const Record *owner);
void td_close_scope(TdParser *p);
// Declares a variable in the innermost scope.
void td_declare_variable(TdParser *p, TdWord word, const TdValue *value);
void td_declare_global(TdParser *p, TdWord word, const TdValue *value);
// Fails if a def or a global variable has the name.
void td_check_global_is_new(TdParser *p, TdWord word);
// Whether an enclosing !foreach, !filter or !foldl has a variable of this name.
bool td_is_local(const TdParser *p, const Name *name);
// What a name stands for. In the name of a record, a name that is not local stands for itself.
const TdValue *td_look_up(TdParser *p, TdWord word, bool is_in_name);
// Finds a class or a multiclass. `message` is the error without the name.
const Record *td_look_up_template(TdParser *p, const PointerMap *known, TdWord word,
                                  const char *message);
// These feed the index, if it tracks references.
void td_note_reference(TdParser *p, Span use, Span definition, const Record *record);
void td_note_field_reference(TdParser *p, TdWord field, const Record *record);

// parse_type.c

const TdType *td_parse_type(TdParser *p);

// parse_range.c

// Both return a list of ints. `first` is the start of the range, if that has been read.
const TdValue *td_parse_range(TdParser *p, const TdValue *first);
const TdValue *td_parse_range_list(TdParser *p);
// Returns an int or a list of ints, which may be an expression.
const TdValue *td_parse_slice(TdParser *p);

// parse_value.c

// `expected` may be NULL. It gives empty lists their type, and allows some errors to come early.
const TdValue *td_parse_value(TdParser *p, const TdType *expected);
const TdValue *td_parse_record_name(TdParser *p);

// parse_operator.c

const TdValue *td_parse_operator(TdParser *p, const TdType *expected);

// parse_record.c

// Reads what follows the name of a class or multiclass that is used. The arguments, as define.h
// wants them, are in scratch memory.
const TdValue **td_parse_arguments(TdParser *p, TdUse *use);
const TdValue **td_parse_class_use(TdParser *p, TdUse *use);
void td_parse_parameters(TdParser *p, Record *owner);
void td_parse_record_body(TdParser *p, Record *record);
// Reads the mode and the field.
TdLet td_begin_let(TdParser *p, const char *message);
void td_apply_lets(TdParser *p, Record *record);
void td_parse_defvar(TdParser *p);
TdCheck td_parse_check(TdParser *p);

// newer.c

// Fails unless the version has the feature.
void td_require(TdParser *p, Span span, MlirFeature feature);
// Declares a field that the version has, though the includes are too old to.
void td_declare_newer_field(TdEvaluator *e, Record *record, TdWord field);
// Notes which version an unknown name needs. Returns false if it is none that we know.
bool td_note_if_newer(TdEvaluator *e, const Name *name);

// parse_statement.c

void td_parse_file(TdParser *p);

#endif
