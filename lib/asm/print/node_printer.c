// What printing any type or attribute shares: aliases, limits, the reuse of text, and dialects.
//
// A file has few types and uses them often. So the second time that a printer meets a node, it
// keeps the text in the worker's cache, and from then on printing it is one copy.
#include "asm/parse/lexer.h"
#include "asm/print/printer.h"
#include "ir/nodes/kept_text.h"
#include "support/depth.h"

typedef struct PrintedText {
  uint16_t size;
  uint16_t elision; // The TypeElision that it was written with.
  char data[];
} PrintedText;

enum { LONGEST_KEPT_TEXT = 512 };

// A node's weight leaves out the mutable children that were set later, so the printer limits those.
enum { MUTABLE_EXPANSION_LIMIT = 1 << 20 };

static bool within_limits(af_printer *p, const Node *node) {
  p->mutable_count = p->depth ? p->mutable_count + !!(node->flags & NODE_MUTABLE) : 0;
  if (p->failed)
    return false;
  if (p->depth > 2 * DEPTH_LIMIT)
    af_report(p->context, AF_ERROR, NULL, "types or attributes nested deeper than the limit of %d",
              DEPTH_LIMIT);
  else if (p->mutable_count > MUTABLE_EXPANSION_LIMIT)
    af_report(p->context, AF_ERROR, NULL,
              "a recursive type or attribute expands to more parts than the limit of %d",
              MUTABLE_EXPANSION_LIMIT);
  else if (printer_written_size(p) > p->size_limit)
    printer_stop_at_limit(p, p->out.data);
  else
    return true;
  p->failed = true;
  return false;
}

bool printer_enter_node(af_printer *p, const Node *node) {
  if (!within_limits(p, node))
    return false;
  p->depth++;
  return true;
}

void printer_leave_node(af_printer *p) {
  p->depth--;
  printer_flush_if_full(p);
}

void print_node_definition(af_printer *p, const Node *node, TypeElision elision) {
  if (!printer_enter_node(p, node))
    return;
  if (node->family == NODE_TYPE)
    print_type_syntax(p, (const af_type *)node);
  else
    print_attribute_syntax(p, (const af_attribute *)node, elision);
  printer_leave_node(p);
}

bool print_alias(af_printer *p, const Node *node) {
  bool may_have_alias = (node->flags & NODE_ALIASABLE) || p->has_plain_aliases;
  const String *alias = may_have_alias ? pointer_map_get(&p->aliases, node) : NULL;
  if (alias)
    print_slice(p, *alias);
  return alias;
}

static void keep_text(af_printer *p, const Node *node, TypeElision elision, size_t start) {
  size_t size = printer_written_size(p) - start;
  if (start < p->flushed || size > LONGEST_KEPT_TEXT || !size || p->failed)
    return;
  PrintedText *text = arena_allocate(p->arena, sizeof(PrintedText) + size + TEXT_PADDING);
  text->size = (uint16_t)size;
  text->elision = (uint16_t)elision;
  memcpy(text->data, p->out.data + p->out.size - size, size);
  NodeCache *cache = node_cache(p->context, node);
  cache->text = text;
  cache->text_stamp = p->stamp;
}

OUT_OF_LINE static void print_anew(af_printer *p, const Node *node, TypeElision elision) {
  NodeCache *cache = node_cache(p->context, node);
  bool was_met = cache->text_stamp == p->stamp;
  bool keeps = was_met && !cache->text && !(node->flags & NODE_MUTABLE);
  size_t start = printer_written_size(p);
  if (!was_met) {
    cache->text_stamp = p->stamp;
    cache->text = NULL;
  }
  if (!print_alias(p, node))
    print_node_definition(p, node, elision);
  if (keeps)
    keep_text(p, node, elision, start);
}

void print_node(af_printer *p, const Node *node, TypeElision elision) {
  if (p->collect) {
    if (node->flags & NODE_ALIASABLE)
      p->collect(p, node, elision);
    return;
  }
  const NodeCache *cache = node_cache_find(p->context, node);
  const PrintedText *text = cache && cache->text_stamp == p->stamp ? cache->text : NULL;
  if (text && text->elision == elision)
    buffer_append_padded(&p->out, (String){text->data, text->size});
  else
    print_anew(p, node, elision);
}

// While aliases are collected, any node might get one.
static bool print_alias_for_hook(af_printer *p, const Node *node) {
  if (!p->collect)
    return print_alias(p, node);
  print_node(p, node, ELIDE_NEVER);
  return true;
}

bool af_print_type_alias(af_printer *p, const af_type *type) {
  return type && print_alias_for_hook(p, &type->node);
}

bool af_print_attribute_alias(af_printer *p, const af_attribute *attribute) {
  return attribute && print_alias_for_hook(p, &attribute->node);
}

// Dialects

// Returns whether a body can follow a dot: it is a name, and then nothing or `<...>`.
static bool has_pretty_form(String body) {
  if (!body.size || !is_letter(body.data[0]))
    return false;
  for (size_t i = 1; i < body.size; i++) {
    char c = body.data[i];
    if (!is_letter(c) && !is_digit(c) && c != '.' && c != '_')
      return c == '<' && body.data[body.size - 1] == '>';
  }
  return true;
}

void print_opaque_body(af_printer *p, const Node *node, size_t offset) {
  const char *body = node->data;
  for (size_t i = 0; i < kept_text_part_count(node); i++) {
    KeptPart part = kept_text_part(node, i);
    print_slice(p, string_between(body + offset, body + part.begin));
    print_node(p, part.node, ELIDE_NEVER);
    offset = part.end;
  }
  print_slice(p, string_between(body + offset, body + node->size));
}

static void print_body(af_printer *p, const Node *node) {
  if (node_is_opaque(node)) {
    print_opaque_body(p, node, 0);
    return;
  }
  ArenaMark mark = arena_mark(p->scratch);
  unsigned indent = p->indent;
  p->indent = 0;
  if (node->family == NODE_TYPE)
    p->context->methods->print_type(p, (const af_type *)node);
  else
    p->context->methods->print_attribute(p, (const af_attribute *)node);
  p->indent = indent;
  arena_rewind(p->scratch, mark);
}

void print_dialect_symbol(af_printer *p, const Node *node) {
  bool is_type = node->family == NODE_TYPE;
  print_char(p, is_type ? '!' : '#');
  print_slice(p, is_type ? af_type_dialect((const af_type *)node)
                         : af_attribute_dialect((const af_attribute *)node));
  print_char(p, '.');
  size_t start = p->out.size;
  p->held++;
  print_body(p, node);
  p->held--;
  if (has_pretty_form((String){p->out.data + start, p->out.size - start}))
    return;
  p->out.data[start - 1] = '<';
  print_char(p, '>');
}
