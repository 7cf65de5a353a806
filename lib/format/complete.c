// Completion tries each variable and directive at the cursor, and keeps those that the parser
// takes. So it knows no rule of its own about what may stand where.
#include "format/complete.h"

#include "format/format.h"
#include "format/parser.h"

#include <ctype.h>

typedef struct Completer {
  Arena *arena;
  Arena *scratch; // Holds one trial.
  const Ods *ods;
  const Record *record;
  String before, typed, after; // The format, around the word at the cursor.
  FormatTrial declarations;
  FormatCompletion result;
} Completer;

static bool find_in(const Record *record, const TdValue *format, const char *at,
                    FormatCursor *cursor) {
  cursor->record = td_string_offset(format, at, &cursor->offset) ? record : NULL;
  return cursor->record != NULL;
}

FormatCursor format_cursor_at(const Ods *ods, const char *at) {
  FormatCursor cursor = {0};
  for (size_t i = 0; i < ods->ops.count; i++)
    if (find_in(ods->ops.items[i]->record, ods->ops.items[i]->format, at, &cursor))
      return cursor;
  for (size_t i = 0; i < ods->defs.count; i++)
    if (find_in(ods->defs.items[i]->record, ods->defs.items[i]->format, at, &cursor))
      return cursor;
  return cursor;
}

static FormatTrial run_trial(const Completer *c, Arena *arena, const char *text) {
  FormatTrial trial = {.text = string_from(text)};
  Diagnostics silent;
  diagnostics_init(&silent, arena, (af_diagnostic_handler){0});
  const OdsOp *op = ods_op_of(c->ods, c->record);
  if (op)
    format_check_op(arena, &silent, op, &trial);
  else
    format_check_def(arena, &silent, ods_def_of(c->ods, c->record), &trial);
  return trial;
}

// Returns the text that the parser first objects to. That is empty if only more text is needed.
static String objection(Completer *c, const char *inserted, String after) {
  arena_destroy(c->scratch);
  c->scratch = arena_create(c->arena->heap);
  const char *text =
      string_format(c->scratch, "%.*s%s%.*s", STRING_ARGS(c->before), inserted, STRING_ARGS(after));
  return run_trial(c, c->scratch, text).fault;
}

static bool fits(Completer *c, const char *text) { return !objection(c, text, (String){0}).size; }

static bool is_bound_later(Completer *c, const char *text) {
  return string_is(objection(c, text, c->after), text);
}

static const char *spell(Completer *c, const char *before, size_t variable) {
  String name = c->declarations.variables[variable]->name;
  return string_format(c->arena, "%s$%.*s", before, STRING_ARGS(name));
}

// The parser judges `enum`, `oilist` and `qualified` only by their argument.
static bool directive_fits(Completer *c, const char *name) {
  if (strcmp(name, "enum") == 0) {
    for (size_t i = 0; i < c->declarations.variable_count; i++)
      if (fits(c, string_format(c->arena, "%s)", spell(c, "enum(", i))))
        return true;
    return false;
  }
  if (strcmp(name, "qualified") != 0)
    return fits(c, strcmp(name, "oilist") == 0 ? "oilist(`x`" : name);
  for (size_t i = 0; i < c->declarations.variable_count; i++)
    if (fits(c, spell(c, "qualified(", i)) ||
        fits(c, string_format(c->arena, "%s)", spell(c, "qualified(type(", i))))
      return true;
  return false;
}

static bool continues_word(const Completer *c, const char *text) {
  return strncmp(text, c->typed.data, c->typed.size) == 0;
}

static const char *noun_of(const Completer *c, const FormatVariable *variable) {
  static const char *const nouns[] = {[AF_STEP_OPERAND] = "operand",
                                      [AF_STEP_RESULT] = "result",
                                      [AF_STEP_REGION] = "region",
                                      [AF_STEP_SUCCESSOR] = "successor",
                                      [AF_STEP_PARAMETER] = "parameter"};
  if (variable->kind != AF_STEP_PROPERTY)
    return nouns[variable->kind];
  const OdsOp *op = ods_op_of(c->ods, c->record);
  bool is_native =
      variable->index < op->property_count && op->properties[variable->index].is_native;
  return is_native ? "property" : "attribute";
}

static void offer_variables(Completer *c) {
  for (size_t i = 0; i < c->declarations.variable_count; i++) {
    const char *text = spell(c, "", i);
    if (continues_word(c, text) && fits(c, text) && !is_bound_later(c, text))
      VECTOR_PUSH(c->arena, &c->result.candidates,
                  (FormatCandidate){text, noun_of(c, c->declarations.variables[i])});
  }
}

static void offer_directives(Completer *c, const FormatDirective *row) {
  for (; row->name; row++)
    if (continues_word(c, row->name) && directive_fits(c, row->name) &&
        !is_bound_later(c, row->name))
      VECTOR_PUSH(c->arena, &c->result.candidates, (FormatCandidate){row->name, "directive"});
}

static bool is_in_word(char c) { return isalnum((unsigned char)c) || c == '_' || c == '-'; }

FormatCompletion format_complete(Arena *arena, const Ods *ods, FormatCursor cursor) {
  if (!cursor.record)
    return (FormatCompletion){0};
  String text = record_string(cursor.record, "assemblyFormat");
  const char *at = text.data + cursor.offset, *begin = at, *end = at;
  while (begin > text.data && is_in_word(begin[-1]))
    begin--;
  begin -= begin > text.data && begin[-1] == '$';
  end += begin == at && *end == '$';
  while (is_in_word(*end))
    end++;

  Completer c = {.arena = arena,
                 .scratch = arena_create(arena->heap),
                 .ods = ods,
                 .record = cursor.record,
                 .before = string_between(text.data, begin),
                 .typed = string_between(begin, at),
                 .after = string_between(end, text.data + text.size),
                 .result.typed = (size_t)(at - begin)};
  c.declarations = run_trial(&c, arena, "");
  offer_variables(&c);
  offer_directives(&c, c.declarations.directives);
  offer_directives(&c, format_shared_directives);
  arena_destroy(c.scratch);
  return c.result;
}
