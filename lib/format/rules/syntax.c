// Reading syntax files, the user's and those that asmform ships.
#include "format/rules/syntax.h"

#include "format/rules/parser.h"

static const char *const class_names[SYNTAX_KIND_COUNT] = {
    [SYNTAX_OP] = "OpSyntax",
    [SYNTAX_TYPE] = "TypeSyntax",
    [SYNTAX_ATTRIBUTE] = "AttrSyntax",
    [SYNTAX_RULE] = "Rule",
    [SYNTAX_PARAMETER] = "ParameterSyntax",
    [SYNTAX_RESULT_TYPES] = "ResultTypes",
    [SYNTAX_VALUE_NAMES] = "ValueNames",
    [SYNTAX_ALIAS] = "Alias",
    [SYNTAX_SIMPLIFY] = "Simplify",
    [SYNTAX_CHECK] = "Check",
    [SYNTAX_DEFAULT_DIALECT] = "DefaultDialect",
    [SYNTAX_FUNCTION] = "Function",
    [SYNTAX_HELD_AS] = "HeldAs",
    [SYNTAX_CXX_DEF] = "CxxDef",
};

static const char stock_rules_path[] = "asmform/StockRules.td";

// A shipped file is found in whichever include folder is searched first, so that it is always this
// version's.
static bool is_path_of(const ShippedFile *file, const char *path) {
  size_t size = strlen(path), own_size = strlen(file->path);
  return string_ends_with(string_from(path), file->path) &&
         (size == own_size || path[size - own_size - 1] == '/');
}

// `user` is the options whose reader finds all other files, or NULL.
static bool read_shipped(void *user, const char *path, Arena *arena, String *text) {
  for (const ShippedFile *file = shipped_files; file->path; file++) {
    if (is_path_of(file, path)) {
      *text = file->text;
      return true;
    }
  }
  const TdOptions *options = user;
  return options && (options->reader.read ? options->reader.read
                                          : td_read_file)(options->reader.user, path, arena, text);
}

TdOptions syntax_td_options(const TdOptions *options) {
  TdOptions wrapped = *options;
  wrapped.reader = (TdReader){read_shipped, (void *)options};
  return wrapped;
}

Span syntax_span(const SyntaxRecord *record, String slice) {
  static const char *const fields[] = {"assemblyFormat", "parameters", "values", "message",
                                       "subject"};
  for (size_t i = 0; i < COUNT_OF(fields); i++) {
    const TdValue *value = record_field(record->record, fields[i]);
    size_t offset = (uintptr_t)slice.data - (uintptr_t)td_string(value).data;
    Span span = offset <= td_string(value).size ? td_string_span(value, offset, offset + slice.size)
                                                : (Span){0};
    if (span.source)
      return span;
  }
  return record_written_span(record->record);
}

const RuleElement *syntax_tree(Arena *arena, Diagnostics *sink, SyntaxRecord *record) {
  if (!record->is_parsed)
    record->tree = rule_parse(arena, sink, record->record);
  record->is_parsed = true;
  return record->tree;
}

// Takes the next word of a list. Returns false if there is none.
static bool next_word(String *rest, String *word) {
  static const char separators[] = " \t\r\n,";
  const char *begin = rest->data + strspn(rest->data, separators);
  *word = (String){begin, strcspn(begin, separators)};
  *rest = string_between(begin + word->size, rest->data + rest->size);
  return word->size != 0;
}

// parameters ::= (`$` name `...`?)*
static void read_parameters(const SyntaxReader *reader, SyntaxRecord *rule) {
  String word;
  for (String rest = record_string(rule->record, "parameters"); next_word(&rest, &word);) {
    bool is_pack = string_ends_with(word, "...");
    String name = {word.data, word.size - (is_pack ? strlen("...") : 0)};
    const RuleElement *variable = rule_scan_expression(reader->arena, name)->first;
    if (!variable || variable->kind != RULE_VARIABLE || variable->source.size != name.size ||
        (is_pack && rule->pack != SIZE_MAX)) {
      report_error(reader->sink, syntax_span(rule, word),
                   "expected a parameter, such as '$x'; one of them may be '$x...'");
      rule->is_parsed = true;
      return;
    }
    rule->pack = is_pack ? rule->parameters.count : rule->pack;
    VECTOR_PUSH(reader->arena, &rule->parameters, variable->text);
  }
}

static SyntaxRecord *read_record(const SyntaxReader *reader, SyntaxFile *file, SyntaxKind kind,
                                 const Record *record) {
  SyntaxRecord *read = NEW(reader->arena, SyntaxRecord);
  *read = (SyntaxRecord){.record = record,
                         .file = file,
                         .subject = record_string(record, "subject"),
                         .pack = SIZE_MAX};
  const Source *source = record_span(record).source;
  read->is_stock = source && string_ends_with(string_from(source->name), stock_rules_path);
  String word;
  for (String rest = read->subject; next_word(&rest, &word);)
    VECTOR_PUSH(reader->arena, &read->names, word);
  if (kind == SYNTAX_RULE)
    read_parameters(reader, read);
  return read;
}

