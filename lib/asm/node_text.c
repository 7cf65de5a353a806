// One type or attribute to and from text, outside any file.
#include "asm/parse/parser.h"
#include "asm/print/printer.h"
#include "ir/nodes/kept_text.h"

typedef struct Reading {
  af_context *context;
  af_source source;
  bool is_type;
  const af_type *type; // What an attribute must have.
  Arena *arena;
  af_parser parser;
  const void *value;
} Reading;

static void read_node(void *data) {
  Reading *r = data;
  af_parser *p = &r->parser;
  r->arena = arena_create(&r->context->heap);
  parser_init(p, r->context, source_create(r->arena, r->source));
  const void *value = r->is_type ? (const void *)af_parse_type(p) : af_parse_attribute(p, r->type);
  if (value && (parser_at(p, AF_TOKEN_END) ||
                parser_error(p, "found trailing characters: '%s'", p->token.begin)))
    r->value = value;
}

static const void *node_from_text(Reading *r) {
  if (!heap_protect(&r->context->heap, read_node, r))
    report_out_of_memory(&r->context->diagnostics);
  parser_finish(&r->parser);
  if (r->arena)
    arena_destroy(r->arena);
  return r->value;
}

const af_type *af_type_from_text(af_context *context, af_source source) {
  return node_from_text(&(Reading){.context = context, .source = source, .is_type = true});
}

const af_attribute *af_attribute_from_text(af_context *context, af_source source,
                                           const af_type *type) {
  return node_from_text(&(Reading){.context = context, .source = source, .type = type});
}

typedef struct Writing {
  af_context *context;
  const Node *node;
  af_printer printer;
  const char *text;
} Writing;

// The text is interned, so asking again takes no more memory.
static void write_node(void *data) {
  Writing *w = data;
  printer_init(&w->printer, w->context, (af_writer){0});
  print_node(&w->printer, w->node, ELIDE_NEVER);
  w->text = af_attribute_string(af_make_string(w->context, buffer_string(&w->printer.out))).data;
}

static const char *node_text(af_context *context, const Node *node) {
  if (node->flags & NODE_KEPT_TEXT)
    context->quoted_kept_text = kept_text_within(node);
  Writing w = {.context = context, .node = node};
  bool had_memory = heap_protect(&context->heap, write_node, &w);
  printer_finish(&w.printer);
  if (had_memory)
    return w.text;
  if (context->heap.recovery)
    heap_exhausted(&context->heap);
  report_out_of_memory(&context->diagnostics);
  return "";
}

const char *af_type_text(af_context *context, const af_type *type) {
  return type ? node_text(context, &type->node) : "<<NULL TYPE>>";
}

const char *af_attribute_text(af_context *context, const af_attribute *attribute) {
  return attribute ? node_text(context, &attribute->node) : "<<NULL ATTRIBUTE>>";
}
