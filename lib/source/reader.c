// Follows the parser through each op, and decides whether a failure is the text's fault or ours.
#include "source/reader_state.h"

#include "asm/parse/file_parser.h"
#include "ir/nodes/kept_text.h"

static const char needs_hook[] = "one of its types or attributes needs a hook";

// Diagnostics.

static void pass_on(const Reader *r, af_diagnostic diagnostic) {
  if (r->handler.handle)
    r->handler.handle(r->handler.user, &diagnostic);
}

// Says why the innermost op is not checked, unless that has been said.
static void remark_at(Reader *r, const char *at) {
  Attempt *attempt = r->attempt;
  if (attempt->has_remark)
    return;
  attempt->has_remark = true;
  String name = attempt->kind && attempt->kind->schema ? attempt->kind->name : attempt->name;
  if (string_starts_with(name, "\""))
    name = (String){name.data + 1, name.size - 2};
  const char *message = string_format(r->parser->scratch, "'%.*s' is not checked: %s",
                                      STRING_ARGS(name), attempt->reason);
  Span span = parser_span(r->parser, at);
  pass_on(r, (af_diagnostic){AF_REMARK, source_place(span.source, at), span,
                             .message = string_from(message)});
}

static void doubt(Reader *r, const char *reason) {
  r->attempt->is_uncertain = true;
  r->attempt->is_in_region = false;
  r->attempt->reason = reason;
}

// An error with no place comes from printing, for a message, what has no printer.
static bool shows_missing_hook(const Reader *r, const af_diagnostic *error) {
  String stripped = r->attempt->maybe_stripped;
  return !error->span.source ||
         (uintptr_t)error->span.begin - (uintptr_t)stripped.data < stripped.size ||
         message_quotes_kept_text(r->context, error->message.data);
}

static bool may_be_our_fault(const Attempt *attempt) {
  return attempt->stage == TRYING && attempt->is_uncertain && !attempt->is_in_region;
}

static void filter_diagnostic(void *user, const af_diagnostic *original) {
  Reader *r = user;
  // Running out of memory is reported once that has unwound the stack that the attempts were on.
  Attempt *attempt = r->context->heap.recovery != r->outer_recovery ? r->attempt : NULL;
  af_diagnostic diagnostic = *original;
  if (diagnostic.severity != AF_NOTE)
    r->drops_notes = attempt && attempt->stage == SKIPPING_QUIETLY;
  if (attempt && diagnostic.severity == AF_ERROR && !r->drops_notes) {
    if (attempt->name.size && shows_missing_hook(r, original))
      doubt(r, needs_hook);
    if (!may_be_our_fault(attempt)) {
      attempt->has_error = true;
    } else if (attempt->reason || attempt->has_remark) {
      remark_at(r, attempt->name.data);
      r->drops_notes = true;
    } else {
      diagnostic.severity = AF_REMARK;
      attempt->has_remark = true;
    }
  }
  if (!r->drops_notes)
    pass_on(r, diagnostic);
}

// Events.

static void doubt_dialect(Reader *r, String dialect, const char *at) {
  doubt(r, string_format(r->arena, "no dialect named '%.*s' is loaded", STRING_ARGS(dialect)));
  remark_at(r, at);
}

static void on_op_name(Reader *r, String name, const OpKind *kind) {
  Attempt *attempt = r->attempt;
  if (!attempt->open_op_count++) {
    attempt->name = name;
    attempt->kind = kind;
  }
  bool is_generic = name.data[0] == '"';
  if (kind->schema || (is_generic && (kind->dialect || r->allows_unregistered)))
    return;
  bool is_bare = !is_generic && !string_equal(name, kind->name);
  if (is_bare && r->parser->ops->scopes.skipped_region)
    doubt(r, "the op around it could not be read, so its dialect is not known");
  else if (!kind->dialect && op_name_dialect(kind->name).size)
    doubt_dialect(r, op_name_dialect(kind->name), name.data);
  else if (kind->dialect && !kind->dialect->has_ops)
    doubt(r, "the ops of its dialect are not loaded");
}

static void on_unknown_dialect(Reader *r, String text) {
  if (!r->allows_unregistered)
    doubt_dialect(r, (String){text.data + 1, strcspn(text.data + 1, ".<")}, text.data);
  report_names_in(r, text);
}

