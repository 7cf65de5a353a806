// Finds the fenced blocks of Markdown in descriptions, and places their errors in the .td file.
#include "analysis/examples/examples.h"

#include "analysis/examples/fragment.h"
#include "analysis/report/allow_comments.h"
#include "analysis/report/definitions.h"

typedef struct CodeBlock {
  String heading; // The last line of text before it.
  String language, code;
} CodeBlock;

// Removes from `text` all up to the end of its next fenced block. Returns false if there is none.
static bool take_code_block(String *text, CodeBlock *block) {
  static const char fence[] = "```";
  *block = (CodeBlock){0};
  while (text->size) {
    String whole_line = string_take_line(text);
    String line = string_trim(whole_line);
    if (!string_starts_with(line, fence)) {
      block->heading = line.size && !block->code.data ? line : block->heading;
      continue;
    }
    if (block->code.data) {
      block->code = string_between(block->code.data, whole_line.data);
      return true;
    }
    String language = string_trim((String){line.data + strlen(fence), line.size - strlen(fence)});
    if (!memchr(language.data, '`', language.size))
      *block = (CodeBlock){block->heading, language, *text};
  }
  return false;
}

// A block with no language is IR only if it names something of the dialect.
static bool is_ir(Arena *arena, CodeBlock block, const char *dialect) {
  if (block.language.size)
    return string_is(block.language, "mlir");
  return strstr(string_copy(arena, block.code), string_format(arena, "%s.", dialect)) != NULL;
}

static void add_warning(Analysis *analysis, const Definition *definition, size_t offset,
                        FragmentError error, ExampleResults *results) {
  Arena *arena = analysis->results;
  const Record *record = definition->record;
  Span span =
      td_string_span(record_field(record, "description"), offset + error.begin, offset + error.end);
  DefWarning warning = warning_about(arena, definition, WARNING_BAD_EXAMPLE,
                                     span.source ? span : record_span(record), "description");
  warning.message =
      string_format(arena, "the example of '%s' is not valid: %s", warning.ir_name, error.message);
  VECTOR_PUSH(arena, &results->warnings, warning);
}

static void check_description(Analysis *analysis, const Definition *definition,
                              ExampleResults *results) {
  WarningOptions options = {0};
  Diagnostics silent;
  diagnostics_init(&silent, analysis->arena, (af_diagnostic_handler){0});
  read_allow_comments(&silent, definition->record, &options);
  if (!warning_is_enabled(&options, WARNING_BAD_EXAMPLE))
    return;
  const SummarySubject *subject = &definition->subject;
  String description = record_string(definition->record, "description");
  String rest = description;
  size_t ordinal = 0;
  for (CodeBlock block; take_code_block(&rest, &block);) {
    if (!is_ir(analysis->arena, block, subject->dialect->name))
      continue;
    FragmentResult result = {0};
    if (!announces_counterexample(analysis->arena, block.heading))
      result = check_fragment(analysis, block.code, subject->op ? subject->op->name : NULL);
    for (size_t i = 0; i < result.errors.count; i++)
      add_warning(analysis, definition, (size_t)(block.code.data - description.data),
                  result.errors.items[i], results);
    VECTOR_PUSH(analysis->results, &results->visits,
                (ExampleVisit){definition_ir_name(analysis->results, definition), ordinal++,
                               result.is_checked});
  }
}

ExampleResults analysis_check_examples(Analysis *analysis) {
  analysis_enter(analysis);
  const LoadedFile *loaded = analysis->loaded;
  ExampleResults results = {0};
  for (size_t i = 0; i < loaded->schema_count; i++)
    if (analysis_warns_of(analysis, &loaded->schemas[i]))
      check_description(
          analysis,
          &(Definition){{.dialect = &loaded->schemas[i]}, loaded->ods->dialects.items[i]->record},
          &results);
  Definitions definitions = own_definitions(analysis);
  for (size_t i = 0; i < definitions.count; i++)
    check_description(analysis, &definitions.items[i], &results);
  return results;
}
