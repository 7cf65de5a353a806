// Each top-level statement of a fragment is read alone, with the fragment's aliases. All else is
// blanked out, so that offsets stay as they are. A statement that fails for want of something that
// a whole file or a fuller tool might have is passed over.
#include "analysis/examples/fragment.h"

#include "interp/verify/checks.h"
#include "ir/ops/operation.h"
#include "source/outline.h"
#include "source/reader.h"
#include "support/spelling.h"

#include <ctype.h>

enum { SIZE_LIMIT = 1 << 16 };

// Errors that every fragment has.
static const char *const expected_errors[] = {"undeclared SSA value", "undefined block"};

// Errors that another file, or text around the fragment, could take away.
static const char *const inconclusive_errors[] = {
    "' is unknown",           "undefined symbol alias",
    "location alias",         "unknown attribute `",
    "unknown  type `",        "unknown type `",
    "provides no attribute",  "provides no type",
    "unregistered",           "hook",
    "dialect resource",       "not found for custom op",
    "C++ that cannot be run", "alias id",
};

// The errors of verification that depend on the op alone.
static const char *const local_errors[] = {" must be ", "requires attribute",
                                           "failed to satisfy constraint", "failed to verify that"};

static const char *const counterexample_words[] = {
    "invalid", "illegal", "error", "incorrect", "wrong", "not valid", "not allowed"};

typedef struct FragmentReader {
  Analysis *analysis;
  Arena *arena;
  const char *own_op;
  Outline outline;
  FragmentResult result;

  // Of the statement that is being read.
  size_t begin, end;
  bool is_verifying, is_inconclusive;
  FragmentError error; // The first. Its `message` is NULL if there is none.
} FragmentReader;

#define CONTAINS_ANY(text, phrases) text_contains_any(text, phrases, COUNT_OF(phrases))

bool announces_counterexample(Arena *arena, String prose) {
  char *text = string_copy(arena, prose);
  for (char *c = text; *c; c++)
    *c = (char)tolower((unsigned char)*c);
  // This is the name of erf, and announces nothing.
  for (char *erf = text; (erf = strstr(erf, "error function"));)
    *erf = ' ';
  return CONTAINS_ANY(text, counterexample_words);
}

static bool is_pseudo_code(const FragmentReader *r) {
  const Lexemes *lexemes = &r->outline.lexemes;
  for (size_t i = 0; i < lexemes->count; i++) {
    String text = lexeme_text(lexemes, i);
    bool is_open_brace = *text.data == '{' && (lexemes->items[i].flags & LEXEME_UNCLOSED);
    if (is_open_brace || strchr(".`$;\xE2", *text.data) || string_is(text, "#") ||
        strncmp(text.data, "/*", 2) == 0 || string_ends_with(text, "..") ||
        strncmp(text.data, "::=", 3) == 0)
      return true;
  }
  for (size_t i = 0; i < lexemes->comments.count; i++)
    if (announces_counterexample(r->arena, lexemes->comments.items[i]))
      return true;
  return false;
}

// Whether a constant stands where a value should, as in `shape.any [2, ?], [?, 3]`.
static bool is_constant_for_value(const char *at, const char *message) {
  static const char *const messages[] = {"expected SSA", "expected ':'", "expected ']'"};
  at += strspn(at, " \t\r\n([");
  return (is_digit(*at) || (*at && strchr("?*]", *at))) && CONTAINS_ANY(message, messages);
}

// Whether the text at an error stands for something, as in `tensor<MxNxf32>`, `: t1` or `<type>`.
static bool is_placeholder(const char *at) {
  static const char *const words[] = {"type", "dtype", "ty", "rank", "shape"};
  const char *word = at + strspn(at, " \t\r\n");
  size_t length = strspn(word + (*word == '<'), "abcdefghijklmnopqrstuvwxyz_-");
  if (*word == '<')
    return word != at && length && word[length + 1] == '>';
  for (size_t i = 0; i < COUNT_OF(words); i++)
    if (string_is((String){word, length}, words[i]))
      return true;
  bool is_letter_name = length == 1 && !(strchr("ifd", *word) && is_digit(word[1]));
  bool is_size_name = length > 1 && word[1] == 'x' && *word != 'e';
  return isupper((unsigned char)word[*word == 'x']) || is_letter_name || is_size_name;
}

// Whether the op has ended well, and a line follows that is not IR, such as a diagram.
static bool is_trailing_text(const char *at, const char *message) {
  return at[strspn(at, " \t\r")] == '\n' && strstr(message, "expected operation name");
}

static bool is_inconclusive(const char *at, const char *message) {
  return CONTAINS_ANY(message, inconclusive_errors) || is_placeholder(at) ||
         is_constant_for_value(at, message) || is_trailing_text(at, message);
}

// An op that is not known may be defined in another file. But if the example lacks the op that it
// is about, and has one with nearly that name, then that is a mistake.
static bool is_misspelt_own_op(const FragmentReader *r, size_t offset) {
  const Lexemes *lexemes = &r->outline.lexemes;
  if (!r->own_op || strstr(lexemes->text.data, r->own_op))
    return false;
  String name = lexeme_text(lexemes, lexemes_find(lexemes, lexemes->text.data + offset));
  Spelling spelling = {.word = name};
  spelling_offer(&spelling, string_from(r->own_op));
  return memchr(name.data, '.', name.size) && spelling.nearest.size;
}

