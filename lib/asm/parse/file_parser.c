// The top level of a file: aliases, metadata, and ops in an implicit module.
#include "asm/parse/file_parser.h"

#include "asm/metadata.h"
#include "asm/parse/batch_parser.h"

typedef struct FileParser {
  af_context *context;
  af_source source;
  af_parse_options options;
  Observer *observer;
  af_parser parser;
  OpParser ops;
  bool succeeded;
} FileParser;

// alias-definition ::= `#` name `=` attribute | `!` name `=` type
static bool parse_alias_definition(af_parser *p) {
  bool is_type = parser_at(p, AF_TOKEN_EXCLAMATION_NAME);
  const char *noun = is_type ? "type" : "attribute";
  StringMap *aliases = is_type ? &p->type_aliases : &p->attribute_aliases;
  String alias = token_text(p->token);
  String name = {alias.data + 1, alias.size - 1};
  if (string_map_get(aliases, name))
    return parser_error(p, "redefinition of %s alias id '%.*s'", noun, STRING_ARGS(name));
  if (memchr(name.data, '.', name.size))
    return parser_error(p, "%s names with a '.' are reserved for dialect-defined names", noun);
  parser_advance(p);
  if (!parser_consume(p, AF_TOKEN_EQUAL))
    return parser_wrong_token(p, "expected '=' in %s alias definition", noun);
  ArenaMark mark = arena_mark(p->scratch);
  const void *value = is_type ? (const void *)af_parse_type(p) : af_parse_attribute(p, NULL);
  if (!value)
    return false;
  arena_rewind(p->scratch, mark);
  string_map_set(p->arena, aliases, name, value);
  observe(p->observer, (ParseEvent){PARSED_ALIAS, true, alias, value});
  return true;
}

// item ::= alias-definition | metadata | operation
static bool parse_item(af_parser *p, af_block *body) {
  switch (p->token.kind) {
  case AF_TOKEN_ERROR:
    return false;
  case AF_TOKEN_HASH_NAME:
  case AF_TOKEN_EXCLAMATION_NAME:
    return parse_alias_definition(p);
  case AF_TOKEN_METADATA_BEGIN:
    return parse_metadata(p, p->ops->module);
  default:
    return parse_operation(p, body);
  }
}

// file ::= item*
static bool parse_items(af_parser *p, const af_op *wrapper, af_block *body) {
  const char *batch_start = p->token.begin;
  while (!parser_at(p, AF_TOKEN_END))
    if (!parser_read_item(p, body, parse_item) || !parser_end_full_batch(p, body, &batch_start))
      return false;
  parser_expects(p, EXPECT_OP, NULL);
  return (scopes_check_values(p) || parser_recovers(p)) && resolve_deferred_locations(p, wrapper) &&
         scope_leave(p);
}

// Makes the module that holds the file's ops, at least until they have been verified.
static af_op *create_wrapper(FileParser *f) {
  af_module *module = f->ops.module;
  uint32_t line = (uint32_t)f->options.line;
  uint32_t column = (uint32_t)f->options.column;
  const af_attribute *location = af_make_file_location(
      f->context, string_from(module->source->name), (af_file_range){line, column, line, column});
  af_op_state state;
  op_state_init(&state, module, f->parser.scratch,
                op_kind_named(f->context, AF_STRING("builtin.module")), lazy_location(location));
  region_append(af_op_state_add_region(&state), block_create(module));
  return op_create(&state, module->top, NULL);
}

static bool choose_root(FileParser *f, const af_op *wrapper, const af_block *body) {
  af_module *module = f->ops.module;
  size_t count = body->last_op ? (size_t)body->last_op->position + 1 : 0;
  bool needs_single = f->options.flags & AF_PARSE_NO_IMPLICIT_MODULE;
  if (needs_single && count != 1)
    return af_op_plain_error(wrapper,
                             "source must contain a single top-level operation, found: %zu", count);
  if (needs_single || (count == 1 && body->first_op->kind == wrapper->kind)) {
    module->top = block_create(module);
    block_append(module->top, body->first_op);
  }
  return true;
}

static bool check_encoding(af_context *context, Source *source) {
  const char *fault = source_encoding_fault(source);
  if (string_starts_with(string_between(source->begin, source->end), "ML\xEFR"))
    fault = "the file is MLIR bytecode, which asmform does not read; convert it with mlir-opt";
  if (!fault)
    return true;
  af_place place = {string_from(source->name), 1, 1};
  report_diagnostic(
      &context->diagnostics,
      (af_diagnostic){.severity = AF_ERROR, .place = place, .message = string_from(fault)});
  return false;
}

static void parse_file(void *data) {
  FileParser *f = data;
  af_module *module = f->ops.module = module_create(f->context);
  module->source = source_create(module->arena, f->source);
  module->source->skipped_lines = f->options.line ? f->options.line - 1 : 0;
  module->source->skipped_columns = f->options.column ? f->options.column - 1 : 0;
  if (!check_encoding(f->context, module->source))
    return;

  af_parser *p = &f->parser;
  parser_init(p, f->context, module->source);
  p->ops = &f->ops;
  p->observer = f->observer;
  f->ops.default_dialect = AF_STRING("builtin");
  f->ops.makes_batches =
      f->source.size > SMALLEST_SHARED_FILE && !f->observer && workers_are_available(f->context);
  Scope scope;
  scope_enter(p, &scope, true);
  const af_op *wrapper = create_wrapper(f);
  af_block *body = op_regions(wrapper)[0]->first_block;
  if (!parse_items(p, wrapper, body))
    return;

  // Free the parser's memory before the verifier allocates its own. Diagnostics still need the
  // source.
  parser_finish(p);
  *p = (af_parser){0};
  context_add_source(f->context, module->source);
  f->succeeded = ((f->options.flags & AF_PARSE_UNVERIFIED) || af_verify_op(wrapper)) &&
                 choose_root(f, wrapper, body);
}

af_module *parse_observed_module(af_context *context, af_source source,
                                 const af_parse_options *options, Observer *observer) {
  FileParser f = {.context = context, .source = source, .observer = observer};
  if (options)
    f.options = *options;
  if (!heap_protect(&context->heap, parse_file, &f))
    report_out_of_memory(&context->diagnostics);
  parser_finish(&f.parser);
  if (f.succeeded)
    return f.ops.module;
  af_module_free(f.ops.module);
  return NULL;
}

af_module *af_parse_module_with(af_context *context, af_source source,
                                const af_parse_options *options) {
  return parse_observed_module(context, source, options, NULL);
}

af_module *af_parse_module(af_context *context, af_source source) {
  return parse_observed_module(context, source, NULL, NULL);
}
