// Checking the chunks of a .mlir document.
#include "lsp/ir_check.h"

#include "asm/parse/file_parser.h"
#include "asm/parse/lexer.h"
#include "ir/ops/operation.h"

typedef struct Checker {
  Observer observer;
  const IrFile *file;
  Findings findings;
  String chunk;
  const char *copy;               // Of `chunk`, with a NUL after it.
  VECTOR(ParseEvent) located_ops; // Those that have a `loc(...)`.
} Checker;

// The parser points at one byte. An editor underlines the token that starts there.
static Span span_in_document(const Checker *c, Span span) {
  uintptr_t offset = (uintptr_t)span.begin - (uintptr_t)c->copy;
  if (!span.source || offset > c->chunk.size)
    return (Span){0};
  Token token;
  bool is_token =
      !lex_token(span.begin, c->copy + c->chunk.size, &token) && token.begin == span.begin;
  const char *begin = c->chunk.data + offset;
  return (Span){c->file->source, begin, begin + (is_token ? token_text(token).size : 0)};
}

static void keep(void *user, const af_diagnostic *original) {
  Checker *c = user;
  af_diagnostic diagnostic = *original;
  diagnostic.span = span_in_document(c, original->span);
  if (!diagnostic.span.source && diagnostic.severity != AF_NOTE)
    diagnostic.span = (Span){c->file->source, c->chunk.data, c->chunk.data};
  af_diagnostic_handler handler = findings_handler(&c->findings);
  handler.handle(handler.user, &diagnostic);
}

static void on_event(Observer *observer, ParseEvent event) {
  Checker *c = (Checker *)observer;
  if (event.kind == PARSED_OP &&
      (((const af_op *)event.entity)->location.bits & LAZY_TAG_MASK) != LAZY_OFFSET)
    VECTOR_PUSH(c->findings.arena, &c->located_ops, event);
}

// An op's `loc(...)` is in some other file, but its errors belong where it is written.
static void verify_in_place(const Checker *c, const af_module *module) {
  for (size_t i = 0; i < c->located_ops.count; i++) {
    ParseEvent op = c->located_ops.items[i];
    ((af_op *)op.entity)->location = lazy_location_at(module, op.text.data);
  }
  af_verify_op(af_module_root(module));
}

static void check_chunk(Checker *c, String chunk) {
  const IrFile *file = c->file;
  c->chunk = chunk;
  c->copy = string_copy(c->findings.arena, chunk);
  c->located_ops.count = 0;
  af_context *context = ir_file_create_context(file, (af_diagnostic_handler){keep, c});
  af_parse_options options = {.flags = file->configuration->parse_flags | AF_PARSE_UNVERIFIED};
  const af_module *module = parse_observed_module(
      context, (af_source){file->source->name, c->copy, chunk.size}, &options, &c->observer);
  if (module)
    verify_in_place(c, module);
  af_context_destroy(context);
}

// An error may be due to a dialect that has never loaded.
static void explain_missing_dialects(Checker *c) {
  const IrFile *file = c->file;
  Diagnostics sink;
  diagnostics_init(&sink, c->findings.arena, findings_handler(&c->findings));
  Span start = {file->source, file->source->begin, file->source->begin};
  for (size_t i = 0; i < file->units.count; i++) {
    const Unit *unit = file->units.items[i];
    if (unit->error && !(unit->dialects && unit->dialects->is_whole))
      report_warning(&sink, start, "a dialect could not be loaded: %s", unit->error);
  }
}

json_t *ir_check(const IrFile *file) {
  Checker c = {.observer.on_event = on_event, .file = file, .findings.arena = file->files->scratch};
  for (size_t i = 0; i < file->chunks.count; i++)
    check_chunk(&c, file->chunks.items[i]);
  if (c.findings.all.count)
    explain_missing_dialects(&c);
  json_t *diagnostics = json_array();
  for (size_t i = 0; i < c.findings.all.count; i++) {
    const Finding *finding = &c.findings.all.items[i];
    if (finding->main.span.source)
      json_array_append_new(diagnostics, finding_json(file->files, finding, finding->main.span));
  }
  return diagnostics;
}
