// Holds each name in a record's subject against all that a load defines.
#include "analysis/report/unmatched.h"

#include "analysis/report/allow_comments.h"
#include "analysis/report/definitions.h"
#include "analysis/report/unknown_calls.h"
#include "format/rules/directives.h"
#include "schema/steps.h"
#include "snippet/compile/scope.h"
#include "support/spelling.h"

#include <ctype.h>
#include <strings.h>

typedef enum Namesakes {
  OPS = 1 << 0,
  TYPES = 1 << 1,
  ATTRIBUTES = 1 << 2,
  VALUES = 1 << 3, // Parameters and properties.
  DIRECTIVES = 1 << 4,
} Namesakes;

// What the subject of each class of record names. The others declare something themselves.
static const struct {
  const char *class_name;
  unsigned namesakes;
  const char *noun;
} subjects[] = {
    {"OpSyntax", OPS, "op"},
    {"ResultTypes", OPS, "op"},
    {"ValueNames", OPS, "op"},
    {"DefaultDialect", OPS, "op"},
    {"TypeSyntax", TYPES, "type"},
    {"AttrSyntax", ATTRIBUTES, "attribute or struct"},
    {"Alias", TYPES | ATTRIBUTES, "type or attribute"},
    {"Simplify", TYPES | ATTRIBUTES, "type or attribute"},
    {"Check", OPS | TYPES | ATTRIBUTES, "op, type or attribute"},
    {"ParameterSyntax", VALUES, "parameter or property"},
    {"Rule", DIRECTIVES, "custom directive"},
};

typedef struct RecordName {
  bool is_matched;
  DefWarning warning; // Its `message` is NULL until a load that should have matched it has not.
} RecordName;

// One name of one record, while one load is searched for it.
typedef struct Quest {
  Arena *arena;
  const LoadedFile *loaded;
  SyntaxRecord record; // With that name alone.
  Spelling spelling;
  bool is_matched;
  bool has_seen_any; // Of the sort that it names.
  const char *hint;
} Quest;

static void offer(Quest *q, SyntaxQuery query) {
  q->has_seen_any = true;
  q->is_matched = q->is_matched || syntax_match(&q->record, query);
  if (!q->is_matched && query.name)
    spelling_offer(&q->spelling, string_from(query.name));
}

// `record` is the parameter's or the property's, or NULL.
static void offer_codec(Quest *q, const af_codec *codec, const Record *record) {
  for (; codec; codec = codec->element, record = NULL) {
    const char *type = codec->cpp_name ? codec->cpp_name : "";
    const char *last_name = strchr(type, '<') ? NULL : cpp_last_name(string_from(type)).data;
    offer(q, (SyntaxQuery){last_name, type, record, false});
  }
}

static void offer_call(Quest *q, String name, size_t count) {
  const SyntaxRecord *rule = &q->record;
  spelling_offer(&q->spelling, name);
  if (!string_equal(name, q->spelling.word))
    return;
  q->is_matched |= syntax_rule_takes(rule, count);
  q->hint = string_format(q->arena, "custom<%.*s> has %zu argument%s, but this rule takes (%s)",
                          STRING_ARGS(name), count, count == 1 ? "" : "s",
                          record_string(rule->record, "parameters").data);
}

static void offer_directives(Quest *q, const af_format *format) {
  q->has_seen_any = true;
  for (size_t i = 0; i < format->step_count; i++)
    if (format->steps[i].kind == AF_STEP_CUSTOM)
      offer_call(q, string_from(format->steps[i].text), step_child_count(&format->steps[i]));
}

static void offer_calls_in(Quest *q, const RuleElement *element) {
  if (rule_is_directive(element, "custom"))
    offer_call(q, element->text, rule_child_count(element));
  FOR_EACH_ELEMENT (child, element)
    offer_calls_in(q, child);
}

static void offer_calls_of_rules(Quest *q) {
  for (size_t i = 0; i < q->loaded->syntax_files.count; i++) {
    const SyntaxFile *file = q->loaded->syntax_files.items[i];
    for (SyntaxKind kind = 0; kind < SYNTAX_KIND_COUNT; kind++)
      for (size_t k = 0; k < file->by_kind[kind].count; k++)
        if (file->by_kind[kind].items[k]->tree && !file->by_kind[kind].items[k]->is_stock)
          offer_calls_in(q, file->by_kind[kind].items[k]->tree);
  }
}

static void offer_op(Quest *q, const af_op_schema *schema, unsigned namesakes) {
  const OdsOp *op = loaded_op(q->loaded, schema);
  if (namesakes & OPS)
    offer(q, (SyntaxQuery){.name = op->name, .record = op->record});
  for (size_t i = 0; (namesakes & VALUES) && i < op->property_count; i++)
    if (op->properties[i].is_native)
      offer_codec(q, schema->properties[i].codec, op->properties[i].base);
  if (namesakes & DIRECTIVES)
    offer_directives(q, &schema->format);
}

