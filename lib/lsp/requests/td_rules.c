// Finding the rule at a cursor and what it is for, and the words that may stand in it.
#include "lsp/requests/td_rules.h"

#include "format/rules/directives.h"

static bool find_op(RuleCursor *cursor, const LoadedFile *file, const af_dialect_schema *schema) {
  for (size_t i = 0; i < schema->op_count; i++) {
    const OdsOp *op = loaded_op(file, &schema->ops[i]);
    if (op && syntax_match(cursor->record, (SyntaxQuery){.name = op->name, .record = op->record})) {
      cursor->op = &schema->ops[i];
      cursor->definition = op->record;
      return true;
    }
  }
  return false;
}

static bool find_def(RuleCursor *cursor, const LoadedFile *file, const af_def_schema *defs,
                     size_t count) {
  for (size_t i = 0; i < count; i++) {
    const OdsDef *def = loaded_def(file, &defs[i]);
    SyntaxQuery query = {defs[i].class_name, defs[i].full_name, .record = def ? def->record : NULL};
    if (syntax_match(cursor->record, query)) {
      cursor->def = &defs[i];
      cursor->definition = query.record;
      return true;
    }
  }
  return false;
}

static void find_subject(RuleCursor *cursor, const Load *load, SyntaxKind kind) {
  for (size_t i = 0; i < load->described.count && !cursor->file; i++) {
    const LoadedFile *file = &load->described.items[i];
    for (size_t k = 0; k < file->schema_count && !cursor->file; k++) {
      const af_dialect_schema *schema = &file->schemas[k];
      if ((kind == SYNTAX_OP && find_op(cursor, file, schema)) ||
          (kind == SYNTAX_TYPE && find_def(cursor, file, schema->types, schema->type_count)) ||
          (kind == SYNTAX_ATTRIBUTE &&
           find_def(cursor, file, schema->attributes, schema->attribute_count)))
        cursor->file = file;
    }
  }
}

RuleCursor rule_cursor_at(Arena *arena, const Load *load, const char *at) {
  if (!at || !load->file.records || !syntax_is_file(load->file.records))
    return (RuleCursor){0};
  Diagnostics silent;
  diagnostics_init(&silent, arena, (af_diagnostic_handler){0});
  TdIndex unused = {0};
  SyntaxReader reader = {arena, &silent, &load->options, &unused};
  const SyntaxFile *file = syntax_check_file(&reader, load->file.records);
  for (SyntaxKind kind = 0; kind <= SYNTAX_PARAMETER; kind++)
    for (size_t i = 0; i < file->by_kind[kind].count; i++) {
      const Record *record = file->by_kind[kind].items[i]->record;
      RuleCursor cursor = {file->by_kind[kind].items[i],
                           .text = record_string(record, "assemblyFormat")};
      if (!td_string_offset(record_field(record, "assemblyFormat"), at, &cursor.offset))
        continue;
      find_subject(&cursor, load, kind);
      return cursor;
    }
  return (RuleCursor){0};
}

// Words.

static bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '$';
}

static String typed_word(RuleCursor cursor) {
  size_t begin = cursor.offset;
  while (begin && is_word_character(cursor.text.data[begin - 1]))
    begin--;
  return (String){cursor.text.data + begin, cursor.offset - begin};
}

static String word_from(const char *begin) {
  String word = {begin, 0};
  while (is_word_character(begin[word.size]))
    word.size++;
  return word;
}

// Returns the backtick or quote that is open at the cursor, `/` in a comment, or else 0.
static char enclosure(RuleCursor cursor) {
  char open = 0;
  for (const char *at = cursor.text.data; at < cursor.text.data + cursor.offset; at++)
    if (open && *at == (open == '/' ? '\n' : open))
      open = 0;
    else if (!open && (*at == '`' || *at == '"' || (*at == '/' && at[1] == '/')))
      open = *at;
  return open;
}

const char *rule_usage_at(RuleCursor cursor) {
  const RuleDirective *directive = rule_find_directive(word_from(typed_word(cursor).data));
  return directive && !enclosure(cursor) ? directive->usage : NULL;
}

// Calls.

