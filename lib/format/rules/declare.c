// Makes known what syntax files say that only C++ defines: functions, classes and their fields.
#include "format/lowering.h"
#include "format/rules/attach.h"
#include "snippet/compile/scope.h"

// "f" is a function, ".f" a method, "Class.f" a method of one class, and "isa<Class>" a class.
static SnippetDefinition definition_of(Arena *arena, const SyntaxRecord *function) {
  String name = function->subject;
  SnippetDefinition definition = {
      .name = name,
      .parameters = record_string(function->record, "parameters"),
      .body = rule_plain_code(arena, record_string(function->record, "assemblyFormat"))};
  const char *dot = memchr(name.data, '.', name.size), *end = name.data + name.size;
  if (dot) {
    definition.kind = SNIPPET_DEFINES_METHOD;
    definition.receiver = string_between(name.data, dot);
    definition.name = string_between(dot + 1, end);
  } else if (string_starts_with(name, "isa<") && string_ends_with(name, ">")) {
    definition.kind = SNIPPET_DEFINES_CLASS;
    definition.name = string_between(name.data + strlen("isa<"), end - 1);
  }
  return definition;
}

static Span fault_span(const SyntaxRecord *function, const SnippetFault *fault) {
  String text = function->subject;
  if (fault->part != SNIPPET_IN_RECEIVER)
    text = record_string(function->record,
                         fault->part == SNIPPET_IN_CODE ? "assemblyFormat" : "parameters");
  if (fault->offset + fault->size <= text.size)
    text = (String){text.data + fault->offset, fault->size};
  return syntax_span(function, text);
}

typedef struct Defined {
  SyntaxRecord *function;
  size_t index;
} Defined;

typedef VECTOR(Defined) DefinedList;

static void define_function(const SyntaxAttacher *attacher, const OdsDialect *dialect,
                            SyntaxRecord *function, DefinedList *defined) {
  SnippetCompiler *snippets = attacher->lowering->snippets;
  SnippetDefinition definition = definition_of(attacher->reader.arena, function);
  definition.scope = dialect->record;
  size_t index = snippet_definition_count(snippets);
  SnippetFault fault;
  if (snippet_compiler_define(snippets, definition, &fault))
    VECTOR_PUSH(attacher->reader.arena, defined, (Defined){function, index});
  else
    report_error(attacher->reader.sink, fault_span(function, &fault), "%s", fault.message);
}

static void check_function(const SyntaxAttacher *attacher, Defined defined) {
  SnippetFault fault;
  if (!defined.function->file->is_shipped &&
      !snippet_check_definition(attacher->lowering->snippets, defined.index, &fault) &&
      fault.kind != SNIPPET_FAULT_CALL)
    report_warning(attacher->reader.sink, fault_span(defined.function, &fault),
                   "this function cannot run: %s", fault.message);
}

// A class that the .td files define too, as a newer version of them may, is theirs.
static void declare_def(Lowering *lowering, const OdsDialect *dialect, const Record *record) {
  String name = record_string(record, "cppClassName");
  if (!string_is(record_string(record, "dialectName"), dialect->name))
    return;
  const OdsDef *own =
      ods_def_of(lowering->ods, snippet_find_class(lowering->snippets, name, dialect->record));
  if (own && own->dialect == dialect)
    return;
  bool is_type = record_is_a(record, "CxxType");
  snippet_compiler_add_def(
      lowering->snippets, record, string_from(dialect->name),
      string_from(dialect->cpp_namespace + strspn(dialect->cpp_namespace, ":")), is_type);
  lowering_add_def(lowering, record,
                   (LoweredDef){.dialect = dialect, .class_name = name.data, .is_type = is_type});
}

static void declare_file(const SyntaxAttacher *attacher, const OdsDialect *dialect,
                         const SyntaxFile *file, DefinedList *defined) {
  Lowering *lowering = attacher->lowering;
  for (size_t i = 0; i < file->by_kind[SYNTAX_CXX_DEF].count; i++)
    declare_def(lowering, dialect, file->by_kind[SYNTAX_CXX_DEF].items[i]->record);
  for (size_t i = 0; i < file->by_kind[SYNTAX_HELD_AS].count; i++) {
    const SyntaxRecord *held = file->by_kind[SYNTAX_HELD_AS].items[i];
    string_map_set(lowering->ods->arena, &lowering_of_dialect(lowering, dialect)->held_as,
                   held->subject, record_string(held->record, "assemblyFormat").data);
  }
  // A file that describes several dialects has its functions in the namespace of the first.
  for (size_t i = 0; i < file->by_kind[SYNTAX_FUNCTION].count; i++) {
    SyntaxRecord *function = file->by_kind[SYNTAX_FUNCTION].items[i];
    if (!function->is_parsed && strcmp(dialect->name, "builtin") != 0) {
      function->is_parsed = true;
      define_function(attacher, dialect, function, defined);
    }
  }
}

void syntax_declare(const SyntaxAttacher *attacher) {
  const Ods *ods = attacher->lowering->ods;
  DefinedList defined = {0};
  for (size_t i = ods->dialects.count; i--;) {
    const OdsDialect *dialect = ods->dialects.items[i];
    SyntaxFiles *files = &lowering_of_dialect(attacher->lowering, dialect)->syntax;
    *files = syntax_of_dialect(&attacher->reader, dialect, attacher->given);
    for (size_t k = 0; k < files->count; k++)
      declare_file(attacher, dialect, files->items[k], &defined);
  }
  for (size_t i = 0; i < defined.count; i++)
    check_function(attacher, defined.items[i]);
}