static void offer_def(Quest *q, const af_def_schema *schema, unsigned namesakes, Namesakes sort) {
  const OdsDef *def = loaded_def(q->loaded, schema);
  if (namesakes & sort)
    offer(q, (SyntaxQuery){schema->class_name, schema->full_name, def ? def->record : NULL, false});
  for (size_t i = 0; (namesakes & VALUES) && i < schema->parameter_count; i++)
    offer_codec(q, schema->parameters[i].codec, def ? def->parameters[i].record : NULL);
  if (namesakes & DIRECTIVES)
    offer_directives(q, &schema->format);
}

static void offer_dialect(Quest *q, const af_dialect_schema *dialect, unsigned namesakes) {
  for (size_t i = 0; !q->is_matched && i < dialect->op_count; i++)
    offer_op(q, &dialect->ops[i], namesakes);
  for (size_t i = 0; !q->is_matched && i < dialect->type_count; i++)
    offer_def(q, &dialect->types[i], namesakes, TYPES);
  for (size_t i = 0; !q->is_matched && i < dialect->attribute_count; i++)
    offer_def(q, &dialect->attributes[i], namesakes, ATTRIBUTES);
}

// One syntax file, in one load.
typedef struct Survey {
  RecordNames *names;
  Arena *scratch;
  const LoadedFile *loaded;
  const SyntaxFile *file;
  PointerMap own_dialects;
  UnknownCalls calls;
} Survey;

static RecordName *name_at(const Survey *s, Span span, String word) {
  af_place place = source_place(span.source, span.begin);
  const char *key = string_format(s->scratch, "%zu:%zu %.*s %s", place.line, place.column,
                                  STRING_ARGS(word), span.source->name);
  RecordName *name = string_map_get(&s->names->by_place, string_from(key));
  if (!name) {
    Arena *arena = s->names->arena;
    name = NEW(arena, RecordName);
    string_map_set(arena, &s->names->by_place, string_from(string_copy(arena, string_from(key))),
                   name);
    VECTOR_PUSH(arena, &s->names->list, name);
  }
  return name;
}

// `warning` has all but its kind and names. `hint` may be NULL.
static void suspect(const Survey *s, RecordName *name, const Record *record, String word,
                    DefWarning warning, const char *hint) {
  WarningOptions options = {0};
  Diagnostics silent;
  diagnostics_init(&silent, s->scratch, (af_diagnostic_handler){0});
  read_allow_comments(&silent, record, &options);
  if (name->warning.notes.count || !warning_is_enabled(&options, WARNING_UNMATCHED_RECORD))
    return;
  warning.kind = WARNING_UNMATCHED_RECORD;
  warning.def_name = warning.ir_name = string_copy(s->scratch, word);
  if (hint)
    VECTOR_PUSH(s->scratch, &warning.notes, (WarningNote){.text = hint});
  name->warning = warning_copy(s->names->arena, &warning);
}

// A file may describe several dialects, and a load may have only some of them.
static bool should_define(const Survey *s, const OdsDialect *dialect, String word) {
  bool has_prefix = string_starts_with(word, string_format(s->scratch, "%s.", dialect->name));
  bool is_dotted = memchr(word.data, '.', word.size);
  return pointer_map_get(&s->own_dialects, dialect) &&
         (has_prefix || s->file->dialects.count == 1 || (!s->file->dialects.count && !is_dotted));
}

static void look_for_name(const Survey *s, const SyntaxRecord *record, String *word, size_t row) {
  Span span = syntax_span(record, *word);
  RecordName *name = span.source ? name_at(s, span, *word) : NULL;
  if (!name || name->is_matched)
    return;
  Quest q = {s->scratch, s->loaded, *record, .spelling.word = *word};
  q.record.names.items = word;
  q.record.names.count = 1;
  if (subjects[row].namesakes & DIRECTIVES)
    offer_calls_of_rules(&q);
  const char *expected_in = NULL;
  for (size_t i = 0; i < s->loaded->schema_count; i++) {
    const OdsDialect *dialect = s->loaded->ods->dialects.items[i];
    q.has_seen_any = false;
    if (syntax_describes(s->file, dialect))
      offer_dialect(&q, &s->loaded->schemas[i], subjects[row].namesakes);
    if (q.has_seen_any && should_define(s, dialect, *word))
      expected_in = dialect->name;
  }
  name->is_matched = q.is_matched;
  if (q.is_matched || !expected_in)
    return;
  if (!q.hint && q.spelling.nearest.size)
    q.hint = string_format(s->scratch, "did you mean '%.*s'?", STRING_ARGS(q.spelling.nearest));
  const char *message = string_format(s->scratch, "'%.*s' matches no %s of the dialect '%s'",
                                      STRING_ARGS(*word), subjects[row].noun, expected_in);
  suspect(s, name, record->record, *word,
          (DefWarning){.dialect = expected_in, .span = span, .message = message}, q.hint);
}