// Counts the arguments in the brackets at `at`. Returns SIZE_MAX if those are not all there yet.
static size_t count_arguments(const char *at) {
  size_t commas = 0, depth = 0;
  bool is_empty = true;
  for (at += strspn(at, "> \t\r\n"); *at && (depth || *at == '('); at++) {
    depth += (size_t)(*at == '(' || *at == '<') - (size_t)(*at == ')' || *at == '>');
    if (!depth)
      return is_empty ? 0 : commas + 1;
    is_empty &= strchr("( \t\r\n", *at) != NULL;
    commas += *at == ',' && depth == 1;
    const char *close = *at == '`' || *at == '"' ? strchr(at + 1, *at) : NULL;
    at = close ? close : at;
  }
  return SIZE_MAX;
}

Span rule_called_at(const SyntaxFiles *files, RuleCursor cursor) {
  String name = word_from(typed_word(cursor).data);
  if (enclosure(cursor) ||
      !string_ends_with(string_between(cursor.text.data, name.data), "custom<"))
    return (Span){0};
  SyntaxFile *caller = cursor.record ? cursor.record->file : NULL;
  const SyntaxRecord *rule =
      syntax_find_rule(files, caller, name, count_arguments(name.data + name.size));
  rule = rule ? rule : syntax_find_rule(files, caller, name, SIZE_MAX);
  // A stock rule is inside the program, and has no file to open.
  for (size_t i = 0; rule && !rule->is_stock && i < rule->names.count; i++)
    if (string_equal(rule->names.items[i], name))
      return syntax_span(rule, rule->names.items[i]);
  return (Span){0};
}

// Completion.

typedef struct Completer {
  Completions *completions;
  String typed;
  StringMap offered;
} Completer;

static void offer(Completer *c, CompletionKind kind, String text, const char *detail) {
  if (text.size < c->typed.size || !string_equal((String){text.data, c->typed.size}, c->typed) ||
      string_map_get(&c->offered, text))
    return;
  string_map_set(c->completions->request->arena, &c->offered, text, c);
  completions_add(c->completions, kind, text, string_from(detail), c->typed.size);
}

static void offer_variable(Completer *c, String name, const char *noun) {
  const char *text = string_format(c->completions->request->arena, "$%.*s", STRING_ARGS(name));
  if (name.size)
    offer(c, COMPLETION_VARIABLE, string_from(text), noun);
}

static void offer_parts(Completer *c, const af_part_schema *parts, size_t count, const char *noun) {
  for (size_t i = 0; i < count; i++)
    offer_variable(c, string_from(parts[i].name), noun);
}

static void offer_variables(Completer *c, RuleCursor cursor) {
  const af_op_schema *op = cursor.op;
  if (op) {
    offer_parts(c, op->operands, op->operand_count, "operand");
    for (size_t i = 0; i < op->property_count; i++)
      offer_variable(c, string_from(op->properties[i].name), "attribute");
    offer_parts(c, op->results, op->result_count, "result");
    offer_parts(c, op->regions, op->region_count, "region");
    offer_parts(c, op->successors, op->successor_count, "successor");
  }
  for (size_t i = 0; cursor.def && i < cursor.def->parameter_count; i++)
    offer_variable(c, string_from(cursor.def->parameters[i].name), "parameter");
  for (size_t i = 0; i < cursor.record->parameters.count; i++)
    offer_variable(c, cursor.record->parameters.items[i], "parameter");
  for (const char *at = cursor.text.data; (at = strchr(at, '$')); at++)
    if (at != c->typed.data)
      offer_variable(c, (String){at + 1, word_from(at).size - 1}, "variable");
}

void rule_complete(Completions *completions, RuleCursor cursor) {
  Completer c = {completions, .typed = typed_word(cursor)};
  char open = enclosure(cursor);
  if (string_ends_with(string_between(cursor.text.data, c.typed.data), "custom<")) {
    const SyntaxFile *file = cursor.record->file;
    for (size_t i = 0; i < file->by_kind[SYNTAX_RULE].count; i++) {
      const SyntaxRecord *rule = file->by_kind[SYNTAX_RULE].items[i];
      offer(&c, COMPLETION_FUNCTION, rule->subject, record_string(rule->record, "parameters").data);
    }
    return;
  }
  if (!open || open == '"')
    offer_variables(&c, cursor);
  for (const RuleDirective *directive = rule_directives; !open && directive->name; directive++)
    offer(&c, COMPLETION_KEYWORD, string_from(directive->name), directive->usage);
}
