// Gathering what a reference page says.
#include "gen/docs/page.h"

enum { EXAMPLE_LIMIT = 4, LISTED_CASE_LIMIT = 32 };

static String take_line(const char **rest) {
  String line = {*rest, strcspn(*rest, "\n")};
  *rest += line.size + (line.data[line.size] == '\n');
  while (line.size && strchr(" \t\r", line.data[line.size - 1]))
    line.size--;
  return line;
}

static size_t indentation(String line) { return line.size ? strspn(line.data, " \t") : 0; }

static void end_block(Arena *arena, Blocks *blocks, Buffer *text, bool is_code) {
  if (string_trim(buffer_string(text)).size)
    VECTOR_PUSH(arena, blocks, (Block){is_code, {text->data, text->size - 1}});
  *text = (Buffer){.arena = arena};
}

// Descriptions are Markdown. Only their paragraphs and code are kept as such; the rest is text.
static Blocks split_blocks(Arena *arena, const char *description) {
  Blocks blocks = {0};
  Buffer text = {.arena = arena};
  bool is_code = false;
  size_t margin = 0;
  while (*description) {
    String line = take_line(&description);
    bool is_fence = string_starts_with(string_trim(line), "```");
    if (is_fence || (!is_code && !text.size))
      margin = indentation(line);
    if (is_fence || (!line.size && !is_code)) {
      end_block(arena, &blocks, &text, is_code);
      is_code ^= is_fence;
      continue;
    }
    size_t cut = indentation(line) < margin ? indentation(line) : margin;
    buffer_append(&text, (String){line.data + cut, line.size - cut});
    buffer_append_char(&text, '\n');
  }
  end_block(arena, &blocks, &text, is_code);
  return blocks;
}

Block take_span(String *rest) {
  const char *end = rest->data + rest->size;
  const char *tick = memchr(rest->data + 1, '`', rest->size - 1);
  bool is_code = rest->data[0] == '`' && tick && tick > rest->data + 1;
  Block span = {is_code, string_between(rest->data + is_code, tick ? tick : end)};
  *rest = string_between(span.text.data + span.text.size + is_code, end);
  return span;
}

static const char *summary_of(const af_constraint *constraint) {
  return constraint ? constraint->summary : "";
}

static const char *describe_values(Arena *arena, const af_constraint *constraint,
                                   const af_codec *codec) {
  Buffer text = {.arena = arena};
  if (*summary_of(constraint))
    buffer_append_text(&text, constraint->summary);
  else
    buffer_format(&text, "`%s`", codec->cpp_name);
  const af_enum_schema *enumeration = codec->enumeration;
  for (size_t i = 0; enumeration && i < enumeration->case_count && i < LISTED_CASE_LIMIT; i++)
    buffer_format(&text, "%s`%s`", i ? ", " : ": ", enumeration->cases[i].keyword);
  if (enumeration && enumeration->case_count > LISTED_CASE_LIMIT)
    buffer_format(&text, " and %zu more", enumeration->case_count - LISTED_CASE_LIMIT);
  return buffer_string(&text).data;
}

static void add_parts(Arena *arena, Entry *entry, const char *noun, const af_part_schema *parts,
                      size_t count) {
  for (size_t i = 0; i < count; i++) {
    af_arity arity = parts[i].arity;
    const char *kind = string_format(arena, "%s%s%s", arity == AF_OPTIONAL ? "optional " : "", noun,
                                     arity == AF_SINGLE || arity == AF_OPTIONAL ? "" : "s");
    VECTOR_PUSH(arena, &entry->parts,
                (PartRow){parts[i].name, kind, summary_of(parts[i].constraint)});
  }
}

