// What is shown for a name in a .mlir document.
#include "lsp/requests/ir_query.h"

#include "gen/docs/markdown.h"

// An alias may stand for megabytes of data.
enum { SHOWN_SIZE = 1000 };

static void write_ir(Hover *out, String text) {
  size_t size = text.size < SHOWN_SIZE ? text.size : SHOWN_SIZE;
  while (size < text.size && (text.data[size] & 0xC0) == 0x80)
    size++;
  const char *shown =
      string_format(out->text.arena, "%.*s%s", (int)size, text.data, size < text.size ? "..." : "");
  hover_add_code(out, "mlir", string_from(shown));
}

static void write_subject(Hover *out, GenSubject subject) {
  hover_add_paragraph(out, string_from(subject.summary ? subject.summary : ""));
  hover_add_code(out, "ebnf",
                 ebnf_rule(out->text.arena, subject.name, grammar_of(out->text.arena, &subject)));
}

static void describe_op(Hover *out, const OpKind *kind) {
  const af_op_schema *op = kind->schema;
  if (op)
    write_subject(
        out, (GenSubject){{.op = op}, op->name, .summary = op->summary, .format = &op->format});
  else
    hover_add_paragraph(out, AF_STRING("No loaded dialect defines this op."));
}

static void describe_def(Hover *out, const DefKind *kind) {
  const af_def_schema *def = kind->schema;
  af_dialect_schema dialect = {.name = string_copy(out->text.arena, kind->dialect->name)};
  const char *name = string_format(out->text.arena, "%c%s.%s", kind->is_type ? '!' : '#',
                                   dialect.name, def->mnemonic ? def->mnemonic : def->class_name);
  write_subject(out, (GenSubject){{&dialect, NULL, def, kind->is_type},
                                  name,
                                  .summary = def->summary,
                                  .format = &def->format});
}

// The name of a group of results, where it is defined, has all their types.
static void describe_value(Hover *out, const IrQuery *query) {
  String name = query->occurrence->text;
  Buffer text = {.arena = out->text.arena};
  buffer_append(&text, name);
  for (size_t i = 0; i < query->index->occurrences.count; i++) {
    const Occurrence *value = query->index->occurrences.items[i];
    bool is_argument_again = value->op->is_skipped && text.size > name.size;
    if (value->text.data == name.data && value->type && !is_argument_again)
      buffer_format(&text, "%s%s", text.size == name.size ? " : " : ", ",
                    af_type_text(query->context, value->type));
  }
  write_ir(out, buffer_string(&text));
}

static void describe_alias(Hover *out, af_context *context, const Occurrence *alias) {
  const char *value = alias->text.data[0] == '!' ? af_type_text(context, alias->type)
                                                 : af_attribute_text(context, alias->attribute);
  write_ir(out, string_from(
                    string_format(out->text.arena, "%.*s = %s", STRING_ARGS(alias->text), value)));
}

// A symbol, a block, or an alias that could not be read is shown by the rest of the line that
// defines it.
static void write_line(Hover *out, const char *start) {
  String line = string_trim((String){start, strcspn(start, "\r\n")});
  line.size -= string_ends_with(line, "{");
  write_ir(out, string_trim(line));
}

static json_t *hover(const IrQuery *query) {
  const Occurrence *occurrence = query->occurrence, *definition = occurrence->definition;
  Hover out = hover_start(query->request);
  if (occurrence->kind == PARSED_OP_NAME)
    describe_op(&out, occurrence->op->kind);
  else if (occurrence->kind == PARSED_DEF && occurrence->def)
    describe_def(&out, occurrence->def);
  else if (occurrence->kind == PARSED_VALUE)
    describe_value(&out, query);
  else if (occurrence->kind == PARSED_ALIAS && definition && definition->entity)
    describe_alias(&out, query->context, definition);
  else if (definition)
    write_line(&out, occurrence->kind == PARSED_SYMBOL ? definition->op->name.data
                                                       : definition->text.data);
  return hover_finish(&out, ir_span(&query->file, occurrence->text));
}

json_t *ir_hover(const Request *request) { return ir_answer(request, hover); }