// Returns the name in the first call of the function in `text`, or an empty string.
static String find_call(const char *text, const char *function) {
  size_t size = strlen(function);
  for (const char *at = text; size && (at = strstr(at, function)); at++)
    if (at[size] == '(' && (at == text || !(isalnum((unsigned char)at[-1]) || at[-1] == '_')))
      return (String){at, size};
  return (String){0};
}

static void look_for_calls(const Survey *s, const SyntaxRecord *record) {
  String text = record_string(record->record, "assemblyFormat");
  for (size_t i = 0; text.size && i < s->calls.count; i++) {
    UnknownCall call = s->calls.items[i];
    String word = find_call(text.data, call.function);
    Span span = word.size ? syntax_span(record, word) : (Span){0};
    if (!span.source)
      continue;
    const char *message =
        string_format(s->scratch, "'%s' matches no function or method", call.function);
    suspect(s, name_at(s, span, word), record->record, word,
            (DefWarning){.dialect = call.dialect, .span = span, .message = message},
            "if it is spelt right, define it with a Function record or a hook");
  }
}

// A file that others include, as a library of rules, need not be used in full.
static void look_for_record(const Survey *s, const SyntaxRecord *record) {
  if (record_written_span(record->record).source != s->file->source)
    return;
  look_for_calls(s, record);
  for (size_t row = 0; row < COUNT_OF(subjects); row++)
    for (size_t i = 0;
         record_is_a(record->record, subjects[row].class_name) && i < record->names.count; i++)
      look_for_name(s, record, &record->names.items[i], row);
}

// The file may be for a dialect that is not loaded, so only a near miss counts.
static bool is_misspelling(const Record *syntax_for, const OdsDialect *dialect) {
  Spelling spelling = {.word = record_string(syntax_for, "name")};
  spelling_offer(&spelling, string_from(dialect->name));
  return strcasecmp(spelling.word.data, dialect->name) == 0 ||
         (spelling.nearest.size &&
          string_is(record_string(syntax_for, "cppNamespace"), dialect->cpp_namespace));
}

// With the wrong name or namespace, a whole file would apply to nothing.
static void look_for_dialect(const Survey *s, const Record *syntax_for) {
  String word = record_string(syntax_for, "name");
  Span span = record_written_span(syntax_for);
  for (size_t i = 0; span.source && i < s->loaded->schema_count; i++) {
    const OdsDialect *dialect = s->loaded->ods->dialects.items[i];
    if (!string_is(word, dialect->name)) {
      if (pointer_map_get(&s->own_dialects, dialect) && is_misspelling(syntax_for, dialect))
        suspect(s, name_at(s, span, word), syntax_for, word,
                (DefWarning){.dialect = dialect->name,
                             .span = span,
                             .message =
                                 string_format(s->scratch, "'%s' matches no dialect", word.data)},
                string_format(s->scratch, "did you mean '%s'?", dialect->name));
      continue;
    }
    RecordName *name = name_at(s, span, word);
    name->is_matched |= syntax_describes(s->file, dialect);
    const char *message =
        string_format(s->scratch, "no dialect '%s' has the C++ namespace '%s'", dialect->name,
                      record_string(syntax_for, "cppNamespace").data);
    if (!name->is_matched && pointer_map_get(&s->own_dialects, dialect))
      suspect(s, name, syntax_for, word,
              (DefWarning){.dialect = dialect->name, .span = span, .message = message},
              string_format(s->scratch, "the one that is loaded has '%s'", dialect->cpp_namespace));
  }
}

void record_names_look_in(RecordNames *names, const LoadedFile *loaded, af_context *context) {
  Arena *scratch = arena_create(names->arena->heap);
  UnknownCalls calls = {0};
  if (context && loaded->syntax_files.count)
    calls = find_unknown_calls(scratch, loaded, context);
  for (size_t i = 0; i < loaded->syntax_files.count; i++) {
    const SyntaxFile *file = loaded->syntax_files.items[i];
    Survey s = {names, scratch, loaded, file, find_own_dialects(scratch, loaded), calls};
    for (size_t k = 0; k < file->dialects.count; k++)
      look_for_dialect(&s, file->dialects.items[k]);
    for (SyntaxKind kind = 0; kind < SYNTAX_KIND_COUNT; kind++)
      for (size_t k = 0; k < file->by_kind[kind].count; k++)
        look_for_record(&s, file->by_kind[kind].items[k]);
  }
  arena_destroy(scratch);
}

DefWarnings record_names_unmatched(const RecordNames *names) {
  DefWarnings warnings = {0};
  for (size_t i = 0; i < names->list.count; i++)
    if (!names->list.items[i]->is_matched && names->list.items[i]->warning.message)
      VECTOR_PUSH(names->arena, &warnings, names->list.items[i]->warning);
  return warnings;
}