static void add_op_parts(Arena *arena, Entry *entry, const af_op_schema *op) {
  add_parts(arena, entry, "operand", op->operands, op->operand_count);
  for (size_t i = 0; i < op->property_count; i++) {
    const af_property_schema *property = &op->properties[i];
    if (property->kind != AF_PROPERTY_ATTRIBUTE && property->kind != AF_PROPERTY_NATIVE)
      continue;
    bool is_optional = property->flags & (AF_PROPERTY_OPTIONAL | AF_PROPERTY_HAS_DEFAULT);
    const char *kind =
        string_format(arena, "%s%s", is_optional ? "optional " : "",
                      property->kind == AF_PROPERTY_NATIVE ? "property" : "attribute");
    const char *values = describe_values(arena, property->constraint, property->codec);
    VECTOR_PUSH(arena, &entry->parts, (PartRow){property->name, kind, values});
  }
  add_parts(arena, entry, "result", op->results, op->result_count);
  add_parts(arena, entry, "region", op->regions, op->region_count);
  add_parts(arena, entry, "successor", op->successors, op->successor_count);
}

static void add_parameters(Arena *arena, Entry *entry, const af_def_schema *def) {
  for (size_t i = 0; i < def->parameter_count; i++) {
    const af_parameter_schema *parameter = &def->parameters[i];
    const char *kind =
        parameter->flags & AF_PARAMETER_OPTIONAL ? "optional parameter" : "parameter";
    const char *values = describe_values(arena, parameter->constraint, parameter->codec);
    VECTOR_PUSH(arena, &entry->parts, (PartRow){parameter->name, kind, values});
  }
}

static bool is_shown(const Entry *entry, String text) {
  for (size_t i = 0; i < entry->examples.count; i++)
    if (string_equal(entry->examples.items[i], text))
      return true;
  return false;
}

// The simplest sample, the longest, and some that are spread evenly between them.
static void add_examples(Arena *arena, Entry *entry, SampleSet samples) {
  VECTOR(String) sound = {0};
  size_t longest = 0;
  for (size_t i = 0; i < samples.count; i++) {
    if (samples.items[i].fault)
      continue;
    VECTOR_PUSH(arena, &sound, samples.items[i].text);
    if (VECTOR_LAST(&sound).size > sound.items[longest].size)
      longest = sound.count - 1;
  }
  for (size_t i = 0; sound.count && i < EXAMPLE_LIMIT; i++) {
    String text =
        sound.items[i + 1 < EXAMPLE_LIMIT ? i * sound.count / (EXAMPLE_LIMIT - 1) : longest];
    if (!is_shown(entry, text))
      VECTOR_PUSH(arena, &entry->examples, text);
  }
  if (!sound.count)
    entry->remark = string_format(arena, "There is no example, since %s.",
                                  samples.count ? samples.items[0].fault : samples.why_none);
  else if (samples.is_unverified)
    entry->remark =
        "The dialect's C++ makes further checks, which these examples have not been through.";
}

Page page_build(Arena *arena, const LoadedFile *loaded, const af_dialect_schema *dialect,
                Analysis *analysis) {
  const OdsDialect *ods = gen_ods_dialect(loaded, dialect);
  Page page = {
      dialect->name,
      ods->summary,
      split_blocks(arena, ods->description),
      {{"Operations", "operation", {0}}, {"Attributes", "attribute", {0}}, {"Types", "type", {0}}}};
  GenSubjects subjects = gen_subjects(arena, loaded, dialect);
  for (size_t i = 0; i < subjects.count; i++) {
    const GenSubject *subject = &subjects.items[i];
    const SummarySubject *definition = &subject->definition;
    Entry entry = {.name = subject->name,
                   .summary = subject->summary,
                   .description = split_blocks(arena, subject->description),
                   .syntax = syntax_of(arena, subject)};
    if (definition->op)
      add_op_parts(arena, &entry, definition->op);
    else
      add_parameters(arena, &entry, definition->def);
    add_examples(arena, &entry, analysis_samples(analysis, definition));
    PageSection *section = &page.sections[definition->op ? 0 : 1 + definition->is_type];
    VECTOR_PUSH(arena, &section->entries, entry);
  }
  return page;
}
