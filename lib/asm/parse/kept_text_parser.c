// Copies text that is kept for want of a hook, and finds the parts of it that mean something only
// in their file: aliases, distinct attributes and resources.
#include "asm/parse/kept_text_parser.h"

#include "asm/print/printer.h"
#include "asm/resource_syntax.h"

// In all of one file: this much, and so many times the file's size.
enum { EXPANSION_LIMIT = 1 << 26, EXPANSION_PER_SOURCE_BYTE = 64 };

typedef struct Copier {
  af_parser *parser;
  const char *at, *end; // What is left of the text.
  bool is_in_last_line; // Set once a search for a line ending has failed.
  Buffer body;
  VECTOR(KeptPart) parts;
} Copier;

static bool copy_until(Copier *c, const char *end) {
  buffer_append(&c->body, string_between(c->at, end));
  c->at = end;
  return true;
}

// Writes out `value`, which the text up to `end` stands for.
static bool copy_value(Copier *c, const char *end, const void *value) {
  af_parser *p = c->parser;
  const Node *node = value;
  if (!node)
    return false;
  size_t limit =
      EXPANSION_LIMIT + EXPANSION_PER_SOURCE_BYTE * (size_t)(p->source->end - p->source->begin);
  if (p->expanded_bytes + (size_t)node->weight * NODE_BYTES_PER_WEIGHT > limit)
    return parser_error_at(p, c->at,
                           "text kept for want of a hook is larger than the limit once its aliases "
                           "are expanded");
  af_printer printer;
  printer_init(&printer, p->context, (af_writer){0});
  print_node(&printer, node, ELIDE_NEVER);
  KeptPart part = {c->body.size, c->body.size + printer.out.size, node,
                   printer.distinct_ids.table.count != 0};
  if ((node->flags & NODE_ALIASABLE) || part.has_distinct || printer.resources.count)
    VECTOR_PUSH(p->scratch, &c->parts, part);
  buffer_append(&c->body, buffer_string(&printer.out));
  p->expanded_bytes += printer.out.size;
  printer_finish(&printer);
  c->at = end;
  return true;
}

// Skips spaces and comments. A `//` in the last line cannot be a comment, as a `>` closes that
// line.
static const char *gap_end(Copier *c) {
  const char *at = c->at;
  for (; at < c->end; at++) {
    const char *line_end = NULL;
    if (at[0] == '/' && at[1] == '/' && !c->is_in_last_line) {
      line_end = memchr(at, '\n', (size_t)(c->end - at));
      c->is_in_last_line = !line_end;
    }
    if (line_end)
      at = line_end;
    else if (*at != ' ' && *at != '\t' && *at != '\r' && *at != '\n')
      break;
  }
  return at;
}

// A gap becomes one space. A line break just inside a bracket becomes nothing.
static bool copy_gap(Copier *c, const char *end) {
  bool is_at_bracket = !c->body.size || strchr("<[({", c->body.data[c->body.size - 1]) ||
                       end == c->end || strchr(">])}", *end);
  if (!is_at_bracket || !memchr(c->at, '\n', (size_t)(end - c->at)))
    buffer_append_char(&c->body, ' ');
  c->at = end;
  return true;
}

static const Node *alias_value(const af_parser *p, Token token) {
  if ((token.kind != AF_TOKEN_HASH_NAME && token.kind != AF_TOKEN_EXCLAMATION_NAME) ||
      *token.end == '<')
    return NULL;
  return string_map_get(token.kind == AF_TOKEN_HASH_NAME ? &p->attribute_aliases : &p->type_aliases,
                        string_between(token.begin + 1, token.end));
}

static bool copy_distinct(Copier *c) {
  parser_reset(c->parser, c->at);
  const af_attribute *distinct = af_parse_attribute(c->parser, NULL);
  return copy_value(c, c->parser->previous_end, distinct);
}

static bool copy_resource_handle(Copier *c) {
  af_parser *p = c->parser;
  parser_reset(p, c->at);
  const af_resource *resource = parse_resource_handle(p, AF_STRING("builtin"));
  return copy_value(c, p->previous_end, af_make_resource_attribute(p->context, resource));
}

// Copies a gap, a name, a string or one other character.
static bool copy_next(Copier *c) {
  const char *after_gap = gap_end(c);
  if (after_gap != c->at)
    return copy_gap(c, after_gap);
  Token token;
  if (!(is_letter(*c->at) || strchr("#!\"@_", *c->at)) ||
      lex_token(c->at, c->parser->source->end, &token) || token.end > c->end)
    return copy_until(c, c->at + 1);
  const Node *alias = alias_value(c->parser, token);
  if (alias)
    return copy_value(c, token.end, alias);
  String text = token_text(token);
  if (string_is(text, "distinct") && token.end[0] == '[' && is_digit(token.end[1]))
    return copy_distinct(c);
  if (string_is(text, "dense_resource") && token.end[0] == '<')
    return copy_until(c, token.end + 1) && copy_resource_handle(c);
  return copy_until(c, token.end);
}

const Node *parse_kept_text(af_parser *p, KeptText kept, String text) {
  observe(p->observer, (ParseEvent){PARSED_KEPT_TEXT, .text = text});
  Token next = p->token;
  const char *previous_end = p->previous_end;
  Copier c = {.parser = p, .at = text.data, .end = text.data + text.size, .body.arena = p->scratch};
  buffer_append(&c.body, kept.body);
  while (c.at < c.end)
    if (!copy_next(&c))
      return NULL;
  p->token = next;
  p->previous_end = previous_end;
  kept.body = buffer_string(&c.body);
  kept.parts = c.parts.items;
  kept.part_count = c.parts.count;
  return kept_text_intern(p->context, &kept);
}