static void on_diagnostic(void *user, const af_diagnostic *diagnostic) {
  FragmentReader *r = user;
  Span span = diagnostic->span;
  if (!span.source || r->error.message || r->is_inconclusive)
    return;
  size_t offset = (size_t)(span.begin - span.source->begin);
  if (offset < r->begin || diagnostic->severity == AF_NOTE || diagnostic->severity == AF_WARNING)
    return;
  offset = offset < r->end ? offset : r->end;
  const char *message = string_copy(r->analysis->results, diagnostic->message);
  if (r->is_verifying ? !CONTAINS_ANY(message, local_errors)
                      : CONTAINS_ANY(message, expected_errors))
    return;
  bool is_misspelt = strstr(message, "' is unknown") && is_misspelt_own_op(r, offset);
  if (diagnostic->severity == AF_REMARK ||
      (!is_misspelt && !r->is_verifying &&
       is_inconclusive(r->outline.lexemes.text.data + offset, message)))
    r->is_inconclusive = true;
  else
    r->error =
        (FragmentError){offset, offset + (span.end > span.begin && offset < r->end), message};
}

static af_walk verify_op(void *user, const af_op *op) {
  FragmentReader *r = user;
  if (op->kind->schema && !op_is_stand_in(op))
    checks_of_constraints(r->analysis->context, op);
  return r->error.message ? AF_WALK_STOP : AF_WALK_ENTER;
}

// Returns the fragment with nothing left but this statement and the aliases before it.
static af_source isolate(const FragmentReader *r, bool keeps_aliases) {
  const Lexemes *lexemes = &r->outline.lexemes;
  char *text = string_copy(r->arena, (String){lexemes->text.data, r->end});
  memset(text, ' ', r->begin);
  for (size_t i = 0; keeps_aliases && i < r->outline.items.count; i++) {
    const OutlineItem *item = &r->outline.items.items[i];
    String alias = lexemes_text(lexemes, item->first, item->end);
    size_t offset = lexemes->items[item->first].begin;
    if (item->kind == ITEM_ALIAS && item->parent == NO_ITEM && offset + alias.size <= r->begin)
      memcpy(text + offset, alias.data, alias.size);
  }
  return (af_source){"", text, r->end};
}

static void begin_statement(FragmentReader *r, size_t first, size_t end) {
  r->begin = r->outline.lexemes.items[first].begin;
  r->end = r->outline.lexemes.items[end - 1].end;
  r->is_verifying = r->is_inconclusive = false;
  r->error = (FragmentError){0};
}

static void end_statement(FragmentReader *r) {
  r->result.is_checked |= r->error.message || !r->is_inconclusive;
  if (r->error.message)
    VECTOR_PUSH(r->analysis->results, &r->result.errors, r->error);
}

static void check_statement(FragmentReader *r, const OutlineItem *item) {
  begin_statement(r, item->first, item->end);
  af_module *module = source_read(r->analysis->context, isolate(r, true), 0, NULL);
  r->is_verifying = true;
  if (module && !r->error.message && !r->is_inconclusive)
    af_op_walk(af_module_root(module), verify_op, r);
  af_module_free(module);
  r->is_inconclusive |= item->kind == ITEM_ALIAS;
  end_statement(r);
}

// Checks the lines that are nothing but a dialect's attribute or type.
static void check_values(FragmentReader *r, const OutlineItem *item) {
  af_context *context = r->analysis->context;
  const Lexemes *lexemes = &r->outline.lexemes;
  for (size_t i = item->first; i < item->end; i = lexeme_skip(lexemes, i)) {
    String name = lexeme_text(lexemes, i);
    size_t end = lexemes->items[i + 1].flags & LEXEME_IS_BODY ? lexeme_skip(lexemes, i + 1) : i + 1;
    bool is_alone = (lexemes->items[i].flags & LEXEME_STARTS_LINE) &&
                    (end == lexemes->count || (lexemes->items[end].flags & LEXEME_STARTS_LINE));
    if (!is_alone || !strchr("#!", *name.data) ||
        !registry_find_dialect(context, (String){name.data + 1, strcspn(name.data + 1, ".< \n")}))
      continue;
    begin_statement(r, i, end);
    if (*name.data == '!')
      af_type_from_text(context, isolate(r, false));
    else
      af_attribute_from_text(context, isolate(r, false), NULL);
    end_statement(r);
  }
}

FragmentResult check_fragment(Analysis *analysis, String text, const char *own_op) {
  af_context *context = analysis->context;
  if (text.size > SIZE_LIMIT)
    return (FragmentResult){0};
  FragmentReader r = {analysis, arena_create(analysis->arena->heap), .own_op = own_op};
  r.outline = outline_build(r.arena, context, (String){string_copy(r.arena, text), text.size});
  af_diagnostic_handler handler = context->diagnostics.handler;
  uint32_t flags = context->flags;
  context->diagnostics.handler = (af_diagnostic_handler){on_diagnostic, &r};
  context->flags &= ~(uint32_t)AF_ALLOW_UNREGISTERED;
  for (size_t i = 0, count = is_pseudo_code(&r) ? 0 : r.outline.items.count; i < count; i++) {
    const OutlineItem *item = &r.outline.items.items[i];
    ArenaMark mark = arena_mark(r.arena);
    if (item->parent != NO_ITEM || item->first == item->end)
      continue;
    if (item->kind == ITEM_OP || item->kind == ITEM_ALIAS)
      check_statement(&r, item);
    else if (item->kind == ITEM_OTHER)
      check_values(&r, item);
    arena_rewind(r.arena, mark);
  }
  context->flags = flags;
  context->diagnostics.handler = handler;
  arena_destroy(r.arena);
  return r.result;
}
