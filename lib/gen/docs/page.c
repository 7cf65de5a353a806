// Gathering what a reference page says.
#include "gen/docs/page.h"

enum { EXAMPLE_LIMIT = 4, LISTED_CASE_LIMIT = 32 };

static String take_trimmed_line(String *rest) {
  String line = string_take_line(rest);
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
  for (String rest = string_from(description); rest.size;) {
    String line = take_trimmed_line(&rest);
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

// An entry, while it is filled in.
typedef struct Draft {
  Arena *arena;
  const LoadedFile *loaded;
  Entry entry;
} Draft;

// A TypeDef or AttrDef is told best by its name in IR; its summary is often empty.
static const char *class_in_ir(const Draft *d, const af_class *value_class, bool is_type) {
  const af_def_schema *def = gen_class_def(d->loaded, value_class, is_type);
  if (!def || !def->mnemonic)
    return NULL;
  return string_format(d->arena, "`%c%s.%s`", is_type ? '!' : '#', value_class->dialect,
                       def->mnemonic);
}

static void add_value(Draft *d, const char *name, const char *kind, const af_constraint *constraint,
                      const af_codec *codec) {
  Buffer text = {.arena = d->arena};
  const char *in_ir = class_in_ir(d, codec->value_class, codec->kind == AF_CODEC_TYPE);
  if (in_ir || (constraint && *constraint->summary))
    buffer_append_text(&text, in_ir ? in_ir : constraint->summary);
  else
    buffer_format(&text, "`%s`", codec->cpp_name);
  const af_enum_schema *enumeration = gen_codec_enum(d->loaded, codec);
  for (size_t i = 0; enumeration && i < enumeration->case_count && i < LISTED_CASE_LIMIT; i++)
    buffer_format(&text, "%s`%s`", i ? ", " : ": ", enumeration->cases[i].keyword);
  if (enumeration && enumeration->case_count > LISTED_CASE_LIMIT)
    buffer_format(&text, " and %zu more", enumeration->case_count - LISTED_CASE_LIMIT);
  const char *values = buffer_string(&text).data;
  VECTOR_PUSH(d->arena, &d->entry.parts, (PartRow){name, kind, values});
}

static void add_parts(Draft *d, const char *noun, const af_part_schema *parts, size_t count) {
  for (const af_part_schema *part = parts; count--; part++) {
    bool is_optional = part->arity == AF_OPTIONAL;
    const char *kind = string_format(d->arena, "%s%s%s", is_optional ? "optional " : "", noun,
                                     part->arity == AF_SINGLE || is_optional ? "" : "s");
    const char *values = class_in_ir(d, part->type_class, true);
    if (!values)
      values = part->constraint ? part->constraint->summary : "";
    VECTOR_PUSH(d->arena, &d->entry.parts, (PartRow){part->name, kind, values});
  }
}

static void add_op_parts(Draft *d, const af_op_schema *op) {
  add_parts(d, "operand", op->operands, op->operand_count);
  for (size_t i = 0; i < op->property_count; i++) {
    const af_property_schema *property = &op->properties[i];
    bool is_optional = property->flags & (AF_PROPERTY_OPTIONAL | AF_PROPERTY_HAS_DEFAULT);
    const char *kind =
        string_format(d->arena, "%s%s", is_optional ? "optional " : "",
                      property->kind == AF_PROPERTY_NATIVE ? "property" : "attribute");
    if (property->kind == AF_PROPERTY_ATTRIBUTE || property->kind == AF_PROPERTY_NATIVE)
      add_value(d, property->name, kind, property->constraint, property->codec);
  }
  add_parts(d, "result", op->results, op->result_count);
  add_parts(d, "region", op->regions, op->region_count);
  add_parts(d, "successor", op->successors, op->successor_count);
}

static void add_parameters(Draft *d, const af_def_schema *def) {
  for (size_t i = 0; i < def->parameter_count; i++) {
    const af_parameter_schema *parameter = &def->parameters[i];
    add_value(d, parameter->name,
              parameter->flags & AF_PARAMETER_OPTIONAL ? "optional parameter" : "parameter",
              parameter->constraint, parameter->codec);
  }
}

static void show_once(Draft *d, String text) {
  for (size_t i = 0; i < d->entry.examples.count; i++)
    if (string_equal(d->entry.examples.items[i], text))
      return;
  VECTOR_PUSH(d->arena, &d->entry.examples, text);
}

// Its file starts with the definitions of the aliases that it uses.
static void add_example(Draft *d, const Sample *sample) {
  for (String rest = sample->file; rest.size && (*rest.data == '#' || *rest.data == '!');)
    show_once(d, take_trimmed_line(&rest));
  show_once(d, sample->text);
}

// The simplest sample, some that are spread evenly over the rest, and the longest.
static void add_examples(Draft *d, SampleSet samples) {
  VECTOR(const Sample *) sound = {0};
  const Sample *longest = NULL;
  for (size_t i = 0; i < samples.count; i++) {
    const Sample *sample = &samples.items[i];
    if (sample->fault)
      continue;
    VECTOR_PUSH(d->arena, &sound, sample);
    longest = longest && longest->text.size >= sample->text.size ? longest : sample;
  }
  if (!longest) {
    d->entry.remark = string_format(d->arena, "There is no example, since %s.",
                                    samples.count ? samples.items[0].fault : samples.why_none);
    return;
  }
  for (size_t i = 0; i < EXAMPLE_LIMIT - 1; i++)
    add_example(d, sound.items[i * sound.count / (EXAMPLE_LIMIT - 1)]);
  add_example(d, longest);
  if (samples.is_unverified)
    d->entry.remark =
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
  GenSubjects subjects = gen_subjects_with_declared(arena, loaded, dialect);
  for (size_t i = 0; i < subjects.count; i++) {
    const GenSubject *subject = &subjects.items[i];
    const SummarySubject *definition = &subject->definition;
    Draft draft = {arena,
                   loaded,
                   {.name = subject->name,
                    .summary = subject->summary,
                    .description = split_blocks(arena, subject->description),
                    .syntax = grammar_of(arena, subject)}};
    if (definition->op)
      add_op_parts(&draft, definition->op);
    else
      add_parameters(&draft, definition->def);
    add_examples(&draft, analysis_samples(analysis, definition));
    PageSection *section = &page.sections[definition->op ? 0 : 1 + definition->is_type];
    VECTOR_PUSH(arena, &section->entries, draft.entry);
  }
  return page;
}
