// Checking the chunks of a .mlir document.
#include "lsp/checks/ir_check.h"

#include "asm/parse/lexer.h"
#include "lsp/checks/ir_verify.h"

typedef struct Checker {
  const IrFile *file;
  Problems problems;
  String chunk;
  bool has_error;
} Checker;

// The parser points at one byte. An editor underlines the token that starts there.
static Span span_in_document(const Checker *c, Span span) {
  if (!span.source || (uintptr_t)span.begin - (uintptr_t)c->chunk.data > c->chunk.size)
    return (Span){0};
  Token token;
  bool is_token =
      !lex_token(span.begin, c->chunk.data + c->chunk.size, &token) && token.begin == span.begin;
  return (Span){c->file->source, span.begin, is_token ? token.end : span.begin};
}

static void keep(void *user, const af_diagnostic *original) {
  Checker *c = user;
  af_diagnostic diagnostic = *original;
  c->has_error |= diagnostic.severity == AF_ERROR;
  diagnostic.span = span_in_document(c, original->span);
  if (!diagnostic.span.source && diagnostic.severity != AF_NOTE)
    diagnostic.span = (Span){c->file->source, c->chunk.data, c->chunk.data};
  af_diagnostic_handler handler = problems_handler(&c->problems);
  handler.handle(handler.user, &diagnostic);
}

static void check_chunk(Checker *c, String chunk) {
  c->chunk = chunk;
  af_context *context = ir_file_create_context(c->file, (af_diagnostic_handler){keep, c});
  IrIndex *index = ir_file_index(c->file, context, chunk);
  ir_verify(context, index);
  arena_destroy(index->arena);
  af_context_destroy(context);
}

// A dialect that is missing explains hints, and one that lacks some definitions may explain errors.
static void explain_failed_load(Checker *c, const Dialects *dialects, const char *error) {
  bool is_to_blame =
      dialects ? dialects->health != HEALTH_WHOLE && c->has_error : c->problems.all.count > 0;
  if (!error || !is_to_blame)
    return;
  Diagnostics sink;
  diagnostics_init(&sink, c->problems.arena, problems_handler(&c->problems));
  Source *source = c->file->source;
  report_warning(&sink, (Span){source, source->begin, source->begin},
                 "a dialect could not be loaded: %s", error);
}

static void explain_failed_loads(Checker *c) {
  const IrFile *file = c->file;
  for (size_t i = 0; i < file->units.count; i++)
    explain_failed_load(c, file->units.items[i]->dialects, file->units.items[i]->error);
  for (size_t i = 0; i < file->checkout->dialects.count; i++) {
    const CheckoutDialect *dialect = file->checkout->dialects.items[i];
    if (dialect->is_needed)
      explain_failed_load(c, dialect->dialects, dialect->error);
  }
}

json_t *ir_check(const IrFile *file) {
  Checker c = {.file = file, .problems.arena = file->files->scratch};
  for (size_t i = 0; i < file->chunks.count; i++)
    check_chunk(&c, file->chunks.items[i]);
  explain_failed_loads(&c);
  json_t *diagnostics = json_array();
  for (size_t i = 0; i < c.problems.all.count; i++) {
    const Problem *problem = &c.problems.all.items[i];
    if (problem->main.span.source)
      json_array_append_new(diagnostics, problem_json(file->files, problem, problem->main.span));
  }
  return diagnostics;
}