static SyntaxFile *gather(const SyntaxReader *reader, const Records *records) {
  SyntaxFile *file = NEW(reader->arena, SyntaxFile);
  file->records = records;
  file->dialects = records_derived_from(records, "SyntaxFor", reader->arena);
  for (SyntaxKind kind = 0; kind < SYNTAX_KIND_COUNT; kind++) {
    RecordList found = records_derived_from(records, class_names[kind], reader->arena);
    for (size_t i = 0; i < found.count; i++)
      VECTOR_PUSH(reader->arena, &file->by_kind[kind],
                  read_record(reader, file, kind, found.items[i]));
  }
  return file;
}

bool syntax_is_file(const Records *records) {
  return records_find_class(records, AF_STRING("SyntaxRecord")) != NULL;
}

SyntaxFile *syntax_check_file(const SyntaxReader *reader, const Records *records) {
  SyntaxFile *file = gather(reader, records);
  for (SyntaxKind kind = 0; kind <= SYNTAX_PARAMETER; kind++)
    for (size_t i = 0; i < file->by_kind[kind].count; i++)
      if (!file->by_kind[kind].items[i]->is_stock)
        syntax_tree(reader->arena, reader->sink, file->by_kind[kind].items[i]);
  return file;
}

SyntaxFile *syntax_read_file(const SyntaxReader *reader, const char *path) {
  TdOptions options = syntax_td_options(reader->options);
  options.is_in_project = false;
  String text;
  if (!options.reader.read(options.reader.user, path, reader->arena, &text)) {
    report_error(reader->sink, (Span){0}, "cannot read the syntax file '%s'", path);
    return NULL;
  }
  TdIndex index = {0};
  const Records *records = td_load(reader->arena, reader->sink, &options,
                                   (af_source){path, text.data, text.size}, &index);
  for (size_t i = 0; i < index.files.count; i++)
    if (!read_shipped(NULL, index.files.items[i].source->name, NULL, &text))
      VECTOR_PUSH(reader->arena, &reader->index->files, index.files.items[i]);
  if (!records)
    return NULL;
  if (syntax_is_file(records)) {
    SyntaxFile *file = syntax_check_file(reader, records);
    file->source = index.files.items[0].source;
    return file;
  }
  report_error(reader->sink, (Span){0}, "'%s' is not a syntax file", path);
  report_note(reader->sink, (Span){0}, "a syntax file starts with: include \"asmform/Syntax.td\"");
  return NULL;
}

static SyntaxFile *read_shipped_file(const SyntaxReader *reader, const ShippedFile *shipped) {
  TdOptions options = {.reader = {read_shipped, NULL}};
  const Records *records =
      td_load(reader->arena, reader->sink, &options,
              (af_source){shipped->path, shipped->text.data, shipped->text.size}, NULL);
  SyntaxFile *file = records ? gather(reader, records) : NULL;
  if (file) {
    file->is_shipped = true;
    file->is_pack = string_starts_with(string_from(shipped->path), "asmform/packs/");
  }
  return file;
}

static String without_root(String space) {
  size_t root = string_starts_with(space, "::") ? strlen("::") : 0;
  return (String){space.data + root, space.size - root};
}

bool syntax_describes(const SyntaxFile *file, const OdsDialect *dialect) {
  for (size_t i = 0; i < file->dialects.count; i++) {
    String space = without_root(record_string(file->dialects.items[i], "cppNamespace"));
    if (string_is(record_string(file->dialects.items[i], "name"), dialect->name) &&
        (!space.size || string_equal(space, without_root(string_from(dialect->cpp_namespace)))))
      return true;
  }
  return !file->dialects.count;
}

SyntaxFiles syntax_of_dialect(const SyntaxReader *reader, const OdsDialect *dialect,
                              SyntaxFiles given) {
  SyntaxFiles files = {0};
  for (const ShippedFile *shipped = shipped_files; shipped->path; shipped++) {
    SyntaxFile *file = shipped->dialect && strcmp(shipped->dialect, dialect->name) == 0
                           ? read_shipped_file(reader, shipped)
                           : NULL;
    if (file && syntax_describes(file, dialect))
      VECTOR_PUSH(reader->arena, &files, file);
  }
  for (size_t i = 0; i < given.count; i++)
    if (syntax_describes(given.items[i], dialect))
      VECTOR_PUSH(reader->arena, &files, given.items[i]);
  return files;
}