static void on_event(Observer *observer, ParseEvent event) {
  Reader *r = (Reader *)observer;
  Attempt *attempt = r->attempt;
  bool is_trying = attempt->stage == TRYING;
  if (event.kind == PARSED_OP_NAME) {
    on_op_name(r, event.text, event.entity);
  } else if (event.kind == PARSED_OP) {
    attempt->is_complete = !--attempt->open_op_count;
    if (attempt->is_uncertain)
      observe(r->client, (ParseEvent){PARSED_UNCERTAIN_OP, .text = event.text});
  } else if (event.kind == PARSED_REGION && is_trying) {
    attempt->is_in_region = false;
    attempt->is_cut_short |= !event.is_definition;
    VECTOR_PUSH(r->arena, &r->regions, event);
  } else if (event.kind == PARSED_UNKNOWN_DIALECT) {
    on_unknown_dialect(r, event.text);
  } else if (event.kind == PARSED_KEPT_TEXT) {
    doubt(r, needs_hook);
    report_names_in(r, event.text);
  } else if (event.kind == PARSED_MAYBE_STRIPPED) {
    attempt->maybe_stripped =
        string_between(r->parser->previous_end, event.text.data + event.text.size);
  } else if (event.kind == PARSED_MISSING_HOOK) {
    doubt(r, NULL);
  } else if (event.kind == PARSED_ALIAS && string_map_get(&r->uncertain_aliases, event.text)) {
    doubt(r, string_format(r->arena, "'%.*s' could not be read", STRING_ARGS(event.text)));
  }
  observe(r->client, event);
}

static void expect(Observer *observer, const af_parser *p, Expectation expectation,
                   const char *spelling) {
  Observer *client = ((Reader *)observer)->client;
  client->expect(client, p, expectation, spelling);
}

// Recovery.

static bool is_alias(Token token) {
  return token.kind == AF_TOKEN_HASH_NAME || token.kind == AF_TOKEN_EXCLAMATION_NAME;
}

// An op that fails may have read to the end of the text first, so this bounds the time taken.
static bool is_within_error_limit(Reader *r) {
  enum { BROKEN_ITEM_LIMIT = 1000 };
  af_parser *p = r->parser;
  r->broken_count += r->attempt->has_error;
  if (r->broken_count <= BROKEN_ITEM_LIMIT)
    return true;
  r->attempt->stage = SKIPPING;
  p->past_limit = true;
  return report_error(&r->context->diagnostics, parser_span(p, p->previous_end),
                      "more than %d ops have errors, so the rest is not read", BROKEN_ITEM_LIMIT);
}

static bool read_item(Observer *observer, af_parser *p, af_block *block,
                      bool (*rule)(af_parser *p, af_block *block)) {
  Reader *r = (Reader *)observer;
  Token first = p->token;
  Attempt attempt = {r->attempt, p->previous_end, is_alias(first) ? token_text(first) : (String){0},
                     .first_region = r->regions.count};
  ArenaMark mark = arena_mark(p->scratch);
  size_t cycle_count = p->cycles.count;
  size_t error_count = r->context->diagnostics.error_count;
  r->parser = p;
  r->attempt = &attempt;

  bool succeeded = rule(p, block);
  if (!succeeded && first.kind != AF_TOKEN_END && !attempt.is_cut_short && !p->past_limit) {
    while (p->cycles.count > cycle_count)
      cycle_leave(&p->cycles);
    succeeded = is_within_error_limit(r) && skip_item(r, block);
  }
  if (is_alias(first) && attempt.is_uncertain)
    string_map_set(r->arena, &r->uncertain_aliases, token_text(first), r);

  if (succeeded) // Or the op around this one would take the errors for its own, and fail.
    r->context->diagnostics.error_count = error_count;
  arena_rewind(p->scratch, mark);
  r->regions.count = attempt.first_region;
  r->attempt = attempt.outer;
  if (attempt.outer)
    attempt.outer->is_in_region = true;
  return succeeded;
}

static bool on_bad_label(Observer *observer, af_parser *p, af_block *block,
                         const char *after_name) {
  (void)p;
  return skip_label((Reader *)observer, block, after_name);
}

static void create_arena(void *data) {
  Reader *r = data;
  r->arena = arena_create(&r->context->heap);
}

af_module *source_read(af_context *context, af_source source, unsigned parse_flags,
                       Observer *observer) {
  Reader r = {{on_event, observer && observer->expect ? expect : NULL, read_item, on_bad_label},
              observer,
              context,
              .handler = context->diagnostics.handler,
              .outer_recovery = context->heap.recovery,
              .allows_unregistered = context->flags & AF_ALLOW_UNREGISTERED};
  if (!heap_protect(&context->heap, create_arena, &r)) {
    report_out_of_memory(&context->diagnostics);
    return NULL;
  }
  uint32_t flags = context->flags;
  context->flags |= AF_ALLOW_UNREGISTERED;
  context->diagnostics.handler = (af_diagnostic_handler){filter_diagnostic, &r};
  af_parse_options options = {.flags = parse_flags | AF_PARSE_UNVERIFIED};
  af_module *module = parse_observed_module(context, source, &options, &r.observer);
  context->diagnostics.handler = r.handler;
  context->flags = flags;
  arena_destroy(r.arena);
  return module;
}
